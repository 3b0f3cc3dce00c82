//! The Waveshare Pico-LCD-1.14. Pressing the stick is Menu.

#![no_std]
#![no_main]

use mipidsi::options::{ColorInversion, ColorOrder, Rotation};
use tricade::{Button::*, Screen};
use tricade_pico::Board;

#[rp2040_hal::entry]
fn main() -> ! {
    tricade_pico::run(&Board {
        screen: Screen::sized::<240, 135>(),
        rotation: Rotation::Deg90,
        inversion: ColorInversion::Inverted,
        color_order: ColorOrder::Rgb,
        offset: (52, 40),
        sck: 10,
        mosi: 11,
        chip_select: 9,
        data_command: 8,
        reset: 12,
        backlight: 13,
        speaker: None,
        buttons: &[
            (Up, 2),
            (Down, 18),
            (Left, 16),
            (Right, 20),
            (A, 15),
            (B, 17),
            (Menu, 3),
        ],
    })
}
