//! How the tray and the tiles look, in each theme.

mod full;
mod mono;
mod parts;

pub use parts::{Skin, Tile};

use crate::{engine::canvas::Canvas, game::Skins};

pub const SKINS: Skins = Skins {
    full: &(&full::Full as &dyn Skin),
    mono: &(&mono::Mono as &dyn Skin),
};

pub fn of(canvas: &Canvas) -> &'static dyn Skin {
    canvas.own_skin()
}
