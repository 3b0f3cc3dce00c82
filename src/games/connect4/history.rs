//! The positions that moves were made from, for undo and for draws by repetition.

use super::round::Position;
use heapless::Vec;

pub const REMEMBERED_MOVES: usize = 64;
const SIGHTINGS_FOR_A_DRAW: usize = 3;

/// The oldest first.
#[derive(Clone, Default)]
pub struct History(Vec<Position, REMEMBERED_MOVES>);

impl History {
    pub const fn new(positions: Vec<Position, REMEMBERED_MOVES>) -> Self {
        History(positions)
    }

    /// To make room, the oldest goes.
    pub fn push(&mut self, position: Position) {
        if self.0.is_full() {
            self.0.remove(0);
        }
        self.0.extend([position]);
    }

    pub fn pop(&mut self) -> Option<Position> {
        self.0.pop()
    }

    pub fn positions(&self) -> &[Position] {
        &self.0
    }

    /// Whether reaching `position` now is a draw.
    pub fn repeats(&self, position: Position) -> bool {
        let earlier = self.0.iter().filter(|&&seen| seen == position).count();
        earlier + 1 >= SIGHTINGS_FOR_A_DRAW
    }
}
