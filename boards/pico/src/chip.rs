//! Starts the RP2040, and hands out its parts.

use crate::{
    controls::Controls,
    pins::Pins,
    speaker::{Speaker, WidestPulse},
};
use embedded_hal::delay::DelayNs;
use rp2040_hal::{
    Clock, Sio, Timer, Watchdog,
    clocks::init_clocks_and_plls,
    dma::{CH0, Channel, DMAExt},
    fugit::HertzU32,
    pac,
    rosc::RingOscillator,
};
use tricade::Button;

const CRYSTAL_HZ: u32 = 12_000_000;

/// The controls, ready for use, and what a display may need.
pub struct Chip {
    pub controls: Controls,
    pub seed: u64,
    pub pins: Pins,
    pub timer: Timer,
    /// Of the processor and the peripherals alike.
    pub clock: HertzU32,
    pub resets: pac::RESETS,
    pub spi: (pac::SPI0, pac::SPI1),
    pub dma: Channel<CH0>,
    pub i2c: pac::I2C0,
}

impl Chip {
    /// Panics if it is called twice.
    pub fn start(buttons: &[(Button, u8)], speaker: Option<u8>, widest_pulse: WidestPulse) -> Self {
        let chip = pac::Peripherals::take().unwrap();
        let (mut resets, mut watchdog) = (chip.RESETS, Watchdog::new(chip.WATCHDOG));
        let clocks = init_clocks_and_plls(
            CRYSTAL_HZ,
            chip.XOSC,
            chip.CLOCKS,
            chip.PLL_SYS,
            chip.PLL_USB,
            &mut resets,
            &mut watchdog,
        );
        let clocks = clocks.ok().unwrap();
        let clock = clocks.system_clock.freq();
        let mut timer = Timer::new(chip.TIMER, &mut resets, &clocks);
        let mut pins = Pins::new(
            chip.IO_BANK0,
            chip.PADS_BANK0,
            Sio::new(chip.SIO),
            &mut resets,
        );
        let speaker = speaker.map(|pin| {
            Speaker::new(
                pin,
                widest_pulse,
                &mut pins,
                chip.PWM,
                clock.to_Hz(),
                &mut resets,
            )
        });
        Chip {
            controls: Controls::new(buttons, &mut pins, timer, speaker),
            seed: seed(chip.ROSC, &mut timer),
            dma: chip.DMA.split(&mut resets).ch0,
            spi: (chip.SPI0, chip.SPI1),
            i2c: chip.I2C0,
            pins,
            timer,
            clock,
            resets,
        }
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
