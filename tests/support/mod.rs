//! What the test suites share.

mod displays;
mod levels;
pub mod mangle;
mod player;

pub use displays::{BUTTONS, NAMED_SCREENS, header_for, random_display};
pub use levels::{ANOTHER_GAME, FUSE, level_set};
pub use player::{Player, Ran, at_home, clicks, run, signal, tricade};
pub use tricade::testing::Picture;
