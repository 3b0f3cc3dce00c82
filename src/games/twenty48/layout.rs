//! Where the cells go, and which grids a screen has room for.

use super::{places::Places, rules::SIZES, tile::Tile};
use crate::engine::{metrics::Length, platform::Platform, rect::Rect};
use core::ops::{Range, RangeInclusive};
use embedded_graphics::geometry::Point;

/// Shared out among the gaps between the cells.
const GAPS: Length = Length([5, 9, 18, 26]);
const WIDEST_GAP: Length = Length([2, 3, 6, 8]);
/// Between the cells and the tray's edge, at the least.
const RIM: Length = Length([0, 2, 2, 3]);

/// The sizes whose numbers can all be read on this screen.
pub fn offered_sizes(platform: &Platform) -> RangeInclusive<u8> {
    let is_legible = |&size: &u8| {
        Tile::is_legible(
            Layout::new(platform, size.into()).first_cell,
            platform.metrics,
        )
    };
    *SIZES.start()..=SIZES.rev().find(is_legible).unwrap_or(*SIZES.start())
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub places: Places,
    size: i32,
    first_cell: Rect,
    gap: i32,
    /// 65536 / `size`, rounded up. Cells are looked up for every strip, and a Cortex-M0 cannot divide.
    reciprocal: i32,
}

impl Layout {
    pub fn new(platform: &Platform, size: usize) -> Self {
        let (places, size) = (Places::new(platform), size as i32);
        let gap = (platform.px(GAPS) / size).clamp(1, platform.px(WIDEST_GAP));
        let rim = match platform.px(RIM) {
            0 => 0,
            least => gap.max(least),
        };
        let [width, height] = [places.tray.width, places.tray.height]
            .map(|room| (room - gap * (size - 1) - 2 * rim) / size);
        let span = |side| size * (side + gap) - gap;
        let cells = Rect::around(places.tray.center(), span(width), span(height));
        Layout {
            places,
            size,
            first_cell: cells.left_columns(width).top_rows(height),
            gap,
            reciprocal: 0x1_0000 / size + 1,
        }
    }

    pub const fn cell(&self, cell: usize) -> Rect {
        let row = (cell as i32 * self.reciprocal) >> 16;
        let column = cell as i32 - row * self.size;
        let Rect { width, height, .. } = self.first_cell;
        self.first_cell
            .moved(column * (width + self.gap), row * (height + self.gap))
    }

    /// The cells of each row.
    pub fn rows(&self) -> impl Iterator<Item = Range<usize>> {
        let size = self.size as usize;
        (0..size).map(move |row| row * size..(row + 1) * size)
    }

    /// The tray at the height of `cell`.
    pub const fn band(&self, cell: usize) -> Rect {
        Rect {
            x: self.places.tray.x,
            width: self.places.tray.width,
            ..self.cell(cell)
        }
    }

    /// A band across the tray, over the middle gap.
    pub const fn ribbon(&self, height: i32) -> Rect {
        Rect {
            y: self.middle_gap() - 1 - height / 2,
            height,
            ..self.places.tray
        }
    }

    /// As `ribbon`, over the next gap down or else at the tray's foot.
    pub fn second_ribbon(&self, height: i32) -> Rect {
        self.ribbon(height)
            .moved(0, self.first_cell.height + self.gap)
            .kept_within(self.places.tray)
    }

    /// How high a plate over a gap can be before it hides the numbers above and below.
    pub fn room_between_numbers(&self) -> i32 {
        self.first_cell.height / 2 + self.gap
    }

    /// Where the gaps that are nearest the middle cross.
    pub const fn middle_crossing(&self) -> Point {
        Point::new(
            self.cell(self.size as usize / 2).x - (self.gap + 1) / 2,
            self.middle_gap(),
        )
    }

    /// The y of the gap between rows that is nearest the middle: text there hides the least.
    pub const fn middle_gap(&self) -> i32 {
        self.cell((self.size / 2 * self.size) as usize).y - self.gap / 2
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{device::Device, screen::Screen};

    #[test]
    fn every_screen_offers_two_to_five_and_from_240x240_up_all_sizes() {
        for platform in Platform::samples() {
            let least = if platform.metrics.is_compact() { 5 } else { 10 };
            assert!(
                *offered_sizes(&platform).end() >= least,
                "{:?}",
                platform.screen
            );
        }
        let largest = |(width, height)| {
            *offered_sizes(&Platform::bare(
                Screen::new(width, height).unwrap(),
                Device::Board,
            ))
            .end()
        };
        assert_eq!(
            [(128, 64), (128, 128), (160, 128), (240, 135)].map(largest),
            [5, 6, 6, 8]
        );
    }
}
