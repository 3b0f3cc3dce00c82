//! The positions that moves were made from, for undo and for draws by repetition.

use super::round::Position;
use crate::engine::recent::Recent;
use heapless::Deque;

pub const REMEMBERED_MOVES: usize = 64;
const SIGHTINGS_FOR_A_DRAW: usize = 3;

#[derive(Clone, Default)]
pub struct History(Deque<Position, REMEMBERED_MOVES>);

impl History {
    pub fn push(&mut self, position: Position) {
        self.0.push_recent(position);
    }

    pub fn pop(&mut self) -> Option<Position> {
        self.0.pop_back()
    }

    pub fn positions(&self) -> impl Iterator<Item = Position> {
        self.0.iter().copied()
    }

    /// Whether reaching `position` now is a draw.
    pub fn repeats(&self, position: Position) -> bool {
        let earlier = self.0.iter().filter(|&&seen| seen == position).count();
        earlier + 1 >= SIGHTINGS_FOR_A_DRAW
    }
}
