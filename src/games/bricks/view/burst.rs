//! A brick that breaks: a flash, and then shards.

use super::{brick, on_screen};
use crate::{
    engine::{
        canvas::{Canvas, Figure},
        color::{GOLD, WHITE, darker},
        rect::Rect,
    },
    games::bricks::rules::{Cell, Kind},
};
use embedded_graphics::geometry::Point;

const FLASH_TICKS: i32 = 2;
/// Each shard's start from the brick's centre, and its speed in eighths of a pixel a tick.
const SHARDS: [[i32; 4]; 5] = [
    [-6, -1, -4, -6],
    [-3, 2, -2, -1],
    [0, -2, 1, -9],
    [3, 1, 2, -3],
    [6, 0, 4, -5],
];

#[derive(Clone, Hash)]
pub struct Burst {
    cell: Cell,
    kind: Kind,
    pub age: u8,
}

impl Burst {
    pub const TICKS: u8 = 16;

    pub const fn new(cell: Cell, kind: Kind) -> Self {
        Burst { cell, kind, age: 0 }
    }
}

impl Figure for Burst {
    fn bounds(&self) -> Rect {
        let reach = i32::from(self.age) / 2 + 2;
        on_screen(self.cell.area())
            .inset(-reach, -reach)
            .moved(0, reach / 2)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (brick, age) = (on_screen(self.cell.area()), i32::from(self.age));
        let explosive = self.kind == Kind::Explosive;
        if age < FLASH_TICKS * if explosive { 2 } else { 1 } {
            return canvas.rounded(
                brick.inset(-age, -age / 2),
                2,
                if age < FLASH_TICKS { WHITE } else { GOLD },
            );
        }
        let color = if explosive {
            GOLD
        } else {
            brick::color(self.kind)
        };
        let (size, color) = if self.age < Burst::TICKS * 2 / 3 {
            (3, color)
        } else {
            (2, darker(color))
        };
        for [x, y, across, down] in SHARDS {
            let at =
                brick.center() + Point::new(x + across * age / 8, y + (2 * down + age) * age / 16);
            canvas.fill(Rect::around(at, size, 2), color);
        }
    }
}
