//! What a skin draws.

use crate::{
    engine::{canvas::Canvas, color::Color, rect::Rect},
    games::twenty48::rules::Rank,
};

#[derive(Hash)]
pub struct Tile {
    pub rank: Rank,
    pub area: Rect,
    /// The size that the number is chosen for, so that it keeps its own while the tile pops.
    pub width: i32,
    pub height: i32,
    pub is_dimmed: bool,
}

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
