//! What the test suites share.

mod displays;
pub mod mangle;
mod picture;
mod player;

pub use displays::{NAMED_SCREENS, header_for, random_display};
pub use picture::Picture;
pub use player::{Player, Ran, run, signal, tricade};
