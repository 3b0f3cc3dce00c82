//! Blocks that are lit from the top left.

use super::Shape;
use crate::engine::{color::Color, rect::Rect};
use embedded_graphics::prelude::*;

#[derive(Hash)]
pub struct Bevel {
    pub area: Rect,
    pub face: Color,
    pub light: Color,
    pub shade: Color,
}

impl Shape for Bevel {
    fn bounds(&self) -> Rect {
        self.area
    }
}

impl Drawable for Bevel {
    type Color = Color;
    type Output = ();

    fn draw<D: DrawTarget<Color = Color>>(&self, target: &mut D) -> Result<(), D::Error> {
        let middle = self.area.inset(0, 1);
        target.fill_solid(&middle.into(), self.face)?;
        target.fill_solid(&middle.left_columns(1).into(), self.light)?;
        target.fill_solid(&middle.right_columns(1).into(), self.shade)?;
        target.fill_solid(&self.area.top_rows(1).into(), self.light)?;
        target.fill_solid(&self.area.bottom_rows(1).into(), self.shade)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::shapes::assert_draws;

    #[test]
    fn the_top_and_the_left_are_light() {
        let bevel = Bevel {
            area: Rect::new(0, 0, 4, 3),
            face: Color::GREEN,
            light: Color::WHITE,
            shade: Color::BLUE,
        };
        assert_draws(&bevel, &["####", "#GGB", "BBBB"]);
    }
}
