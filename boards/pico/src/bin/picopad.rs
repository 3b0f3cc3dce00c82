//! The Pajenicko PicoPad. X and Y are both Menu.

#![no_std]
#![no_main]

use mipidsi::options::{ColorInversion, ColorOrder, Rotation};
use tricade::{Button::*, Screen};
use tricade_pico::{Board, Variant};

#[rp2040_hal::entry]
fn main() -> ! {
    let variant = Variant {
        has_settings_sector: true,
        ..Variant::USUAL
    };
    tricade_pico::run_variant(
        &Board {
            screen: Screen::Wide,
            rotation: Rotation::Deg90,
            inversion: ColorInversion::Inverted,
            color_order: ColorOrder::Rgb,
            offset: (0, 0),
            sck: 18,
            mosi: 19,
            chip_select: 21,
            data_command: 17,
            reset: 20,
            backlight: 16,
            speaker: Some(15),
            buttons: &[
                (Up, 4),
                (Down, 5),
                (Left, 3),
                (Right, 2),
                (A, 7),
                (B, 6),
                (Menu, 9),
                (Menu, 8),
            ],
        },
        variant,
    )
}
