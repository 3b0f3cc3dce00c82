//! Silhouettes along the bottom of an area, drawn in the source as a line of text.

use super::Shape;
use crate::engine::{color::Color, rect::Rect};
use embedded_graphics::prelude::*;

/// Heights from `a`, which is none, to `z`, spread evenly across.
#[derive(Clone, Copy, Hash)]
pub enum Skyline {
    Sloped(&'static [u8]),
    Stepped(&'static [u8]),
}

/// A skyline, filled down to the bottom of `area`.
#[derive(Hash)]
pub struct Silhouette {
    pub skyline: Skyline,
    pub area: Rect,
    /// In half pixels, for each step from `a`.
    pub rise: i32,
    pub color: Color,
}

impl Silhouette {
    /// A function from the x of a column to the y of its top.
    fn outline(&self) -> impl Fn(i32) -> i32 {
        let (heights, is_sloped) = match self.skyline {
            Skyline::Sloped(heights) => (heights, true),
            Skyline::Stepped(heights) => (heights, false),
        };
        let (area, rise) = (self.area, self.rise);
        // In 65536ths of a letter, since a Cortex-M0 cannot divide for each column.
        let pace = ((heights.len() as i32 - i32::from(is_sloped)) << 16) / area.width + 1;
        let height = move |index: i32| (rise * i32::from(heights[index as usize] - b'a')) >> 1;
        move |x| {
            let place = (x - area.x) * pace;
            let left = height(place >> 16);
            let climb = if is_sloped {
                height((place >> 16) + 1) - left
            } else {
                0
            };
            area.bottom() - left - ((climb * (place & 0xFFFF)) >> 16)
        }
    }
}

impl Shape for Silhouette {
    fn bounds(&self) -> Rect {
        self.area
            .bottom_rows(self.area.height.min(self.rise * i32::from(b'z' - b'a') / 2))
    }
}

impl Drawable for Silhouette {
    type Color = Color;
    type Output = ();

    fn draw<D: DrawTarget<Color = Color>>(&self, target: &mut D) -> Result<(), D::Error> {
        let visible = self.bounds().intersection(target.bounding_box().into());
        if visible.is_empty() {
            return Ok(());
        }
        let (outline, bottom) = (self.outline(), visible.bottom());
        // Columns with the same visible top are filled together. In a strip, most are full or empty.
        let (mut start, mut top) = (visible.x, bottom);
        for x in visible.x..=visible.right() {
            let next = match x < visible.right() {
                true => outline(x).max(visible.y).min(bottom),
                false => bottom,
            };
            if next != top {
                let run = Rect::new(start, top, x - start, bottom - top);
                target.fill_solid(&run.into(), self.color)?;
                (start, top) = (x, next);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::shapes::assert_draws;

    #[test]
    fn slopes_and_steps() {
        let shape = |skyline, width| Silhouette {
            skyline,
            area: Rect::new(0, 0, width, 3),
            rise: 6,
            color: Color::WHITE,
        };
        assert_draws(
            &shape(Skyline::Sloped(b"aba"), 6),
            &["......", "..##..", ".####."],
        );
        assert_draws(&shape(Skyline::Stepped(b"ab"), 4), &["..##"; 3]);
    }
}
