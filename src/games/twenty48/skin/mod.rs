//! How the tray and the tiles look, in each theme.

mod full;
mod mono;
mod parts;

pub use parts::{Skin, Tile};

use crate::engine::{canvas::Canvas, screen::Colors};

pub const fn of(canvas: &Canvas) -> &'static dyn Skin {
    match canvas.platform.theme.colors {
        Colors::Full => &full::Full,
        Colors::Mono => &mono::Mono,
    }
}
