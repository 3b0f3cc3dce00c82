//! The patterns on bricks, in three sizes. Each kind has its own, so that colour is never the only sign.

use super::BrickFace;
use crate::{
    engine::{
        canvas::Canvas,
        color::Color,
        rect::Rect,
        shapes::{Sprite, Stencil, sprite},
    },
    games::bricks::rules::Kind,
};
use embedded_graphics::geometry::Point;

/// The colours of a pattern: 0 is its darkest, 1 a shade, 2 a highlight and 3 its brightest.
pub type Palette = [Color; 4];

#[rustfmt::skip]
const CRACKS: [Sprite; 3] = [
    sprite![
        "....0..........",
        "...0...........",
        "..0............",
        "...............",
        "............0..",
        "...........0...",
        "...........0...",
    ],
    sprite![
        "....0.....0....",
        "...0.......0...",
        "..00........00.",
        ".0.............",
        "..0.........0..",
        "...0.......0...",
        "...0.......00..",
    ],
    sprite![
        "0...0...0.0...0",
        "...0.....0.0...",
        "..000.......00.",
        "00...........00",
        "..0.......0.0..",
        "...0.0.....0...",
        "0..00..0...00.0",
    ],
];
#[rustfmt::skip]
const EXPLOSIVE: Sprite = sprite![
    "0.0..3.3.3..0.0",
    ".0....333....0.",
    "0.0.3333333.0.0",
    ".0....333....0.",
    "0.0..3.3.3..0.0",
];
#[rustfmt::skip]
const SEED: Sprite = sprite![
    "33...33",
    "333.333",
    ".33333.",
    "...3...",
    "...3...",
];
#[rustfmt::skip]
const STONE: Sprite = sprite![
    "....0......0...",
    "....0......0...",
    "000000000000000",
    "22.....022.....",
    ".......0.......",
];
#[rustfmt::skip]
const CHAOS: Sprite = sprite![
    "..3.....3....",
    ".3.3...3.3...",
    "3...3.3...3.3",
    ".....3.....3.",
];
#[rustfmt::skip]
const STEEL: Sprite = sprite![
    "0....22.2...0",
    "....22.2.....",
    "...22.2......",
    "..22.2.......",
    "022.2.......0",
];
#[rustfmt::skip]
const GIFT: Sprite = sprite![
    "....33...33....",
    ".....33.33.....",
    "333333333333333",
    "......333......",
    "......333......",
];
#[rustfmt::skip]
const KEY: Sprite = sprite![
    ".000........",
    "00.00.......",
    "0...00000000",
    "00.00...0.00",
    ".000....0.00",
];
#[rustfmt::skip]
const LOCK: Sprite = sprite![
    "0.0..000..0.0",
    "0.0..000..0.0",
    "0.0...0...0.0",
    "0.0...0...0.0",
    "0.0..000..0.0",
];
#[rustfmt::skip]
const SHIELD: Sprite = sprite![
    "..22.2.........",
    ".22.2..........",
    "...............",
    "...............",
    ".0...0...0...0.",
    "000.000.000.000",
    "000000000000000",
];
#[rustfmt::skip]
const SUN: Sprite = sprite![
    "0...000...0",
    "...00000...",
    "00.00000.00",
    "...00000...",
    "0...000...0",
];
#[rustfmt::skip]
const MOON: Sprite = sprite![
    ".000....0",
    "000......",
    "00....0..",
    "000..0...",
    ".0000....",
];
/// Slanted, so that two of them are not taken for eyes.
/// The marks for hits, as a `Stencil`'s rows: at their usual size, and at twice that.
const SLASH: [&[u8]; 2] = [
    &[0b100, 0b110, 0b010, 0b011, 0b001],
    &[0x30, 0x30, 0x3C, 0x3C, 0x0C, 0x0C, 0x0F, 0x0F, 0x03, 0x03],
];
const CROSS: [&[u8]; 2] = [
    &[0b010, 0b111, 0b010],
    &[0x0C, 0x0C, 0x3F, 0x3F, 0x0C, 0x0C],
];

