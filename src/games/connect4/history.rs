//! The positions that moves were made from, for undo and for draws by repetition.

use super::round::Position;
use heapless::Deque;

const REMEMBERED_MOVES: usize = 64;
const SIGHTINGS_FOR_A_DRAW: usize = 3;

#[derive(Default)]
pub struct History(Deque<Position, REMEMBERED_MOVES>);

impl History {
    pub fn push(&mut self, position: Position) {
        if self.0.is_full() {
            self.0.pop_front();
        }
        self.0.extend([position]);
    }

    pub fn pop(&mut self) -> Option<Position> {
        self.0.pop_back()
    }

    /// Whether reaching `position` now is a draw.
    pub fn repeats(&self, position: Position) -> bool {
        let earlier = self.0.iter().filter(|&&seen| seen == position).count();
        earlier + 1 >= SIGHTINGS_FOR_A_DRAW
    }
}
