//! The laser's bolts.

use super::{Cell, Drop, Event, Round, field::Force};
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
        self.bolts.retain_mut(|(x, y)| {
            *y -= BOLT_SPEED;
            let Some(cell) =
                Cell::at(Point::new(*x, *y)).filter(|&cell| self.field.get(cell).is_some())
            else {
                return *y >= 0;
            };
            if let Some(strike) = self.field.strike(cell, Force::Knock) {
                self.rewards.collect(strike, on_event);
            }
            false
        });
    }
}
