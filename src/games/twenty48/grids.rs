//! A game for each grid size, so that changing the size loses nothing. They rest encoded.

use super::{
    journal::Journal,
    round::{Deal, Round},
    rules::{SIZE_COUNT, SIZES},
    save::{self, FORMAT, Saved},
};
use crate::{
    engine::random::Random,
    games::common::{Chunk, TooLarge},
};
use heapless::Vec;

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
    /// The games that have a move in them, as a chunk.
    bytes: Vec<u8, { FORMAT.capacity }>,
}

impl Grids {
    pub const fn new(deals: Deals) -> Self {
        Grids {
            deals,
            bytes: Vec::new(),
        }
    }

    pub const fn deals(&self) -> &Deals {
        &self.deals
    }

    pub fn get(&self, size: u8) -> Journal {
        match self.saved().and_then(|saved| saved.journal(size)) {
            Some(mut journal) => {
                // A chunk does not tell whether undoing every move leads back to the deal.
                journal.start.begun = self.deals.0[index(size)].is_none();
                journal
            }
            None => Journal::new(self.deals.round(size)),
        }
    }

    pub fn load(&mut self, saved: &Saved) {
        self.keep(|_, space| save::write(saved.size(), saved.journals(), space));
    }

    /// For games that come from a save, and so did not begin from this run's deals.
    pub fn forget_deals(&mut self, saved: &Saved) {
        for journal in saved.journals() {
            self.deals.0[index(journal.start.size())] = None;
        }
    }

    /// Keeps the `current` game, so that another size can be played.
    pub fn park(&mut self, current: &Journal) {
        self.keep(|grids, space| grids.store(current, None, space));
        self.deals = self.deals.clone().with(current);
    }

    /// Writes the chunk for all sizes. The `current` game's is the chosen one, unless another is `chosen`.
    pub fn store(
        &self,
        current: &Journal,
        chosen: Option<u8>,
        space: &mut [u8],
    ) -> Result<usize, TooLarge> {
        let (played, saved) = (current.start.size(), self.saved());
        let journals = SIZES.filter_map(|size| match size == played {
            true => current.is_begun().then(|| current.clone()),
            false => saved.as_ref()?.journal(size),
        });
        save::write(chosen.unwrap_or(played), journals, space)
    }

    fn keep(&mut self, write: impl FnOnce(&Self, &mut [u8]) -> Result<usize, TooLarge>) {
        let mut space = [0; FORMAT.capacity];
        let length = write(self, &mut space).expect("the capacity holds every size");
        self.bytes.clear();
        self.bytes.extend(space[..length].iter().copied());
    }

    fn saved(&self) -> Option<Saved<'_>> {
        Saved::read(Chunk {
            version: FORMAT.version,
            bytes: &self.bytes,
        })
    }
}

/// Where a grid of `size` comes among the sizes.
const fn index(size: u8) -> usize {
    (size - *SIZES.start()) as usize
}
