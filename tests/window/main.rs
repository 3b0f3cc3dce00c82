//! The game in a real window. It needs Linux and the programs that `docs/testing.md` lists.

mod desktop;
mod endings;
mod keyboard;
mod playing;
mod pointer;
mod sound;
#[path = "../support/mod.rs"]
pub mod support;
mod surface;
mod twins;
mod wayland;
