//! Tells whether two states are of one game. A game has no name, but it has a random stream of its own.

use super::journal::Journal;
use crate::engine::random::{Random, RandomState};
use serde::{Deserialize, Serialize};

/// A new tile takes two, and now and then one is drawn again.
const MOST_DRAWS_IN_A_MOVE: u32 = 4;
/// Keeps the search short, whatever a save says.
const MOST_MOVES: u32 = 1 << 20;

/// How far a game has come. A store keeps these in its save's note, so the fields are a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trace {
    pub size: u8,
    pub score: u64,
    moves: u32,
    random: RandomState,
}

impl Trace {
    pub fn of(journal: &Journal) -> Option<Self> {
        journal.replay().map(|round| Trace {
            size: round.size(),
            score: round.position.score,
            moves: round.move_count,
            random: round.random.state(),
        })
    }

    /// Whether the `later` has drawn on from the same random stream, and so is the same game.
    pub fn leads_to(&self, later: &Trace) -> bool {
        let draws = later.moves.saturating_sub(self.moves).min(MOST_MOVES) * MOST_DRAWS_IN_A_MOVE;
        self.size == later.size
            && Random::from_state(self.random).reaches(&Random::from_state(later.random), draws)
    }
}
