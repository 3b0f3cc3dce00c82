//! What the test suites share.

pub mod mangle;
mod picture;
mod player;

pub use picture::Picture;
pub use player::{Player, Ran, run, signal, tricade};
