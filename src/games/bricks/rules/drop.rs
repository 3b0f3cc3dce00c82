//! What falls out of bricks.

use super::{COURT, Cell};
use crate::engine::{random::Random, rect::Rect};
use embedded_graphics::geometry::Point;

const POINTS: [u16; 6] = [200, 500, 1000, 2000, 5000, 10000];

/// Every kind, with its share of the random drops.
const ODDS: [(Drop, usize); 14] = [
    (Drop::Fireball, 3),
    (Drop::Split, 4),
    (Drop::FastPaddle, 2),
    (Drop::SlowPaddle, 2),
    (Drop::Wide, 3),
    (Drop::Narrow, 2),
    (Drop::SlowBall, 2),
    (Drop::FastBall, 2),
    (Drop::Life, 1),
    (Drop::Time, 2),
    (Drop::Points(0), 3),
    (Drop::Sticky, 2),
    (Drop::Laser, 2),
    (Drop::Floor, 2),
];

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
}

impl Drop {
    pub fn random(random: &mut Random) -> Drop {
        let mut lots = ODDS
            .into_iter()
            .flat_map(|(drop, share)| core::iter::repeat_n(drop, share));
        let lot = random.index(lots.clone().count());
        lots.nth(lot).unwrap_or(Drop::Split)
    }

    pub const fn is_good(self) -> bool {
        !matches!(self, Drop::SlowPaddle | Drop::Narrow | Drop::FastBall)
    }

    pub const fn points(self) -> u16 {
        match self {
            Drop::Points(grade) => POINTS[grade as usize],
            _ => 0,
        }
    }
}

/// A drop on its way down, a pixel a tick. The court is small enough for bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Falling {
    pub drop: Drop,
    pub(super) x: u8,
    pub(super) y: u8,
}

impl Falling {
    pub const fn from(cell: Cell, drop: Drop) -> Self {
        let Point { x, y } = cell.area().center();
        let (x, y) = (x as u8, y as u8);
        Falling { drop, x, y }
    }

    pub fn is_valid(self) -> bool {
        let known = !matches!(self.drop, Drop::Points(grade) if usize::from(grade) >= POINTS.len());
        known && self.area().overlaps(COURT)
    }

    pub const fn area(self) -> Rect {
        Rect::around(Point::new(self.x as i32, self.y as i32), 15, 11)
    }

    pub const fn fall(&mut self) {
        self.y += 1;
    }
}
