//! A game for each grid size, so that changing the size loses nothing.

use super::{
    board::Board,
    journal::{Journal, Moves},
    round::{Deal, Round, Standing},
    rules::{Grid, Rank, SIZE_COUNT, SIZES},
    save::{self, Saved},
};
use crate::{engine::random::Random, games::common::TooLarge};
use core::{num::NonZeroU16, ops::Range};

/// For each size, the deal that its game began from, as long as undo can reach back to that. A save
/// leaves out a grid that nobody has touched, or it would outlast `--seed`.
#[derive(Clone)]
pub struct Deals([Option<Deal>; SIZE_COUNT]);

impl Deals {
    pub fn new(random: &mut Random) -> Self {
        let deal = |index| Deal::of(&Round::new(SIZES.start() + index as u8, random.fork()));
        Deals(core::array::from_fn(deal))
    }

    /// With the `current` game's own.
    pub fn with(mut self, current: &Journal) -> Self {
        self.0[index(current.start.size())] = Deal::of(&current.start);
        self
    }

    /// A size without a deal has a stored game, which takes this round's place.
    pub fn round(&self, size: u8) -> Round {
        let deal = self.0[index(size)].as_ref();
        deal.map_or_else(
            || Round::new(size, Random::default()),
            |deal| deal.to_round(size),
        )
    }
}

/// A game that has a move in it, less its cells.
#[derive(Clone)]
struct Parked {
    score: u64,
    random: Random,
    standing: Standing,
    move_count: u32,
    moves: Moves,
    id: Option<NonZeroU16>,
}

/// What it has for the size that is being played is out of date, until that game is parked.
pub struct Grids {
    deals: Deals,
    parked: [Option<Parked>; SIZE_COUNT],
    /// Each size's, one after another, since a `Grid` is always as large as the largest.
    cells: [Rank; cells_of(*SIZES.end()).end],
}

impl Grids {
    #[inline(never)] // So that it is built in its place, and not on the stack.
    pub const fn new(deals: Deals) -> Self {
        Grids {
            deals,
            parked: [const { None }; _],
            cells: [0; _],
        }
    }

    pub const fn deals(&self) -> &Deals {
        &self.deals
    }

    pub fn get(&self, size: u8) -> Journal {
        let Some(Parked {
            score,
            random,
            standing,
            move_count,
            moves,
            id,
        }) = self.parked[index(size)].clone()
        else {
            return Journal::new(self.deals.round(size));
        };
        let mut grid = Grid::empty(size);
        grid.cells_mut()
            .copy_from_slice(&self.cells[cells_of(size)]);
        let start = Round {
            standing,
            move_count,
            // Undoing every move may lead back to the deal.
            begun: self.deals.0[index(size)].is_none(),
            ..Round::loaded(Board { grid, score }, random)
        };
        Journal { start, moves, id }
    }

    pub fn load(&mut self, saved: &Saved) {
        self.parked.fill(None);
        saved.journals().for_each(|journal| self.keep(&journal));
    }

    /// For games that come from a save, and so did not begin from this run's deals.
    pub fn forget_deals(&mut self, saved: &Saved) {
        for journal in saved.journals() {
            self.deals.0[index(journal.start.size())] = None;
        }
    }

    /// Keeps the `current` game, so that another size can be played.
    pub fn park(&mut self, current: &Journal) {
        self.keep(current);
        self.deals.0[index(current.start.size())] = Deal::of(&current.start);
    }

    /// Writes the chunk for all sizes. The `current` game's is the chosen one, unless another is `chosen`.
    pub fn store(
        &self,
        current: &Journal,
        chosen: Option<u8>,
        space: &mut [u8],
    ) -> Result<usize, TooLarge> {
        let played = current.start.size();
        let journals = SIZES.filter_map(|size| match size == played {
            true => current.is_begun().then(|| current.clone()),
            false => self.parked[index(size)].is_some().then(|| self.get(size)),
        });
        save::write(chosen.unwrap_or(played), journals, space)
    }

    fn keep(&mut self, journal: &Journal) {
        let Journal { start, moves, id } = journal;
        self.cells[cells_of(start.size())].copy_from_slice(start.board.grid.cells());
        self.parked[index(start.size())] = journal.is_begun().then(|| Parked {
            score: start.board.score,
            random: start.random.clone(),
            standing: start.standing,
            move_count: start.move_count,
            moves: *moves,
            id: *id,
        });
    }
}

/// Where the cells of a grid of `size` come among those of all sizes.
const fn cells_of(size: u8) -> Range<usize> {
    /// 2 squared, 3 squared and so on, up to `last` squared.
    const fn squares_to(last: usize) -> usize {
        last * (last + 1) * (2 * last + 1) / 6 - 1
    }
    squares_to(size as usize - 1)..squares_to(size as usize)
}

/// Where a grid of `size` comes among the sizes.
const fn index(size: u8) -> usize {
    (size - *SIZES.start()) as usize
}
