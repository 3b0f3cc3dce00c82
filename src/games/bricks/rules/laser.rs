//! The laser's bolts.

use super::{Drop, Event, Kind, Round, field::Force};
use embedded_graphics::geometry::Point;

/// Less than a brick's height, so that a bolt cannot jump one.
const BOLT_SPEED: i32 = 5;

impl Round {
    /// Says whether it did. With too many bolts in the air, the laser waits.
    pub(super) fn shoot(&mut self) -> bool {
        let paddle = self.paddle.area();
        let muzzles = [paddle.x + 2, paddle.right() - 3].map(|x| (x, paddle.y));
        self.powers.has(Drop::Laser) && self.bolts.extend_from_slice(&muzzles).is_ok()
    }

    pub(super) fn move_bolts(&mut self, on_event: &mut dyn FnMut(Event)) {
        let mut bolts = core::mem::take(&mut self.bolts);
        bolts.retain_mut(|(x, y)| {
            *y -= BOLT_SPEED;
            let tip = Point::new(*x, *y);
            if self
                .boss
                .as_ref()
                .is_some_and(|boss| boss.area().contains(tip))
            {
                self.hit_boss(true, on_event);
                return false;
            }
            let (field, mut scorer) = self.with_scorer(on_event);
            let Some((cell, brick)) = field.solid_at(tip) else {
                return *y >= 0;
            };
            if brick.kind != Kind::Shield
                && let Some(strike) = field.strike(cell, Force::Knock)
            {
                scorer.collect(strike);
            }
            false
        });
        self.bolts = bolts;
    }
}
