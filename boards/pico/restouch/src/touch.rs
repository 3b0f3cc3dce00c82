//! The touch screen and the clock, as a port's hardware.

use crate::xpt2046::Xpt2046;
use core::future::pending;
use embassy_futures::select::select;
use embassy_time::{Instant, TICK_HZ, Timer};
use tricade::{AsyncHardware, Hardware, embedded_graphics::geometry::Point};

pub struct Touch<'a> {
    sensor: Xpt2046<'a>,
    /// As it was when the last wait ended.
    finger: Option<Point>,
}

impl<'a> Touch<'a> {
    pub fn new(sensor: Xpt2046<'a>) -> Self {
        Touch {
            sensor,
            finger: None,
        }
    }
}

impl Hardware for Touch<'_> {
    const COUNTS_PER_SECOND: u32 = TICK_HZ as u32;

    fn now(&mut self) -> u32 {
        Instant::now().as_ticks() as u32
    }

    fn wants_test_picture(&mut self) -> bool {
        self.sensor.pen.is_low()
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
                Some(_) => self.sensor.pen.wait_for_high().await,
                None => self.sensor.pen.wait_for_low().await,
            }
        };
        select(time, change).await;
        self.finger = self.sensor.follow(self.finger).await;
    }
}
