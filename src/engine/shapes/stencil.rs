//! Shapes of one colour, with a bit for each pixel.

use super::Shape;
use crate::engine::{color::Color, rect::Rect};
use core::iter;
use embedded_graphics::prelude::*;

/// A small mark, several times side by side. It is much quicker than a sprite for each.
#[derive(Hash)]
pub struct Stencil {
    /// Of them all. It is 32 pixels wide at most.
    pub area: Rect,
    /// The mark's, each with its leftmost pixel in the lowest bit.
    pub rows: &'static [u8],
    /// A bit for each column at which a mark begins.
    pub starts: u32,
    pub color: Color,
}

impl Shape for Stencil {
    fn bounds(&self) -> Rect {
        self.area
    }
}

impl Drawable for Stencil {
    type Color = Color;
    type Output = ();

    fn draw<D: DrawTarget<Color = Color>>(&self, target: &mut D) -> Result<(), D::Error> {
        let rows = self.rows.iter().map(|&row| u32::from(row) * self.starts);
        target.draw_iter(inked(self.area.top_left(), rows, self.color))
    }
}

/// The pixels whose bits are set in `rows`, each of which has its leftmost in the lowest bit.
#[inline(always)]
pub fn inked(
    corner: Point,
    mut rows: impl Iterator<Item = u32>,
    color: Color,
) -> impl Iterator<Item = Pixel<Color>> {
    let (mut x, mut y, mut ink) = (0, corner.y - 1, 0);
    iter::from_fn(move || {
        while ink == 0 {
            (x, y, ink) = (corner.x, y + 1, rows.next()?);
        }
        while ink & 1 == 0 {
            (x, ink) = (x + 1, ink >> 1);
        }
        (x, ink) = (x + 1, ink >> 1);
        Some(Pixel(Point::new(x - 1, y), color))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::shapes::assert_draws;

    #[test]
    fn a_mark_is_drawn_from_each_start() {
        let stencil = Stencil {
            area: Rect::new(0, 0, 5, 3),
            rows: &[0b10, 0, 0b11],
            starts: 0b1001,
            color: Color::WHITE,
        };
        assert_draws(&stencil, &[".#..#", ".....", "##.##"]);
    }
}
