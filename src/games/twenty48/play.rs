//! The games in progress: one for each grid size, so that changing the size loses nothing.

use super::{
    journal::Journal,
    round::{Moved, Round},
    rules::{Journey, SIZE_COUNT, SIZES},
};
use crate::{
    engine::input::Direction,
    games::common::{Best, Bests},
};

pub const FIRST_SIZE: u8 = 4;
/// Tells this game's best scores from the others'.
const BESTS_TABLE: u64 = 2048;

pub struct Play {
    /// From the smallest grid up.
    journals: [Journal; SIZE_COUNT],
    /// Where the journal of the chosen size leads.
    round: Round,
}

/// Where a grid of `size` comes among the sizes.
pub const fn size_index(size: u8) -> usize {
    (size - *SIZES.start()) as usize
}

impl Play {
    /// `journal_for` gives the game on the grid of each size.
    pub fn new(size: u8, mut journal_for: impl FnMut(u8) -> Journal) -> Self {
        let journals: [_; SIZE_COUNT] =
            core::array::from_fn(|index| journal_for(SIZES.start() + index as u8));
        Play {
            round: replay(&journals[size_index(size)]),
            journals,
        }
    }

    pub const fn round(&self) -> &Round {
        &self.round
    }

    pub const fn size(&self) -> u8 {
        self.round.size()
    }

    pub const fn journals(&self) -> &[Journal; SIZE_COUNT] {
        &self.journals
    }

    /// The best score on a grid of this size.
    pub fn best(&self, bests: &Bests) -> u64 {
        bests.get(BESTS_TABLE, self.size().into())
    }

    /// Makes this game's score the best, if it is higher and may count.
    pub fn raise_best(&self, bests: &mut Bests) {
        if self.round.ranked {
            bests.raise(Best {
                table: BESTS_TABLE,
                index: self.size().into(),
                score: self.round.board.score,
            });
        }
    }

    pub fn choose_size(&mut self, size: u8) {
        self.round = replay(&self.journals[size_index(size)]);
    }

    /// Goes on with `journal`, at its size. Gives the game that had that size.
    pub fn replace(&mut self, journal: Journal) -> Journal {
        self.round = replay(&journal);
        core::mem::replace(self.journal_mut(), journal)
    }

    /// `None` if the move changes nothing.
    pub fn slide(&mut self, toward: Direction, watch: impl FnMut(Journey)) -> Option<Moved> {
        let moved = self.round.play(toward, watch)?;
        self.journal_mut().add(toward);
        Some(moved)
    }

    /// The computer is about to move, so this game can set no best score.
    pub const fn accept_help(&mut self) {
        self.round.ranked = false;
        self.journal_mut().start.ranked = false;
    }

    /// Says whether there was a move to take back.
    pub fn undo(&mut self) -> bool {
        let is_undone = self.journal_mut().undo();
        self.choose_size(self.size());
        is_undone
    }

    const fn journal_mut(&mut self) -> &mut Journal {
        &mut self.journals[size_index(self.round.size())]
    }
}

fn replay(journal: &Journal) -> Round {
    journal.replay().expect("its moves were played or checked")
}
