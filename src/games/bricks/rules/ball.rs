//! A ball: where it is and where it is going. Its speed belongs to the round.

use super::COURT;
use crate::engine::{fixed::Fixed, rect::Rect};
use embedded_graphics::geometry::Point;

/// Degrees from the vertical. Any less and a ball could stay in one column for ever.
const STEEPEST: i32 = 5;
/// Any more and a ball would take ages to come down.
const FLATTEST: i32 = 65;

/// A direction. Bounces only flip its signs, so they can never change a ball's speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Heading {
    /// Degrees from the vertical, positive to the right.
    pub(super) tilt: i8,
    pub rising: bool,
}

impl Heading {
    /// The nearest heading that is allowed.
    pub fn new(tilt: i32, rising: bool) -> Self {
        let size = tilt.abs().clamp(STEEPEST, FLATTEST) as i8;
        let tilt = if tilt < 0 { -size } else { size };
        Heading { tilt, rising }
    }

    pub const fn tilt(self) -> i32 {
        self.tilt as i32
    }

    /// The same slope, to the left for -1 and to the right for 1.
    pub fn toward(self, side: i32) -> Self {
        Heading::new(self.tilt().abs() * side, self.rising)
    }

    /// How far `distance` along this heading is across, and down.
    pub fn travel(self, distance: Fixed) -> (Fixed, Fixed) {
        let down = Fixed::cosine(self.tilt()) * distance;
        (
            Fixed::sine(self.tilt()) * distance,
            if self.rising { -down } else { down },
        )
    }
}

/// It collides as a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ball {
    /// The left edge.
    pub x: Fixed,
    /// The top edge.
    pub y: Fixed,
    pub heading: Heading,
    /// While it sits on the paddle: how far right of the paddle's centre.
    pub stuck_at: Option<i32>,
    pub ticks_since_paddle: u16,
}

impl Ball {
    pub const SIZE: i32 = 6;

    pub const fn new(center: Point, heading: Heading) -> Self {
        Ball {
            x: Fixed::whole(center.x - Ball::SIZE / 2),
            y: Fixed::whole(center.y - Ball::SIZE / 2),
            heading,
            stuck_at: None,
            ticks_since_paddle: 0,
        }
    }

    pub fn is_valid(&self) -> bool {
        let within = |place: Fixed, most| (Fixed::ZERO..=Fixed::whole(most)).contains(&place);
        within(self.x, COURT.width - Ball::SIZE)
            && within(self.y, COURT.height)
            && (STEEPEST..=FLATTEST).contains(&self.heading.tilt().abs())
    }

    pub const fn center(&self) -> Point {
        Point::new(
            self.x.round() + Ball::SIZE / 2,
            self.y.round() + Ball::SIZE / 2,
        )
    }

    /// Every pixel that it covers, even in part.
    pub const fn area(&self) -> Rect {
        let (x, y) = (self.x.floor(), self.y.floor());
        Rect::new(
            x,
            y,
            self.x.ceil() - x + Ball::SIZE,
            self.y.ceil() - y + Ball::SIZE,
        )
    }
}
