//! The rules and the physics. Positions are in court units from its top left corner: a brick is 16 by 8.

mod ball;
mod brick;
mod catching;
mod drop;
mod field;
mod laser;
mod last_bricks;
mod rewards;

mod paddle;
mod physics;
mod powers;
mod round;
pub mod save;
#[cfg(test)]
mod tests;
mod validity;

pub use ball::{Ball, Heading};
pub use brick::{Bonus, Brick, Kind};
pub use drop::{Drop, Falling};
pub use field::{BRICK_HEIGHT, BRICK_WIDTH, COLUMNS, Cell, Field, ROWS};
pub use powers::Power;
pub use rewards::Event;
pub use round::{Level, MOST_BALLS, MOST_LIVES, Round, Status, Steering};

use crate::engine::rect::Rect;

/// The same on every screen, so that the game is too.
pub const COURT: Rect = Rect::new(0, 0, 224, 203);
/// The barrier is too near the paddle for a ball to get between them.
pub const FLOOR: Rect = Rect::new(0, 200, COURT.width, 2);
