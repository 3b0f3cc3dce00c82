//! The processor's clock, and a count of milliseconds.

use crate::registers::{CLOCK_CONFIGURATION, RAW_INTERRUPTS, power_peripherals};
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};
use cortex_m::peripheral::syst::SystClkSource;

const HERTZ: u32 = 50_000_000;
/// The PLL, from an 8 MHz crystal, with its 200 MHz divided by 4.
const FROM_THE_PLL: u32 = 3 << 23 | 1 << 22 | 0xe << 6;
const BYPASS: u32 = 1 << 11;
const PLL_IS_LOCKED: u32 = 1 << 6;

static MILLISECONDS: AtomicU32 = AtomicU32::new(0);

pub fn start() {
    CLOCK_CONFIGURATION.write(FROM_THE_PLL | BYPASS);
    while RAW_INTERRUPTS.read() & PLL_IS_LOCKED == 0 {}
    CLOCK_CONFIGURATION.write(FROM_THE_PLL);
    power_peripherals();

    // SAFETY: nothing else takes the core's peripherals.
    let mut timer = unsafe { cortex_m::Peripherals::steal() }.SYST;
    timer.set_clock_source(SystClkSource::Core);
    timer.set_reload(HERTZ / 1_000 - 1);
    timer.clear_current();
    timer.enable_interrupt();
    timer.enable_counter();
}

pub fn milliseconds() -> u32 {
    MILLISECONDS.load(Relaxed)
}

#[cortex_m_rt::exception]
fn SysTick() {
    MILLISECONDS.fetch_add(1, Relaxed);
}
