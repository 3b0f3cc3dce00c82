//! A game for each grid size, so that changing the size loses nothing.

use super::{
    journal::Journal,
    round::{Deal, Round},
    rules::{SIZE_COUNT, SIZES},
    save::{Saved, index},
};
use crate::engine::random::Random;

/// The stream that all of a run's deals come from.
pub fn dealer(seed: u64) -> Random {
    Random::stream(seed, "2048")
}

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

/// What it has for the size that is being played is out of date, until that game is parked.
pub struct Grids {
    deals: Deals,
    begun: Saved,
}

impl Grids {
    #[inline(never)] // So that it is built in its place, and not on the stack.
    pub const fn new(deals: Deals) -> Self {
        Grids {
            deals,
            begun: Saved::EMPTY,
        }
    }

    pub const fn deals(&self) -> &Deals {
        &self.deals
    }

    pub fn get(&self, size: u8) -> Journal {
        let Some(mut journal) = self.begun.journal(size) else {
            return Journal::new(self.deals.round(size));
        };
        // Undoing every move may lead back to the deal.
        journal.start.begun = self.deals.0[index(size)].is_none();
        journal
    }

    /// Games that come from an earlier run did not begin from this one's deals.
    pub fn load(&mut self, saved: Saved, is_from_an_earlier_run: bool) {
        self.begun = saved;
        for journal in self.begun.journals().filter(|_| is_from_an_earlier_run) {
            self.deals.0[index(journal.start.size())] = None;
        }
    }

    /// Keeps the `current` game, so that another size can be played.
    pub fn park(&mut self, current: &Journal) {
        self.begun.keep(current);
        self.deals.0[index(current.start.size())] = Deal::of(&current.start);
    }

    /// All sizes. The `current` game's is the chosen one, unless another is `chosen`.
    pub fn save(&self, current: &Journal, chosen: Option<u8>) -> Saved {
        let mut saved = self.begun.clone();
        saved.keep(current);
        saved.size = chosen.unwrap_or(current.start.size());
        saved
    }
}
