//! Triangles that point along an axis.

use super::Shape;
use crate::engine::{color::Color, input::Direction, rect::Rect};
use embedded_graphics::prelude::*;

#[derive(Hash)]
pub struct Arrow {
    pub center: Point,
    /// From its base to its tip.
    pub length: i32,
    pub toward: Direction,
    pub color: Color,
}

impl Shape for Arrow {
    fn bounds(&self) -> Rect {
        let base = 2 * self.length - 1;
        match self.toward.is_horizontal() {
            true => Rect::around(self.center, self.length, base),
            false => Rect::around(self.center, base, self.length),
        }
    }
}

impl Drawable for Arrow {
    type Color = Color;
    type Output = ();

    fn draw<D: DrawTarget<Color = Color>>(&self, target: &mut D) -> Result<(), D::Error> {
        let area = self.bounds();
        for step in 0..self.length {
            let slice = match self.toward {
                Direction::Up => area.inset(step, 0).bottom_rows(step + 1),
                Direction::Down => area.inset(step, 0).top_rows(step + 1),
                Direction::Left => area.inset(0, step).right_columns(step + 1),
                Direction::Right => area.inset(0, step).left_columns(step + 1),
            };
            target.fill_solid(&slice.into(), self.color)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::shapes::assert_draws;

    #[test]
    fn it_points_its_way() {
        let arrow = |x, y, toward| Arrow {
            center: Point::new(x, y),
            length: 3,
            toward,
            color: Color::WHITE,
        };
        assert_draws(
            &arrow(1, 2, Direction::Right),
            &["#..", "##.", "###", "##.", "#.."],
        );
        assert_draws(&arrow(2, 1, Direction::Up), &["..#..", ".###.", "#####"]);
    }
}
