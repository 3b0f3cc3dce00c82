//! The Pimoroni Pico Display. Its lower buttons, B and Y, are Left and Right, and X is Menu.

#![no_std]
#![no_main]

use mipidsi::options::{ColorInversion, ColorOrder, Rotation};
use tricade::{Button::*, Screen};
use tricade_pico::{Board, NO_PIN};

#[rp2040_hal::entry]
fn main() -> ! {
    let board = Board {
        screen: Screen::sized::<240, 135>(),
        rotation: Rotation::Deg90,
        inversion: ColorInversion::Inverted,
        color_order: ColorOrder::Rgb,
        offset: (52, 40),
        sck: 18,
        mosi: 19,
        chip_select: 17,
        data_command: 16,
        reset: NO_PIN,
        backlight: 20,
        speaker: None,
        buttons: &[(A, 12), (Left, 13), (Menu, 14), (Right, 15)],
    };
    tricade_pico::run_with_lamps(&board, &[6, 7, 8])
}
