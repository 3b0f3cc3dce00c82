//! Colours, and the palette that the screens share.

use embedded_graphics::pixelcolor::{Rgb565, RgbColor};

pub type Color = Rgb565;

pub const NIGHT: Color = rgb(0x101428);
pub const SHADOW: Color = rgb(0x080814);
pub const PANEL: Color = rgb(0x202848);
pub const RAISED: Color = rgb(0x384470);
pub const EDGE: Color = rgb(0x5868A0);
pub const MUTED: Color = rgb(0xA8B4D8);
pub const WHITE: Color = rgb(0xF8F8F8);
pub const GOLD: Color = rgb(0xF8C838);
pub const GOOD: Color = rgb(0x58DCB0);
pub const BAD: Color = rgb(0xF8847C);

/// For plain bricks, confetti and the logo's stripes.
pub const RAINBOW: [Color; 8] = [
    rgb(0xE84048),
    rgb(0xF88830),
    rgb(0xF8D040),
    rgb(0x60C850),
    rgb(0x48D0E0),
    rgb(0x4078E8),
    rgb(0x9858E0),
    rgb(0xF878B8),
];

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

pub fn lighter(color: Color) -> Color {
    mix(color, WHITE, 3)
}

pub fn darker(color: Color) -> Color {
    mix(color, SHADOW, 3)
}
