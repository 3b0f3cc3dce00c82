//! How the games' colours become a display's.

use crate::engine::screen::Colors;
use embedded_graphics::{pixelcolor::Rgb565, prelude::*};

/// With no more bits than this to a pixel, the theme that was made for one bit reads best.
const MOST_MONO_BITS: usize = 2;

/// For a [`FittedPanel`](crate::FittedPanel) whose target's colour has `From<Rgb565>`.
pub struct NoMap;

/// A closure, or [`NoMap`].
pub trait ColorMap<C> {
    fn map(&self, color: Rgb565) -> C;
}

impl<C: From<Rgb565>> ColorMap<C> for NoMap {
    fn map(&self, color: Rgb565) -> C {
        color.into()
    }
}

impl<C, M: Fn(Rgb565) -> C> ColorMap<C> for M {
    fn map(&self, color: Rgb565) -> C {
        self(color)
    }
}

pub const fn colors_for<C: PixelColor>() -> Colors {
    match C::Raw::BITS_PER_PIXEL {
        ..=MOST_MONO_BITS => Colors::Mono,
        _ => Colors::Full,
    }
}
