//! The game in a real window. It needs Linux and the programs that `docs/testing.md` lists.

mod desktop;
mod keyboard;
mod playing;
mod sound;
#[path = "../support/mod.rs"]
pub mod support;
mod surface;
mod twins;
mod wayland;
