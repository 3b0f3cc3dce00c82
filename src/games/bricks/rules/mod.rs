//! The rules and the physics. Positions are in court units from its top left corner: a brick is 16 by 8.

mod ball;
mod beam;
mod boss;
mod brick;
mod catching;
mod cell;
mod difficulty;
mod drop;
mod endless;
mod field;
mod fighting;
mod firing;
mod laser;
mod last_bricks;
mod motion;
mod moving;
mod odds;
mod paddle;
mod physics;
mod powers;
mod rewards;
mod round;
mod round_rules;
mod rulebook;
pub mod save;
#[cfg(test)]
mod tests;
mod validity;

pub use ball::{Ball, Heading};
pub use beam::{BEAM_REACH, Beam, Leg, Path, Target};
pub use boss::{Attack, Boss, FIGHTS, Fights, Gait, Guard, Hazard, Phase};
pub use brick::{Bonus, Brick, CompactKind, Kind};
pub use cell::{BRICK_HEIGHT, BRICK_WIDTH, COLUMNS, Cell, ROWS};
pub use difficulty::Tuning;
pub use drop::{Drop, Falling, Spot};
pub use endless::{DEADLINE, Feed};
pub use field::Field;
pub use motion::{Motion, Sinking};
pub use moving::TICKS_PER_SLIDE;
pub use powers::{MOST_POWERS, Power, Powers};
pub use rewards::Event;
pub use round::{Level, MOST_BALLS, MOST_LIVES, Round, Status, Steering};
pub use round_rules::{RoundRules, Rows};
pub use rulebook::Rulebook;

use crate::engine::rect::Rect;

/// The same on every screen, so that the game is too.
pub const COURT: Rect = Rect::new(0, 0, 224, 203);
/// The barrier is too near the paddle for a ball to get between them.
pub const FLOOR: Rect = Rect::new(0, 200, COURT.width, 2);
