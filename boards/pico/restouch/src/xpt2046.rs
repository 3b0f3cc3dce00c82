//! The XPT2046 touch controller, and a filter for its samples.

use crate::{Bus, display};
use core::ops::Range;
use embassy_rp::gpio::{Input, Output};
use embassy_time::{Duration, Timer};
use tricade::{Screen, embedded_graphics::geometry::Point};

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
const BETWEEN_SAMPLES: Duration = Duration::from_micros(1_250);
/// In pixels. Even a flick moves less from one sample to the next.
const LONGEST_STEP: i32 = 6;
/// In pixels: how far the samples of a resting finger wander.
const JITTER: i32 = 1;

pub struct Xpt2046<'a> {
    pub bus: &'a Bus,
    pub chip_select: Output<'static>,
    /// Low while the glass is pressed.
    pub pen: Input<'static>,
}

impl Xpt2046<'_> {
    /// Where the finger is now, if it was `last` somewhere. Samples jump about as a finger lands or
    /// lifts, so it has moved only once three in a row agree, and then their median counts.
    pub async fn follow(&mut self, last: Option<Point>) -> Option<Point> {
        let is_resting = |at| last.is_some_and(|last| are_within(JITTER, last, at));
        let mut samples = [self.sample().await?; 3];
        if is_resting(samples[0]) {
            return last;
        }
        for index in 1..samples.len() {
            Timer::after(BETWEEN_SAMPLES).await;
            samples[index] = self.sample().await?;
            if !are_within(LONGEST_STEP, samples[index - 1], samples[index]) {
                return last;
            }
        }
        let at = Point::new(
            median(samples.map(|it| it.x)),
            median(samples.map(|it| it.y)),
        );
        if is_resting(at) { last } else { Some(at) }
    }

    /// `None` unless the glass is pressed from before it until after it.
    async fn sample(&mut self) -> Option<Point> {
        if self.pen.is_high() {
            return None;
        }
        let mut bytes = [READ_X, 0, 0, READ_Y, 0, 0];
        let mut spi = self.bus.lock().await;
        spi.set_frequency(HERTZ);
        self.chip_select.set_low();
        let result = spi.blocking_transfer_in_place(&mut bytes);
        self.chip_select.set_high();
        spi.set_frequency(display::HERTZ);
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

fn are_within(pixels: i32, one: Point, other: Point) -> bool {
    let Point { x, y } = (one - other).abs();
    x.max(y) <= pixels
}

fn median([a, b, c]: [i32; 3]) -> i32 {
    c.clamp(a.min(b), a.max(b))
}
