//! What falls out of bricks.

use super::{COURT, difficulty::Tuning, rulebook::Terms};
use crate::{
    engine::{random::Random, rect::Rect},
    games::common::Mode,
};
use embedded_graphics::geometry::Point;

const POINTS: [u16; 6] = [200, 500, 1000, 2000, 5000, 10000];

/// The kinds that come at random, each with its share. Classic has only the first `IN_CLASSIC`.
#[rustfmt::skip]
const ODDS: [(Drop, u8); 26] = {
    use self::Drop::*;
    [
        (Fireball, 3), (Split, 4), (FastPaddle, 2), (SlowPaddle, 2), (Wide, 3), (Narrow, 2), (SlowBall, 2),
        (FastBall, 2), (Life, 1), (Time, 2), (Points(0), 3), (Sticky, 2), (Laser, 2), (Floor, 2),
        (GoldShower, 2), (Frozen, 1), (Ghost, 1), (ExplosiveBall, 2), (WeakBall, 2), (ChaoticBall, 1),
        (Darkness, 1), (Joker, 1), (Reset, 1), (Longer, 2), (GoodMagnet, 2), (BadMagnet, 1),
    ]
};
const IN_CLASSIC: usize = 14;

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

    pub fn random(random: &mut Random, terms: Terms) -> Drop {
        let category = terms.category;
        let tuning = Tuning::of(category.difficulty);
        let share = |&(drop, share): &(Drop, u8)| match drop {
            Drop::Time if category.mode == Mode::Endless => 0,
            _ if drop.is_bad() => i32::from(share * tuning.bad_weight),
            _ => i32::from(share * tuning.good_weight),
        };
        let odds = if terms.has_classic_drops() {
            &ODDS[..IN_CLASSIC]
        } else {
            &ODDS
        };
        let mut lot = random.within(0..=odds.iter().map(share).sum::<i32>() - 1);
        let drawn = odds.iter().find(|odds| {
            lot -= share(odds);
            lot < 0
        });
        drawn.map_or(Drop::Split, |odds| odds.0)
    }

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
