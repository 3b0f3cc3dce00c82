//! Tricade on an RP2040 with a display on SPI. Each file in `bin` is one board's table of pins.

#![no_std]

mod board;
mod bus;
mod controls;
mod display;
mod flash;
mod pins;
mod rom;
mod saves;
mod speaker;

pub use board::{Board, Variant};

use bus::Bus;
use controls::Controls;
use core::cell::RefCell;
use display::Display;
use embedded_graphics::pixelcolor::Rgb565;
use embedded_hal::delay::DelayNs;
use mipidsi::models::Model;
use pins::Pins;
use rp2040_hal::{
    Clock, Sio, Timer, Watchdog, clocks::init_clocks_and_plls, dma::DMAExt, fugit::HertzU32, pac,
    rosc::RingOscillator,
};
use speaker::Speaker;
use tricade::Port;

const CRYSTAL_HZ: u32 = 12_000_000;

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
    let mut chip = pac::Peripherals::take().unwrap();
    let resets = &mut chip.RESETS;
    let mut watchdog = Watchdog::new(chip.WATCHDOG);
    let clocks = init_clocks_and_plls(
        CRYSTAL_HZ,
        chip.XOSC,
        chip.CLOCKS,
        chip.PLL_SYS,
        chip.PLL_USB,
        resets,
        &mut watchdog,
    );
    let clocks = clocks.ok().unwrap();
    let mut timer = Timer::new(chip.TIMER, resets, &clocks);
    let mut pins = Pins::new(chip.IO_BANK0, chip.PADS_BANK0, Sio::new(chip.SIO), resets);

    let system_hertz = clocks.system_clock.freq().to_Hz();
    let speaker = board
        .speaker
        .map(|pin| Speaker::new(pin, &mut pins, chip.PWM, system_hertz, resets));
    let mut controls = Controls::new(board, &mut pins, timer, speaker);
    let dma = chip.DMA.split(resets).ch0;
    let spi = (chip.SPI0, chip.SPI1);
    let bus = RefCell::new(Bus::new(
        board,
        &mut pins,
        spi,
        dma,
        clocks.peripheral_clock.freq(),
        HertzU32::Hz(variant.spi_hertz),
        resets,
    ));
    let mut port = Port::new(board.screen, seed(chip.ROSC, &mut timer));
    let mut store = saves::open(variant.has_settings_sector);
    store.restore(&mut port);
    let mut display = Display::new(board, variant.controller, &mut pins, &bus, &mut timer);
    loop {
        let Ok(()) = port.step_saving(&mut controls, &mut display, &mut store);
    }
}

/// The ring oscillator drifts against the crystal. Its bits are biased, but 64 of them, well
/// apart in time, are plenty for a game.
fn seed(oscillator: pac::ROSC, timer: &mut Timer) -> u64 {
    let oscillator = RingOscillator::new(oscillator).initialize();
    (0..u64::BITS).fold(0, |seed, _| {
        timer.delay_us(50);
        seed << 1 | u64::from(oscillator.get_random_bit())
    })
}

/// Stops where a debugger, or the emulator, can see it.
#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    cortex_m::asm::udf()
}
