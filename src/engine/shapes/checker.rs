//! Every other pixel, to blend two flat colours.

use super::Shape;
use crate::engine::{color::Color, rect::Rect};
use embedded_graphics::prelude::*;

#[derive(Hash)]
pub struct Checker {
    pub area: Rect,
    pub color: Color,
}

impl Shape for Checker {
    fn bounds(&self) -> Rect {
        self.area
    }
}

impl Drawable for Checker {
    type Color = Color;
    type Output = ();

    fn draw<D: DrawTarget<Color = Color>>(&self, target: &mut D) -> Result<(), D::Error> {
        let area = self.area.intersection(target.bounding_box().into());
        for y in area.rows() {
            // The pattern is fixed to the screen, so that strips join up.
            let first = area.x + ((area.x + y) & 1);
            let count = (area.right() - first + 1) >> 1;
            let pixel = |index| Pixel(Point::new(first + 2 * index, y), self.color);
            target.draw_iter((0..count).map(pixel))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::shapes::assert_draws;

    #[test]
    fn the_pattern_is_fixed_to_the_screen() {
        let (area, color) = (Rect::new(1, 0, 5, 2), Color::WHITE);
        assert_draws(&Checker { area, color }, &["..#.#.", ".#.#.#"]);
    }
}
