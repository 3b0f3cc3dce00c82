//! The board's SSD0323, on SSI0. It has 16 greys, of which the one-bit theme uses two.

use crate::registers::*;
use core::convert::Infallible;
use tricade::{Colors, Screen, StripSink, embedded_graphics::primitives::Rectangle};

pub const SCREEN: Screen = Screen::sized::<128, 64>().with_colors(Colors::Mono);

const CLOCK_AND_DATA: [Pin; 2] = [Pin(Bank::A, 2), Pin(Bank::A, 5)];
/// The memory card has the bus while this is low.
const SELECT: Pin = Pin(Bank::D, 0);
const IS_DATA: Pin = Pin(Bank::C, 7);
const SET_COLUMNS: u8 = 0x15;
const SET_ROWS: u8 = 0x75;
const STRIP_PIXELS: usize = 512;

pub struct Oled(());

impl Oled {
    pub fn new() -> Self {
        const BYTES: u32 = 7;
        const ENABLE: u32 = 1 << 1;
        CLOCK_AND_DATA
            .iter()
            .for_each(|pin| pin.set_mode(Mode::Peripheral));
        for pin in [SELECT, IS_DATA] {
            pin.set_mode(Mode::Output);
            pin.set_high(true);
        }
        SSI_FORMAT.write(BYTES);
        SSI_PRESCALER.write(16);
        SSI_CONTROL.write(ENABLE);
        Oled(())
    }

    /// Waits for the answer, which means that the byte has gone.
    fn send(&mut self, byte: u8) {
        const HAS_RECEIVED: u32 = 1 << 2;
        SSI_DATA.write(byte.into());
        while SSI_STATUS.read() & HAS_RECEIVED == 0 {}
        SSI_DATA.read();
    }
}

impl StripSink for Oled {
    type Error = Infallible;

    #[inline(never)] // So that the buffer is on the stack only while a frame is sent.
    fn send_strips(
        &mut self,
        mut paint: impl FnMut(&mut [u16]) -> Option<Rectangle>,
    ) -> Result<(), Infallible> {
        let mut buffer = [0; STRIP_PIXELS];
        while let Some(Rectangle { top_left, size }) = paint(&mut buffer) {
            // A byte is two pixels, and on this screen every strip is whole bytes.
            let (left, columns) = (top_left.x as u8 / 2, size.width as u8 / 2);
            let (top, rows) = (top_left.y as u8, size.height as u8);
            IS_DATA.set_high(false);
            for byte in [
                SET_COLUMNS,
                left,
                left + columns - 1,
                SET_ROWS,
                top,
                top + rows - 1,
            ] {
                self.send(byte);
            }
            IS_DATA.set_high(true);
            let grey = |pixel: u16| if pixel == 0 { 0 } else { 0xf };
            for &[left, right] in buffer[..(size.width * size.height) as usize].as_chunks().0 {
                self.send(grey(left) << 4 | grey(right));
            }
        }
        Ok(())
    }
}
