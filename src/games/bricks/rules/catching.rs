//! Drops on their way down, and what catching one does.

use super::{
    COURT, Drop, Event, Falling, Heading, MOST_LIVES, Round, Rulebook, powers::Timing,
    round::MOST_SECONDS,
};
use crate::engine::{rect::Rect, scheduler::TICKS_PER_SECOND};

const EXTRA_SECONDS: u32 = 20;
/// The least tilt at which the halves of a split ball part.
const SPLIT_TILT: i32 = 20;

impl Round {
    pub(super) fn move_drops(&mut self) {
        let paddle = self.paddle.area().center().x;
        self.rewards.falling.retain_mut(|falling| {
            falling.fall(self.powers.attracts(falling.drop).then_some(paddle));
            falling.area().y < COURT.bottom()
        });
    }

    /// `swept` is all that the paddle has covered in this tick.
    pub(super) fn catch_drops(&mut self, swept: Rect, on_event: &mut dyn FnMut(Event)) {
        while let Some(index) = self
            .rewards
            .falling
            .iter()
            .position(|f| f.area().overlaps(swept))
        {
            let falling = self.rewards.falling.remove(index);
            self.take(falling, on_event);
            while falling.drop == Drop::Joker
                && let Some(other) = self.rewards.falling.pop()
            {
                if other.drop.is_good() || other.drop == Drop::Longer {
                    self.take(other, on_event);
                    self.apply(other.drop);
                }
            }
            on_event(Event::Caught(falling.drop));
        }
    }

    fn take(&mut self, falling: Falling, on_event: &mut dyn FnMut(Event)) {
        self.apply(falling.drop);
        if falling.drop == Drop::Key
            && let Some(strike) = self.field.unlock(falling.area().center().x)
        {
            self.with_scorer(on_event).1.collect(strike);
        }
    }

    pub(super) fn apply(&mut self, drop: Drop) {
        match drop {
            Drop::Split => self.split(),
            Drop::Life => self.lives = MOST_LIVES.min(self.lives + 1),
            Drop::Time => {
                let extended = self.ticks_left + EXTRA_SECONDS * TICKS_PER_SECOND;
                self.ticks_left = extended.min(MOST_SECONDS * TICKS_PER_SECOND);
            }
            Drop::Points(_) => self.rewards.award(drop.points().into()),
            Drop::Reset => self.powers = Default::default(),
            Drop::Longer => self.powers.extend_all(),
            Drop::Wide | Drop::Narrow if self.timing() == Timing::OfASet => self
                .paddle
                .step_width(if drop == Drop::Wide { 1 } else { -1 }),
            other => self.powers.grant(other, self.timing()),
        }
    }

    fn timing(&self) -> Timing {
        match self.field.rulebook {
            Rulebook::Lbreakout if self.rules.has_set_drop_times => Timing::OfASet,
            _ if self.terms().has_classic_drops() => Timing::Restarting,
            _ => Timing::Adding,
        }
    }

    fn split(&mut self) {
        let mut twin = self.balls[self.random.index(self.balls.len())];
        let tilt = twin.heading.tilt();
        twin.heading =
            Heading::new(tilt.abs().max(SPLIT_TILT), twin.heading.rising).toward(-tilt.signum());
        twin.stuck_at = None;
        // With no room for another ball, the drop does nothing.
        self.balls.push(twin).ok();
    }
}
