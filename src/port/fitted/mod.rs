//! Any embedded-graphics target as a display for the games.

mod fit;
mod flush;

pub use flush::NoFlush;

use super::panel::{AsyncStripSink, StripSink};
use crate::engine::{
    canvas::Damage,
    screen::{Colors, Screen, ScreenError},
};
use core::iter::repeat_n;
use embedded_graphics::{
    pixelcolor::{Rgb565, raw::RawU16},
    prelude::*,
    primitives::Rectangle,
};
use fit::Fit;
use flush::{AsyncFlush, Flush};

/// With no more bits than this to a pixel, the theme that was made for one bit reads best.
const MOST_MONO_BITS: usize = 2;

/// A [`DrawTarget`] with a [`Screen`] fitted to it, for a [`Port`](crate::Port) of either kind.
///
/// The target's colours may be one bit, grey, or any kind of RGB. For a driver that keeps a frame
/// in memory, say how to flush it:
///
/// ```
/// # use embedded_graphics::{pixelcolor::BinaryColor, prelude::*};
/// use tricade::{Colors, FittedPanel, Port};
///
/// # struct Oled;
/// # impl Oled { fn flush(&mut self) -> Result<(), ()> { Ok(()) } }
/// # impl OriginDimensions for Oled { fn size(&self) -> Size { Size::new(128, 64) } }
/// # impl DrawTarget for Oled {
/// #     type Color = BinaryColor;
/// #     type Error = ();
/// #     fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(&mut self, _: I) -> Result<(), ()> { Ok(()) }
/// # }
/// # let oled = Oled;
/// let panel = FittedPanel::new(oled)?.flushed_by(|oled| oled.flush());
/// assert_eq!(panel.screen().colors(), Colors::Mono);
/// let port = Port::new(panel.screen(), 7);
/// # Ok::<(), tricade::ScreenError>(())
/// ```
pub struct FittedPanel<D, F = NoFlush, const PIXELS: usize = 2560> {
    /// The display.
    pub target: D,
    screen: Screen,
    fit: Fit,
    flush: F,
    /// Whether the display has a border round the screen that is yet to be made black.
    needs_border: bool,
    buffer: [u16; PIXELS],
}

/// Why a frame did not reach a [`FittedPanel`]'s display.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PanelError<D, F> {
    /// With the target's own error.
    #[error("the display could not be drawn on: {0:?}")]
    Draw(D),
    /// With the error of the closure that flushes it.
    #[error("the display could not be flushed: {0:?}")]
    Flush(F),
}

impl<D: DrawTarget<Color: From<Rgb565>>> FittedPanel<D> {
    /// Takes the screen's size and colours from the target, which must be 128x64 or more. A target
    /// that is larger than any screen shows one enlarged by whole steps.
    ///
    /// The size is then known only as the program runs, so every typeface is linked.
    #[inline]
    pub fn new(target: D) -> Result<Self, ScreenError> {
        let colors = match <D::Color as PixelColor>::Raw::BITS_PER_PIXEL {
            ..=MOST_MONO_BITS => Colors::Mono,
            _ => Colors::Full,
        };
        let Size { width, height } = fit::screen_size(target.bounding_box().size);
        FittedPanel::showing(target, Screen::new(width, height)?.with_colors(colors))
    }

    /// Shows `screen` in the middle of the target, on black, and as many times its size as fits.
    #[inline]
    pub fn showing(target: D, screen: Screen) -> Result<Self, ScreenError> {
        let fit = Fit::new(screen.size(), target.bounding_box())?;
        Ok(FittedPanel {
            needs_border: screen.size() * fit.scale != target.bounding_box().size,
            target,
            screen,
            fit,
            flush: NoFlush,
            buffer: [0; _],
        })
    }
}

impl<D: DrawTarget<Color: From<Rgb565>>, F, const PIXELS: usize> FittedPanel<D, F, PIXELS> {
    /// What the port must be made with.
    pub const fn screen(&self) -> Screen {
        self.screen
    }

