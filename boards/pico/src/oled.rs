//! An SSD1306 on I2C as a panel. The bus takes 23 ms over a whole screen, so only what differs from
//! the display's memory is sent.

use crate::i2c::I2cBus;
use display_interface::DisplayError;
use embedded_graphics::primitives::Rectangle;
use ssd1306::{I2CDisplayInterface, Ssd1306, command::AddrMode, mode::BasicMode, prelude::*};
use tricade::{Colors, Screen, StripSink};

pub const SCREEN: Screen = Screen::sized::<128, 64>().with_colors(Colors::Mono);

const WIDTH: usize = SCREEN.size().width as usize;
/// A byte of the display's memory is a column of this many pixels, the top one in its lowest bit.
const PAGE_HEIGHT: usize = 8;
const PAGES: usize = SCREEN.size().height as usize / PAGE_HEIGHT;
/// The most arguments that any of our commands takes.
const MOST_ARGUMENTS: usize = 2;

pub struct Oled {
    controller: Ssd1306<I2CInterface<I2cBus>, DisplaySize128x64, BasicMode>,
    memory: [[u8; WIDTH]; PAGES],
    /// Whether the display has been set up, and holds what `memory` does.
    is_known: bool,
}

impl Oled {
    pub fn new(bus: I2cBus) -> Self {
        let bus = I2CDisplayInterface::new(bus);
        Oled {
            controller: Ssd1306::new(bus, DisplaySize128x64, DisplayRotation::Rotate0),
            memory: [[0; WIDTH]; PAGES],
            is_known: false,
        }
    }

    /// Sends one page of a strip, from the first column that has changed to the last.
    fn send_page(
        &mut self,
        page: usize,
        left: usize,
        pixels: &[u16],
        sends_all: bool,
    ) -> Result<(), DisplayError> {
        let (width, memory) = (pixels.len() / PAGE_HEIGHT, &mut self.memory[page]);
        let (mut first, mut end) = (WIDTH, 0);
        for column in 0..width {
            let lit = |row| u8::from(pixels[row * width + column] != 0) << row;
            let (x, byte) = (left + column, (0..PAGE_HEIGHT).map(lit).sum());
            if sends_all || memory[x] != byte {
                (memory[x], first, end) = (byte, first.min(x), x + 1);
            }
        }
        if first < end {
            let top = (page * PAGE_HEIGHT) as u8;
            self.controller
                .set_draw_area((first as u8, top), (end as u8, top + PAGE_HEIGHT as u8))?;
            self.controller.draw(&memory[first..end])?;
        }
        Ok(())
    }
}

impl StripSink for Oled {
    type Error = DisplayError;

    /// After a failure the display is set up again, since it may have been unplugged.
    #[inline(never)] // So that the buffer is on the stack only while a frame is sent.
    fn send_strips(
        &mut self,
        mut paint: impl FnMut(&mut [u16]) -> Option<Rectangle>,
    ) -> Result<(), DisplayError> {
        let is_first = !core::mem::take(&mut self.is_known);
        if is_first {
            // A command that was cut short takes the next bytes as its arguments. These are spare.
            for _ in 0..MOST_ARGUMENTS {
                self.controller.set_display_on(false)?;
            }
            self.controller.init_with_addr_mode(AddrMode::Horizontal)?;
            // It stays dark until there is a picture: its memory starts as noise.
            self.controller.set_display_on(false)?;
        }
        // The buttons are read between strips, so a strip is no more than a page's worth.
        let mut buffer = [0; WIDTH * PAGE_HEIGHT];
        while let Some(Rectangle { top_left, size }) = paint(&mut buffer) {
            // On this screen every strip is whole pages.
            let strip = &buffer[..(size.width * size.height) as usize];
            let pages = strip.chunks(size.width as usize * PAGE_HEIGHT);
            for (page, pixels) in (top_left.y as usize / PAGE_HEIGHT..).zip(pages) {
                self.send_page(page, top_left.x as usize, pixels, is_first)?;
            }
        }
        if is_first {
            self.controller.set_display_on(true)?;
        }
        self.is_known = true;
        Ok(())
    }
}
