//! How a piece looks.

use super::rules::Side;
use crate::engine::{
    canvas::{Canvas, Figure},
    color::{Color, mix, rgb},
    rect::Rect,
};

#[derive(Hash)]
pub struct Piece {
    pub side: Side,
    /// A square with odd sides.
    pub area: Rect,
}

pub const fn fill(side: Side) -> Color {
    match side {
        Side::Blue => rgb(0xADD8E6),
        Side::Green => rgb(0x90EE90),
    }
}

const fn outline(side: Side) -> Color {
    match side {
        Side::Blue => rgb(0x0000FF),
        Side::Green => rgb(0x008000),
    }
}

impl Figure for Piece {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (area, ink) = (self.area, outline(self.side));
        let rim = 1 + area.width / 20;
        canvas.disc(area, ink);
        // Lit from the top left, as the tiles and the bricks are.
        let (face, shade) = (area.inset(rim, rim), (area.width / 16).min(1));
        canvas.disc(face, mix(fill(self.side), ink, 2));
        canvas.disc(
            face.inset(shade, shade).moved(-shade, -shade),
            fill(self.side),
        );

        // A ring for blue and a cross for green, so that the sides differ without colour.
        let span = (area.width * 4 / 9) | 1;
        let mark = Rect::around(area.center(), span, span);
        match self.side {
            // A ring this small would pass for a cross.
            Side::Blue if span < 7 => canvas.fill(Rect::around(area.center(), 3, 3), ink),
            Side::Blue => {
                canvas.disc(mark, ink);
                canvas.disc(mark.inset(rim, rim), fill(self.side));
            }
            Side::Green => {
                let stroke = (span / 4) | 1;
                canvas.fill(Rect::around(area.center(), span, stroke), ink);
                canvas.fill(Rect::around(area.center(), stroke, span), ink);
            }
        }
    }
}
