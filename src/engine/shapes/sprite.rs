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
        let Sprite(rows) = self.sprite;
        Rect::around(self.center, rows[0].len() as i32, rows.len() as i32)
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
    }
}
