//! What holds of a round between any two ticks. A stored round is refused unless it does, and a
//! debug build checks it at every tick.

use super::{Ball, Boss, COURT, DEADLINE, MOST_LIVES, Round, Rulebook, round::MOST_SECONDS};
use crate::games::bricks::mode::Mode;
use crate::{TICKS_PER_SECOND, engine::fixed::Fixed};

/// In pixels a tick; far above any level's.
const FASTEST: Fixed = Fixed::whole(20);

impl Round {
    pub fn is_valid(&self) -> bool {
        let decided = self.lives == 0 || self.ticks_left == 0;
        let is_endless = self.category.mode == Mode::Endless;
        self.field.is_valid()
            && self.feed.is_some() == is_endless
            && self.field.motion.is_sinking() == is_endless
            && (self.field.rulebook == Rulebook::Own || self.category.mode == Mode::Classic)
            && self.field.lowest_edge() < DEADLINE
            && self
                .boss
                .as_ref()
                .is_none_or(|boss| self.category.mode == Mode::Campaign && boss.is_valid())
            && self.paddle.is_valid()
            && self.beam.is_valid()
            && self.powers.is_valid()
            && self.rewards.is_valid()
            && self.lives <= MOST_LIVES
            && self.ticks_left <= MOST_SECONDS * TICKS_PER_SECOND
            && (Fixed::ONE..=FASTEST).contains(&self.speed)
            && (decided || !self.balls.is_empty())
            && self
                .balls
                .iter()
                .all(|ball| ball.is_valid() && self.is_in_the_open(ball))
            && self.bolts.iter().all(|&tip| COURT.contains(tip.into()))
    }

    fn is_in_the_open(&self, ball: &Ball) -> bool {
        let bodies = [self.paddle.solid(), self.boss.as_ref().map(Boss::area)];
        bodies
            .iter()
            .flatten()
            .all(|body| !body.overlaps(ball.area()))
            && self.field.is_clear(ball.area())
    }
}
