//! A Raspberry Pi Pico with a loose SSD1306, seven buttons and, if you like, a piezo speaker.

#![no_std]
#![no_main]

use tricade::Button::*;

#[rp2040_hal::entry]
fn main() -> ! {
    tricade_pico::run_oled(&tricade_pico::OledBoard {
        sda: 4,
        scl: 5,
        speaker: Some(15),
        buttons: &[
            (Up, 6),
            (Down, 7),
            (Left, 8),
            (Right, 9),
            (A, 10),
            (B, 11),
            (Menu, 12),
        ],
    })
}
