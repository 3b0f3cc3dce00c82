//! How the last move is shown. The game is already past it, so it can be dropped at any time.

use super::{
    round::Moved,
    rules::{Grid, Journey, MOST_CELLS, Rank},
};
use crate::engine::fixed::Fixed;

const SLIDE_TICKS: u16 = 6;
const POP_TICKS: u16 = 8;
const FLOAT_TICKS: u16 = 30;
/// How much a merged tile swells, as a share of its side.
const POP: Fixed = Fixed::ratio(1, 6);

pub struct Animation {
    before: Grid,
    destinations: [u8; MOST_CELLS],
    /// How many tiles end up in each cell. Two have merged.
    arrivals: [u8; MOST_CELLS],
    spawned: Option<usize>,
    points: u64,
    /// Counts from 1, so that the very first frame after a key already shows motion.
    frame: u16,
}

impl Animation {
    pub const fn new(before: Grid) -> Self {
        Animation {
            before,
            destinations: [0; MOST_CELLS],
            arrivals: [0; MOST_CELLS],
            spawned: None,
            points: 0,
            frame: 1,
        }
    }

    pub fn add(&mut self, journey: Journey) {
        self.destinations[journey.from] = journey.to as u8;
        self.arrivals[journey.to] += 1;
    }

    pub const fn ending_in(self, Moved { points, spawned }: Moved) -> Self {
        Animation {
            spawned,
            points,
            ..self
        }
    }

    /// Steps on, and says whether it has ended.
    pub fn tick(&mut self) -> bool {
        self.frame += 1;
        self.frame
            >= SLIDE_TICKS
                + if self.points > 0 {
                    FLOAT_TICKS
                } else {
                    POP_TICKS
                }
    }

    pub const fn tiles_have_settled(&self) -> bool {
        self.frame >= SLIDE_TICKS + POP_TICKS
    }

    /// While tiles slide: how far along they are.
    pub fn slide(&self) -> Option<Fixed> {
        let linear = Fixed::ratio(self.frame.into(), SLIDE_TICKS.into());
        (self.frame <= SLIDE_TICKS).then(|| linear.ease_out())
    }

    /// Each tile from before the move: its rank, where it was and where it goes.
    pub fn travellers(&self) -> impl Iterator<Item = (Rank, usize, usize)> {
        let tiles = self
            .before
            .cells()
            .iter()
            .enumerate()
            .filter(|&(_, &rank)| rank != 0);
        tiles.map(|(from, &rank)| (rank, from, self.destinations[from].into()))
    }

    /// Whether a tile stands still over the whole of `cell`.
    pub fn covers(&self, cell: usize) -> bool {
        let stays = self.before.cells()[cell] != 0 && usize::from(self.destinations[cell]) == cell;
        stays || (self.frame >= SLIDE_TICKS && self.arrivals[cell] > 0)
    }

    /// After the slide: the size of the tile in `cell`, against its normal size.
    pub fn scale(&self, cell: usize) -> Fixed {
        if self.spawned == Some(cell) {
            self.after_slide(POP_TICKS).ease_out()
        } else if self.arrivals[cell] > 1 {
            Fixed::ONE + POP * Fixed::sine(self.after_slide(POP_TICKS).between(0, 180))
        } else {
            Fixed::ONE
        }
    }

    /// The points gained, and how far they have floated.
    pub fn floating_points(&self) -> Option<(u64, Fixed)> {
        let shown = self.points > 0 && self.frame > SLIDE_TICKS;
        shown.then(|| (self.points, self.after_slide(FLOAT_TICKS)))
    }

    fn after_slide(&self, length: u16) -> Fixed {
        let elapsed = self.frame.saturating_sub(SLIDE_TICKS).min(length);
        Fixed::ratio(elapsed.into(), length.into())
    }
}
