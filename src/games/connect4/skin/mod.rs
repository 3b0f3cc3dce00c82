//! How the pieces and the marks round them look, in each theme.

mod full;
mod mono;
mod parts;

pub use parts::{Role, Skin};

use super::rules::Side;
use crate::engine::{
    canvas::{Canvas, Figure},
    rect::Rect,
    screen::Colors,
};

pub const fn of(canvas: &Canvas) -> &'static dyn Skin {
    match canvas.platform.theme.colors {
        Colors::Full => &full::Full,
        Colors::Mono => &mono::Mono,
    }
}

#[derive(Hash)]
pub struct Piece {
    pub side: Side,
    pub area: Rect,
}

impl Figure for Piece {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas) {
        of(canvas).piece(canvas, self.side, self.area);
    }
}
