//! Keeps the hunt for a level's last bricks short, where there is no beam.

use super::{BRICK_WIDTH, COLUMNS, Cell, Drop, Kind, ROWS, Round};
use crate::TICKS_PER_SECOND;
use embedded_graphics::geometry::Point;

const FEW_BRICKS: u8 = 5;
const TICKS_BETWEEN_GIFTS: u32 = 4 * TICKS_PER_SECOND;
/// Low enough to arrive soon, and high enough to be seen coming.
const GIFT_HEIGHT: i32 = 100;

impl Round {
    /// Drops a laser above the paddle; or a fireball, if no bolt could reach a brick.
    pub(super) fn help_with_the_last_bricks(&mut self) {
        let is_due = self.ticks_left.is_multiple_of(TICKS_BETWEEN_GIFTS);
        if !is_due || !(1..=FEW_BRICKS).contains(&self.field.breakable()) {
            return;
        }
        let can_be_shot = (0..COLUMNS as u8).any(|column| {
            let mut upward = (0..ROWS as u8).rev();
            let lowest = upward.find_map(|row| {
                self.field
                    .get(Cell { column, row })
                    .filter(|brick| !matches!(brick.kind, Kind::Portal(_) | Kind::Bud))
            });
            lowest.is_some_and(|brick| brick.kind.is_breakable() && brick.kind != Kind::Shield)
        });
        let gift = if can_be_shot {
            Drop::Laser
        } else {
            Drop::Fireball
        };
        if !self.powers.has(gift) {
            let column = self.paddle.area().center().x / BRICK_WIDTH;
            self.rewards.release(
                Point::new(column * BRICK_WIDTH + BRICK_WIDTH / 2, GIFT_HEIGHT),
                gift,
            );
        }
    }
}
