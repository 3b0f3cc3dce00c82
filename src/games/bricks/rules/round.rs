//! One level in play, tick by tick.

use super::{
    Ball, COURT, Drop, Event, FLOOR, Field, Heading, field::Force, paddle::Paddle,
    physics::Surroundings, powers::Powers, rewards::Rewards,
};
use crate::engine::{
    fixed::Fixed, input::Direction, random::Random, rect::Rect, scheduler::TICKS_PER_SECOND,
};
use embedded_graphics::geometry::Point;
use heapless::Vec;

pub const MOST_BALLS: usize = 8;
pub(super) const MOST_BOLTS: usize = 6;
pub const MOST_LIVES: u8 = 9;
pub(super) const MOST_SECONDS: u32 = 999;
const POINTS_PER_SECOND_LEFT: u32 = 20;
const HEALING_TICKS: u32 = 12 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Ready,
    Playing,
    Won,
    Lost,
}

/// How the paddle is moved in one tick.
#[derive(Clone, Copy, Default)]
pub struct Steering {
    pub keys: Option<Direction>,
    /// Whether it goes straight to where the pointer wants it, and not at its own speed.
    pub sweeps: bool,
}

impl From<Option<Direction>> for Steering {
    fn from(keys: Option<Direction>) -> Self {
        Steering {
            keys,
            sweeps: false,
        }
    }
}

/// What a round starts from.
#[derive(Default)]
pub struct Level {
    pub field: Field,
    /// In pixels a tick.
    pub speed: Fixed,
    pub seconds: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub status: Status,
    pub field: Field,
    pub paddle: Paddle,
    pub balls: Vec<Ball, MOST_BALLS>,
    /// The tip of each laser bolt.
    pub bolts: Vec<(i32, i32), MOST_BOLTS>,
    pub powers: Powers,
    pub rewards: Rewards,
    pub lives: u8,
    pub(super) ticks_left: u32,
    /// Pixels a tick.
    pub(super) speed: Fixed,
    pub(super) random: Random,
}

/// With no bricks, lives or time: something for a stored round to be read over.
impl Default for Round {
    fn default() -> Self {
        Round::new(Level::default(), 0, 0, Random::default())
    }
}

impl Round {
    /// Ready to serve.
    pub fn new(level: Level, score: u32, lives: u8, mut random: Random) -> Self {
        let powers = Powers::default();
        let (rewards, paddle) = (
            Rewards::new(score, random.fork()),
            Paddle::new(powers.paddle_width()),
        );
        Round {
            status: Status::Ready,
            field: level.field,
            balls: Vec::from_array([ball_to_serve(&paddle, &mut random)]),
            paddle,
            bolts: Vec::new(),
            powers,
            rewards,
            lives,
            ticks_left: level.seconds.min(MOST_SECONDS) * TICKS_PER_SECOND,
            speed: level.speed,
            random,
        }
    }

    pub const fn seconds_left(&self) -> u32 {
        self.ticks_left.div_ceil(TICKS_PER_SECOND)
    }

    pub const fn time_bonus(&self) -> u32 {
        self.seconds_left() * POINTS_PER_SECOND_LEFT
    }

    pub const fn is_under_way(&self) -> bool {
        matches!(self.status, Status::Ready | Status::Playing)
    }

    /// In pixels a tick.
    pub fn ball_speed(&self) -> Fixed {
        self.speed * self.powers.ball_pace()
    }

    /// Whether a tick would change anything.
    pub fn is_moving(&self, steering: Option<Direction>) -> bool {
        match self.status {
            Status::Playing => true,
            Status::Ready => {
                // A copy of the paddle shows whether it would move; against a wall it does not.
                let mut paddle = self.paddle.clone();
                let width = self.powers.paddle_width();
                paddle.advance(steering, self.powers.paddle_speed(), width);
                paddle != self.paddle || self.field.breakable() == 0
            }
            Status::Won | Status::Lost => false,
        }
    }

    /// The serve key: lets go of the balls on the paddle, or else shoots. Says whether it did.
    pub fn serve(&mut self) -> bool {
        if self.status == Status::Ready {
            self.status = Status::Playing;
        }
        let released = self
            .balls
            .iter_mut()
            .filter_map(|ball| ball.stuck_at.take())
            .count();
        released > 0 || self.shoot()
    }

    /// Takes a life now if no ball can come back, as the next few ticks would. Says whether it did.
    pub fn lose_passed_balls(&mut self) -> bool {
        let line = self.paddle.area().center().y;
        let has_passed = |ball: &Ball| ball.center().y >= line && !ball.heading.rising;
        // The floor turns only a ball that is still above it.
        let is_caught =
            |ball: &Ball| self.powers.has(Drop::Floor) && ball.area().bottom() <= FLOOR.y;
        let is_lost = self.status == Status::Playing
            && !self.balls.is_empty()
            && self
                .balls
                .iter()
                .all(|ball| has_passed(ball) && !is_caught(ball));
        if is_lost {
            self.balls.clear();
            self.lose_life();
        }
        is_lost
    }

