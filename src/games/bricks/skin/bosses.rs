//! The bosses' pictures. Each is drawn as its left half, which is mirrored and stretched to fit.

use crate::engine::{
    canvas::Canvas,
    color::Color,
    rect::Rect,
    shapes::{Sprite, sprite},
};

/// Its body, a highlight, its darkest, its eyes or tusks, and its trimmings.
pub type Palette = [Color; 5];

const SIDE: i32 = 12;

#[rustfmt::skip]
const CRAB: Sprite = sprite![
    "00..00......",
    "00..00..33..",
    "000000..32..",
    ".0000...00..",
    "..00..111111",
    "..00.1000000",
    "...000000000",
    "....00002000",
    "..0000000222",
    ".0..00000000",
    ".0.00.0.0...",
    "...0..0.0...",
];

#[rustfmt::skip]
const WARDEN: Sprite = sprite![
    "4.......1111",
    "44.....11000",
    "444...100000",
    ".44440000000",
    "..4440222222",
    "......024422",
    "......022220",
    ".1111.000020",
    "100000020020",
    "100000020020",
    "000002000000",
    "0.0.0...0000",
];

#[rustfmt::skip]
const MOTHERSHIP: Sprite = sprite![
    ".........333",
    ".......33111",
    "......311122",
    "......311212",
    "....00000000",
    "..0000000000",
    "004400440044",
    "000000000000",
    ".22222222222",
    "....00000000",
    "...00....444",
    "..00......44",
];

#[rustfmt::skip]
const WALRUS: Sprite = sprite![
    ".......00000",
    ".....0000000",
    "....00032000",
    "....00022000",
    "...000001122",
    "...000111112",
    "..0000121211",
    "..0000111111",
    ".00000033000",
    "000200033000",
    "00020003.000",
    "000....3....",
];

#[rustfmt::skip]
const MOTH: Sprite = sprite![
    "000.....4...",
    "01100....4..",
    "0100000...44",
    "00033000.424",
    "00322300.444",
    ".00330000044",
    "..0000000044",
    "....00000244",
    "...011000.44",
    "..0110000.44",
    "..00000....4",
    "...00.......",
];

const OF_EACH_WORLD: [Sprite; 5] = [CRAB, WARDEN, MOTHERSHIP, WALRUS, MOTH];

#[derive(Hash)]
pub struct BossFace {
    pub area: Rect,
    pub world: u8,
    /// Whether it has just been hurt.
    pub is_flashing: bool,
    /// Whether nothing can hurt it for now.
    pub is_guarded: bool,
}

impl BossFace {
    pub(super) fn paint(&self, canvas: &mut Canvas, palette: &Palette) {
        let area = self.area;
        // In 256ths of a pixel, since a Cortex-M0 cannot divide for each run.
        let (across, down) = (
            (((area.width + 1) / 2) << 8) / SIDE + 1,
            (area.height << 8) / SIDE + 1,
        );
        let sprite = OF_EACH_WORLD[usize::from(self.world)];
        for row in 0..sprite.height() {
            let line = area
                .top_rows(((row + 1) * down) >> 8)
                .below((row * down) >> 8);
            if !canvas.wants(line) {
                continue;
            }
            let mut column = 0;
            while column < sprite.width() {
                let (from, index) = ((column * across) >> 8, sprite.index(column, row));
                while column < sprite.width() && sprite.index(column, row) == index {
                    column += 1;
                }
                let width = ((column * across) >> 8) - from;
                if let Some(&color) = palette.get(index) {
                    canvas.fill(line.left_columns(width).moved(from, 0), color);
                    canvas.fill(line.right_columns(width).moved(-from, 0), color);
                }
            }
        }
    }
}
