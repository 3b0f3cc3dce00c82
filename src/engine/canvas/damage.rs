//! Which parts of the screen no longer show what is drawn.

use super::{
    Canvas, Look, Pass,
    fingerprint::{Cells, Fingerprints, LEAST_SHIFTS, MANY_CELLS},
};
use crate::engine::{rect::Rect, screen::Screen};
use bytemuck::{Pod, cast_slice_mut};
use core::slice;
use embedded_graphics::primitives::Rectangle;

/// Strips are made of blocks, which are the smallest cells.
const BLOCK_WIDTH: i32 = 1 << LEAST_SHIFTS[0];
const BLOCK_HEIGHT: i32 = 1 << LEAST_SHIFTS[1];
/// To take in another row, a small strip may take in so many blocks that are not stale. Beginning another costs more.
const MOST_WASTE: u32 = 2;
/// A larger strip keeps the bus busy while the next is begun.
const SMALL_STRIP_BLOCKS: u32 = 6;
const MOST_ROWS: usize = HIGHEST.div_ceil(BLOCK_HEIGHT as u32) as usize;

/// A bit for each block of a row, the leftmost lowest. Firmware has no room for a phone's long screens.
#[cfg(not(feature = "script"))]
type Blocks = u32;
#[cfg(not(feature = "script"))]
const HIGHEST: u32 = Screen::LARGEST.height;
#[cfg(feature = "script")]
type Blocks = u64;
#[cfg(feature = "script")]
const HIGHEST: u32 = Screen::LONGEST;

/// What a display shows, and the parts of it that are out of date.
///
/// [`Arcade::find_damage`](crate::Arcade::find_damage) fills it in, and
/// [`take_strip`](Self::take_strip) hands the parts out. A new one has the whole screen out of date.
/// It takes the same memory for a screen of any size.
#[derive(Clone, Debug)]
pub struct Damage<Prints = [u32; MANY_CELLS]> {
    /// A fingerprint for each cell.
    shown: Prints,
    stale: [Blocks; MOST_ROWS],
    /// The one that was last drawn.
    screen: Rect,
}

impl Damage {
    /// The fewest pixels that a strip's buffer may hold.
    pub const SMALLEST_STRIP: usize = (BLOCK_WIDTH * BLOCK_HEIGHT) as usize;

    /// For a display whose contents are unknown.
    pub const fn new() -> Self {
        Damage::with_table([0; _])
    }
}

impl<Prints: Pod> Damage<Prints> {
    pub(crate) const fn with_table(zeros: Prints) -> Self {
        Damage {
            shown: zeros,
            stale: [0; MOST_ROWS],
            screen: Rect::new(0, 0, 0, 0),
        }
    }

    /// The display's contents are unknown again.
    pub(crate) fn forget(&mut self) {
        self.shown = Prints::zeroed();
    }

    /// All of `screen` is out of date, and nothing is known of what will be sent for it.
    pub(crate) fn cover(&mut self, screen: Rect) {
        let blocks = Cells::new(screen, LEAST_SHIFTS);
        self.forget();
        self.screen = screen;
        self.stale[..blocks.rows].fill((1 << blocks.columns) - 1);
    }

    /// What was found has been sent already.
    pub(crate) fn clear(&mut self) {
        self.stale.fill(0);
    }

    /// Whether the display is up to date.
    pub fn is_empty(&self) -> bool {
        self.stale.iter().all(|&row| row == 0)
    }

    /// The next stale area, from the top down, of at most `capacity` pixels. It then counts as shown.
    ///
    /// # Panics
    ///
    /// If `capacity` is below [`SMALLEST_STRIP`](Damage::SMALLEST_STRIP).
    pub fn take_strip(&mut self, capacity: usize) -> Option<Rectangle> {
        let most_blocks = u32::try_from(capacity / Damage::SMALLEST_STRIP).unwrap_or(u32::MAX);
        assert!(most_blocks > 0, "the strip buffer is too small");

        let top = self.stale.iter().position(|&row| row != 0)?;
        let left = self.stale[top].trailing_zeros();
        let mut columns = (self.stale[top] >> left).trailing_ones().min(most_blocks);
        let (mut mask, mut rows): (Blocks, u32) = (((1 << columns) - 1) << left, 0);
        for row in &mut self.stale[top..] {
            // It may grow by a block at each side, to follow a slanting edge.
            let sides = if rows > 0 { mask << 1 | mask >> 1 } else { 0 };
            let wider = mask | (*row & sides);
            let width = wider.count_ones();
            let waste = (width - columns) * rows + (wider & !*row).count_ones();
            let most_waste = MOST_WASTE * u32::from(rows * columns <= SMALL_STRIP_BLOCKS);
            if *row & mask == 0 || waste > most_waste || (rows + 1) * width > most_blocks {
                break;
            }
            *row &= !wider;
            (mask, columns, rows) = (wider, width, rows + 1);
        }
        let left = mask.trailing_zeros();
        let (x, y) = (left as i32 * BLOCK_WIDTH, top as i32 * BLOCK_HEIGHT);
        let (width, height) = (columns as i32 * BLOCK_WIDTH, rows as i32 * BLOCK_HEIGHT);
        Some(
            Rect::new(x, y, width, height)
                .intersection(self.screen)
                .into(),
        )
    }

