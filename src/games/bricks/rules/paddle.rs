//! The paddle, and how it follows the player.

use super::{Ball, COURT, Heading};
use crate::engine::{fixed::Fixed, input::Direction, rect::Rect};
use core::ops::RangeInclusive;
use embedded_graphics::geometry::Point;

pub const TOP: i32 = 192;
const HEIGHT: i32 = 6;
/// The tilt of a ball that leaves the very end.
const WIDEST_TILT: i32 = 62;
/// A key's first ticks move it slowly, so that a tap makes a fine adjustment.
const GENTLE_TICKS: u8 = 2;
const GENTLE_SPEED: i32 = 2;
/// A ghost paddle vanishes after this long at rest.
const TICKS_TO_VANISH: u8 = 12;

/// In a loaded set, each wide or narrow drop changes the width by this much, up to so many times.
const WIDTH_STEP: i32 = 8;
const WIDTH_STEPS: RangeInclusive<i8> = -2..=4;
const WIDTHS: RangeInclusive<i32> = 2 * Ball::SIZE..=COURT.width / 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paddle {
    pub(super) x: i32,
    /// Always even.
    pub(super) width: i32,
    /// Until a life is lost.
    pub(super) width_steps: i8,
    /// Where the pointer asked for its centre.
    pub(super) target: Option<i32>,
    pub(super) ticks_steered: u8,
    /// Only a ghost paddle counts them.
    pub ticks_at_rest: u8,
}

impl Paddle {
    pub const fn new(width: i32) -> Self {
        Paddle {
            x: COURT.width / 2,
            width,
            width_steps: 0,
            target: None,
            ticks_steered: 0,
            ticks_at_rest: 0,
        }
    }

    pub fn is_valid(&self) -> bool {
        WIDTHS.contains(&self.width)
            && WIDTH_STEPS.contains(&self.width_steps)
            && self.width % 2 == 0
            && self.ticks_at_rest <= TICKS_TO_VANISH
            && (self.width / 2..=COURT.width - self.width / 2).contains(&self.x)
            && self
                .target
                .is_none_or(|target| (0..=COURT.width).contains(&target))
    }

    pub const fn area(&self) -> Rect {
        Rect::new(self.x - self.width / 2, TOP, self.width, HEIGHT)
    }

    /// Its area, unless it has vanished.
    pub fn solid(&self) -> Option<Rect> {
        (self.ticks_at_rest < TICKS_TO_VANISH).then(|| self.area())
    }

    /// Counts one tick toward vanishing, or else comes back.
    pub fn fade(&mut self, is_fading: bool) {
        self.ticks_at_rest = if is_fading {
            TICKS_TO_VANISH.min(self.ticks_at_rest + 1)
        } else {
            0
        };
    }

    pub fn step_width(&mut self, step: i8) {
        self.width_steps =
            (self.width_steps + step).clamp(*WIDTH_STEPS.start(), *WIDTH_STEPS.end());
    }

    pub fn head_for(&mut self, x: i32) {
        self.target = Some(x.clamp(0, COURT.width));
    }

    /// Moves where it is heading by `step`, but no further than it can go: a finger that has overshot
    /// a wall then brings it back at once.
    pub fn head_by(&mut self, step: i32) {
        let x = self.target.unwrap_or(self.x) + step;
        self.head_for(x.clamp(self.width / 2, COURT.width - self.width / 2));
    }

    /// Whether it is as near to being under a pointer at `x` as the walls allow, give or take `slack`.
    pub fn is_under(&self, x: i32, slack: i32) -> bool {
        (x.clamp(self.width / 2, COURT.width - self.width / 2) - self.x).abs() <= slack
    }

    /// Meets the balls that lay in its way, when it has covered all of `swept` in one tick. It could
    /// push them aside only by dragging them across the court, so it scoops up those that can be saved
    /// and passes over the others. Says whether it scooped any.
    pub fn sweep_balls(&self, balls: &mut [Ball], swept: Rect, side: i32, has_floor: bool) -> bool {
        let mut has_scooped = false;
        for ball in balls.iter_mut().filter(|ball| ball.area().overlaps(swept)) {
            if is_within_reach(ball) || ball.heading.rising || has_floor {
                ball.y = Fixed::whole(TOP - Ball::SIZE);
                (ball.heading, ball.ticks_since_paddle) =
                    (Heading::new(side * WIDEST_TILT, true), 0);
                has_scooped = true;
            } else {
                ball.y = Fixed::whole(TOP + HEIGHT);
            }
        }
        has_scooped
    }

