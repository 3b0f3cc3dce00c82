//! The Waveshare Pico-LCD-1.3. Pressing the stick is A too, and X and Y are both Menu.

#![no_std]
#![no_main]

use mipidsi::options::{ColorInversion, ColorOrder, Rotation};
use tricade::{Button::*, Screen};

#[rp2040_hal::entry]
fn main() -> ! {
    tricade_pico::run(&tricade_pico::Board {
        screen: Screen::Square,
        rotation: Rotation::Deg90,
        inversion: ColorInversion::Inverted,
        color_order: ColorOrder::Rgb,
        offset: (0, 0),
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
            (A, 3),
            (A, 15),
            (B, 17),
            (Menu, 19),
            (Menu, 21),
        ],
    })
}
