//! What the test suites share.

mod picture;
mod player;

pub use picture::Picture;
pub use player::{Player, Ran, run, tricade};
