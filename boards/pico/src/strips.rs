//! Two buffers that take turns: one is painted while the other is sent. The firmware in `restouch` includes this file too.

use core::mem;
use tricade::embedded_graphics::{
    geometry::{Point, Size},
    primitives::Rectangle,
};

/// The drawing code runs once for each strip, so lower ones are slower. So are taller ones, since the
/// processor is idle while the last is sent.
const ROWS: usize = 16;
/// The bus is idle while the first strip is painted, so that one is lower.
const FIRST_ROWS: usize = ROWS / 2;
/// The room for a strip, unless the one before it was wider than 240 pixels.
const USUAL_PIXELS: usize = 240 * ROWS;
const MOST_PIXELS: usize = 320 * ROWS;
/// A bus that is slower than this takes longer to send a low strip than the next one takes to paint.
const FAST_HERTZ: u32 = 31_250_000;

/// Aligned, so that it can be filled two pixels at a time.
#[repr(align(4))]
pub struct Buffer([u16; MOST_PIXELS]);

pub struct Buffers([Buffer; 2]);

impl Buffers {
    /// Panics if it is called twice. They are static, since clearing them on the stack would delay every frame.
    #[inline(never)] // They may pass through the stack, and must not stay in the frame of `main`.
    pub fn take() -> &'static mut Self {
        cortex_m::singleton!(: Buffers = Buffers([const { Buffer([0; _]) }; 2])).unwrap()
    }

    /// For the port to borrow between frames.
    #[allow(dead_code, reason = "the async loop borrows nothing")]
    pub const fn scratch(&mut self) -> &mut [u16] {
        &mut self.0[0].0
    }

    pub fn begin_frame(&mut self, screen: Size, bus_hertz: u32) -> Frame<'_> {
        let [painting, sending] = &mut self.0;
        Frame {
            painting,
            sending,
            first_pixels: (screen.width as usize * FIRST_ROWS).min(MOST_PIXELS / 2),
            has_tall_strips: bus_hertz >= FAST_HERTZ,
            follower: None,
        }
    }
}

pub struct Frame<'a> {
    painting: &'a mut Buffer,
    sending: &'a mut Buffer,
    first_pixels: usize,
    has_tall_strips: bool,
    /// The corner and the width of a strip that would go on where the last one ended.
    follower: Option<(Point, u32)>,
}

/// What to do now that a strip has been painted.
pub struct Turn<'a> {
    /// Whether the display needs a new window. One is opened down to the screen's end, so the strip below needs none.
    pub opens_a_window: bool,
    pub to_send: &'a [u16],
    pub to_paint: &'a mut [u16],
}

impl Frame<'_> {
    pub fn first_room(&mut self) -> &mut [u16] {
        &mut self.painting.0[..self.first_pixels]
    }

    pub fn turn(&mut self, Rectangle { top_left, size }: Rectangle) -> Turn<'_> {
        mem::swap(&mut self.painting, &mut self.sending);
        let follower = self
            .follower
            .replace((top_left + size.y_axis(), size.width));
        let room = match self.has_tall_strips {
            true => (size.width as usize * ROWS).clamp(USUAL_PIXELS, MOST_PIXELS),
            false => self.first_pixels,
        };
        Turn {
            opens_a_window: follower != Some((top_left, size.width)),
            to_send: &self.sending.0[..(size.width * size.height) as usize],
            to_paint: &mut self.painting.0[..room],
        }
    }
}
