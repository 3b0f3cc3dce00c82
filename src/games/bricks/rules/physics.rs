//! Sweeps a ball along its path.
//!
//! The path is cut into steps of at most a pixel, and each step is taken across and then down.
//! So the ball's leading edge enters at most one new line of pixels at a time, and that line is
//! tested before it is entered. Nothing can be jumped over at any speed; a seam is a flat wall;
//! and a corner is whichever face is reached first.

use super::{
    Ball, COURT, Cell, Drop, Event, FLOOR, Field, Heading, Kind, Powers,
    field::{Force, Strike},
    paddle::Paddle,
};
use crate::engine::{fixed::Fixed, random::Random, rect::Rect, timer::seconds};
use embedded_graphics::geometry::Point;

/// A ball that is away from the paddle this long may be in a loop, so its bounces start to wander.
const LOOP_SUSPECTED_TICKS: u16 = seconds(4);
const WANDER_DEGREES: i32 = 8;
/// Of a weak ball's hits, this many in ten do nothing.
const WEAK_MISSES: usize = 4;
/// One that has then damaged nothing for this long is lost in a maze, and is put back on the paddle.
const STRANDED_TICKS: u16 = LOOP_SUSPECTED_TICKS + seconds(15);

/// All that a ball can meet.
pub struct Surroundings<'a> {
    pub field: &'a mut Field,
    pub paddle: &'a Paddle,
    pub boss: Option<Rect>,
    pub powers: &'a Powers,
    pub random: &'a mut Random,
    pub on_strike: &'a mut dyn FnMut(Strike),
    pub contacts: Contacts,
}

/// What the balls have met so far.
#[derive(Default)]
pub struct Contacts {
    pub paddle: bool,
    pub portal: bool,
    /// If they have met the boss: whether all did so from below, and without fire.
    pub boss: Option<bool>,
    /// How many strikes the step under way has made.
    strikes: u8,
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
        let mut is_in_a_portal = self.portal_at(ball).is_some();
        for axis in (0..steps).flat_map(|_| [Axis::Across, Axis::Down]) {
            let by = if axis == Axis::Across {
                travel.0
            } else {
                travel.1
            };
            let obstacle = self.step(ball, axis, by);
            if self.contacts.strikes > 0 {
                debug_assert!(
                    self.powers.ball_force() == Force::Burn
                        || (self.contacts.strikes == 1 && obstacle.is_some())
                );
                ball.ticks_since_paddle = ball.ticks_since_paddle.min(LOOP_SUSPECTED_TICKS);
                self.contacts.strikes = 0;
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
            if axis == Axis::Down {
                let portal = self.portal_at(ball);
                if portal.is_some_and(|cell| !is_in_a_portal && self.warp(ball, cell)) {
                    (turn, self.contacts.portal) = (Some(Event::Warped), true);
                }
                is_in_a_portal = portal.is_some();
            }
        }
        turn
    }

    fn portal_at(&self, ball: &Ball) -> Option<Cell> {
        let (cell, brick) = self.field.brick_at(ball.center())?;
        matches!(brick.kind, Kind::Portal(_)).then_some(cell)
    }

    /// Says whether there was room at the other end.
    fn warp(&self, ball: &mut Ball, entrance: Cell) -> bool {
        let out = self.field.exit_of(entrance).map(|exit| Ball {
            ticks_since_paddle: ball.ticks_since_paddle,
            ..Ball::new(exit, ball.heading)
        });
        let is_free = |area| {
            COURT.encloses(area)
                && self.field.is_clear(area)
                && self.boss.is_none_or(|boss| !boss.overlaps(area))
        };
        out.filter(|out| is_free(out.area()))
            .map(|out| *ball = out)
            .is_some()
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
                axis == Axis::Down && !forward,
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
    fn touch(&mut self, line: Rect, axis: Axis, is_rising: bool) -> Option<Obstacle> {
        let on_floor = axis == Axis::Down && line.y == FLOOR.y && self.powers.has(Drop::Floor);
        if line.x < 0 || line.right() > COURT.width || line.y < 0 || on_floor {
            return Some(Obstacle::Flat);
        }
        if self
            .paddle
            .solid()
            .is_some_and(|paddle| line.overlaps(paddle))
        {
            self.contacts.paddle = true;
            return Some(Obstacle::Paddle);
        }
        let is_stopped_by_a_shield = || is_rising && self.powers.ball_force() != Force::Burn;
        if self.boss.is_some_and(|boss| line.overlaps(boss)) {
            self.contacts.boss =
                Some(self.contacts.boss != Some(false) && is_stopped_by_a_shield());
            return Some(Obstacle::Flat);
        }
        // A ball is smaller than a brick, so the line spans two cells at most. Its middle comes
        // first: at a seam, the brick that is met more squarely takes the hit.
        let last = Point::new(line.right() - 1, line.bottom() - 1);
        let mut obstacle = None;
        for point in [line.center(), line.top_left(), last] {
            let Some((cell, brick)) = self.field.solid_at(point) else {
                continue;
            };
            let force = self.powers.ball_force();
            let is_harmless = (brick.kind == Kind::Shield && is_stopped_by_a_shield())
                || (self.powers.has(Drop::WeakBall) && self.random.index(10) < WEAK_MISSES);
            let strike = if is_harmless {
                None
            } else {
                self.field.strike(cell, force)
            };
            if let Some(strike) = strike {
                (self.on_strike)(strike);
                self.contacts.strikes += u8::from(strike.hits > 0);
            }
            match (force, brick.kind) {
                (Force::Burn, _) if strike.is_some_and(|strike| strike.broke) => {}
                (Force::Burn, _) => obstacle = Some(Obstacle::Flat),
                (_, Kind::Chaos) => return Some(Obstacle::Chaotic),
                _ => return Some(Obstacle::Flat),
            }
        }
        obstacle
    }

    fn bounce(&mut self, ball: &mut Ball, axis: Axis, obstacle: Obstacle) {
        let (slope, side) = (ball.heading.tilt().abs(), ball.heading.tilt().signum());
        let slope = match (obstacle, axis) {
            (Obstacle::Paddle, Axis::Across) => return self.paddle.turn_at_end(ball, -side),
            (Obstacle::Paddle, Axis::Down) => return self.land(ball),
            _ if obstacle == Obstacle::Chaotic || self.powers.has(Drop::ChaoticBall) => {
                self.random.within(10..=60)
            }
            _ if ball.ticks_since_paddle >= LOOP_SUSPECTED_TICKS => {
                slope + self.random.within(-WANDER_DEGREES..=WANDER_DEGREES)
            }
            _ => slope,
        };
        ball.heading = match axis {
            Axis::Across => Heading::new(slope, ball.heading.rising).toward(-side),
            Axis::Down => Heading::new(slope, !ball.heading.rising).toward(side),
        };
    }

    fn land(&self, ball: &mut Ball) {
        self.paddle.turn_on_top(ball);
        if self.powers.has(Drop::Sticky) {
            self.paddle
                .carry(ball, ball.center().x - self.paddle.area().center().x);
        }
    }
}
