//! Colours, and mixing them. Which colour a thing has is up to the theme.

use embedded_graphics::pixelcolor::{Rgb565, RgbColor};

pub type Color = Rgb565;

/// The panel's nearest colour to `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color::new(red >> 3, green >> 2, blue >> 3)
}

/// `from`, taken `eighths` of the way to `to`.
pub fn mix(from: Color, to: Color, eighths: u16) -> Color {
    let channel =
        |from: u8, to: u8| ((u16::from(from) * (8 - eighths) + u16::from(to) * eighths) / 8) as u8;
    Color::new(
        channel(from.r(), to.r()),
        channel(from.g(), to.g()),
        channel(from.b(), to.b()),
    )
}
