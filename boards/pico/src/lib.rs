//! Tricade on an RP2040 with a display on SPI or I2C. Each file in `bin` is one board's table of pins.

#![no_std]

mod board;
mod bus;
mod chip;
mod controls;
mod display;
mod flash;
mod oled;
mod pins;
mod rom;
mod saves;
mod speaker;

pub use board::{Board, OledBoard, Variant};

use bus::Bus;
use chip::Chip;
use controls::Controls;
use core::cell::RefCell;
use display::Display;
use embedded_graphics::pixelcolor::Rgb565;
use mipidsi::models::Model;
use oled::Oled;
use rp2040_hal::fugit::HertzU32;
use tricade::{Port, Screen, StripSink};

/// The second-stage loader, which sets up the flash chip that the Pico has.
#[unsafe(link_section = ".boot2")]
#[unsafe(no_mangle)]
#[used]
static BOOT2: [u8; 256] = rp2040_boot2::BOOT_LOADER_W25Q080;

/// Plays for ever, on an ST7789.
#[inline(always)] // So that a constant screen links only its own typefaces and theme.
pub fn run(board: &Board) -> ! {
    run_variant(board, Variant::USUAL)
}

/// Plays for ever.
#[inline(always)]
pub fn run_variant<M: Model<ColorFormat = Rgb565>>(board: &Board, variant: Variant<M>) -> ! {
    let mut chip = Chip::start(board.buttons, board.speaker);
    let speed = HertzU32::Hz(variant.spi_hertz);
    let bus = Bus::new(
        board,
        &mut chip.pins,
        chip.spi,
        chip.dma,
        chip.clock,
        speed,
        &mut chip.resets,
    );
    let bus = RefCell::new(bus);
    let display = Display::new(
        board,
        variant.controller,
        &mut chip.pins,
        &bus,
        &mut chip.controls,
    );
    play(
        board.screen,
        chip.seed,
        chip.controls,
        display,
        variant.has_settings_sector,
    )
}

/// Plays for ever, on an SSD1306.
#[inline(always)]
pub fn run_oled(board: &OledBoard) -> ! {
    let mut chip = Chip::start(board.buttons, board.speaker);
    let display = Oled::new(
        board,
        &mut chip.pins,
        chip.i2c,
        chip.clock,
        &mut chip.resets,
    );
    play(oled::SCREEN, chip.seed, chip.controls, display, false)
}

#[inline(always)]
fn play(
    screen: Screen,
    seed: u64,
    mut controls: Controls,
    mut display: impl StripSink,
    has_settings_sector: bool,
) -> ! {
    let mut port = Port::new(screen, seed);
    let mut store = saves::open(has_settings_sector);
    store.restore(&mut port);
    loop {
        // After an error there is nobody to tell, and the next step sends the whole picture again.
        let _ = port.step_saving(&mut controls, &mut display, &mut store);
    }
}

/// Stops where a debugger, or the emulator, can see it.
#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    cortex_m::asm::udf()
}
