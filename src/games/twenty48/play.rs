//! The game in progress, on the grid of one size.

use super::{
    journal::Journal,
    round::{Moved, Round},
    rules::Journey,
};
use crate::{
    engine::input::Direction,
    games::common::{Best, Bests},
};

pub const FIRST_SIZE: u8 = 4;
/// Tells this game's best scores from the others'.
const BESTS_TABLE: u64 = 2048;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mover {
    Person,
    Computer,
}

pub struct Play {
    journal: Journal,
    /// Where the journal leads.
    round: Round,
}

impl Play {
    pub fn new(journal: Journal) -> Self {
        Play {
            round: replay(&journal),
            journal,
        }
    }

    pub const fn round(&self) -> &Round {
        &self.round
    }

    pub const fn size(&self) -> u8 {
        self.round.size()
    }

    pub const fn journal(&self) -> &Journal {
        &self.journal
    }

    /// The best score on a grid of this size.
    pub fn best(&self, bests: &Bests) -> u64 {
        bests.get(BESTS_TABLE, self.size().into())
    }

    /// Makes this game's score the best, if it is higher and may count.
    pub fn raise_best(&self, bests: &mut Bests) {
        if self.round.is_ranked() {
            bests.raise(Best {
                table: BESTS_TABLE,
                index: self.size().into(),
                score: self.round.board.score,
            });
        }
    }

    /// `None` if the move changes nothing.
    pub fn slide(
        &mut self,
        toward: Direction,
        mover: Mover,
        watch: impl FnMut(Journey),
    ) -> Option<Moved> {
        let moved = self.round.play(toward, watch)?;
        self.journal.add(toward, mover == Mover::Computer);
        if mover == Mover::Computer {
            self.round.mark_helped();
        }
        Some(moved)
    }

    /// Not even undo will let this game set a best score.
    pub const fn mark_helped_for_good(&mut self) {
        self.round.mark_helped();
        self.journal.start.mark_helped();
    }

    /// Says whether there was a move to take back.
    pub fn undo(&mut self) -> bool {
        let is_undone = self.journal.undo();
        self.round = replay(&self.journal);
        is_undone
    }
}

fn replay(journal: &Journal) -> Round {
    journal.replay().expect("its moves were played or checked")
}
