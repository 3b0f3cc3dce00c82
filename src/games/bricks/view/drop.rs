//! How drops look: good ones are bright and round, bad ones dark and spiked.

use crate::{
    engine::{
        canvas::{Canvas, Figure},
        color::{BAD, Color, NIGHT, WHITE, darker, lighter, rgb},
        rect::Rect,
        shapes::Sprite,
    },
    games::bricks::rules::Drop,
};
use embedded_graphics::geometry::Point;

#[rustfmt::skip]
const ROUND: Sprite = Sprite(&[
    "...111111111...",
    ".1100000000011.",
    ".1000000000000.",
    "100000000000002",
    "100000000000002",
    "100000000000002",
    "100000000000002",
    "100000000000002",
    ".0000000000002.",
    ".2200000000022.",
    "...222222222...",
]);
#[rustfmt::skip]
const SPIKED: Sprite = Sprite(&[
    "1...1..1..1...1",
    "111111111111111",
    ".1000000000001.",
    ".1000000000001.",
    ".1000000000001.",
    "110000000000011",
    ".1000000000001.",
    ".1000000000001.",
    ".1000000000001.",
    "111111111111111",
    "1...1..1..1...1",
]);

#[rustfmt::skip]
pub const HEART: Sprite = Sprite(&[".00.00.", "0000000", "0000000", ".00000.", "..000..", "...0..."]);

/// Its name, its colour and its icon.
#[rustfmt::skip]
pub const fn look(drop: Drop) -> (&'static str, Color, Sprite) {
    const DARK: Color = rgb(0x500818);
    let (name, color, icon): (_, _, &[&str]) = match drop {
        Drop::Fireball => ("Fireball", rgb(0xF89038), &[
            "...0...",
            "..00...",
            "..000.0",
            "0.00000",
            "000.000",
            "00...00",
            ".00000.",
        ]),
        Drop::Split => ("Split", rgb(0x68D8F0), &[
            ".00...00.",
            "0000.0000",
            "0000.0000",
            ".00...00.",
        ]),
        Drop::FastPaddle => ("Fast paddle", rgb(0x88E060), &[
            ".00..00..",
            "..00..00.",
            ".00..00..",
            ".........",
            "000000000",
        ]),
        Drop::SlowPaddle => ("Slow paddle", DARK, &[
            "...000...",
            "..00000..",
            ".0000000.",
            ".........",
            "000000000",
        ]),
        Drop::Wide => ("Wide", rgb(0x80A8F8), &[
            "..0.....0..",
            ".00.....00.",
            "00000000000",
            ".00.....00.",
            "..0.....0..",
        ]),
        Drop::Narrow => ("Narrow", DARK, &[
            ".0.....0.",
            ".00...00.",
            "0000.0000",
            ".00...00.",
            ".0.....0.",
        ]),
        Drop::SlowBall => ("Slow ball", rgb(0xA8F0D8), &[
            ".000...0.0",
            "0...0...0.",
            "0.0.0..00.",
            "0..00.000.",
            "000000000.",
        ]),
        Drop::FastBall => ("Fast ball", DARK, &[
            "000..000.",
            "....00000",
            ".00.00000",
            "....00000",
            "000..000.",
        ]),
        Drop::Life => ("Life", rgb(0xF898B8), HEART.0),
        Drop::Time => ("Time", rgb(0xE8E8F0), &[
            "0000000",
            ".0...0.",
            "..0.0..",
            "...0...",
            "..000..",
            ".00000.",
            "0000000",
        ]),
        Drop::Points(_) => ("Points", rgb(0xF8D040), &[
            "...0...",
            "..000..",
            "0000000",
            ".00000.",
            "..000..",
            ".00.00.",
            ".0...0.",
        ]),
        Drop::Sticky => ("Sticky", rgb(0xD8E850), &[
            "000000000",
            "000000000",
            "00.000.00",
            "0...0..00",
            "....0...0",
            "....0....",
        ]),
        Drop::Laser => ("Laser", rgb(0xD098F8), &[
            ".0.....0.",
            ".0.....0.",
            ".........",
            ".0.....0.",
            "000000000",
            "000000000",
        ]),
        Drop::Floor => ("Floor", rgb(0xE0B888), &[
            "0.......0",
            ".0.....0.",
            "..0...0..",
            "...0.0...",
            "....0....",
            "000000000",
        ]),
    };
    (name, color, Sprite(icon))
}

#[derive(Hash)]
struct Capsule(Point, Drop);

impl Figure for Capsule {
    fn bounds(&self) -> Rect {
        Rect::around(self.0, 15, 11)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Capsule(center, drop) = *self;
        let (_, color, icon) = look(drop);
        if drop.is_good() {
            canvas.sprite(ROUND, center, &[color, lighter(color), darker(color)]);
            canvas.sprite(icon, center, &[NIGHT]);
        } else {
            canvas.sprite(SPIKED, center, &[color, BAD]);
            canvas.sprite(icon, center, &[WHITE]);
        }
    }
}

pub fn draw_drop(canvas: &mut Canvas, center: Point, drop: Drop) {
    canvas.figure(&Capsule(center, drop));
}
