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
    fn top_of(&self, letter: u8) -> i32 {
        self.area.bottom() - ((self.rise * i32::from(letter - b'a')) >> 1)
    }

    /// Gives the top of each column of `visible`, within its rows, to `column`. Where a letter's
    /// columns are all alike, as in a strip most are, it gives only the first.
    fn trace<E>(
        &self,
        visible: Rect,
        mut column: impl FnMut(i32, i32) -> Result<(), E>,
    ) -> Result<(), E> {
        let (heights, slope) = match self.skyline {
            Skyline::Sloped(heights) => (heights, 1),
            Skyline::Stepped(heights) => (heights, 0),
        };
        // In 65536ths of a letter, since a Cortex-M0 cannot divide for each column.
        let pace = (((heights.len() - slope) as i32) << 16) / self.area.width + 1;
        let (lowest, highest) = heights.iter().fold((b'z', b'a'), |(low, high), &letter| {
            (low.min(letter), high.max(letter))
        });
        let within = |top: i32| top.max(visible.y).min(visible.bottom());
        if within(self.top_of(lowest)) == within(self.top_of(highest)) {
            return column(visible.x, within(self.top_of(lowest)));
        }
        let (mut x, mut place) = (visible.x, (visible.x - self.area.x) * pace);
        while x < visible.right() {
            let index = (place >> 16) as usize;
            let (left, right) = (
                self.top_of(heights[index]),
                self.top_of(heights[index + slope]),
            );
            let (first, is_level) = (x, within(left) == within(right));
            while (place >> 16) as usize == index && x < visible.right() {
                if x == first || !is_level {
                    column(
                        x,
                        within(left - (((left - right) * (place & 0xFFFF)) >> 16)),
                    )?;
                }
                (x, place) = (x + 1, place + pace);
            }
        }
        Ok(())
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
        // Columns with the same top are filled together.
        let bottom = visible.bottom();
        let (mut start, mut top) = (visible.x, bottom);
        let mut column = |x, next| {
            if next != top {
                let run = Rect::new(start, top, x - start, bottom - top);
                target.fill_solid(&run.into(), self.color)?;
                (start, top) = (x, next);
            }
            Ok(())
        };
        self.trace(visible, &mut column)?;
        column(visible.right(), bottom)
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
