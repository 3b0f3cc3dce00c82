//! A brick that breaks: a flash, and then shards.

use crate::{
    engine::{
        canvas::{Canvas, Figure},
        rect::Rect,
    },
    games::bricks::{
        court::Court,
        rules::{BRICK_HEIGHT, Kind, Spot},
        skin::{self, Role},
    },
};
use embedded_graphics::geometry::Point;

const FLASH_TICKS: i32 = 2;
/// Each shard's start from the brick's centre, and its speed in eighths of a unit a tick.
const SHARDS: [[i32; 4]; 5] = [
    [-6, -1, -4, -6],
    [-3, 2, -2, -1],
    [0, -2, 1, -9],
    [3, 1, 2, -3],
    [6, 0, 4, -5],
];

#[derive(Clone, Hash)]
pub struct Burst {
    at: Spot,
    kind: Kind,
    pub age: u8,
}

impl Burst {
    pub const TICKS: u8 = 16;

    pub const fn new(at: Spot, kind: Kind) -> Self {
        Burst { at, kind, age: 0 }
    }

    pub fn draw(&self, canvas: &mut Canvas, court: &Court) {
        canvas.figure(&Placed(
            self,
            Rect::around(court.point(self.at.point()), court.pitch.x, court.pitch.y),
        ));
    }
}

/// With its cell on the screen.
#[derive(Hash)]
struct Placed<'a>(&'a Burst, Rect);

impl Placed<'_> {
    /// In pixels. Shards fly as far across as down, whatever the court's shape.
    const fn length(&self, units: i32) -> i32 {
        units * self.1.height / BRICK_HEIGHT
    }
}

impl Figure for Placed<'_> {
    fn bounds(&self) -> Rect {
        let reach = self.length(i32::from(self.0.age) / 2 + 2);
        self.1.inset(-reach, -reach).moved(0, reach / 2)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (&Placed(burst, cell), theme) = (self, canvas.platform.theme);
        let (age, is_explosive) = (i32::from(burst.age), burst.kind == Kind::Explosive);
        if age < FLASH_TICKS * if is_explosive { 2 } else { 1 } {
            let color = if age < FLASH_TICKS {
                theme.text
            } else {
                theme.accent
            };
            let flash = cell.inset(-self.length(age), -self.length(age / 2));
            return canvas.rounded(flash, self.length(2).min(4) as usize, color);
        }
        let color = if is_explosive {
            theme.accent
        } else {
            skin::of(canvas).color(Role::Brick(burst.kind))
        };
        let units = if burst.age < Burst::TICKS * 2 / 3 {
            [3, 2]
        } else {
            [2, 1]
        };
        let [width, height] = units.map(|units| self.length(units).max(1));
        for [x, y, across, down] in SHARDS {
            let offset = Point::new(x + across * age / 8, y + (2 * down + age) * age / 16);
            let at = cell.center() + Point::new(self.length(offset.x), self.length(offset.y));
            canvas.fill(Rect::around(at, width, height), color);
        }
    }
}
