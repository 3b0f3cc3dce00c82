//! Which parts of the screen no longer show what is drawn.

use super::{
    Canvas, Pass,
    fingerprint::{CELL_HEIGHT, CELL_WIDTH, Fingerprints, ROWS},
};
use crate::engine::{platform::Platform, rect::Rect};
use embedded_graphics::primitives::Rectangle;

/// What a display shows, and the parts of it that are out of date.
///
/// [`Arcade::find_damage`](crate::Arcade::find_damage) fills it in, and
/// [`take_strip`](Self::take_strip) hands the parts out. A new one has the whole screen out of date.
#[derive(Clone, Debug)]
pub struct Damage {
    shown: Fingerprints,
    /// A bit for each cell, the leftmost lowest.
    stale: [u32; ROWS],
}

impl Damage {
    /// The fewest pixels that a strip's buffer may hold.
    pub const SMALLEST_STRIP: usize = (CELL_WIDTH * CELL_HEIGHT) as usize;

    /// For a display whose contents are unknown.
    pub const fn new() -> Self {
        Damage {
            shown: Fingerprints::BLANK,
            stale: [0; ROWS],
        }
    }

    /// The display's contents are unknown again.
    pub(crate) fn forget(&mut self) {
        self.shown.0.as_flattened_mut().fill(0);
    }

    /// Whether the display is up to date.
    pub fn is_empty(&self) -> bool {
        self.stale.iter().all(|&row| row == 0)
    }

    /// The next stale area, from the top down, of at most `capacity` pixels. It then counts as shown.
    ///
    /// # Panics
    ///
    /// If `capacity` is below [`SMALLEST_STRIP`](Self::SMALLEST_STRIP).
    pub fn take_strip(&mut self, capacity: usize) -> Option<Rectangle> {
        let most_cells = capacity / Self::SMALLEST_STRIP;
        assert!(most_cells > 0, "the strip buffer is too small");

        let top = self.stale.iter().position(|&row| row != 0)?;
        let left = self.stale[top].trailing_zeros();
        let columns = ((self.stale[top] >> left).trailing_ones() as usize).min(most_cells);
        let mask = ((1 << columns) - 1) << left;
        let mut rows = 0;
        for row in &mut self.stale[top..] {
            if *row & mask != mask || (rows + 1) * columns > most_cells {
                break;
            }
            *row &= !mask;
            rows += 1;
        }
        let (x, y) = (left as i32 * CELL_WIDTH, top as i32 * CELL_HEIGHT);
        let (width, height) = (columns as i32 * CELL_WIDTH, rows as i32 * CELL_HEIGHT);
        Some(Rect::new(x, y, width, height).into())
    }

    /// Marks the cells where `draw` differs from the last drawing.
    #[inline(never)] // Its table must not stay on the stack while strips are painted.
    pub(crate) fn find(&mut self, platform: Platform, draw: impl FnOnce(&mut Canvas)) {
        let mut drawn = Fingerprints::BLANK;
        draw(&mut Canvas::new(platform, Pass::Fingerprint(&mut drawn)));

        let columns = (platform.screen.width / CELL_WIDTH) as usize;
        for ((stale, shown), drawn) in self.stale.iter_mut().zip(&mut self.shown.0).zip(&drawn.0) {
            for (column, (shown, &drawn)) in shown[..columns].iter_mut().zip(drawn).enumerate() {
                if *shown != drawn {
                    *shown = drawn;
                    *stale |= 1 << column;
                }
            }
        }
    }
}

impl Default for Damage {
    fn default() -> Self {
        Damage::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::color::{Color, GOLD, NIGHT, WHITE};

    fn strips(damage: &mut Damage, fills: &[(Rect, Color)]) -> Vec<Rect> {
        damage.find(Platform::ALL[0], |canvas| {
            canvas.clear(NIGHT);
            fills
                .iter()
                .for_each(|&(area, color)| canvas.fill(area, color));
        });
        let taken = core::iter::from_fn(|| damage.take_strip(320 * 16));
        taken.map(Rect::from).collect()
    }

    #[test]
    fn the_first_frame_is_whole_and_a_repeat_of_it_is_nothing() {
        let mut damage = Damage::new();
        let whole: Vec<_> = (0..15).map(|n| Rect::new(0, n * 16, 320, 16)).collect();
        assert_eq!(strips(&mut damage, &[]), whole);
        assert_eq!(strips(&mut damage, &[]), []);
    }

    #[test]
    fn a_moved_shape_damages_where_it_was_and_where_it_is() {
        let mut damage = Damage::new();
        strips(&mut damage, &[(Rect::new(1, 1, 4, 4), GOLD)]);
        assert_eq!(
            strips(&mut damage, &[(Rect::new(62, 30, 4, 4), GOLD)]),
            [Rect::new(0, 0, 16, 8), Rect::new(48, 24, 32, 16)]
        );
    }

    #[test]
    fn a_change_of_order_is_damage() {
        let (mut damage, area) = (Damage::new(), Rect::new(16, 8, 4, 4));
        strips(&mut damage, &[(area, GOLD), (area, WHITE)]);
        let swapped = strips(&mut damage, &[(area, WHITE), (area, GOLD)]);
        assert_eq!(swapped, [Rect::new(16, 8, 16, 8)]);
    }
}
