//! What holds of a round between any two ticks. A stored round is refused unless it does, and a
//! debug build checks it at every tick.

use super::{Ball, COURT, MOST_LIVES, Round, round::MOST_SECONDS};
use crate::{TICKS_PER_SECOND, engine::fixed::Fixed};

/// In pixels a tick; far above any level's.
const FASTEST: Fixed = Fixed::whole(20);

impl Round {
    pub fn is_valid(&self) -> bool {
        let decided = self.lives == 0 || self.ticks_left == 0;
        self.field.is_valid()
            && self.paddle.is_valid()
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
        !ball.area().overlaps(self.paddle.area()) && self.field.is_clear(ball.area())
    }
}
