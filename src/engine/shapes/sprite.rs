//! Small pictures, drawn in the source as text.

use super::Shape;
use crate::engine::{color::Color, rect::Rect};
use core::{
    hash::{Hash, Hasher},
    ops::Range,
    ptr,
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
/// No palette has so many colours.
const TRANSPARENT: u8 = 0xF;

/// Its width, its height, and then two pixels in each byte. As text it would take four times the flash.
#[derive(Clone, Copy)]
pub struct Sprite(pub &'static [u8]);

impl Sprite {
    pub const fn packed_length(rows: &[&str]) -> usize {
        HEADER_BYTES + (rows[0].len() * rows.len()).div_ceil(2)
    }

    pub const fn pack<const LENGTH: usize>(rows: &[&str]) -> [u8; LENGTH] {
        let (width, mut packed, mut pixel) = (rows[0].len(), [0; LENGTH], 0);
        (packed[0], packed[1]) = (width as u8, rows.len() as u8);
        while pixel < width * rows.len() {
            let row = rows[pixel / width].as_bytes();
            assert!(row.len() == width, "the rows must be of equal length");
            let index = match row[pixel % width] {
                digit @ b'0'..=b'9' => digit - b'0',
                _ => TRANSPARENT,
            };
            packed[HEADER_BYTES + pixel / 2] |= index << (pixel % 2 * 4);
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
    pub const fn index(self, column: i32, row: i32) -> usize {
        let pixel = (row * self.width() + column) as usize;
        (self.0[HEADER_BYTES + pixel / 2] >> (pixel % 2 * 4) & 0xF) as usize
    }

    const fn row(self, row: i32, palette: &[Color]) -> Row<'_> {
        Row {
            sprite: self,
            row,
            columns: 0..self.width(),
            palette,
        }
    }
}

/// The column and the colour of each pixel that shows. Built for size, `filter_map` makes a call for each.
struct Row<'a> {
    sprite: Sprite,
    row: i32,
    columns: Range<i32>,
    palette: &'a [Color],
}

impl Iterator for Row<'_> {
    type Item = (i32, Color);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let column = self.columns.next()?;
            if let Some(&color) = self.palette.get(self.sprite.index(column, self.row)) {
                return Some((column, color));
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
        let visible = area.intersection(target.bounding_box().into());
        for y in visible.rows() {
            let row = Row {
                columns: visible.x - area.x..visible.right() - area.x,
                ..self.sprite.row(y - area.y, self.palette)
            };
            target.draw_iter(
                row.map(|(column, color)| Pixel(Point::new(area.x + column, y), color)),
            )?;
        }
        Ok(())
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
        for row in 0..self.image.sprite.height() {
            for (column, color) in self.image.sprite.row(row, self.image.palette) {
                let square = Rect::new(x + column * scale, y + row * scale, scale, scale);
                target.fill_solid(&square.into(), color)?;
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
