//! How a tile looks.

use super::{
    layout::Layout,
    rules::{Rank, value},
};
use crate::engine::{
    canvas::{Canvas, Figure},
    color::{Color, GOLD, NIGHT, WHITE, darker, lighter, mix, rgb},
    rect::Rect,
    text::{Align, BOLD, BOLD_2X, BOLD_3X, Font, Label, NARROW, NARROW_2X, label},
};

/// Face and ink for 2 to 131072. Neighbours differ in lightness as well as in hue.
const COLORS: [(Color, Color); 17] = [
    (rgb(0xF0E8D8), NIGHT),
    (rgb(0xE0B878), NIGHT),
    (rgb(0xF88030), NIGHT),
    (rgb(0xC82830), WHITE),
    (rgb(0xF888C0), NIGHT),
    (rgb(0x8838C8), WHITE),
    (rgb(0x58C8F8), NIGHT),
    (rgb(0x2858D8), WHITE),
    (rgb(0x88D848), NIGHT),
    (rgb(0x087860), WHITE),
    (GOLD, NIGHT),
    (rgb(0x881858), WHITE),
    (rgb(0xB0A0F8), NIGHT),
    (rgb(0x784818), WHITE),
    (rgb(0x90F8D0), NIGHT),
    (rgb(0x607090), WHITE),
    (rgb(0x000000), GOLD),
];

/// Largest first.
const FONTS: [&Font; 5] = [&BOLD_3X, &BOLD_2X, &NARROW_2X, &BOLD, &NARROW];

#[derive(Hash)]
pub struct Tile {
    pub rank: Rank,
    pub area: Rect,
    /// The side that the number is chosen for, so that it keeps its size while the tile pops.
    pub side: i32,
    pub is_dimmed: bool,
}

impl Tile {
    pub const fn new(rank: Rank, area: Rect) -> Self {
        Tile {
            rank,
            area,
            side: area.width,
            is_dimmed: false,
        }
    }
}

/// The number in the largest face that fits; shortened only if its digits fit in none.
fn number(rank: Rank, side: i32) -> (Label, &'static Font) {
    let room = side - 2 * (side / 16).max(1);
    let fitting = |text: &str, fonts: &[&'static Font]| {
        let mut fonts = fonts.iter().copied();
        fonts.find(|font| font.capitals <= side / 2 && font.width(text) <= room)
    };
    let digits = label!("{}", value(rank));
    if let Some(font) = fitting(&digits, &FONTS) {
        return (digits, font);
    }
    let unit = ["", "k", "M", "G"][usize::from(rank / 10)];
    let short = label!("{}{unit}", 1 << (rank % 10));
    let font = fitting(&short, &[&BOLD, &NARROW]).unwrap_or(&NARROW);
    (short, font)
}

impl Figure for Tile {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas) {
        let index = usize::from(self.rank - 1);
        let (face, ink) = match COLORS[index % COLORS.len()] {
            (face, _) if self.is_dimmed => (mix(face, NIGHT, 5), WHITE),
            colors => colors,
        };
        let radius = Layout::radius(self.side);
        let depth = (self.side / 16).clamp(1, 3);
        // From the black tile on, a gold edge tells the second round of colours from the first.
        let (top, base) = match index + 1 >= COLORS.len() {
            true => (GOLD, GOLD),
            false if self.is_dimmed => (face, darker(face)),
            false => (lighter(face), darker(face)),
        };
        let upper = self.area.top_rows(self.area.height - depth);
        // The face covers the rest, so each edge is only as tall as its corners need.
        let edge = |rows: i32| upper.height.min(rows + 2 * radius as i32);
        canvas.rounded(self.area.bottom_rows(edge(depth)), radius, base);
        canvas.rounded(upper.top_rows(edge(1)), radius, top);
        canvas.rounded(upper.split_top(1).1, radius, face);

        if !canvas.wants(self.area.inset(0, self.area.height / 2 - self.side / 3)) {
            return;
        }
        let (text, font) = number(self.rank, self.side);
        if font.width(&text).max(font.capitals) <= upper.height + depth {
            let middle = Rect {
                height: upper.height + 1,
                ..upper
            };
            canvas.text_in(&text, middle, Align::Center, font.pen(ink));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::platform::Platform,
        games::twenty48::rules::{HIGHEST_RANK, SIZES},
    };
    use embedded_graphics::pixelcolor::{Rgb888, RgbColor};

    fn distance(a: Color, b: Color) -> u32 {
        let (a, b) = (Rgb888::from(a), Rgb888::from(b));
        let apart = |a: u8, b: u8| u32::from(a.abs_diff(b)).pow(2);
        (apart(a.r(), b.r()) + apart(a.g(), b.g()) + apart(a.b(), b.b())).isqrt()
    }

    #[test]
    fn no_two_tiles_look_alike_and_neighbours_least_of_all() {
        for (low, (a, _)) in COLORS.into_iter().enumerate() {
            for (high, (b, _)) in COLORS.into_iter().enumerate().skip(low + 1) {
                let least = if high == low + 1 { 90 } else { 60 };
                assert!(distance(a, b) >= least, "{} and {}", 2 << low, 2 << high);
            }
        }
    }

    #[test]
    fn every_number_fits_its_tile_and_four_digits_are_never_shortened() {
        for (platform, size) in Platform::ALL
            .into_iter()
            .flat_map(|p| SIZES.map(move |s| (p, s)))
        {
            let side = Layout::new(platform, size.into()).cell(0).width;
            for rank in 1..=HIGHEST_RANK {
                let (text, font) = number(rank, side);
                assert!(font.width(&text) < side, "{text} on {size}x{size}");
                assert!(rank > 13 || text == label!("{}", value(rank)));
            }
        }
    }

    #[test]
    fn short_numbers_count_in_powers_of_two() {
        assert_eq!(
            [14, 20, 30].map(|rank| number(rank, 18).0),
            ["16k", "1M", "1G"]
        );
    }
}
