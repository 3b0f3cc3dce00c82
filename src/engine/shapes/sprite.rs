//! Small pictures, drawn in the source as text.

use super::Shape;
use crate::engine::{color::Color, rect::Rect};
use core::{
    hash::{Hash, Hasher},
    ops::Range,
    ptr, slice,
};
use embedded_graphics::prelude::*;

/// Makes a [`Sprite`] of rows of equal length. A digit picks a colour from the palette, and a dot is transparent.
macro_rules! sprite {
    ($($row:literal),+ $(,)?) => {{
        use $crate::engine::shapes::Sprite;
        const ROWS: &[&str] = &[$($row),+];
        const PACKED: [u8; Sprite::packed_length(ROWS)] = Sprite::pack(ROWS);
        Sprite(&PACKED)
    }};
}
pub(crate) use sprite;

const HEADER_BYTES: usize = 2;

/// Its width, its height, and then its rows. Each byte is two pixels: 0 where it is transparent, and otherwise
/// a colour's number, from 1. As text it would take four times the flash.
#[derive(Clone, Copy)]
pub struct Sprite(pub &'static [u8]);

impl Sprite {
    pub const fn packed_length(rows: &[&str]) -> usize {
        HEADER_BYTES + rows[0].len().div_ceil(2) * rows.len()
    }

    pub const fn pack<const LENGTH: usize>(rows: &[&str]) -> [u8; LENGTH] {
        let (width, mut packed, mut pixel) = (rows[0].len(), [0; LENGTH], 0);
        (packed[0], packed[1]) = (width as u8, rows.len() as u8);
        while pixel < width * rows.len() {
            let (row, column) = (pixel / width, pixel % width);
            assert!(rows[row].len() == width, "the rows must be of equal length");
            if let digit @ b'0'..=b'9' = rows[row].as_bytes()[column] {
                packed[HEADER_BYTES + row * width.div_ceil(2) + column / 2] |=
                    (digit - b'0' + 1) << (column % 2 * 4);
            }
            pixel += 1;
        }
        packed
    }

    pub const fn width(self) -> i32 {
        self.0[0] as i32
    }

    pub const fn height(self) -> i32 {
        self.0[1] as i32
    }

    /// Into the palette, or past its end where it is transparent.
    #[inline(always)] // It is called for each pixel.
    pub fn index(self, column: i32, row: i32) -> usize {
        let pair = self.0[HEADER_BYTES + row as usize * self.row_bytes() + column as usize / 2];
        let number = pair >> (column as usize % 2 * 4) & 0xF;
        usize::from(number).wrapping_sub(1)
    }

    #[inline(always)]
    fn row_bytes(self) -> usize {
        usize::from(self.0[0]).div_ceil(2)
    }

    #[inline(always)]
    fn pixels(self, rows: Range<i32>, palette: &[Color]) -> Pixels<'_> {
        let start = HEADER_BYTES + rows.start as usize * self.row_bytes();
        Pixels {
            bytes: self.0[start..][..rows.len() * self.row_bytes()].iter(),
            pair: 0,
            at: Point::new(-2, rows.start),
            width: self.width(),
            palette,
        }
    }
}

/// Each pixel that shows, from the sprite's corner. Built for size, `filter_map` makes a call for each.
struct Pixels<'a> {
    bytes: slice::Iter<'static, u8>,
    /// What is left of the last of them, and the place of its first pixel.
    pair: u8,
    at: Point,
    width: i32,
    palette: &'a [Color],
}

impl Iterator for Pixels<'_> {
    type Item = Pixel<Color>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            while self.pair == 0 {
                self.pair = *self.bytes.next()?;
                self.at.x += 2;
                if self.at.x >= self.width {
                    self.at = Point::new(0, self.at.y + 1);
                }
            }
            let (x, number);
            (x, number, self.pair) = match self.pair & 0xF {
                0 => (self.at.x + 1, self.pair >> 4, 0),
                first => (self.at.x, first, self.pair - first),
            };
            if let Some(&color) = self.palette.get(usize::from(number) - 1) {
                return Some(Pixel(Point::new(x, self.at.y), color));
            }
        }
    }
}

/// Sprites are constants, so their address identifies them.
impl Hash for Sprite {
    fn hash<H: Hasher>(&self, state: &mut H) {
        ptr::hash(self.0, state);
    }
}

/// A sprite in its place and its colours.
#[derive(Hash)]
pub struct SpriteImage<'a> {
    pub sprite: Sprite,
    pub center: Point,
    pub palette: &'a [Color],
}

impl Shape for SpriteImage<'_> {
    fn bounds(&self) -> Rect {
        Rect::around(self.center, self.sprite.width(), self.sprite.height())
    }
}

impl Drawable for SpriteImage<'_> {
    type Color = Color;
    type Output = ();

    fn draw<D: DrawTarget<Color = Color>>(&self, target: &mut D) -> Result<(), D::Error> {
        let area = self.bounds();
        let clip = Rect::from(target.bounding_box());
        let rows =
            (clip.y - area.y).clamp(0, area.height)..(clip.bottom() - area.y).min(area.height);
        let pixels = self.sprite.pixels(rows, self.palette);
        target.draw_iter(pixels.map(|Pixel(at, color)| Pixel(at + area.top_left(), color)))
    }
}

/// A sprite with each of its pixels as a square of `scale`.
#[derive(Hash)]
pub struct Enlarged<'a> {
    pub image: SpriteImage<'a>,
    pub scale: i32,
}

impl Shape for Enlarged<'_> {
    fn bounds(&self) -> Rect {
        let Rect { width, height, .. } = self.image.bounds();
        Rect::around(self.image.center, width * self.scale, height * self.scale)
    }
}

impl Drawable for Enlarged<'_> {
    type Color = Color;
    type Output = ();

    fn draw<D: DrawTarget<Color = Color>>(&self, target: &mut D) -> Result<(), D::Error> {
        let (Rect { x, y, .. }, scale) = (self.bounds(), self.scale);
        let SpriteImage {
            sprite, palette, ..
        } = self.image;
        for Pixel(at, color) in sprite.pixels(0..sprite.height(), palette) {
            let square = Rect::new(x + at.x * scale, y + at.y * scale, scale, scale);
            target.fill_solid(&square.into(), color)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::shapes::assert_draws;

    #[test]
    fn a_sprite_is_centred_clipped_and_transparent() {
        let image = SpriteImage {
            sprite: sprite!["000", "0.0", "..1"],
            center: Point::zero(),
            palette: &[Color::WHITE, Color::RED],
        };
        assert_draws(&image, &[".#", ".R"]);
        assert_draws(&Enlarged { image, scale: 2 }, &[".##", ".RR", ".RR"]);
    }
}
