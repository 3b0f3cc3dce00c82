//! The palette of full colour, which all skins share: gold on a night sky.

use crate::engine::color::{Color, mix, rgb};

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
pub const SILVER: Color = rgb(0xC0C8E0);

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

pub fn lighter(color: Color) -> Color {
    mix(color, WHITE, 3)
}

pub fn darker(color: Color) -> Color {
    mix(color, SHADOW, 3)
}
