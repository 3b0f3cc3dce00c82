//! The palette of one bit, which all skins share.

use crate::engine::color::Color;
use embedded_graphics::pixelcolor::RgbColor;

pub const DARK: Color = Color::BLACK;
pub const LIT: Color = Color::WHITE;