/// For explosive, seed, stone, chaos, steel, gift, key, lock, shield, sun and moon bricks, in that order.
type Patterns = [Sprite; 11];

const LARGE: Patterns = [
    EXPLOSIVE, SEED, STONE, CHAOS, STEEL, GIFT, KEY, LOCK, SHIELD, SUN, MOON,
];
const SMALL: Patterns = [
    sprite![".3.3.3.", "..333..", ".3.3.3."],
    sprite![".33.33.", "...3...", "......."],
    sprite!["..0....", "0000000", "....0.."],
    sprite!["3.3.3.3", ".3.3.3.", "3.3.3.3"],
    sprite![".22222."],
    sprite!["...3...", "3333333", "...3..."],
    sprite!["...0000", ".0.....", "...0.0."],
    sprite![".0.0.0.", ".0.0.0.", ".0.0.0."],
    sprite!["0.....0", ".......", "0000000"],
    sprite!["..000..", "..0.0..", "..000.."],
    sprite!["..00...", ".0.....", "..00..."],
];
const FLAT: Patterns = [
    sprite![".3..3.", "3....3"],
    sprite!["..33..", "33..33"],
    sprite!["..0..0", "0..0.."],
    sprite![".3.3.3", "3.3.3."],
    sprite![".2..2.", ".2..2."],
    sprite!["..33..", "..33.."],
    sprite!["......", "..00.0"],
    sprite![".0.0.0", ".0.0.0"],
    sprite!["00..00", "......"],
    sprite!["0....0", "0....0"],
    sprite!["0.....", ".....0"],
];
/// For one to four hits left: a notch for each, along the bottom or for a healing brick along the top.
const NOTCHES: [Sprite; 4] = [
    sprite!["..00.."],
    sprite![".0..0."],
    sprite![".0.0.0"],
    sprite![".0000."],
];
const SMALL_NOTCH: &[u8] = &[0, 1, 1];
const SMALL_CROSS: &[u8] = &[1, 1, 0];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// Two rows of pixels, or six columns.
    Flat,
    Small,
    /// From 15 by 7 up.
    Large,
}

impl Detail {
    pub const fn of(brick: &BrickFace) -> Self {
        match (brick.area.width, brick.area.height) {
            (15.., 7..) => Detail::Large,
            (7.., 3..) => Detail::Small,
            _ => Detail::Flat,
        }
    }
}

pub fn draw(canvas: &mut Canvas, brick: &BrickFace, palette: &Palette) {
    let (area, detail) = (brick.area, Detail::of(brick));
    let index = match brick.kind {
        Kind::Plain(_) | Kind::Portal(_) | Kind::Hidden | Kind::Bud => return,
        Kind::Armored(_) | Kind::Healing(_) => return draw_hits_left(canvas, brick, palette),
        Kind::Explosive => 0,
        Kind::Seed => 1,
        Kind::Stone => 2,
        Kind::Chaos => 3,
        Kind::Steel => 4,
        Kind::Gift => 5,
        Kind::Key => 6,
        Kind::Lock => 7,
        Kind::Shield => 8,
        Kind::Sun => 9,
        Kind::Moon => 10,
    };
    let (sprite, scale) = match detail {
        Detail::Flat => (FLAT[index], 1),
        Detail::Small => (SMALL[index], 1),
        Detail::Large => (LARGE[index], scale(brick)),
    };
    // A texture runs on to the brick's ends, where an emblem stands alone in its middle.
    let is_texture = detail == Detail::Flat || matches!(brick.kind, Kind::Stone | Kind::Chaos);
    let period = match (detail, brick.kind) {
        (Detail::Large, Kind::Chaos) => 12 * scale,
        (Detail::Small, Kind::Chaos) => 6,
        _ => sprite.width() * scale,
    };
    canvas.sprite_scaled(sprite, area.center(), scale, palette);
    let mut offset = period;
    while is_texture && 2 * offset < area.width + sprite.width() * scale {
        for x in [-offset, offset] {
            canvas.sprite_scaled(sprite, area.center() + Point::new(x, 0), scale, palette);
        }
        offset += period;
    }
}

