//! Silhouettes along the bottom of an area, drawn in the source as a line of text.

use super::Canvas;
use crate::engine::{color::Color, rect::Rect};
use embedded_graphics::prelude::*;

/// In pixels, for each step from `a`.
const RISE: i32 = 3;

/// Heights from `a`, which is none, to `z`, spread evenly across.
#[derive(Clone, Copy, Hash)]
pub enum Skyline {
    Sloped(&'static [u8]),
    Stepped(&'static [u8]),
}

impl Canvas<'_> {
    pub fn skyline(&mut self, skyline: Skyline, area: Rect, color: Color) {
        let (heights, sloped) = match skyline {
            Skyline::Sloped(heights) => (heights, true),
            Skyline::Stepped(heights) => (heights, false),
        };
        let area = area.bottom_rows(area.height.min(RISE * 25));
        self.mark(area, (skyline, color), |strip| {
            // In 65536ths of a letter, since a Cortex-M0 cannot divide for each column.
            let pace = ((heights.len() as i32 - i32::from(sloped)) << 16) / area.width + 1;
            let height = |index: i32| RISE * i32::from(heights[index as usize] - b'a');
            let top = |x: i32| {
                let place = (x - area.x) * pace;
                let left = height(place >> 16);
                let climb = if sloped {
                    height((place >> 16) + 1) - left
                } else {
                    0
                };
                area.bottom() - left - ((climb * (place & 0xFFFF)) >> 16)
            };
            strip.fill_columns(top, color.into_storage());
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{canvas::ascii, color::WHITE};

    #[test]
    #[rustfmt::skip]
    fn slopes_and_steps() {
        let picture = ascii(10, 3, |canvas| {
            canvas.skyline(Skyline::Sloped(b"aba"), Rect::new(0, 0, 6, 3), WHITE);
            canvas.skyline(Skyline::Stepped(b"ab"), Rect::new(6, 0, 4, 3), WHITE);
        });
        assert_eq!(picture, [
            "........##",
            "..##....##",
            ".####...##",
        ]);
    }
}
