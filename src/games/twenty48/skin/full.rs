//! In full colour, with a colour for each number.

use super::{Skin, Tile};
use crate::engine::{
    canvas::Canvas,
    color::{Color, mix, rgb},
    metrics::Length,
    rect::Rect,
    theme::full::{GOLD, GOOD, NIGHT, PANEL, WHITE, darker, lighter},
};

const TRAY_RADIUS: Length = Length([1, 2, 4, 4]);
const HOLLOW: Color = rgb(0x283458);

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

/// Of the corners of a cell or a tile with this `side`.
const fn radius(side: i32) -> usize {
    match side {
        ..24 => 1,
        24..36 => 2,
        36..48 => 3,
        48.. => 4,
    }
}

pub struct Full;

impl Skin for Full {
    fn tray(&self, canvas: &mut Canvas, area: Rect) {
        canvas.rounded(area, canvas.platform.px(TRAY_RADIUS) as usize, PANEL);
    }

    fn hollow(&self, canvas: &mut Canvas, area: Rect) {
        canvas.rounded(area, radius(area.height), HOLLOW);
    }

    fn tile(&self, canvas: &mut Canvas, tile: &Tile) -> (Rect, Color) {
        let index = usize::from(tile.rank - 1);
        let (face, ink) = match COLORS[index % COLORS.len()] {
            (face, _) if tile.is_dimmed => (mix(face, NIGHT, 5), WHITE),
            colors => colors,
        };
        let (radius, depth) = (radius(tile.height), (tile.height / 16).clamp(1, 3));
        // From the black tile on, a gold edge tells the second round of colours from the first.
        let (top, base) = match index + 1 >= COLORS.len() {
            true => (GOLD, GOLD),
            false if tile.is_dimmed => (face, darker(face)),
            false => (lighter(face), darker(face)),
        };
        let upper = tile.area.above(depth);
        // The face covers the rest, so each edge is only as tall as its corners need.
        let edge = |rows: i32| upper.height.min(rows + 2 * radius as i32);
        canvas.rounded(tile.area.bottom_rows(edge(depth)), radius, base);
        canvas.rounded(upper.top_rows(edge(1)), radius, top);
        canvas.rounded(upper.below(1), radius, face);
        (upper.above(-1), ink)
    }

    fn gain(&self, canvas: &mut Canvas, area: Rect) -> Color {
        canvas.rounded(area, 2, GOOD);
        NIGHT
    }
}

#[cfg(test)]
mod tests {
    use super::*;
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
}