    /// One tick toward the keys or the pointer, and toward `width` with its steps. Gives how far it moved.
    pub fn advance(&mut self, steering: Option<Direction>, speed: i32, width: i32) -> i32 {
        let width = (width + WIDTH_STEP * i32::from(self.width_steps))
            .clamp(*WIDTHS.start(), *WIDTHS.end());
        self.width += 2 * (width - self.width).signum();
        let step = match steering {
            Some(way) => {
                self.target = None;
                self.ticks_steered = self.ticks_steered.min(GENTLE_TICKS) + 1;
                way.sign()
                    * if self.ticks_steered <= GENTLE_TICKS {
                        GENTLE_SPEED.min(speed)
                    } else {
                        speed
                    }
            }
            None => {
                self.ticks_steered = 0;
                self.target
                    .map_or(0, |target| (target - self.x).clamp(-speed, speed))
            }
        };
        let from = self.x;
        self.x = (from + step).clamp(self.width / 2, COURT.width - self.width / 2);
        self.target.take_if(|_| self.x == from && speed > 0);
        self.x - from
    }

    /// Pushes aside the balls that it has run into. One that is against a wall stops it instead.
    pub fn make_room(&mut self, balls: &mut [Ball], center_before: i32) {
        let level = Rect::new(0, TOP, COURT.width, HEIGHT);
        let beside = |ball: &Ball| ball.area().overlaps(level);
        let on_left = |ball: &Ball| ball.center().x < center_before;
        let nearest = Ball::SIZE + self.width / 2;
        for ball in balls.iter().filter(|ball| beside(ball)) {
            self.x = match on_left(ball) {
                true => self.x.max(nearest),
                false => self.x.min(COURT.width - nearest),
            };
        }
        let area = self.area();
        for ball in balls.iter_mut().filter(|ball| ball.area().overlaps(area)) {
            let (x, side) = match on_left(ball) {
                true => (area.x - Ball::SIZE, -1),
                false => (area.right(), 1),
            };
            ball.x = Fixed::whole(x);
            self.turn_at_end(ball, side);
        }
    }

    /// Sends a ball that has landed on top back up, the flatter the nearer it is to an end.
    pub fn turn_on_top(&self, ball: &mut Ball) {
        let offset = ball.center().x - self.x;
        let side = if offset == 0 {
            ball.heading.tilt()
        } else {
            offset
        };
        ball.heading = self.rebound(offset).toward(side.signum());
        ball.ticks_since_paddle = 0;
    }

    /// Where a ball goes that lands `offset` right of the centre.
    pub fn rebound(&self, offset: i32) -> Heading {
        Heading::new(offset * WIDEST_TILT / ((self.width + Ball::SIZE) / 2), true)
    }

    /// Turns away a ball at the left (-1) or right (1) end. One that is not yet past is saved.
    pub fn turn_at_end(&self, ball: &mut Ball, side: i32) {
        if is_within_reach(ball) {
            ball.heading = Heading::new(WIDEST_TILT, true);
        }
        ball.heading = ball.heading.toward(side);
        ball.ticks_since_paddle = 0;
    }

    /// Sets `ball` on top, `offset` from the centre or as near to that as there is room for.
    pub fn carry(&self, ball: &mut Ball, offset: i32) {
        let reach = (self.width - Ball::SIZE) / 2;
        let offset = offset.clamp(-reach, reach);
        *ball = Ball::new(
            Point::new(self.x + offset, TOP - Ball::SIZE / 2),
            ball.heading,
        );
        ball.stuck_at = Some(offset);
    }
}

/// Whether the ball is high enough for an end of the paddle to send it back up.
const fn is_within_reach(ball: &Ball) -> bool {
    ball.center().y < TOP + HEIGHT - 1
}
