//! What a skin draws, and the shapes that both have.

use crate::{
    engine::{canvas::Canvas, color::Color, rect::Rect},
    games::connect4::rules::Side,
};

/// The game's own colours, by their roles.
#[derive(Clone, Copy)]
pub enum Role {
    Side(Side),
    Legal,
    Illegal,
}

pub trait Skin: Sync {
    fn color(&self, role: Role) -> Color;

    /// The band that the row lies on.
    fn band(&self, canvas: &mut Canvas, area: Rect);

    /// In a square with odd sides.
    fn piece(&self, canvas: &mut Canvas, side: Side, area: Rect);

    /// Under the three pieces in `area`.
    fn selection(&self, canvas: &mut Canvas, area: Rect, is_legal: bool);

    /// Round the three pieces that a click would select.
    fn preview(&self, canvas: &mut Canvas, area: Rect, is_legal: bool);

    /// For the three pieces that were moved last.
    fn last_move(&self, canvas: &mut Canvas, area: Rect);

    /// What a player is called, by how their pieces look.
    fn name(&self, side: Side) -> &'static str;
}

/// The square in the middle of a piece that its mark fills.
pub fn mark_area(piece: Rect) -> Rect {
    let span = (piece.width * 4 / 9) | 1;
    Rect::around(piece.center(), span, span)
}

pub fn draw_cross(canvas: &mut Canvas, area: Rect, color: Color) {
    let stroke = (area.width / 4) | 1;
    canvas.fill(Rect::around(area.center(), area.width, stroke), color);
    canvas.fill(Rect::around(area.center(), stroke, area.height), color);
}
