//! How the tray and the tiles look, in each theme.

mod full;
mod mono;

use super::tile::Tile;
use crate::engine::{canvas::Canvas, color::Color, rect::Rect};

pub static FULL: &dyn Skin = &full::Full;
pub static MONO: &dyn Skin = &mono::Mono;

pub trait Skin: Sync {
    /// It need not fill its corners.
    fn tray(&self, canvas: &mut Canvas, area: Rect);

    /// A cell with no tile.
    fn hollow(&self, canvas: &mut Canvas, area: Rect);

    /// All but its number. Gives the area that the number is centred in, and its colour.
    fn tile(&self, canvas: &mut Canvas, tile: &Tile) -> (Rect, Color);

    /// Behind the points that have just been gained. Gives their colour.
    fn gain(&self, canvas: &mut Canvas, area: Rect) -> Color;
}

pub fn of(canvas: &Canvas) -> &'static dyn Skin {
    canvas.platform.skin::<dyn Skin>()
}
