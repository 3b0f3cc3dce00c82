//! How the pieces and the marks round them look, in each theme.

mod full;
mod mono;
mod parts;

pub use parts::{Role, Skin};

use super::rules::Side;
use crate::{
    engine::{
        canvas::{Canvas, Figure},
        rect::Rect,
    },
    game::Skins,
};

pub const SKINS: Skins = Skins {
    full: &(&full::Full as &dyn Skin),
    mono: &(&mono::Mono as &dyn Skin),
};

pub fn of(canvas: &Canvas) -> &'static dyn Skin {
    canvas.own_skin()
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
