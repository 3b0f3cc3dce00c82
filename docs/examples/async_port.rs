//! The smallest async port: a driver that keeps a frame and awaits its flush, a timer, and seven buttons.
//!
//! Here the display is memory, the timer takes no time, and a finger presses A for us. On embassy, `now`
//! would read `Instant::now()` and `wait_until` would await `Timer::after_millis(2)`.
//! `cargo run --example async_port` prints the text that is then on screen.

use embassy_futures::{block_on, yield_now};
use embedded_graphics_simulator::SimulatorDisplay;
use std::convert::Infallible;
use tricade::{
    AsyncHardware, Button, FittedPanel, Hardware, Port, ScreenError,
    embedded_graphics::{pixelcolor::BinaryColor, prelude::*},
};

struct Board {
    milliseconds: u32,
}

impl Hardware for Board {
    const COUNTS_PER_SECOND: u32 = 1_000;

    fn now(&mut self) -> u32 {
        self.milliseconds
    }

    fn is_down(&mut self, button: Button) -> bool {
        button == Button::A && (100..200).contains(&self.milliseconds)
    }
}

impl AsyncHardware for Board {
    async fn wait_until(&mut self, _: Option<u32>) {
        self.milliseconds += 2;
        yield_now().await;
    }
}

async fn play(display: Display) -> Result<Port, ScreenError> {
    let mut board = Board { milliseconds: 0 };
    let mut panel = FittedPanel::new(display)?.flushed_by_async(flush);
    let mut port = Port::new(panel.screen(), 7);
    // Firmware would loop for ever.
    while board.now() < 500 {
        let Ok(()) = port.step_async(&mut board, &mut panel).await;
    }
    Ok(port)
}

type Display = SimulatorDisplay<BinaryColor>;

/// Stands for the driver's own.
async fn flush(_: &mut Display) -> Result<(), Infallible> {
    yield_now().await;
    Ok(())
}

fn main() -> Result<(), ScreenError> {
    let port = block_on(play(Display::new(Size::new(128, 64))))?;
    port.arcade().read_text(|text, _| println!("{text}"));
    Ok(())
}
