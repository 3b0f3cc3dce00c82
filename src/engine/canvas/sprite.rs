//! Small pictures, drawn in the source as text.

use super::Canvas;
use crate::engine::{color::Color, rect::Rect};
use core::ptr;
use embedded_graphics::prelude::*;

/// Rows of equal length. A digit picks a colour from the palette; anything else is transparent.
#[derive(Clone, Copy)]
pub struct Sprite(pub &'static [&'static str]);

impl Canvas<'_> {
    pub fn sprite(&mut self, Sprite(rows): Sprite, center: Point, palette: &[Color]) {
        let area = Rect::around(center, rows[0].len() as i32, rows.len() as i32);
        self.mark(area, (ptr::from_ref(rows), palette), |strip| {
            strip.each_row(area, |at, pixels| {
                let row = rows[(at.y - area.y) as usize].as_bytes();
                for (pixel, digit) in pixels.iter_mut().zip(&row[(at.x - area.x) as usize..]) {
                    if let Some(color) = palette.get(usize::from(digit.wrapping_sub(b'0'))) {
                        *pixel = color.into_storage();
                    }
                }
            });
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{canvas::ascii, color::WHITE};

    #[test]
    fn a_sprite_is_centred_clipped_and_transparent() {
        let sprite = Sprite(&["000", "0.0", "..0"]);
        let picture = ascii(3, 2, |canvas| {
            canvas.sprite(sprite, Point::zero(), &[WHITE])
        });
        assert_eq!(picture, [".#.", ".#."]);
    }
}
