//! What tells one board from another.

use mipidsi::options::{ColorInversion, ColorOrder, Rotation};
use tricade::{Button, Screen};

/// An RP2040 with a 12 MHz crystal, an ST7789 on SPI, and buttons. Numbers are GPIOs.
pub struct Board {
    pub screen: Screen,
    pub rotation: Rotation,
    pub inversion: ColorInversion,
    pub color_order: ColorOrder,
    /// Where the glass begins in the controller's 240x320 memory, before rotation.
    pub offset: (u16, u16),
    /// `sck` and `mosi` must belong to the same SPI block, which they choose.
    pub sck: u8,
    pub mosi: u8,
    pub chip_select: u8,
    pub data_command: u8,
    pub reset: u8,
    /// High lights it.
    pub backlight: u8,
    /// If it has one. It is driven by PWM.
    pub speaker: Option<u8>,
    /// Each connects its pin to ground. A button may have several pins.
    pub buttons: &'static [(Button, u8)],
}
