//! One level in play, tick by tick.

use super::{
    Ball, Beam, Boss, Drop, Event, FLOOR, Feed, Field, Heading, RoundRules, Rulebook,
    difficulty::Tuning,
    endless::DEADLINE,
    field::{HEALING_STEPS, TICKS_PER_BEAT},
    odds::Terms,
    paddle::Paddle,
    powers::Powers,
    rewards::{Rewards, Scorer},
};
use crate::{
    engine::{fixed::Fixed, input::Direction, random::Random, scheduler::TICKS_PER_SECOND},
    game::InForce,
    games::bricks::mode::{Category, Mode},
};
use embedded_graphics::geometry::Point;
use heapless::Vec;

pub const MOST_BALLS: usize = 8;
pub(super) const MOST_BOLTS: usize = 6;
pub const MOST_LIVES: u8 = 9;
pub(super) const MOST_SECONDS: u32 = 999;
const POINTS_PER_SECOND_LEFT: u32 = 20;
const HEALING_TICKS: u32 = 12 * TICKS_PER_SECOND;
const HEALING_STEP_TICKS: u32 = 4 * TICKS_PER_SECOND / HEALING_STEPS as u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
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
    /// In units a tick, on medium.
    pub speed: Fixed,
    /// On medium.
    pub seconds: u32,
    pub boss: Option<Boss>,
    pub category: Category,
    pub rules: InForce<RoundRules>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub category: Category,
    pub status: Status,
    pub field: Field,
    pub boss: Option<Boss>,
    /// Only in Endless.
    pub feed: Option<Feed>,
    pub paddle: Paddle,
    pub balls: Vec<Ball, MOST_BALLS>,
    /// The tip of each laser bolt.
    pub bolts: Vec<(i32, i32), MOST_BOLTS>,
    pub beam: Beam,
    pub powers: Powers,
    pub rewards: Rewards,
    pub lives: u8,
    pub lives_lost: u8,
    /// They are not stored.
    pub(super) rules: InForce<RoundRules>,
    /// The most bricks that there have been to break at once.
    pub most_bricks: u8,
    pub ticks_played: u32,
    /// In Endless it stands still.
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
        let (powers, category) = (Powers::default(), level.category);
        let tuning = Tuning::of(category.difficulty);
        let (rewards, paddle) = (
            Rewards::new(score, random.fork()),
            Paddle::new(powers.paddle_width(category.difficulty)),
        );
        let mut round = Round {
            category,
            status: Status::Ready,
            most_bricks: level.field.breakable(),
            field: level.field,
            beam: Beam::default(),
            boss: level.boss,
            feed: None,
            balls: Vec::from_array([ball_to_serve(&paddle, &mut random)]),
            paddle,
            bolts: Vec::new(),
            powers,
            rewards,
            lives,
            lives_lost: 0,
            rules: level.rules,
            ticks_played: 0,
            ticks_left: tuning.seconds(level.seconds).min(MOST_SECONDS) * TICKS_PER_SECOND,
            speed: tuning.speed(level.speed),
            random,
        };
        if category.mode == Mode::Endless {
            round.feed = Some(Feed::start(
                round.random.within(0..=i32::MAX) as u32,
                &mut round.field,
                level.rules.endless_has_worlds,
            ));
        }
        round.raise_the_wall();
        round
    }

    /// For one that has been read from a save.
    pub fn set_rules(&mut self, rules: InForce<RoundRules>) {
        self.rules = rules;
        self.boss.iter_mut().for_each(|boss| boss.rules = rules);
    }

    pub const fn rules(&self) -> InForce<RoundRules> {
        self.rules
    }

    /// The world that Endless has come to.
    pub fn world_of_endless(&self) -> Option<u8> {
        self.feed
            .map(|feed| feed.world() * u8::from(self.rules.endless_has_worlds))
    }

    /// Counts the level as won with the bricks that are left, and so with no bonus for the time.
    pub fn move_on(&mut self) {
        self.status = Status::Won;
        self.clear_drops_and_bolts();
    }

    /// Whether what the level asks for is done.
    pub fn is_cleared(&self) -> bool {
        match &self.boss {
            Some(boss) => boss.health == 0,
            None => self.feed.is_none() && self.field.breakable() == 0,
        }
    }

    pub const fn seconds_played(&self) -> u32 {
        self.ticks_played / TICKS_PER_SECOND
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
                let width = self.powers.paddle_width(self.category.difficulty);
                paddle.advance(steering, self.powers.paddle_speed(), width);
                paddle != self.paddle || self.is_cleared()
            }
            Status::Won | Status::Lost => false,
        }
    }

    /// The serve key: lets go of the balls on the paddle, or else fires the laser and the beam. Says whether it did.
    pub fn serve(&mut self) -> bool {
        if self.status == Status::Ready {
            self.status = Status::Playing;
        }
        let released = self
            .balls
            .iter_mut()
            .filter_map(|ball| ball.stuck_at.take())
            .count();
        released > 0 || (self.shoot() | self.beam.fire())
    }

    /// Takes a life now if no ball can come back, as the next few ticks would. Says whether it did.
    pub fn lose_passed_balls(&mut self) -> bool {
        let line = self.paddle.area().center().y;
        let has_passed = |ball: &Ball| ball.center().y >= line && !ball.heading.rising;
        // The floor turns only a ball that is still above it.
        let is_caught =
            |ball: &Ball| self.powers.has(Drop::Floor) && ball.area().bottom() <= FLOOR.y;
        let is_lost = self.status == Status::Playing
            && !(self.rules.clearing_spares_a_life && self.is_cleared())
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
        self.charge_by(on_event, |round, on_event| {
            round.advance(steering.into(), on_event)
        });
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
        let is_a_beat = self.ticks_played.is_multiple_of(TICKS_PER_BEAT);
        let (field, mut scorer) = self.with_scorer(on_event);
        field.spread_fire(&mut |strike| scorer.collect(strike));
        if is_a_beat {
            field.burn_fuses(&mut |strike| scorer.collect(strike));
        }
        if let Some(swept) = swept {
            self.catch_drops(swept, on_event);
        }
        self.move_bolts(on_event);
        self.land_the_beam(on_event);
        self.move_balls(on_event);
        self.move_bricks();
        self.move_boss(on_event);
        self.move_drops();
        self.pass_time();
        if self.feed.is_some() && self.field.lowest_edge() >= DEADLINE {
            Feed::push_back(&mut self.field);
            self.balls.clear();
        }
        if self.balls.is_empty() {
            let has_burnt = self.burn_out(on_event);
            if self.is_cleared() && (has_burnt || self.rules.clearing_spares_a_life) {
                // A round that is not lost has a ball. The next tick wins it.
                self.ready_a_ball();
                self.serve();
                return;
            }
            self.lose_life();
            on_event(Event::LostALife);
        }
    }

    /// Time stands still until the next serve, so every fuse that is lit burns now. Says whether any was.
    fn burn_out(&mut self, on_event: &mut dyn FnMut(Event)) -> bool {
        let (field, mut scorer) = self.with_scorer(on_event);
        let mut has_burnt = false;
        while field.has_a_lit_fuse() {
            field.burn_fuses(&mut |strike| scorer.collect(strike));
            field.grow(&|_| true);
            has_burnt = true;
        }
        has_burnt
    }

    pub(super) const fn terms(&self) -> Terms {
        Terms {
            category: self.category,
            rulebook: self.field.rulebook,
        }
    }

    pub(super) fn with_scorer<'a>(
        &'a mut self,
        on_event: &'a mut dyn FnMut(Event),
    ) -> (&'a mut Field, Scorer<'a>) {
        let terms = self.terms();
        (
            &mut self.field,
            Scorer::new(&mut self.rewards, terms, &self.powers, on_event),
        )
    }

    fn judge(&mut self) {
        if !self.is_under_way() {
            return;
        }
        if self.is_cleared() {
            self.status = Status::Won;
            self.rewards.award(self.time_bonus());
            self.clear_drops_and_bolts();
        } else if self.lives == 0 || self.ticks_left == 0 {
            self.status = Status::Lost;
        }
    }

    fn pass_time(&mut self) {
        self.powers.tick();
        self.ticks_played = self.ticks_played.saturating_add(1);
        if self.feed.is_some() {
            return;
        }
        self.ticks_left -= 1;
        let is_time_to_heal = match self.field.rulebook {
            Rulebook::Own => self.ticks_left.is_multiple_of(HEALING_TICKS),
            Rulebook::Lbreakout => self.ticks_played.is_multiple_of(HEALING_STEP_TICKS),
        };
        if is_time_to_heal {
            self.field.heal();
        }
        if self.boss.is_none() && !self.has_beam() {
            self.help_with_the_last_bricks();
        }
    }

    fn lose_life(&mut self) {
        (self.lives, self.lives_lost) = (self.lives - 1, self.lives_lost.saturating_add(1));
        self.paddle.width_steps = 0;
        self.paddle.fade(false);
        self.powers = Powers::default();
        self.clear_drops_and_bolts();
        if self.lives > 0 && self.ticks_left > 0 {
            self.ready_a_ball();
        }
    }

    fn ready_a_ball(&mut self) {
        self.balls
            .extend([ball_to_serve(&self.paddle, &mut self.random)]);
        self.status = Status::Ready;
    }

    fn clear_drops_and_bolts(&mut self) {
        self.rewards.falling.clear();
        self.bolts.clear();
        self.beam.ticks_left = 0;
        self.rewards.streak = 0;
        if let Some(boss) = &mut self.boss {
            boss.call_off_attacks();
        }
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
