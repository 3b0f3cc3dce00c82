//! What moves in each tick of a round: the paddle, the balls and the bricks.

use super::{
    Ball, Boss, COURT, Drop, Event, Field, Round, Status, Steering,
    physics::{Contacts, Surroundings},
    rewards::Scorer,
};
use crate::{
    engine::{fixed::Fixed, rect::Rect, scheduler::TICKS_PER_SECOND},
    games::bricks::mode::Mode,
};

pub const TICKS_PER_SLIDE: u32 = 2;
/// In Endless, each new row quickens the ball by a unit a second, up to this many a tick.
const ENDLESS_TOP_SPEED: Fixed = Fixed::whole(4);

impl Round {
    /// Gives the area in which the paddle catches drops, unless it has vanished.
    pub(super) fn move_paddle(
        &mut self,
        steering: Steering,
        on_event: &mut dyn FnMut(Event),
    ) -> Option<Rect> {
        let (before, speed) = (self.paddle.area(), self.powers.paddle_speed());
        let sweeps =
            steering.sweeps && steering.keys.is_none() && !self.powers.has(Drop::SlowPaddle);
        let reach = match sweeps {
            _ if self.powers.has(Drop::Frozen) => 0,
            true => COURT.width,
            false => speed,
        };
        let moved = self.paddle.advance(
            steering.keys,
            reach,
            self.powers.paddle_width(self.category.difficulty),
        );
        let (had_vanished, holds_a_ball) = (
            self.paddle.solid().is_none(),
            self.balls.iter().any(|ball| ball.stuck_at.is_some()),
        );
        self.paddle
            .fade(self.powers.has(Drop::Ghost) && moved == 0 && !holds_a_ball);
        let area = self.paddle.solid()?;
        // One that comes back may find a ball in its place, as one that sweeps does.
        let swept = (had_vanished || (moved.abs() > speed && sweeps)).then(|| before.union(area));
        if let Some(swept) = swept
            && self.paddle.sweep_balls(
                &mut self.balls,
                swept,
                moved.signum(),
                self.powers.has(Drop::Floor),
            )
        {
            self.end_rally();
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
        Some(swept.unwrap_or(self.paddle.area()))
    }

    pub(super) fn move_balls(&mut self, on_event: &mut dyn FnMut(Event)) {
        let distance = self.ball_speed();
        let is_sticky = self.powers.has(Drop::Sticky);
        let terms = self.terms();
        let mut scorer = Scorer::new(&mut self.rewards, terms, &self.powers, on_event);
        let mut surroundings = Surroundings {
            field: &mut self.field,
            paddle: &self.paddle,
            boss: self.boss.as_ref().map(Boss::area),
            powers: &self.powers,
            random: &mut self.random,
            on_strike: &mut |strike| scorer.collect(strike),
            contacts: Contacts::default(),
        };
        let mut turn = None;
        self.balls.retain_mut(|ball| {
            ball.stuck_at.take_if(|_| !is_sticky);
            if ball.stuck_at.is_none() {
                turn = surroundings.sweep(ball, distance).or(turn);
            }
            ball.area().y < COURT.bottom()
        });
        let contacts = surroundings.contacts;
        if contacts.portal {
            self.pass_a_portal();
        }
        if let Some(from_below) = contacts.boss {
            self.hit_boss(from_below, on_event);
        }
        if contacts.paddle {
            self.end_rally();
        }
        turn.into_iter().for_each(on_event);
    }

    /// A ball has touched the paddle.
    fn end_rally(&mut self) {
        self.rewards.streak = 0;
        if self.category.mode != Mode::Classic {
            self.field.swap_day_and_night(&clear_of(&self.balls));
        }
    }

    pub(super) fn move_bricks(&mut self) {
        let fits = clear_of(&self.balls);
        self.field.grow(&fits);
        self.most_bricks = self.most_bricks.max(self.field.breakable());
        if self.ticks_played.is_multiple_of(TICKS_PER_SLIDE) {
            self.field.slide(&fits);
        }
        if let Some(feed) = &mut self.feed
            && feed.advance(
                &mut self.field,
                self.ticks_played,
                self.rules.endless_has_worlds,
                &fits,
            )
            && self.speed < ENDLESS_TOP_SPEED
        {
            self.speed += Fixed::ratio(1, TICKS_PER_SECOND as i32);
        }
    }
}

pub(super) fn clear_of(balls: &[Ball]) -> impl Fn(&Field) -> bool {
    |field| balls.iter().all(|ball| field.is_clear(ball.area()))
}
