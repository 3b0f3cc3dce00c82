//! The bosses' pictures. Each is drawn as its left half, which is mirrored and stretched to fit.

use crate::engine::{
    canvas::Canvas,
    color::Color,
    rect::Rect,
    shapes::{Sprite, sprite},
};

/// Its body, a highlight, its darkest, its eyes or tusks, and its trimmings.
pub type Palette = [Color; 5];

/// The ticks that its pieces fly for.
const SCATTER_TICKS: i32 = 44;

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
    /// It is held here, so that a build which makes no face links no picture.
    pub half: Sprite,
    /// From 0. It reddens with each.
    pub phase: u8,
    /// Whether it has just been hurt.
    pub is_flashing: bool,
    /// Whether nothing can hurt it for now.
    pub is_guarded: bool,
    /// The ticks since it flew apart, or 0.
    pub scattered: i32,
}

impl BossFace {
    pub const fn at_rest(area: Rect, world: u8) -> Self {
        BossFace {
            area,
            world,
            half: OF_EACH_WORLD[world as usize],
            phase: 0,
            is_flashing: false,
            is_guarded: false,
            scattered: 0,
        }
    }

    /// All that it or its pieces cover.
    pub(super) fn reach(&self) -> Rect {
        spread(self.area, self.scattered).inset(-1, -1)
    }
}

/// What the pieces of `area` are spread over after so many ticks: they fly outward, ever slower, and fall.
fn spread(area: Rect, ticks: i32) -> Rect {
    let flown = (ticks * (2 * SCATTER_TICKS - ticks) * area.height) >> 10;
    area.inset(-flown, -flown / 2)
        .moved(0, (ticks * ticks * area.height) >> 11)
}

/// Stretches a left `half` and its mirror image over `area`. Once it has `scattered` for some ticks, each run of
/// one colour is a piece that flies away and dwindles.
pub fn paint_mirrored(
    canvas: &mut Canvas,
    half: Sprite,
    area: Rect,
    palette: &[Color],
    scattered: i32,
) {
    let whole = spread(area, scattered);
    // In 256ths of a pixel, since a Cortex-M0 cannot divide for each run.
    let (across, down) = (
        (((whole.width + 1) / 2) << 8) / half.width() + 1,
        (whole.height << 8) / half.height() + 1,
    );
    let piece = (area.height * (SCATTER_TICKS - scattered) / (4 * SCATTER_TICKS)).max(1);
    let reach = if scattered == 0 { 0 } else { piece };
    for row in 0..half.height() {
        let line = whole
            .top_rows(((row + 1) * down) >> 8)
            .below((row * down) >> 8);
        if !canvas.wants(line.inset(-reach, -reach)) {
            continue;
        }
        let mut column = 0;
        while column < half.width() {
            let (from, index) = ((column * across) >> 8, half.index(column, row));
            while column < half.width() && half.index(column, row) == index {
                column += 1;
            }
            let width = ((column * across) >> 8) - from;
            let Some(&color) = palette.get(index) else {
                continue;
            };
            for run in [
                line.left_columns(width).moved(from, 0),
                line.right_columns(width).moved(-from, 0),
            ] {
                match scattered {
                    0 => canvas.fill(run, color),
                    _ => canvas.fill(Rect::around(run.center(), piece, piece), color),
                }
            }
        }
    }
}