    /// Status, then hits, then motion. A ball's hits are found as it moves, since it is swept.
    pub fn tick(&mut self, steering: impl Into<Steering>, on_event: &mut dyn FnMut(Event)) {
        self.advance(steering.into(), on_event);
        debug_assert!(self.is_valid(), "impossible: {self:?}");
    }

    fn advance(&mut self, steering: Steering, on_event: &mut dyn FnMut(Event)) {
        self.judge();
        if !self.is_under_way() {
            return;
        }
        let swept = self.move_paddle(steering, on_event);
        if self.status == Status::Ready {
            return;
        }
        self.field
            .spread_fire(|strike| self.rewards.collect(strike, on_event));
        self.catch_drops(swept, on_event);
        self.move_bolts(on_event);
        self.move_balls(on_event);
        self.field
            .grow(|cell| self.balls.iter().all(|ball| !ball.area().overlaps(cell)));
        self.move_drops();
        self.pass_time();
        if self.balls.is_empty() {
            self.lose_life();
            on_event(Event::LostALife);
        }
    }

    fn judge(&mut self) {
        if !self.is_under_way() {
            return;
        }
        if self.field.breakable() == 0 {
            self.status = Status::Won;
            self.rewards.award(self.time_bonus());
            self.clear_drops_and_bolts();
        } else if self.lives == 0 || self.ticks_left == 0 {
            self.status = Status::Lost;
        }
    }

    /// Gives the area in which the paddle catches drops.
    fn move_paddle(&mut self, steering: Steering, on_event: &mut dyn FnMut(Event)) -> Rect {
        let (before, speed) = (self.paddle.area(), self.powers.paddle_speed());
        let sweeps =
            steering.sweeps && steering.keys.is_none() && !self.powers.has(Drop::SlowPaddle);
        let reach = if sweeps { COURT.width } else { speed };
        let moved = self
            .paddle
            .advance(steering.keys, reach, self.powers.paddle_width());
        let swept = (moved.abs() > speed && sweeps).then(|| before.union(self.paddle.area()));
        if let Some(swept) = swept
            && self.paddle.sweep_balls(
                &mut self.balls,
                swept,
                moved.signum(),
                self.powers.has(Drop::Floor),
            )
        {
            on_event(Event::Returned);
        }
        self.paddle.make_room(&mut self.balls, before.center().x);
        for ball in &mut self.balls {
            if let Some(offset) = ball.stuck_at {
                self.paddle.carry(ball, offset);
            }
            // A serve goes the way that the paddle last moved.
            if self.status == Status::Ready && moved != 0 {
                ball.heading = ball.heading.toward(moved.signum());
            }
        }
        swept.unwrap_or(self.paddle.area())
    }

    fn move_balls(&mut self, on_event: &mut dyn FnMut(Event)) {
        let distance = self.ball_speed();
        let mut surroundings = Surroundings {
            field: &mut self.field,
            paddle: &self.paddle,
            force: if self.powers.has(Drop::Fireball) {
                Force::Burn
            } else {
                Force::Knock
            },
            floor: self.powers.has(Drop::Floor),
            sticky: self.powers.has(Drop::Sticky),
            random: &mut self.random,
            on_strike: &mut |strike| self.rewards.collect(strike, on_event),
            strikes: 0,
        };
        let mut turn = None;
        self.balls.retain_mut(|ball| {
            ball.stuck_at.take_if(|_| !surroundings.sticky);
            if ball.stuck_at.is_none() {
                turn = surroundings.sweep(ball, distance).or(turn);
            }
            ball.area().y < COURT.bottom()
        });
        turn.into_iter().for_each(on_event);
    }

    fn pass_time(&mut self) {
        self.powers.tick();
        self.ticks_left -= 1;
        if self.ticks_left.is_multiple_of(HEALING_TICKS) {
            self.field.heal();
        }
        self.help_with_the_last_bricks();
    }

    fn lose_life(&mut self) {
        self.lives -= 1;
        self.powers = Powers::default();
        self.clear_drops_and_bolts();
        if self.lives > 0 && self.ticks_left > 0 {
            self.balls
                .extend([ball_to_serve(&self.paddle, &mut self.random)]);
            self.status = Status::Ready;
        }
    }

    fn clear_drops_and_bolts(&mut self) {
        self.rewards.falling.clear();
        self.bolts.clear();
    }
}

/// A ball on the paddle, aimed a little to one side.
fn ball_to_serve(paddle: &Paddle, random: &mut Random) -> Ball {
    let side = if random.one_in(2) { -1 } else { 1 };
    let heading = Heading::new(side * random.within(15..=30), true);
    let mut ball = Ball::new(Point::zero(), heading);
    paddle.carry(&mut ball, 0);
    ball
}
