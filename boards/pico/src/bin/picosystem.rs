//! The Pimoroni PicoSystem. X and Y are both Menu.

#![no_std]
#![no_main]

use mipidsi::options::{ColorInversion, ColorOrder, Rotation};
use tricade::{Button::*, Screen};
use tricade_pico::Board;

/// Its maker sets the piezo's volume by pulses from nothing up to this, at any pitch.
const WIDEST_PULSE_MICROS: u32 = 100;

#[rp2040_hal::entry]
fn main() -> ! {
    let board = Board {
        screen: Screen::Square,
        rotation: Rotation::Deg0,
        inversion: ColorInversion::Inverted,
        color_order: ColorOrder::Rgb,
        offset: (0, 0),
        sck: 6,
        mosi: 7,
        chip_select: 5,
        data_command: 9,
        reset: 4,
        backlight: 12,
        speaker: Some(11),
        buttons: &[
            (Up, 23),
            (Down, 20),
            (Left, 22),
            (Right, 21),
            (A, 18),
            (B, 19),
            (Menu, 17),
            (Menu, 16),
        ],
    };
    tricade_pico::run_with_piezo(&board, WIDEST_PULSE_MICROS)
}
