//! The patterns on bricks, in three sizes. Each kind has its own, so that colour is never the only sign.

use super::BrickFace;
use crate::{
    engine::{canvas::Canvas, color::Color, shapes::Sprite},
    games::bricks::rules::Kind,
};
use embedded_graphics::geometry::Point;

/// The colours of a pattern: 0 is its darkest, 1 a shade, 2 a highlight and 3 its brightest.
pub type Palette = [Color; 4];

#[rustfmt::skip]
const CRACKS: [Sprite; 3] = [
    Sprite(&[
        "....0..........",
        "...0...........",
        "..0............",
        "...............",
        "............0..",
        "...........0...",
        "...........0...",
    ]),
    Sprite(&[
        "....0.....0....",
        "...0.......0...",
        "..00........00.",
        ".0.............",
        "..0.........0..",
        "...0.......0...",
        "...0.......00..",
    ]),
    Sprite(&[
        "0...0...0.0...0",
        "...0.....0.0...",
        "..000.......00.",
        "00...........00",
        "..0.......0.0..",
        "...0.0.....0...",
        "0..00..0...00.0",
    ]),
];
#[rustfmt::skip]
const EXPLOSIVE: Sprite = Sprite(&[
    "0.0..3.3.3..0.0",
    ".0....333....0.",
    "0.0.3333333.0.0",
    ".0....333....0.",
    "0.0..3.3.3..0.0",
]);
#[rustfmt::skip]
const SEED: Sprite = Sprite(&[
    "33...33",
    "333.333",
    ".33333.",
    "...3...",
    "...3...",
]);
#[rustfmt::skip]
const STONE: Sprite = Sprite(&[
    "....0......0...",
    "....0......0...",
    "000000000000000",
    "22.....022.....",
    ".......0.......",
]);
#[rustfmt::skip]
const CHAOS: Sprite = Sprite(&[
    "..3.....3....",
    ".3.3...3.3...",
    "3...3.3...3.3",
    ".....3.....3.",
]);
#[rustfmt::skip]
const STEEL: Sprite = Sprite(&[
    "0....22.2...0",
    "....22.2.....",
    "...22.2......",
    "..22.2.......",
    "022.2.......0",
]);
const STUD: Sprite = Sprite(&["20", "00"]);
const CROSS: Sprite = Sprite(&[".0.", "000", ".0."]);

/// For explosive, seed, stone, chaos and steel bricks, in that order.
type Patterns = [Sprite; 5];

const LARGE: Patterns = [EXPLOSIVE, SEED, STONE, CHAOS, STEEL];
const SMALL: Patterns = [
    Sprite(&[".3.3.3.", "..333..", ".3.3.3."]),
    Sprite(&[".33.33.", "...3...", "......."]),
    Sprite(&["..0....", "0000000", "....0.."]),
    Sprite(&["3.3.3.3", ".3.3.3.", "3.3.3.3"]),
    Sprite(&[".22222."]),
];
const FLAT: Patterns = [
    Sprite(&[".3..3.", "3....3"]),
    Sprite(&["..33..", "33..33"]),
    Sprite(&["..0..0", "0..0.."]),
    Sprite(&[".3.3.3", "3.3.3."]),
    Sprite(&[".2..2.", ".2..2."]),
];
/// For one to four hits left: a notch for each, along the bottom or for a healing brick along the top.
const NOTCHES: [Sprite; 4] = [
    Sprite(&["..00.."]),
    Sprite(&[".0..0."]),
    Sprite(&[".0.0.0"]),
    Sprite(&[".0000."]),
];
const SMALL_STUD: Sprite = Sprite(&["0"]);
const SMALL_CROSS: Sprite = Sprite(&["0", "0", "."]);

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
        Kind::Plain(_) => return,
        Kind::Armored(_) | Kind::Healing(_) => return draw_hits_left(canvas, brick, palette),
        Kind::Explosive => 0,
        Kind::Seed => 1,
        Kind::Stone => 2,
        Kind::Chaos => 3,
        Kind::Steel => 4,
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

fn scale(brick: &BrickFace) -> i32 {
    1 + i32::from(brick.area.width >= 29 && brick.area.height >= 13)
}

/// A mark for each hit that is left, and where there is room, cracks for those taken.
fn draw_hits_left(canvas: &mut Canvas, brick: &BrickFace, palette: &Palette) {
    let (area, heals) = (brick.area, matches!(brick.kind, Kind::Healing(_)));
    let count = i32::from(brick.kind.hardness() - brick.damage);
    let (mark, pitch, scale) = match (Detail::of(brick), heals) {
        (Detail::Flat, _) => {
            let row = if heals {
                area.top_rows(1)
            } else {
                area.bottom_rows(1)
            };
            return canvas.sprite(NOTCHES[count as usize - 1], row.center(), palette);
        }
        (Detail::Small, false) => (SMALL_STUD, 2, 1),
        (Detail::Small, true) => (SMALL_CROSS, 2, 1),
        (Detail::Large, false) if area.width >= 21 && area.height >= 10 => (STUD, 5, 2),
        (Detail::Large, false) => (STUD, 3, 1),
        (Detail::Large, true) => (CROSS, 4 * scale(brick), scale(brick)),
    };
    for index in 0..count {
        let x = index * pitch - (count - 1) * pitch / 2;
        canvas.sprite_scaled(mark, area.center() + Point::new(x, 0), scale, palette);
    }
    if let (Detail::Large, Some(damage)) = (Detail::of(brick), brick.damage.checked_sub(1)) {
        canvas.sprite_scaled(
            CRACKS[usize::from(damage)],
            area.center(),
            self::scale(brick),
            palette,
        );
    }
}