    /// Marks the cells where `draw` differs from the last drawing.
    #[inline(never)] // Its table must not stay on the stack while strips are painted.
    pub(crate) fn find(&mut self, look: &Look, draw: impl FnOnce(&mut Canvas)) {
        let platform = &look.platform;
        if core::mem::replace(&mut self.screen, platform.screen) != platform.screen {
            self.forget();
            self.clear();
        }
        let mut drawn = Prints::zeroed();
        let [shown, drawn] = [&mut self.shown, &mut drawn]
            .map(|table| cast_slice_mut::<_, u32>(slice::from_mut(table)));
        let cells = Cells::fitting(platform.screen, drawn.len());
        draw(&mut Canvas::new(
            platform,
            look.skin,
            Pass::Fingerprint(Fingerprints {
                cells,
                table: drawn,
            }),
        ));

        let blocks = Cells::new(platform.screen, LEAST_SHIFTS);
        let [across, down] = [0, 1].map(|axis| cells.shifts[axis] - LEAST_SHIFTS[axis]);
        let first_cell: Blocks = (1 << (1 << across)) - 1;
        let rows = shown
            .chunks_mut(cells.columns)
            .zip(drawn.chunks(cells.columns));
        for ((shown, drawn), stale) in rows.zip(self.stale[..blocks.rows].chunks_mut(1 << down)) {
            let mut changed = 0;
            for (column, (shown, &drawn)) in shown.iter_mut().zip(drawn).enumerate() {
                if *shown != drawn {
                    *shown = drawn;
                    changed |= first_cell << (column << across);
                }
            }

            for row in stale {
                *row |= bridged(changed) & ((1 << blocks.columns) - 1);
            }
        }
    }
}

/// Joins each run of one or two blocks to a neighbour that is one block away. Such a scrap takes
/// longer to begin as a strip of its own than the gap takes to send.
const fn bridged(blocks: Blocks) -> Blocks {
    let middles = blocks & blocks << 1 & blocks >> 1;
    let scraps = blocks & !(middles | middles << 1 | middles >> 1);
    blocks | (scraps << 1 & blocks >> 1) | (blocks << 1 & scraps >> 1)
}

impl Default for Damage {
    fn default() -> Self {
        Damage::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{
        color::Color,
        platform::Platform,
        theme::full::{GOLD, NIGHT, WHITE},
    };

    fn strips(damage: &mut Damage, fills: &[(Rect, Color)]) -> Vec<Rect> {
        damage.find(&Look::of(&Platform::PLAIN), |canvas| {
            canvas.clear(NIGHT);
            fills
                .iter()
                .for_each(|&(area, color)| canvas.fill(area, color));
        });
        let taken = core::iter::from_fn(|| damage.take_strip(320 * 16));
        taken.map(Rect::from).collect()
    }

    #[test]
    fn only_a_scrap_is_joined_to_its_neighbour() {
        assert_eq!(
            [0b101, 0b1110110, 0b1001, 0b1110111].map(bridged),
            [0b111, 0b1111110, 0b1001, 0b1110111]
        );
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
    fn a_strip_follows_a_slanting_edge_until_it_would_waste_too_much() {
        let mut damage = Damage::new();
        strips(&mut damage, &[]);
        let stairs = [0, 1, 2, 3].map(|n| (Rect::new(n * 16, n * 8, 32, 8), GOLD));
        assert_eq!(
            strips(&mut damage, &stairs),
            [Rect::new(0, 0, 48, 16), Rect::new(32, 16, 48, 16)]
        );
    }

    #[test]
    fn on_any_screen_the_smallest_strips_cover_each_pixel_once_and_reach_the_last() {
        // One `Damage` for them all, since a change of screen must start it afresh.
        let mut damage = Damage::new();
        for platform in Platform::samples()
            .filter(|it| it.device.is_desktop())
            .step_by(7)
        {
            let screen = platform.screen;
            let corner = screen.bottom_rows(1).right_columns(1);
            let mut strips = |color| {
                damage.find(&Look::of(&platform), |canvas| {
                    canvas.clear(NIGHT);
                    canvas.fill(corner, color);
                });
                let taken = core::iter::from_fn(|| damage.take_strip(Damage::SMALLEST_STRIP));
                taken.map(Rect::from).collect::<Vec<_>>()
            };
            let (whole, change) = (strips(GOLD), strips(WHITE));
            let pixels =
                |strips: &[Rect]| strips.iter().map(|it| it.width * it.height).sum::<i32>();
            assert!(
                whole
                    .iter()
                    .all(|&it| it.intersection(screen) == it && !it.is_empty())
            );
            assert!(whole.is_sorted_by(|a, b| (a.y, a.x) < (b.y, b.x)));
            assert_eq!(pixels(&whole), pixels(&[screen]), "{screen:?}");
            assert!(change.iter().any(|it| it.overlaps(corner)) && pixels(&change) <= 32 * 16);
        }
    }

    #[test]
    fn a_change_of_order_is_damage() {
        let (mut damage, area) = (Damage::new(), Rect::new(16, 8, 4, 4));
        strips(&mut damage, &[(area, GOLD), (area, WHITE)]);
        let swapped = strips(&mut damage, &[(area, WHITE), (area, GOLD)]);
        assert_eq!(swapped, [Rect::new(16, 8, 16, 8)]);
    }
}
