//! What the test suites share.

mod displays;
pub mod mangle;

mod player;

pub use displays::{BUTTONS, NAMED_SCREENS, header_for, random_display};
pub use player::{Player, Ran, run, signal, tricade};
pub use tricade::testing::Picture;
