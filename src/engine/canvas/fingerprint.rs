//! A number for each cell of the screen that sums up the draw calls touching it, in their order.

use crate::engine::{platform::Screen, rect::Rect};
use core::hash::{Hash, Hasher};

pub const CELL_WIDTH: i32 = 16;
pub const CELL_HEIGHT: i32 = 8;

const LARGEST_SCREEN: Rect = Screen::Wide.area();
pub const COLUMNS: usize = (LARGEST_SCREEN.width / CELL_WIDTH) as usize;
pub const ROWS: usize = (LARGEST_SCREEN.height / CELL_HEIGHT) as usize;

#[derive(Clone, Debug)]
pub struct Fingerprints(pub [[u32; COLUMNS]; ROWS]);

impl Fingerprints {
    pub const BLANK: Self = Fingerprints([[0; COLUMNS]; ROWS]);

    pub fn add(&mut self, bounds: Rect, call: u32) {
        let bounds = bounds.intersection(LARGEST_SCREEN);
        if bounds.is_empty() {
            return;
        }
        let span = |from: i32, to: i32, cell: i32| {
            from as usize / cell as usize..(to as usize).div_ceil(cell as usize)
        };
        let columns = span(bounds.x, bounds.right(), CELL_WIDTH);
        for row in &mut self.0[span(bounds.y, bounds.bottom(), CELL_HEIGHT)] {
            for cell in &mut row[columns.clone()] {
                *cell = absorb(*cell, call);
            }
        }
    }
}

pub fn fingerprint(value: &impl Hash) -> u32 {
    let mut hasher = WordHasher(MULTIPLIER);
    value.hash(&mut hasher);
    hasher.0
}

const MULTIPLIER: u32 = 0x9E37_79B1;

/// One-to-one in each argument, so a change to any single word always changes the result.
fn absorb(state: u32, word: u32) -> u32 {
    let mixed = (state ^ word).wrapping_mul(MULTIPLIER);
    mixed ^ (mixed >> 15)
}

/// Takes a word in a handful of cycles, where the hashers in `core` take hundreds.
struct WordHasher(u32);

impl Hasher for WordHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u8(byte));
    }

    fn write_u8(&mut self, value: u8) {
        self.write_u32(value.into());
    }

    fn write_u16(&mut self, value: u16) {
        self.write_u32(value.into());
    }

    fn write_u32(&mut self, value: u32) {
        self.0 = absorb(self.0, value);
    }

    /// Lengths, variants and addresses within one program: the low half tells them apart.
    fn write_usize(&mut self, value: usize) {
        self.write_u32(value as u32);
    }

    fn finish(&self) -> u64 {
        self.0.into()
    }
}