/// For a brick that is out of play.
pub fn draw_outline(canvas: &mut Canvas, brick: &BrickFace, color: Color) {
    match brick.area.height {
        ..4 => draw_corners(canvas, brick, color),
        _ => brick
            .area
            .sides()
            .into_iter()
            .for_each(|side| canvas.checker(side, color)),
    }
}

/// As `draw_outline`, where a whole outline would look solid.
pub fn draw_corners(canvas: &mut Canvas, brick: &BrickFace, color: Color) {
    let (top, bottom) = (brick.area.top_rows(1), brick.area.bottom_rows(1));
    let length = brick.area.height / 3;
    // Corners would run into the neighbours', and make noise.
    if length == 0 {
        return canvas.fill(Rect::around(top.center(), 1, 1), color);
    }
    for corner in [
        top.left_columns(length),
        top.right_columns(length),
        bottom.left_columns(length),
        bottom.right_columns(length),
    ] {
        canvas.fill(corner, color);
    }
}

/// Hollow. The first pair is a cup and the second a cap, so that they differ without colour too.
pub fn draw_portal(canvas: &mut Canvas, brick: &BrickFace, color: Color) {
    let (area, is_cup) = (brick.area, brick.kind == Kind::Portal(0));
    // Each ring is inside the last, and open on the same side.
    for depth in (0..area.height - 1).step_by(3) {
        let ring = area.inset(depth, 0);
        let (ring, rim) = match is_cup {
            true => (ring.above(depth + 1), ring.above(depth).bottom_rows(1)),
            false => (ring.below(depth + 1), ring.below(depth).top_rows(1)),
        };
        for line in [ring.left_columns(1), ring.right_columns(1), rim.inset(1, 0)] {
            canvas.fill(line, color);
        }
    }
}

/// It fills a square from side to side, and is not round, as a ball is.
pub fn draw_cross(canvas: &mut Canvas, area: Rect, color: Color) {
    let arm = (area.width + 1) / 3;
    canvas.fill(area.inset(arm, 0), color);
    canvas.fill(area.inset(0, arm), color);
}

fn scale(brick: &BrickFace) -> i32 {
    1 + i32::from(brick.area.width >= 29 && brick.area.height >= 13)
}

/// A mark for each hit that is left, and where there is room, cracks for those taken.
fn draw_hits_left(canvas: &mut Canvas, brick: &BrickFace, palette: &Palette) {
    let (area, heals) = (brick.area, matches!(brick.kind, Kind::Healing(_)));
    let count = i32::from(brick.kind.hardness() - brick.damage);
    let scale = scale(brick);
    let (rows, width, pitch) = match (Detail::of(brick), heals) {
        (Detail::Flat, _) => {
            let row = if heals {
                area.top_rows(1)
            } else {
                area.bottom_rows(1)
            };
            return canvas.sprite(NOTCHES[count as usize - 1], row.center(), palette);
        }
        (Detail::Small, false) => (SMALL_NOTCH, 1, 2),
        (Detail::Small, true) => (SMALL_CROSS, 1, 2),
        (Detail::Large, false) => (SLASH[scale as usize - 1], 3 * scale, 3 * scale),
        (Detail::Large, true) => (CROSS[scale as usize - 1], 3 * scale, 4 * scale),
    };
    let span = (count - 1) * pitch;
    let first = Rect::around(area.center(), width, rows.len() as i32).moved(-span / 2, 0);
    canvas.shape(&Stencil {
        area: Rect {
            width: width + span,
            ..first
        },
        rows,
        starts: (0..count).map(|index| 1 << (index * pitch)).sum(),
        color: palette[0],
    });
    if let (Detail::Large, Some(damage)) = (Detail::of(brick), brick.damage.checked_sub(1)) {
        canvas.sprite_scaled(CRACKS[usize::from(damage)], area.center(), scale, palette);
    }
}
