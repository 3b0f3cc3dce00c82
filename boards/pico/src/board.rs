//! What tells one board from another.

use mipidsi::{
    models::ST7789,
    options::{ColorInversion, ColorOrder, Rotation},
};
use tricade::{Button, Screen};

/// In the place of a GPIO that is not wired.
pub const NO_PIN: u8 = u8::MAX;

/// An RP2040 with a 12 MHz crystal, a display on SPI, and buttons. Numbers are GPIOs.
pub struct Board {
    pub screen: Screen,
    pub rotation: Rotation,
    pub inversion: ColorInversion,
    pub color_order: ColorOrder,
    /// Where the glass begins in the controller's memory, before rotation.
    pub offset: (u16, u16),
    /// `sck` and `mosi` must belong to the same SPI block, which they choose.
    pub sck: u8,
    pub mosi: u8,
    pub chip_select: u8,
    pub data_command: u8,
    /// [`NO_PIN`] for a display that has no such pin. It is then reset by a command.
    pub reset: u8,
    /// High lights it.
    pub backlight: u8,
    /// If it has one. It is driven by PWM.
    pub speaker: Option<u8>,
    /// Each connects its pin to ground. A button may have several pins. A board without Up is played
    /// with [three buttons](tricade::Device::ThreeButtons).
    pub buttons: &'static [(Button, u8)],
}

/// What only a few boards need to say.
pub struct Variant<M> {
    /// Any of mipidsi's models that takes RGB565.
    pub controller: M,
    /// The bus runs at the system clock over the least even number that gives no more than this.
    pub spi_hertz: u32,
    /// Whether the board's own software keeps settings in the last 4 KiB of flash.
    pub has_settings_sector: bool,
}

impl Variant<ST7789> {
    /// At the controller's limit, which is half the system clock. Asking for 60 MHz would give 31.25.
    pub const USUAL: Self = Variant {
        controller: ST7789,
        spi_hertz: 62_500_000,
        has_settings_sector: false,
    };
}

/// An RP2040 with a 12 MHz crystal, a 128x64 SSD1306 at the I2C address 0x3C, and buttons.
pub struct OledBoard {
    /// `sda` and `scl` must belong to I2C0.
    pub sda: u8,
    pub scl: u8,
    /// As a [`Board`]'s.
    pub speaker: Option<u8>,
    /// As a [`Board`]'s.
    pub buttons: &'static [(Button, u8)],
}
