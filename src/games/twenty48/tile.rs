//! A tile, and the number on it.

pub use super::skin::Tile;

use super::{
    rules::{Rank, value},
    skin,
};
use crate::engine::{
    canvas::{Canvas, Figure},
    metrics::Metrics,
    rect::Rect,
    text::{Align, Font, Label, label},
};

/// The widest number that is ever shown: one with more digits is shortened.
const WIDEST: &str = "512M";
/// Above and below a number together, at the least.
const HEADROOM: i32 = 5;
/// Digits of up to this height may take more than half of a tile's.
const SMALL_DIGITS: i32 = 9;

impl Tile {
    pub const fn new(rank: Rank, area: Rect) -> Self {
        Tile {
            rank,
            area,
            width: area.width,
            height: area.height,
            is_dimmed: false,
        }
    }

    /// Whether a tile of this size can show every number.
    pub fn is_legible(cell: Rect, metrics: &Metrics) -> bool {
        let smallest = metrics.numerals_within(0)[0];
        smallest.width(WIDEST) < cell.width && smallest.capitals + HEADROOM <= cell.height
    }

    /// The number in the largest face that fits; shortened only if its digits fit in none.
    fn number(&self, metrics: &Metrics) -> (Label, &'static Font) {
        let room = self.width - 2 * (self.width / 16).max(1);
        let height = ((self.height + 1) / 2).max(SMALL_DIGITS.min(self.height - HEADROOM));
        let fitting = |text: &str, height| {
            let mut fonts = metrics.numerals_within(height).iter().copied();
            fonts.find(|font| font.width(text) <= room && font.has_all(text))
        };
        let digits = label!("{}", value(self.rank));
        if let Some(font) = fitting(&digits, height) {
            return (digits, font);
        }
        let unit = ["", "k", "M", "G"][usize::from(self.rank / 10)];
        let short = label!("{}{unit}", 1 << (self.rank % 10));
        // The larger faces have no letters.
        let font =
            fitting(&short, height.min(SMALL_DIGITS)).unwrap_or(metrics.numerals_within(0)[0]);
        (short, font)
    }
}

impl Figure for Tile {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.cover(self.area);
        let (face, ink) = skin::of(canvas).tile(canvas, self);
        if !canvas.wants(
            self.area
                .inset(0, self.area.height / 2 - self.height / 3 - 1),
        ) {
            return;
        }
        let (text, font) = self.number(canvas.platform.metrics);
        // A tile that is growing in gets its number once there is room.
        if font.width(&text) <= self.area.width && font.capitals + 2 <= self.area.height {
            canvas.text_in(&text, face, Align::Center, font.pen(ink));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::platform::Platform,
        games::twenty48::{
            layout::{Layout, offered_sizes},
            rules::HIGHEST_RANK,
        },
    };

    #[test]
    fn every_number_fits_its_tile_and_four_digits_are_never_shortened() {
        for platform in Platform::samples().step_by(5) {
            for size in offered_sizes(&platform) {
                let cell = Layout::new(&platform, size.into()).cell(0);
                for rank in 1..=HIGHEST_RANK {
                    let (text, font) = Tile::new(rank, cell).number(platform.metrics);
                    assert!(
                        font.has_all(&text) && font.width(&text) < cell.width,
                        "{text} on {cell:?}"
                    );
                    assert!(
                        font.capitals + HEADROOM <= cell.height,
                        "{text} on {cell:?}"
                    );
                    assert!(rank > 13 || text == label!("{}", value(rank)));
                }
            }
        }
    }

    #[test]
    fn short_numbers_count_in_powers_of_two() {
        let number = |rank| {
            Tile::new(rank, Rect::new(0, 0, 18, 18))
                .number(Platform::PLAIN.metrics)
                .0
        };
        assert_eq!([14, 20, 30].map(number), ["16k", "1M", "1G"]);
    }
}
