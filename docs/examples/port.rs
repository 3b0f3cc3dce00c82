//! The smallest port: any `DrawTarget`, a counter, and seven buttons.
//!
//! Here the display is memory, the counter is the system's, and a finger presses A for us.
//! `cargo run --example port` prints what the display then shows.

use std::time::Instant;
use tricade::{
    Button, FittedPanel, Hardware, Port, ScreenError,
    embedded_graphics::{
        framebuffer::{Framebuffer, buffer_size},
        image::GetPixel,
        pixelcolor::{Rgb565, raw::LittleEndian},
        prelude::*,
    },
};

struct Board(Instant);

impl Hardware for Board {
    const COUNTS_PER_SECOND: u32 = 1_000;

    fn now(&mut self) -> u32 {
        self.0.elapsed().as_millis() as u32
    }

    fn is_down(&mut self, button: Button) -> bool {
        button == Button::A && (100..200).contains(&self.now())
    }
}

type Display = Framebuffer<
    Rgb565,
    <Rgb565 as PixelColor>::Raw,
    LittleEndian,
    240,
    240,
    { buffer_size::<Rgb565>(240, 240) },
>;

fn main() -> Result<(), ScreenError> {
    let mut board = Board(Instant::now());
    let mut panel = FittedPanel::new(Display::new())?;
    let mut port = Port::new(panel.screen(), 7);
    // Firmware would loop for ever.
    while board.now() < 500 {
        let Ok(()) = port.step(&mut board, &mut panel);
    }

    for y in (0..240).step_by(6) {
        let shade = |x| {
            panel
                .target
                .pixel(Point::new(x, y))
                .map_or(0, |color| usize::from(color.g() / 16))
        };
        println!(
            "{}",
            String::from_iter((0..240).step_by(3).map(|x| [' ', '.', '+', '#'][shade(x)]))
        );
    }
    Ok(())
}
