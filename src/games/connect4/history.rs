//! The positions that moves were made from, for undo and for draws by repetition.

use super::{
    round::Position,
    rules::{Row, Side},
};
use heapless::Vec;

pub const REMEMBERED_MOVES: usize = 64;
const SIGHTINGS_FOR_A_DRAW: usize = 3;

/// The oldest first.
#[derive(Clone, Default)]
pub struct History(Vec<Packed, REMEMBERED_MOVES>);

/// A valid position in half its usual room, since a board holds several histories: its pieces, its size and its player.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Packed(u32);

impl From<Position> for Packed {
    fn from(Position { row, player }: Position) -> Self {
        let is_green = player == Side::Green;
        Packed(row.green_bits() << 8 | (row.size() as u32) << 1 | u32::from(is_green))
    }
}

impl From<Packed> for Position {
    fn from(Packed(bits): Packed) -> Self {
        Position {
            row: Row::from_bits(bits >> 8, bits as u8 >> 1),
            player: [Side::Blue, Side::Green][bits as usize & 1],
        }
    }
}

impl History {
    /// To make room, the oldest goes.
    pub fn push(&mut self, position: Position) {
        if self.0.is_full() {
            self.0.remove(0);
        }
        self.0.extend([Packed::from(position)]);
    }

    pub fn pop(&mut self) -> Option<Position> {
        self.0.pop().map(Position::from)
    }

    pub fn last(&self) -> Option<Position> {
        self.0.last().copied().map(Position::from)
    }

    pub fn positions(&self) -> impl ExactSizeIterator<Item = Position> + Clone {
        self.0.iter().copied().map(Position::from)
    }

    pub fn sightings(&self, position: Position) -> usize {
        let wanted = Packed::from(position);
        self.0.iter().filter(|&&seen| seen == wanted).count()
    }

    /// Whether reaching `position` now is a draw.
    pub fn repeats(&self, position: Position) -> bool {
        self.sightings(position) + 1 >= SIGHTINGS_FOR_A_DRAW
    }
}
