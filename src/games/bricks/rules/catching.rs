//! Drops on their way down, and what catching one does.

use super::{COURT, Drop, Event, Heading, MOST_LIVES, Round, round::MOST_SECONDS};
use crate::engine::{rect::Rect, scheduler::TICKS_PER_SECOND};

const EXTRA_SECONDS: u32 = 20;
/// The least tilt at which the halves of a split ball part.
const SPLIT_TILT: i32 = 20;

impl Round {
    pub(super) fn move_drops(&mut self) {
        self.rewards.falling.retain_mut(|falling| {
            falling.fall();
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
            let drop = self.rewards.falling.remove(index).drop;
            self.apply(drop);
            on_event(Event::Caught(drop));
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
            timed => self.powers.grant(timed),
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
