//! Two buffers that take turns: one is painted while the other is sent. The firmware in `restouch` includes this file too.

use core::mem;
use tricade::embedded_graphics::{
    geometry::{Point, Size},
    primitives::Rectangle,
};

/// The drawing code runs once for each strip, so lower ones are slower. So are taller ones, since the
/// processor is idle while the last is sent.
const ROWS: usize = 16;
/// A narrow strip has as much room as one of this width, or of the screen's if that is less.
const USUAL_WIDTH: u32 = 240;
const MOST_PIXELS: usize = 320 * ROWS;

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

    pub fn begin_frame(&mut self, screen: Size) -> Frame<'_> {
        let [painting, sending] = &mut self.0;
        Frame {
            painting,
            sending,
            width: screen.width,
            follower: None,
        }
    }
}

pub struct Frame<'a> {
    painting: &'a mut Buffer,
    sending: &'a mut Buffer,
    /// The screen's.
    width: u32,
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
    /// The bus is idle while the first strip is painted, so that one is half as high.
    pub fn first_room(&mut self) -> &mut [u16] {
        &mut self.painting.0[..room_for(self.width) / 2]
    }

    pub fn turn(&mut self, Rectangle { top_left, size }: Rectangle) -> Turn<'_> {
        mem::swap(&mut self.painting, &mut self.sending);
        let follower = self
            .follower
            .replace((top_left + size.y_axis(), size.width));
        let room = room_for(size.width.max(self.width.min(USUAL_WIDTH)));
        Turn {
            opens_a_window: follower != Some((top_left, size.width)),
            to_send: &self.sending.0[..(size.width * size.height) as usize],
            to_paint: &mut self.painting.0[..room],
        }
    }
}

fn room_for(width: u32) -> usize {
    (width as usize * ROWS).min(MOST_PIXELS)
}