    /// Has `flush` called after each frame that changed the picture, and after no other.
    pub fn flushed_by<E, G>(self, flush: G) -> FittedPanel<D, G, PIXELS>
    where
        G: FnMut(&mut D) -> Result<(), E>,
    {
        self.rebuilt(|_| flush)
    }

    /// As [`flushed_by`](Self::flushed_by), for the async loop: `async |display| display.flush().await`.
    pub fn flushed_by_async<E, G>(self, flush: G) -> FittedPanel<D, G, PIXELS>
    where
        G: AsyncFnMut(&mut D) -> Result<(), E>,
    {
        self.rebuilt(|_| flush)
    }

    /// With a strip buffer of `OTHER` pixels, of two bytes each. More make fewer strips, and so
    /// faster frames. Fewer than [`Damage::SMALLEST_STRIP`] do not compile.
    pub fn with_buffer<const OTHER: usize>(self) -> FittedPanel<D, F, OTHER> {
        self.rebuilt(|flush| flush)
    }

    fn rebuilt<G, const OTHER: usize>(
        self,
        flush: impl FnOnce(F) -> G,
    ) -> FittedPanel<D, G, OTHER> {
        const { assert!(OTHER >= Damage::SMALLEST_STRIP) };
        FittedPanel {
            target: self.target,
            screen: self.screen,
            fit: self.fit,
            flush: flush(self.flush),
            needs_border: self.needs_border,
            buffer: [0; OTHER],
        }
    }

    /// Says whether it drew anything.
    fn draw(
        &mut self,
        mut paint: impl FnMut(&mut [u16]) -> Option<Rectangle>,
    ) -> Result<bool, D::Error> {
        if self.needs_border {
            self.target.clear(Rgb565::BLACK.into())?;
            self.needs_border = false;
        }
        let mut has_drawn = false;
        while let Some(area) = paint(&mut self.buffer) {
            let pixels = &self.buffer[..(area.size.width * area.size.height) as usize];
            let color = |&pixel: &u16| D::Color::from(Rgb565::from(RawU16::new(pixel)));
            let (shown, scale) = (self.fit.to_display(area), self.fit.scale as usize);
            if scale == 1 {
                self.target
                    .fill_contiguous(&shown, pixels.iter().map(color))?;
            } else {
                let rows = pixels
                    .chunks(area.size.width as usize)
                    .flat_map(|row| repeat_n(row, scale));
                let colors = rows
                    .flatten()
                    .flat_map(|pixel| repeat_n(color(pixel), scale));
                self.target.fill_contiguous(&shown, colors)?;
            }
            has_drawn = true;
        }
        Ok(has_drawn)
    }
}

impl<D, F, const PIXELS: usize> StripSink for FittedPanel<D, F, PIXELS>
where
    D: DrawTarget<Color: From<Rgb565>>,
    F: Flush<D>,
{
    type Error = PanelError<D::Error, F::Error>;

    fn send_strips(
        &mut self,
        paint: impl FnMut(&mut [u16]) -> Option<Rectangle>,
    ) -> Result<(), Self::Error> {
        match self.draw(paint).map_err(PanelError::Draw)? {
            true => self
                .flush
                .flush(&mut self.target)
                .map_err(PanelError::Flush),
            false => Ok(()),
        }
    }

    fn scratch(&mut self) -> &mut [u16] {
        &mut self.buffer
    }

    fn to_screen(&self, at: Point) -> Point {
        self.fit.to_screen(at)
    }
}

impl<D, F, const PIXELS: usize> AsyncStripSink for FittedPanel<D, F, PIXELS>
where
    D: DrawTarget<Color: From<Rgb565>>,
    F: AsyncFlush<D>,
{
    type Error = PanelError<D::Error, F::Error>;

    async fn send_strips(
        &mut self,
        paint: impl FnMut(&mut [u16]) -> Option<Rectangle>,
    ) -> Result<(), Self::Error> {
        match self.draw(paint).map_err(PanelError::Draw)? {
            true => self
                .flush
                .flush(&mut self.target)
                .await
                .map_err(PanelError::Flush),
            false => Ok(()),
        }
    }

    fn to_screen(&self, at: Point) -> Point {
        self.fit.to_screen(at)
    }
}
