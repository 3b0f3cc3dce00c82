//! A number for each cell of the screen that sums up the draw calls touching it, in their order.

use crate::engine::rect::Rect;
use core::hash::{Hash, Hasher};

/// The smallest cell is 2^4 by 2^3 pixels.
pub const LEAST_SHIFTS: [u32; 2] = [4, 3];
/// As many as 320x240 has of the smallest. A larger screen gets larger cells, and no more of them.
pub const MANY_CELLS: usize = 600;
/// As many as 128x64 has.
pub const FEW_CELLS: usize = 64;

/// Stands for the call that dims the screen. It must look random, as other calls do: a small number would too often
/// cancel a small change in the next.
pub const DIMMING: u32 = 0x5BD1_E995;

/// How a screen is cut into cells, whose sides are powers of two. The last of a row or a column may
/// hang over the edge.
#[derive(Clone, Copy)]
pub struct Cells {
    screen: Rect,
    /// Across, and down.
    pub shifts: [u32; 2],
    pub columns: usize,
    pub rows: usize,
}

impl Cells {
    pub const fn new(screen: Rect, shifts: [u32; 2]) -> Self {
        Cells {
            screen,
            shifts,
            columns: ((screen.width - 1) >> shifts[0]) as usize + 1,
            rows: ((screen.height - 1) >> shifts[1]) as usize + 1,
        }
    }

    /// The smallest of which there are at most `count`. They grow wider and taller in turn.
    pub const fn fitting(screen: Rect, count: usize) -> Self {
        let (mut cells, mut axis) = (Cells::new(screen, LEAST_SHIFTS), 0);
        while cells.columns * cells.rows > count {
            cells.shifts[axis] += 1;
            (cells, axis) = (Cells::new(screen, cells.shifts), 1 - axis);
        }
        cells
    }
}

/// Row by row.
pub struct Fingerprints<'a> {
    pub cells: Cells,
    pub table: &'a mut [u32],
}

impl Fingerprints<'_> {
    pub fn add(&mut self, bounds: Rect, call: u32) {
        let cells = &self.cells;
        let bounds = bounds.intersection(cells.screen);
        if bounds.is_empty() {
            return;
        }
        let [across, down] = cells.shifts;
        let (left, right) = (bounds.x >> across, (bounds.right() - 1) >> across);
        for row in bounds.y >> down..((bounds.bottom() - 1) >> down) + 1 {
            let start = row as usize * cells.columns;
            for cell in &mut self.table[start + left as usize..start + right as usize + 1] {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dimming_never_cancels_a_small_change_in_what_is_dimmed() {
        let collides = |&figure: &u32| {
            let dimmed = absorb(absorb(0, DIMMING), fingerprint(&(figure, 0_u8)));
            (1..4_u8).any(|state| dimmed == absorb(0, fingerprint(&(figure, state))))
        };
        assert_eq!((0..1 << 22).filter(collides).count(), 0);
    }
}
