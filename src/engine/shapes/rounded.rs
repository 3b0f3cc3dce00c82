//! Rectangles with small round corners.

use super::Shape;
use crate::engine::{color::Color, rect::Rect};
use embedded_graphics::prelude::*;

/// For each radius, how far in the rows of a corner start. Chosen by eye: true arcs look ragged
/// at this size.
const CORNERS: [&[i32]; 5] = [&[], &[1], &[2, 1], &[3, 1, 1], &[4, 2, 1, 1]];

#[derive(Hash)]
pub struct Rounded {
    pub area: Rect,
    /// From 0 to 4. It is made smaller where there is no room.
    pub radius: usize,
    pub color: Color,
}

impl Shape for Rounded {
    fn bounds(&self) -> Rect {
        self.area
    }
}

impl Drawable for Rounded {
    type Color = Color;
    type Output = ();

    fn draw<D: DrawTarget<Color = Color>>(&self, target: &mut D) -> Result<(), D::Error> {
        let Rounded { area, color, .. } = *self;
        let radius = self
            .radius
            .min(area.width.min(area.height).max(0) as usize / 2);
        let visible = Rect::from(target.bounding_box());
        for (row, &indent) in (0..).zip(CORNERS[radius]) {
            for y in [area.y + row, area.bottom() - 1 - row] {
                if visible.rows().contains(&y) {
                    target.fill_solid(&area.inset(indent, 0).row(y).into(), color)?;
                }
            }
        }
        target.fill_solid(&area.inset(0, radius as i32).into(), color)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::shapes::assert_draws;

    #[test]
    #[rustfmt::skip]
    fn the_corners_are_cut() {
        let (area, color) = (Rect::new(0, 0, 7, 5), Color::WHITE);
        assert_draws(&Rounded { area, radius: 2, color }, &[
            "..###..",
            ".#####.",
            "#######",
            ".#####.",
            "..###..",
        ]);
    }

    #[test]
    fn an_empty_one_draws_nothing() {
        let (area, color) = (Rect::new(2, 1, -1, -1), Color::WHITE);
        assert_draws(
            &Rounded {
                area,
                radius: 4,
                color,
            },
            &[],
        );
    }
}
