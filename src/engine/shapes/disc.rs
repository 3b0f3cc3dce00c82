//! Filled circles.

use super::Shape;
use crate::engine::{color::Color, rect::Rect};
use embedded_graphics::{
    prelude::*,
    primitives::{Circle, ContainsPoint},
};

/// The same pixels as a filled [`Circle`], which would work out all its rows for every strip.
#[derive(Hash)]
pub struct Disc {
    /// A square.
    pub area: Rect,
    pub color: Color,
}

impl Shape for Disc {
    fn bounds(&self) -> Rect {
        self.area
    }
}

impl Drawable for Disc {
    type Color = Color;
    type Output = ();

    fn draw<D: DrawTarget<Color = Color>>(&self, target: &mut D) -> Result<(), D::Error> {
        let area = self.area;
        let circle = Circle::new(area.top_left(), area.width.max(0) as u32);
        for y in area.intersection(target.bounding_box().into()).rows() {
            let outside = |&indent: &i32| !circle.contains(Point::new(area.x + indent, y));
            let indent = (0..area.width).take_while(outside).count() as i32;
            target.fill_solid(&area.inset(indent, 0).row(y).into(), self.color)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::shapes::assert_draws;

    #[test]
    fn it_is_round() {
        let (area, color) = (Rect::new(0, 0, 4, 4), Color::WHITE);
        assert_draws(&Disc { area, color }, &[".##.", "####", "####", ".##."]);
    }
}
