//! One level in play, tick by tick.

use super::{
    Ball, COURT, Drop, Field, Happening, Heading, field::Force, loot::Loot, paddle::Paddle,
    physics::Surroundings, powers::Powers,
};
use crate::engine::{fixed::Fixed, input::Direction, random::Random, scheduler::TICKS_PER_SECOND};
use crate::games::stored::Reader;
use embedded_graphics::geometry::Point;
use heapless::Vec;
use serde::{Deserialize, Serialize};

pub const MOST_BALLS: usize = 8;
const MOST_BOLTS: usize = 6;
pub const MOST_LIVES: u8 = 9;
pub(super) const MOST_SECONDS: u32 = 999;
const POINTS_PER_SECOND_LEFT: u32 = 20;
const HEALING_TICKS: u32 = 12 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    Ready,
    Playing,
    Won,
    Lost,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Round {
    pub status: Status,
    pub field: Field,
    pub paddle: Paddle,
    pub balls: Vec<Ball, MOST_BALLS>,
    /// The tip of each laser bolt.
    pub bolts: Vec<(i32, i32), MOST_BOLTS>,
    pub powers: Powers,
    pub loot: Loot,
    pub lives: u8,
    pub(super) ticks_left: u32,
    /// Pixels a tick.
    pub(super) speed: Fixed,
    pub(super) random: Random,
}

impl Round {
    /// With no bricks, speed or time yet: fill the `field`, and then call `begin`.
    pub fn new((score, lives): (u32, u8), mut random: Random) -> Self {
        let powers = Powers::default();
        Round {
            status: Status::Ready,
            field: Field::default(),
            paddle: Paddle::new(powers.paddle_width()),
            balls: Vec::new(),
            bolts: Vec::new(),
            powers,
            loot: Loot::new(score, random.fork()),
            lives,
            ticks_left: 0,
            speed: Fixed::ZERO,
            random,
        }
    }

    pub fn begin(&mut self, speed: Fixed, seconds: u32) {
        (self.speed, self.ticks_left) = (speed, seconds.min(MOST_SECONDS) * TICKS_PER_SECOND);
        self.get_ready();
    }

    /// In the order of the fields, which is how they are written.
    pub fn read(&mut self, reader: &mut Reader) -> Option<()> {
        self.field.read(reader.fill(&mut self.status)?)?;
        reader
            .fill(&mut self.paddle)?
            .fill(&mut self.balls)?
            .fill(&mut self.bolts)?
            .fill(&mut self.powers)?;
        reader
            .fill(&mut self.loot)?
            .fill(&mut self.lives)?
            .fill(&mut self.ticks_left)?;
        reader
            .fill(&mut self.speed)?
            .fill(&mut self.random)
            .map(drop)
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
            .filter_map(|ball| ball.perch.take())
            .count();
        released > 0 || self.shoot()
    }

    /// Status, then hits, then motion. A ball's hits are found as it moves, since it is swept.
    pub fn tick(&mut self, steering: Option<Direction>, tell: &mut dyn FnMut(Happening)) {
        self.advance(steering, tell);
        debug_assert!(self.is_possible(), "impossible: {self:?}");
    }

    fn advance(&mut self, steering: Option<Direction>, tell: &mut dyn FnMut(Happening)) {
        self.judge();
        if !self.is_under_way() {
            return;
        }
        self.move_paddle(steering);
        if self.status == Status::Ready {
            return;
        }
        self.field
            .spread_fire(|strike| self.loot.collect(strike, tell));
        self.catch_drops(tell);
        self.move_bolts(tell);
        self.move_balls(tell);
        self.field
            .grow(|cell| self.balls.iter().all(|ball| !ball.area().overlaps(cell)));
        self.move_drops();
        self.pass_time();
        if self.balls.is_empty() {
            self.lose_life();
            tell(Happening::LostALife);
        }
    }

    fn judge(&mut self) {
        if !self.is_under_way() {
            return;
        }
        if self.field.breakable() == 0 {
            self.status = Status::Won;
            self.loot.award(self.time_bonus());
            self.clear_the_air();
        } else if self.lives == 0 || self.ticks_left == 0 {
            self.status = Status::Lost;
        }
    }

    fn move_paddle(&mut self, steering: Option<Direction>) {
        let before = self.paddle.area().center().x;
        let (speed, width) = (self.powers.paddle_speed(), self.powers.paddle_width());
        let moved = self.paddle.advance(steering, speed, width);
        self.paddle.make_room(&mut self.balls, before);
        for ball in &mut self.balls {
            if let Some(offset) = ball.perch {
                self.paddle.carry(ball, offset);
            }
            // A serve goes the way that the paddle last moved.
            if self.status == Status::Ready && moved != 0 {
                ball.heading = ball.heading.toward(moved.signum());
            }
        }
    }

    fn move_balls(&mut self, tell: &mut dyn FnMut(Happening)) {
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
            on_strike: &mut |strike| self.loot.collect(strike, tell),
            strikes: 0,
        };
        let mut turn = None;
        self.balls.retain_mut(|ball| {
            ball.perch.take_if(|_| !surroundings.sticky);
            if ball.perch.is_none() {
                turn = surroundings.sweep(ball, distance).or(turn);
            }
            ball.area().y < COURT.bottom()
        });
        turn.into_iter().for_each(tell);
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
        self.clear_the_air();
        if self.lives > 0 && self.ticks_left > 0 {
            self.get_ready();
        }
    }

    fn clear_the_air(&mut self) {
        self.loot.falling.clear();
        self.bolts.clear();
    }

    fn get_ready(&mut self) {
        let side = if self.random.one_in(2) { -1 } else { 1 };
        let heading = Heading::new(side * self.random.within(15..=30), true);
        let mut ball = Ball::new(Point::zero(), heading);
        self.paddle.carry(&mut ball, 0);
        self.balls.extend([ball]);
        self.status = Status::Ready;
    }
}
