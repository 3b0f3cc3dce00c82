//! 2048.

mod animation;
mod board;
mod controls;
mod layout;
mod round;
mod rules;
mod stored;
mod tile;
mod view;

pub use board::{Board, BoardError};

use super::{
    About, Effects, Game, Options, Reply, Request, Restart, Setup, SetupError, stored::Best,
};
use crate::engine::{
    canvas::Canvas,
    input::{Action, Held},
    platform::Platform,
    random::Random,
    scheduler::Wake,
    widgets::{HintBar, Item, Notice, Pick},
};
use animation::Animation;
use heapless::Vec;
use layout::Layout;
use round::Round;
use rules::{MOST_CELLS, SIZES};
use serde::ser::SerializeMap;

const FIRST_SIZE: u8 = 4;
const SMALLEST: u8 = *SIZES.start();
const SIZE_COUNT: usize = (*SIZES.end() - SMALLEST + 1) as usize;

pub static ABOUT: About = About {
    name: "2048",
    title: "2048",
    blurb: "Slide the tiles and merge the twins",
    picture: view::draw_picture,
    help: controls::HELP,
    is_possible: stored::is_possible,
};

pub struct Twenty48 {
    platform: Platform,
    layout: Layout,
    random: Random,
    /// One for each grid size, so that changing the size loses nothing.
    tables: [Table; SIZE_COUNT],
    size: u8,
    /// The round that a set-up game has taken the table of, until its first move.
    displaced: Option<Round>,
    animation: Option<Animation>,
    celebrating: bool,
    /// One drag makes one move.
    may_swipe: bool,
    notice: Notice,
}

struct Table {
    round: Round,
    best: u64,
}

impl Twenty48 {
    pub fn new(platform: Platform, seed: u64) -> Self {
        let mut random = Random::stream(seed, ABOUT.name);
        Twenty48 {
            platform,
            layout: Layout::new(platform, FIRST_SIZE.into()),
            tables: core::array::from_fn(|index| Table {
                round: Round::new(SMALLEST + index as u8, random.fork()),
                best: 0,
            }),
            random,
            size: FIRST_SIZE,
            displaced: None,
            animation: None,
            celebrating: false,
            may_swipe: false,
            notice: Notice::default(),
        }
    }

    fn table(&self) -> &Table {
        &self.tables[usize::from(self.size - SMALLEST)]
    }

    fn table_mut(&mut self) -> &mut Table {
        &mut self.tables[usize::from(self.size - SMALLEST)]
    }

    fn round(&self) -> &Round {
        &self.table().round
    }

    fn show_size(&mut self, size: u8) {
        self.size = size;
        self.layout = Layout::new(self.platform, size.into());
        (self.animation, self.celebrating) = (None, false);
    }

    fn put_back_displaced(&mut self) {
        if let Some(round) = self.displaced.take().filter(Round::is_unfinished) {
            self.begin(round);
        }
    }

    fn begin(&mut self, round: Round) {
        self.show_size(round.board.grid.size() as u8);
        self.table_mut().round = round;
    }
}

impl Game for Twenty48 {
    fn set_up(&mut self, setup: &Setup) -> Result<(), SetupError> {
        let round = match (&setup.board, setup.size) {
            (Some(board), _) => Round::loaded(board.clone(), self.random.fork()),
            (None, Some(asked)) => {
                let size = SIZES.into_iter().find(|&size| u32::from(size) == asked);
                Round::new(size.ok_or(SetupError::GridSize(asked))?, self.random.fork())
            }
            (None, None) => return Ok(()),
        };
        self.put_back_displaced();
        let was_playing = self.round().is_unfinished();
        self.show_size(round.board.grid.size() as u8);
        let old = core::mem::replace(&mut self.table_mut().round, round);
        self.displaced = (was_playing || old.is_unfinished()).then_some(old);
        Ok(())
    }

    fn act(&mut self, action: Action, effects: &mut Effects) -> Option<Request> {
        self.respond(action, effects)
    }

    fn tick(&mut self, _: &Held, _: &mut Effects) {
        self.animation.take_if(Animation::tick);
        self.notice.tick();
    }

    fn wake(&self, _: &Held) -> Wake {
        Wake::while_moving(self.animation.is_some()).min(self.notice.wake())
    }

    fn hear(&mut self, reply: Reply) {
        match reply {
            Reply::BoardSaved => self.notice = Notice::success("Board saved"),
            Reply::BoardNotSaved(why) => self.notice = Notice::failure("Board not saved", why),
            _ => {}
        }
    }

    fn suspend(&mut self) {
        (self.animation, self.may_swipe, self.notice) = (None, false, Notice::default());
    }

    fn restart_would_be(&self) -> Restart {
        if self.round().is_unfinished() {
            Restart::Costly
        } else {
            Restart::Harmless
        }
    }

    fn restart(&mut self) {
        let round = Round::new(self.size, self.random.fork());
        self.begin(round);
    }

    fn options(&self) -> Options {
        Options::from_array([Item::stepper("Grid size", self.size, SIZES)])
    }

    fn pick(&mut self, _: usize, pick: Pick, _: &mut Effects) {
        if let Pick::Step(step) = pick {
            self.put_back_displaced();
            self.show_size(
                self.size
                    .saturating_add_signed(step as i8)
                    .clamp(SMALLEST, *SIZES.end()),
            );
        }
    }

    fn store(&self, space: &mut [u8]) -> usize {
        self.write_stored(space)
    }

    fn restore(&mut self, stored: &[u8]) {
        self.read_stored(stored);
    }

    fn list_bests(&self, list: &mut dyn FnMut(Best)) {
        for (size, table) in SIZES.zip(&self.tables).filter(|(_, table)| table.best > 0) {
            list(Best {
                table: stored::BESTS_TABLE,
                index: size.into(),
                score: table.best,
            });
        }
    }

    fn recall_best(&mut self, best: Best) {
        let index = best.index.wrapping_sub(SMALLEST.into()) as usize;
        if let (stored::BESTS_TABLE, Some(table)) = (best.table, self.tables.get_mut(index)) {
            table.best = table.best.max(best.score);
        }
    }

    fn would_replace(&self) -> bool {
        self.displaced.as_ref().is_some_and(Round::is_unfinished)
    }

    fn hints(&self) -> HintBar {
        let hints = if self.round().over {
            controls::HINTS_WHEN_OVER
        } else {
            controls::HINTS
        };
        HintBar::footer(self.platform.screen, hints)
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_screen(canvas);
    }

    fn report<M: SerializeMap>(&self, fields: &mut M) -> Result<(), M::Error> {
        let Board { grid, score } = &self.round().board;
        let values: Vec<u32, MOST_CELLS> = grid
            .cells()
            .iter()
            .map(|&rank| rules::value(rank))
            .collect();
        let rows: Vec<&[u32], { *SIZES.end() as usize }> = values.chunks(grid.size()).collect();
        fields.serialize_entry("grid", rows.as_slice())?;
        fields.serialize_entry("score", score)?;
        fields.serialize_entry("best", &self.table().best)?;
        fields.serialize_entry("over", &self.round().over)
    }
}
