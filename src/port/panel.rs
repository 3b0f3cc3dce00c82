//! Where finished strips go.

use embedded_graphics::{
    pixelcolor::{Rgb565, raw::RawU16},
    prelude::*,
    primitives::Rectangle,
};

/// A display that takes its picture strip by strip.
///
/// With DMA, alternate between two buffers, so that one is painted while the other is sent.
/// Without it, use a [`FittedPanel`](crate::FittedPanel).
pub trait Panel {
    /// What can go wrong in sending.
    type Error;

    /// Where to paint the next strip, in RGB565: at least [`Damage::SMALLEST_STRIP`] pixels.
    ///
    /// Between frames the port may use it as scratch memory.
    ///
    /// [`Damage::SMALLEST_STRIP`]: crate::Damage::SMALLEST_STRIP
    fn buffer(&mut self) -> &mut [u16];

    /// Starts sending the buffer's first pixels to `area`, row by row.
    fn send(&mut self, area: Rectangle) -> Result<(), Self::Error>;

    /// The frame is complete: waits until all of it has been sent.
    fn finish(&mut self) -> Result<(), Self::Error> {
        Ok(())
    }
}

/// A display that takes a whole frame in one call. Every [`Panel`] is one.
///
/// Implement this instead to keep the strip buffers on the stack. They then share their memory with
/// saving and with changing games, which happen between frames.
pub trait StripSink {
    /// What can go wrong in sending.
    type Error;

    /// Whether to paint each pixel with its high byte first in memory, ready to be sent byte by byte.
    const IS_BIG_ENDIAN: bool = false;

    /// Sends a frame. `paint` fills the start of a buffer with the next strip and says where that
    /// goes, until there are no more.
    fn send_strips(
        &mut self,
        paint: impl FnMut(&mut [u16]) -> Option<Rectangle>,
    ) -> Result<(), Self::Error>;

    /// Memory that the port may use between frames, to spare its stack.
    fn scratch(&mut self) -> &mut [u16] {
        &mut []
    }

    /// The screen's pixel that the display shows at `at`, for a [touch](crate::Hardware::touch).
    fn to_screen(&self, at: Point) -> Point {
        at
    }
}

/// As a [`StripSink`], for the [async loop](crate::Port::step_async).
#[expect(async_fn_in_trait, reason = "a board's executor has one thread")]
pub trait AsyncStripSink {
    /// What can go wrong in sending.
    type Error;

    /// As [`StripSink::IS_BIG_ENDIAN`].
    const IS_BIG_ENDIAN: bool = false;

    /// As [`StripSink::send_strips`]. A buffer must have at least
    /// [`SMALLEST_STRIP`](crate::Damage::SMALLEST_STRIP) pixels.
    async fn send_strips(
        &mut self,
        paint: impl FnMut(&mut [u16]) -> Option<Rectangle>,
    ) -> Result<(), Self::Error>;

    /// As [`StripSink::to_screen`].
    fn to_screen(&self, at: Point) -> Point {
        at
    }
}

impl<P: Panel> StripSink for P {
    type Error = P::Error;

    fn send_strips(
        &mut self,
        mut paint: impl FnMut(&mut [u16]) -> Option<Rectangle>,
    ) -> Result<(), P::Error> {
        while let Some(area) = paint(self.buffer()) {
            self.send(area)?;
        }
        self.finish()
    }

    fn scratch(&mut self) -> &mut [u16] {
        self.buffer()
    }
}

/// Any embedded-graphics target as a [`Panel`], with a buffer of `PIXELS`.
///
/// It draws at the target's origin, whatever its size, and never flushes it. A
/// [`FittedPanel`](crate::FittedPanel) sees to both.
///
/// More pixels make fewer strips, and so faster frames. Eight rows' worth is a good start.
pub struct DrawTargetPanel<D, const PIXELS: usize = 2560> {
    /// The display.
    pub target: D,
    buffer: [u16; PIXELS],
}

impl<D, const PIXELS: usize> DrawTargetPanel<D, PIXELS> {
    /// Its colours may be of any kind that RGB565 converts to.
    pub const fn new(target: D) -> Self {
        const { assert!(PIXELS >= crate::Damage::SMALLEST_STRIP) };
        let buffer = [0; PIXELS];
        DrawTargetPanel { target, buffer }
    }
}

impl<D: DrawTarget<Color: From<Rgb565>>, const PIXELS: usize> Panel for DrawTargetPanel<D, PIXELS> {
    type Error = D::Error;

    fn buffer(&mut self) -> &mut [u16] {
        &mut self.buffer
    }

    fn send(&mut self, area: Rectangle) -> Result<(), D::Error> {
        let pixels = &self.buffer[..(area.size.width * area.size.height) as usize];
        let colors = pixels
            .iter()
            .map(|&pixel| Rgb565::from(RawU16::new(pixel)).into());
        self.target.fill_contiguous(&area, colors)
    }
}
