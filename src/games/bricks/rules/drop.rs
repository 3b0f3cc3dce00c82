//! What falls out of bricks.

use super::COURT;
use crate::engine::rect::Rect;
use embedded_graphics::geometry::Point;

const POINTS: [u16; 6] = [200, 500, 1000, 2000, 5000, 10000];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Drop {
    Fireball,
    Split,
    FastPaddle,
    SlowPaddle,
    Wide,
    Narrow,
    SlowBall,
    FastBall,
    Life,
    Time,
    /// Of grade 0 to 5.
    Points(u8),
    Sticky,
    Laser,
    Floor,
    GoldShower,
    Frozen,
    Ghost,
    ExplosiveBall,
    WeakBall,
    ChaoticBall,
    Darkness,
    Joker,
    Reset,
    Longer,
    GoodMagnet,
    BadMagnet,
    /// It belongs to the key's brick in the column that it falls in.
    Key,
}

impl Drop {
    #[rustfmt::skip]
    pub const ALL: [Drop; 32] = {
        use self::Drop::*;
        [
            Fireball, Split, FastPaddle, SlowPaddle, Wide, Narrow, SlowBall, FastBall, Life, Time, Sticky, Laser, Floor,
            GoldShower, Frozen, Ghost, ExplosiveBall, WeakBall, ChaoticBall, Darkness, Joker, Reset, Longer,
            GoodMagnet, BadMagnet, Key, Points(0), Points(1), Points(2), Points(3), Points(4), Points(5),
        ]
    };

    pub const fn is_bad(self) -> bool {
        use self::Drop::*;
        matches!(
            self,
            SlowPaddle
                | Narrow
                | FastBall
                | Frozen
                | Ghost
                | WeakBall
                | ChaoticBall
                | Darkness
                | BadMagnet
        )
    }

    /// Two are neither good nor bad, since they act on whatever else is in force.
    pub const fn is_good(self) -> bool {
        !self.is_bad() && !matches!(self, Drop::Reset | Drop::Longer)
    }

    pub const fn points(self) -> u16 {
        match self {
            Drop::Points(grade) => POINTS[grade as usize],
            _ => 0,
        }
    }
}

/// A point of the court, which is small enough for bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    pub x: u8,
    pub y: u8,
}

impl Spot {
    pub fn nearest(point: Point) -> Self {
        Spot {
            x: point.x.clamp(0, COURT.width - 1) as u8,
            y: point.y.clamp(0, COURT.height) as u8,
        }
    }

    pub const fn point(self) -> Point {
        Point::new(self.x as i32, self.y as i32)
    }
}

/// A drop on its way down, a unit a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Falling {
    pub drop: Drop,
    pub(super) at: Spot,
}

impl Falling {
    pub fn from(point: Point, drop: Drop) -> Self {
        Falling {
            drop,
            at: Spot::nearest(point),
        }
    }

    pub fn is_valid(self) -> bool {
        Drop::ALL.contains(&self.drop) && self.area().overlaps(COURT)
    }

    pub const fn area(self) -> Rect {
        Rect::around(self.at.point(), 15, 11)
    }

    /// A magnet pulls it as fast as it falls, `toward` this x.
    pub fn fall(&mut self, toward: Option<i32>) {
        let step = toward.map_or(0, |x| (x - i32::from(self.at.x)).signum());
        self.at = Spot {
            x: self.at.x.saturating_add_signed(step as i8),
            y: self.at.y + 1,
        };
    }
}
