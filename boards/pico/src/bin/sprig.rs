//! The Hack Club Sprig. W, A, S and D are the d-pad, L is A, K is B, and I and J are both Menu.

#![no_std]
#![no_main]

use mipidsi::{
    models::ST7735s,
    options::{ColorInversion, ColorOrder, Rotation},
};
use tricade::{Button::*, Screen};
use tricade_pico::{Board, Variant};

#[rp2040_hal::entry]
fn main() -> ! {
    let variant = Variant {
        controller: ST7735s,
        spi_hertz: 30_000_000,
        has_settings_sector: false,
    };
    tricade_pico::run_variant(
        &Board {
            screen: Screen::sized::<160, 128>(),
            rotation: Rotation::Deg90,
            inversion: ColorInversion::Normal,
            color_order: ColorOrder::Rgb,
            offset: (4, 0),
            sck: 18,
            mosi: 19,
            chip_select: 20,
            data_command: 22,
            reset: 26,
            backlight: 17,
            speaker: None,
            buttons: &[
                (Up, 5),
                (Down, 7),
                (Left, 6),
                (Right, 8),
                (A, 15),
                (B, 14),
                (Menu, 12),
                (Menu, 13),
            ],
        },
        variant,
    )
}
