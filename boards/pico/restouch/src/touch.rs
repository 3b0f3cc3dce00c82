//! The XPT2046 touch controller, and the clock, as a port's hardware.

use crate::{Bus, display};
use core::{future::pending, ops::Range};
use embassy_futures::select::select;
use embassy_rp::gpio::{Input, Output};
use embassy_time::{Instant, TICK_HZ, Timer};
use tricade::{AsyncHardware, Hardware, Screen, embedded_graphics::geometry::Point};

const HERTZ: u32 = 200_000;
const READ_X: u8 = 0x90;
const READ_Y: u8 = 0xD0;
/// The readings at the glass's left and right, and at its top and bottom. Calibrate by these.
#[expect(
    clippy::reversed_empty_ranges,
    reason = "the readings fall from left to right"
)]
const ACROSS: Range<i32> = 3880..340;
const DOWN: Range<i32> = 262..3850;

pub struct Touch<'a> {
    bus: &'a Bus,
    chip_select: Output<'static>,
    /// Low while the glass is pressed.
    pen: Input<'static>,
    /// As it was when the last wait ended.
    finger: Option<Point>,
}

impl<'a> Touch<'a> {
    pub fn new(bus: &'a Bus, chip_select: Output<'static>, pen: Input<'static>) -> Self {
        Touch {
            bus,
            chip_select,
            pen,
            finger: None,
        }
    }

    async fn read(&mut self) -> Option<Point> {
        let mut bytes = [READ_X, 0, 0, READ_Y, 0, 0];
        let mut spi = self.bus.lock().await;
        spi.set_frequency(HERTZ);
        self.chip_select.set_low();
        let result = spi.blocking_transfer_in_place(&mut bytes);
        self.chip_select.set_high();
        spi.set_frequency(display::HERTZ);
        // A reading is nonsense if the finger lifted during it.
        result.ok().filter(|()| self.pen.is_low())?;

        let size = Screen::Wide.size();
        let pixel = |at: usize, ends: Range<i32>, pixels: u32| {
            let reading = i32::from(u16::from_be_bytes([bytes[at], bytes[at + 1]]) >> 3);
            ((reading - ends.start) * pixels as i32 / (ends.end - ends.start))
                .clamp(0, pixels as i32 - 1)
        };
        Some(Point::new(
            pixel(1, ACROSS, size.width),
            pixel(4, DOWN, size.height),
        ))
    }
}

impl Hardware for Touch<'_> {
    const COUNTS_PER_SECOND: u32 = TICK_HZ as u32;

    fn now(&mut self) -> u32 {
        Instant::now().as_ticks() as u32
    }

    fn wants_test_picture(&mut self) -> bool {
        self.pen.is_low()
    }

    fn touch(&mut self) -> Option<Point> {
        self.finger
    }
}

impl AsyncHardware for Touch<'_> {
    async fn wait_until(&mut self, deadline: Option<u32>) {
        let now = Instant::now().as_ticks();
        let ahead = deadline.map(|at| (at.wrapping_sub(now as u32) as i32).max(0) as u64);
        let time = async {
            match ahead {
                Some(ahead) => Timer::at(Instant::from_ticks(now + ahead)).await,
                None => pending().await,
            }
        };
        // By its level, so that a change since the last reading is not missed.
        let change = async {
            match self.finger {
                Some(_) => self.pen.wait_for_high().await,
                None => self.pen.wait_for_low().await,
            }
        };
        select(time, change).await;
        self.finger = if self.pen.is_low() {
            self.read().await
        } else {
            None
        };
    }
}
