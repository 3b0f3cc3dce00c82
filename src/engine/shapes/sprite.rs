//! Small pictures, drawn in the source as text.

use super::Shape;
use crate::engine::{color::Color, rect::Rect};
use core::{
    hash::{Hash, Hasher},
    iter, ptr,
};
use embedded_graphics::prelude::*;

/// Rows of equal length. A digit picks a colour from the palette; anything else is transparent.
#[derive(Clone, Copy)]
pub struct Sprite(pub &'static [&'static str]);

impl Sprite {
    pub const fn width(self) -> i32 {
        self.0[0].len() as i32
    }

    pub const fn height(self) -> i32 {
        self.0.len() as i32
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
        for y in area.intersection(target.bounding_box().into()).rows() {
            let (mut digits, mut x) = (self.sprite.0[(y - area.y) as usize].bytes(), area.x - 1);
            target.draw_iter(iter::from_fn(|| {
                loop {
                    x += 1;
                    let index = digits.next()?.wrapping_sub(b'0');
                    if let Some(&color) = self.palette.get(usize::from(index)) {
                        return Some(Pixel(Point::new(x, y), color));
                    }
                }
            }))?;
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
        for (row, digits) in (0..).zip(self.image.sprite.0) {
            for (column, digit) in (0..).zip(digits.bytes()) {
                if let Some(&color) = self
                    .image
                    .palette
                    .get(usize::from(digit.wrapping_sub(b'0')))
                {
                    let square = Rect::new(x + column * scale, y + row * scale, scale, scale);
                    target.fill_solid(&square.into(), color)?;
                }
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
            sprite: Sprite(&["000", "0.0", "..1"]),
            center: Point::zero(),
            palette: &[Color::WHITE, Color::RED],
        };
        assert_draws(&image, &[".#", ".R"]);
        assert_draws(&Enlarged { image, scale: 2 }, &[".##", ".RR", ".RR"]);
    }
}
