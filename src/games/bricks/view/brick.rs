//! How bricks look. Each kind has a pattern of its own, so that colour is never the only sign.

use crate::{
    engine::{
        canvas::{Canvas, Figure},
        color::{Color, GOLD, RAINBOW, SHADOW, WHITE, darker, lighter, mix, rgb},
        rect::Rect,
        shapes::Sprite,
    },
    games::bricks::rules::Kind,
};
use embedded_graphics::geometry::Point;

/// By hardness.
const ARMORED: [Color; 4] = [rgb(0xC8C0A8), rgb(0xC08858), rgb(0x8898C0), rgb(0x806898)];

// In the patterns, 0 is black, 1 the brick's dark shade, 2 its light shade and 3 gold.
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

pub const fn color(kind: Kind) -> Color {
    match kind {
        Kind::Plain(index) => RAINBOW[index as usize],
        Kind::Armored(hits) => ARMORED[hits as usize - 1],
        Kind::Healing(_) => rgb(0x78E0A8),
        Kind::Explosive => rgb(0xB81820),
        Kind::Seed => rgb(0x287838),
        Kind::Stone => rgb(0x787068),
        Kind::Chaos => rgb(0x504868),
        Kind::Steel => rgb(0x8890A0),
    }
}

#[derive(Hash)]
pub struct BrickFace {
    pub top_left: Point,
    pub kind: Kind,
    pub damage: u8,
}

impl Figure for BrickFace {
    /// A pixel short of its cell each way, which leaves the joints.
    fn bounds(&self) -> Rect {
        Rect::new(self.top_left.x, self.top_left.y, 15, 7)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (area, face) = (self.bounds(), self.face());
        canvas.bevelled(area, face, lighter(face), darker(face));
        let pattern = match self.kind {
            Kind::Plain(_) => return,
            Kind::Armored(_) => return self.draw_marks(canvas, STUD, 3),
            Kind::Healing(_) => return self.draw_marks(canvas, CROSS, 4),
            Kind::Explosive => EXPLOSIVE,
            Kind::Seed => SEED,
            Kind::Stone => STONE,
            Kind::Chaos => CHAOS,
            Kind::Steel => STEEL,
        };
        canvas.sprite(pattern, area.center(), &self.palette());
    }
}

impl BrickFace {
    /// Dulled by damage.
    fn face(&self) -> Color {
        match self.damage {
            0 => color(self.kind),
            damage => mix(color(self.kind), SHADOW, 1 + u16::from(damage)),
        }
    }

    fn palette(&self) -> [Color; 4] {
        let face = self.face();
        [
            mix(face, SHADOW, 6),
            darker(face),
            mix(face, WHITE, 6),
            GOLD,
        ]
    }

    /// A mark for each hit that is left, and cracks for those taken.
    fn draw_marks(&self, canvas: &mut Canvas, mark: Sprite, pitch: i32) {
        let (center, palette) = (self.bounds().center(), self.palette());
        let count = i32::from(self.kind.hardness() - self.damage);
        for index in 0..count {
            let x = index * pitch - (count - 1) * pitch / 2;
            canvas.sprite(mark, center + Point::new(x, 0), &palette);
        }
        if let Some(damage) = self.damage.checked_sub(1) {
            canvas.sprite(CRACKS[usize::from(damage)], center, &palette);
        }
    }
}

pub fn draw_brick(canvas: &mut Canvas, center: Point, kind: Kind) {
    let top_left = center - Point::new(7, 3);
    canvas.figure(&BrickFace {
        top_left,
        kind,
        damage: 0,
    });
}
