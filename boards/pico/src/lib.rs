//! Tricade on an RP2040 with a display on SPI or I2C. Each file in `bin` is one board's table of pins.

#![no_std]

mod board;
mod bus;
mod chip;
mod controls;
mod display;
mod flash;
mod i2c;
mod oled;
mod pins;
mod rom;
mod saves;
mod speaker;
mod strips;

pub use board::{Board, NO_PIN, OledBoard, Variant};

use bus::Bus;
use chip::Chip;
use controls::Controls;
use core::cell::RefCell;
use display::Display;
use embedded_graphics::pixelcolor::Rgb565;
use flash::Flash;
use i2c::I2cBus;
use mipidsi::models::Model;
use oled::Oled;
use rp2040_hal::{fugit::HertzU32, gpio::PinState};
use speaker::WidestPulse;
use tricade::{
    Button, Device, Hardware, Port, Screen, StripSink, TICKS_PER_SECOND,
    lineup::{Everything, WithoutDaily},
};

/// How long to rest after the display has failed, before it is tried again.
const RETRY_COUNTS: u32 = Controls::COUNTS_PER_SECOND / TICKS_PER_SECOND;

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
    run_spi(board, variant, WidestPulse::HalfThePeriod, &[])
}

/// As [`run`], with a piezo whose volume goes by a pulse's width, and is full at `widest_pulse_micros`.
#[inline(always)]
pub fn run_with_piezo(board: &Board, widest_pulse_micros: u32) -> ! {
    run_spi(
        board,
        Variant::USUAL,
        WidestPulse::Micros(widest_pulse_micros),
        &[],
    )
}

/// As [`run`], with `lamps` that are lit by a low pin. It keeps them dark.
#[inline(always)]
pub fn run_with_lamps(board: &Board, lamps: &[u8]) -> ! {
    run_spi(board, Variant::USUAL, WidestPulse::HalfThePeriod, lamps)
}

#[inline(always)]
fn run_spi<M: Model<ColorFormat = Rgb565>>(
    board: &Board,
    variant: Variant<M>,
    widest_pulse: WidestPulse,
    lamps: &[u8],
) -> ! {
    let mut chip = Chip::start(board.buttons, board.speaker, widest_pulse);
    for &lamp in lamps {
        chip.pins.output(lamp, PinState::High);
    }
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
    let (bus, has_settings_sector) = (RefCell::new(bus), variant.has_settings_sector);
    let display = Display::new(board, variant, &mut chip.pins, &bus, &mut chip.controls);
    play(
        board.screen,
        chip.seed,
        chip.controls,
        display,
        has_settings_sector,
    )
}

/// Plays for ever, on an SSD1306.
#[inline(always)]
pub fn run_oled(board: &OledBoard) -> ! {
    let mut chip = Chip::start(board.buttons, board.speaker, WidestPulse::HalfThePeriod);
    let bus = I2cBus::new(
        board,
        &mut chip.pins,
        chip.i2c,
        chip.clock,
        chip.resets,
        chip.timer,
    );
    play(
        oled::SCREEN,
        chip.seed,
        chip.controls,
        Oled::new(bus),
        false,
    )
}

#[inline(always)]
fn play(
    screen: Screen,
    seed: u64,
    mut controls: Controls,
    mut display: impl StripSink,
    has_settings_sector: bool,
) -> ! {
    let device = if controls.has(Button::Up) {
        Device::Board
    } else {
        Device::ThreeButtons
    };
    let mut port = Port::<WithoutDaily<Everything>>::with_lineup(screen, device, seed);
    let mut store = saves::open(Flash::new, has_settings_sector);
    store.restore(&mut port);
    loop {
        // After an error there is nobody to tell, and the next step sends the whole picture again.
        if port
            .step_saving(&mut controls, &mut display, &mut store)
            .is_err()
        {
            let retry_at = controls.now().wrapping_add(RETRY_COUNTS);
            controls.sleep_until(Some(retry_at));
        }
    }
}

/// Stops where a debugger, or the emulator, can see it.
#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    cortex_m::asm::udf()
}
