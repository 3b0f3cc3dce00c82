//! Where finished strips go.

use embedded_graphics::{geometry::Point, primitives::Rectangle};

/// A display that takes its picture strip by strip, in RGB565.
///
/// With DMA, alternate between two buffers, so that one is painted while the other is sent. On the stack,
/// they share their memory with saving and with changing games, which happen between frames. Without DMA,
/// use a [`FittedPanel`](crate::FittedPanel).
pub trait StripSink {
    /// What can go wrong in sending.
    type Error;

    /// Whether to paint each pixel with its high byte first in memory, ready to be sent byte by byte.
    const IS_BIG_ENDIAN: bool = false;

    /// Sends a frame. `paint` fills the start of a buffer with the next strip and says where that
    /// goes, until there are no more. A buffer must have at least
    /// [`SMALLEST_STRIP`](crate::Damage::SMALLEST_STRIP) pixels.
    fn send_strips(
        &mut self,
        paint: impl FnMut(&mut [u16]) -> Option<Rectangle>,
    ) -> Result<(), Self::Error>;

    /// Memory that the port may use between frames, to spare its stack.
    fn scratch(&mut self) -> &mut [u16] {
        &mut []
    }

    /// Whether to send it [only pictures that have settled](crate::Driver::wait_for_still_pictures).
    fn is_slow(&self) -> bool {
        false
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

    /// As [`StripSink::send_strips`].
    async fn send_strips(
        &mut self,
        paint: impl FnMut(&mut [u16]) -> Option<Rectangle>,
    ) -> Result<(), Self::Error>;

    /// As [`StripSink::is_slow`].
    fn is_slow(&self) -> bool {
        false
    }

    /// As [`StripSink::to_screen`].
    fn to_screen(&self, at: Point) -> Point {
        at
    }
}
