//! Sweeps a ball along its path.
//!
//! The path is cut into steps of at most a pixel, and each step is taken across and then down.
//! So the ball's leading edge enters at most one new line of pixels at a time, and that line is
//! tested before it is entered. Nothing can be jumped over at any speed; a seam is a flat wall;
//! and a corner is whichever face is reached first.

use super::{
    Ball, COURT, Cell, Event, FLOOR, Field, Heading, Kind,
    field::{Force, Strike},
    paddle::Paddle,
};
use crate::engine::{fixed::Fixed, random::Random, rect::Rect, timer::seconds};
use embedded_graphics::geometry::Point;

/// A ball that is away from the paddle this long may be in a loop, so its bounces start to wander.
const LOOP_SUSPECTED_TICKS: u16 = seconds(4);
const WANDER_DEGREES: i32 = 8;
/// One that has then damaged nothing for this long is lost in a maze, and is put back on the paddle.
const STRANDED_TICKS: u16 = LOOP_SUSPECTED_TICKS + seconds(15);

/// All that a ball can meet.
pub struct Surroundings<'a> {
    pub field: &'a mut Field,
    pub paddle: &'a Paddle,
    pub force: Force,
    pub floor: bool,
    pub sticky: bool,
    pub random: &'a mut Random,
    pub on_strike: &'a mut dyn FnMut(Strike),
    /// How many strikes the step under way has made.
    pub strikes: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Axis {
    Across,
    Down,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Obstacle {
    Flat,
    Chaotic,
    Paddle,
}

impl Surroundings<'_> {
    /// Moves `ball` by `distance`, with all the bounces on the way, and tells of the last.
    pub fn sweep(&mut self, ball: &mut Ball, distance: Fixed) -> Option<Event> {
        let mut turn = None;
        ball.ticks_since_paddle = ball.ticks_since_paddle.saturating_add(1);
        if ball.ticks_since_paddle > STRANDED_TICKS {
            self.paddle.carry(ball, 0);
            ball.heading.rising = true;
            return Some(Event::Returned);
        }
        let steps = distance.ceil();
        let stride = distance / steps;
        let mut travel = ball.heading.travel(stride);
        for axis in (0..steps).flat_map(|_| [Axis::Across, Axis::Down]) {
            let by = if axis == Axis::Across {
                travel.0
            } else {
                travel.1
            };
            let obstacle = self.step(ball, axis, by);
            if self.strikes > 0 {
                debug_assert!(
                    self.force == Force::Burn || (self.strikes == 1 && obstacle.is_some())
                );
                ball.ticks_since_paddle = ball.ticks_since_paddle.min(LOOP_SUSPECTED_TICKS);
                self.strikes = 0;
            }
            if let Some(obstacle) = obstacle {
                self.bounce(ball, axis, obstacle);
                travel = ball.heading.travel(stride);
                turn = Some(match obstacle {
                    Obstacle::Paddle => Event::Returned,
                    _ => Event::Bounced,
                });
                if ball.stuck_at.is_some() {
                    break;
                }
            }
            debug_assert!(self.field.is_clear(ball.area()), "in a brick: {ball:?}");
        }
        turn
    }

    /// Moves `by`, or up to whatever is in the way.
    fn step(&mut self, ball: &mut Ball, axis: Axis, by: Fixed) -> Option<Obstacle> {
        debug_assert!(
            (-Fixed::ONE..=Fixed::ONE).contains(&by),
            "a step could jump a line"
        );
        let area = ball.area();
        let place = if axis == Axis::Across {
            &mut ball.x
        } else {
            &mut ball.y
        };
        let forward = by > Fixed::ZERO;
        let edge = |place: Fixed| if forward { place.ceil() } else { place.floor() };
        let flush = edge(*place);
        let obstacle = if edge(*place + by) == flush {
            None
        } else {
            self.touch(
                match (axis, forward) {
                    (Axis::Across, true) => area.right_columns(1).moved(1, 0),
                    (Axis::Across, false) => area.left_columns(1).moved(-1, 0),
                    (Axis::Down, true) => area.bottom_rows(1).moved(0, 1),
                    (Axis::Down, false) => area.top_rows(1).moved(0, -1),
                },
                axis,
            )
        };
        *place = if obstacle.is_some() {
            Fixed::whole(flush)
        } else {
            *place + by
        };
        obstacle
    }

    /// What stands in the `line` of pixels that a ball is about to enter. Bricks there are hit.
    fn touch(&mut self, line: Rect, axis: Axis) -> Option<Obstacle> {
        let on_floor = self.floor && axis == Axis::Down && line.y == FLOOR.y;
        if line.x < 0 || line.right() > COURT.width || line.y < 0 || on_floor {
            return Some(Obstacle::Flat);
        }
        if line.overlaps(self.paddle.area()) {
            return Some(Obstacle::Paddle);
        }
        // A ball is smaller than a brick, so the line spans two cells at most. Its middle comes
        // first: at a seam, the brick that is met more squarely takes the hit.
        let last = Point::new(line.right() - 1, line.bottom() - 1);
        let cells = [line.center(), line.top_left(), last].map(Cell::at);
        let mut obstacle = None;
        for cell in cells.into_iter().flatten() {
            let Some(brick) = self.field.get(cell) else {
                continue;
            };
            let strike = self.field.strike(cell, self.force);
            if let Some(strike) = strike {
                (self.on_strike)(strike);
                self.strikes += 1;
            }
            match (self.force, brick.kind) {
                (Force::Knock, Kind::Chaos) => return Some(Obstacle::Chaotic),
                (Force::Knock, _) => return Some(Obstacle::Flat),
                (Force::Burn, _) if strike.is_none() => obstacle = Some(Obstacle::Flat),
                (Force::Burn, _) => {}
            }
        }
        obstacle
    }

    fn bounce(&mut self, ball: &mut Ball, axis: Axis, obstacle: Obstacle) {
        let (slope, side) = (ball.heading.tilt().abs(), ball.heading.tilt().signum());
        let slope = match (obstacle, axis) {
            (Obstacle::Paddle, Axis::Across) => return self.paddle.turn_at_end(ball, -side),
            (Obstacle::Paddle, Axis::Down) => return self.land(ball),
            (Obstacle::Chaotic, _) => self.random.within(10..=60),
            (Obstacle::Flat, _) if ball.ticks_since_paddle >= LOOP_SUSPECTED_TICKS => {
                slope + self.random.within(-WANDER_DEGREES..=WANDER_DEGREES)
            }
            (Obstacle::Flat, _) => slope,
        };
        ball.heading = match axis {
            Axis::Across => Heading::new(slope, ball.heading.rising).toward(-side),
            Axis::Down => Heading::new(slope, !ball.heading.rising).toward(side),
        };
    }

    fn land(&self, ball: &mut Ball) {
        self.paddle.turn_on_top(ball);
        if self.sticky {
            self.paddle
                .carry(ball, ball.center().x - self.paddle.area().center().x);
        }
    }
}
