//! Tricade on embassy: the Waveshare Pico-ResTouch-LCD-2.8, which has a touch screen and no buttons.

#![no_std]
#![no_main]

mod display;
#[path = "../../src/saves.rs"]
mod saves;
#[path = "../../src/strips.rs"]
mod strips;
mod touch;
mod xpt2046;

use core::cell::RefCell;
use display::Display;
use embassy_embedded_hal::flash::partition::BlockingPartition;
use embassy_executor::Spawner;
use embassy_rp::{
    bind_interrupts,
    clocks::RoscRng,
    dma,
    flash::Flash,
    gpio::{Input, Level, Output, Pull},
    peripherals::{DMA_CH0, DMA_CH1, SPI1},
    spi::{self, Async, Phase, Polarity, Spi},
};
use embassy_sync::{
    blocking_mutex::{NoopMutex, raw::NoopRawMutex},
    mutex::Mutex,
};
use touch::Touch;
use tricade::{
    BlockingFlash, Device, Port, Screen,
    lineup::{Everything, WithoutDaily},
};
use xpt2046::Xpt2046;

const FLASH_BYTES: usize = 2048 * 1024;

/// The display and the touch screen share it.
type Bus = Mutex<NoopRawMutex, Spi<'static, SPI1, Async>>;

bind_interrupts!(struct Interrupts {
    DMA_IRQ_0 => dma::InterruptHandler<DMA_CH0>, dma::InterruptHandler<DMA_CH1>;
});

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let chip = embassy_rp::init(Default::default());
    let mut config = spi::Config::default();
    (config.polarity, config.phase) = (Polarity::IdleHigh, Phase::CaptureOnSecondTransition);
    config.frequency = display::HERTZ;
    let spi = Spi::new(
        chip.SPI1,
        chip.PIN_10,
        chip.PIN_11,
        chip.PIN_12,
        chip.DMA_CH0,
        chip.DMA_CH1,
        Interrupts,
        config,
    );
    let bus = Bus::new(spi);
    let mut touch = Touch::new(Xpt2046 {
        bus: &bus,
        chip_select: Output::new(chip.PIN_16, Level::High),
        pen: Input::new(chip.PIN_17, Pull::Up),
    });
    let pins = display::Pins {
        chip_select: Output::new(chip.PIN_9, Level::High),
        data_command: Output::new(chip.PIN_8, Level::Low),
        reset: Output::new(chip.PIN_15, Level::High),
        backlight: Output::new(chip.PIN_13, Level::Low),
    };
    let mut display = Display::new(&bus, pins).await;
    let flash = NoopMutex::new(RefCell::new(Flash::<_, _, FLASH_BYTES>::new_blocking(
        chip.FLASH,
    )));
    let seed = u64::from_be_bytes([0; 8].map(|_| RoscRng::next_u8()));

    let mut port = Port::<WithoutDaily<Everything>>::with_lineup(Screen::Wide, Device::Touch, seed);
    let up_to = |end| BlockingFlash(BlockingPartition::new(&flash, 0, end));
    let mut store = saves::open(|range| up_to(range.end), false);
    store.restore_async(&mut port).await;
    loop {
        // After an error there is nobody to tell, and the next step sends the whole picture again.
        let _ = port
            .step_saving_async(&mut touch, &mut display, &mut store)
            .await;
    }
}

/// Stops where a debugger, or the emulator, can see it.
#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    cortex_m::asm::udf()
}
