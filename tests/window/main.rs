//! The game in a real window. It needs Linux and the programs that `docs/testing.md` lists.

mod copies;
mod daily;
mod desktop;
mod endings;
mod keyboard;
mod one_hand;
mod playing;
mod pointer;
mod sets;
mod sound;
mod sound_server;
#[path = "../support/mod.rs"]
pub mod support;
mod surface;
mod twins;
mod wayland;
