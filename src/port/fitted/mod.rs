//! Any embedded-graphics target as a display for the games.

mod colors;
mod fit;
mod flush;

pub use colors::NoMap;
pub use flush::NoFlush;

use super::panel::{AsyncStripSink, StripSink};
use crate::engine::{
    canvas::Damage,
    screen::{Screen, ScreenError},
};
use colors::{ColorMap, colors_for};
use core::iter::repeat_n;
use embedded_graphics::{
    pixelcolor::{Rgb565, raw::RawU16},
    prelude::*,
    primitives::Rectangle,
};
use fit::Fit;
use flush::{AsyncFlush, Flush};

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
pub struct FittedPanel<D, F = NoFlush, const PIXELS: usize = 2560, M = NoMap> {
    /// The display.
    pub target: D,
    screen: Screen,
    fit: Fit,
    flush: F,
    map: M,
    is_slow: bool,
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
        let area = target.bounding_box();
        FittedPanel::filling(target, area, NoMap)
    }

    /// Shows `screen` in the middle of the target, on black, and as many times its size as fits.
    #[inline]
    pub fn showing(target: D, screen: Screen) -> Result<Self, ScreenError> {
        let area = target.bounding_box();
        FittedPanel::within(target, area, screen, NoMap)
    }

    /// As [`new`](Self::new), for round glass that is 160 pixels across or more. The whole screen lies inside the
    /// circle: on a 240x240 GC9A01 it is 192x144.
    #[inline]
    pub fn round(target: D) -> Result<Self, ScreenError> {
        let area = fit::inside_the_circle(target.bounding_box())?;
        FittedPanel::filling(target, area, NoMap)
    }
}

impl<D: DrawTarget, M: Fn(Rgb565) -> D::Color> FittedPanel<D, NoFlush, 2560, M> {
    /// As [`new`](FittedPanel::new), with `map` to give the target's colour for each of the games'. With one or two
    /// bits to a pixel, those are only black and white.
    #[inline]
    pub fn mapped(target: D, map: M) -> Result<Self, ScreenError> {
        let area = target.bounding_box();
        FittedPanel::filling(target, area, map)
    }

    /// As [`showing`](FittedPanel::showing), with the colours [mapped](Self::mapped).
    #[inline]
    pub fn showing_mapped(target: D, screen: Screen, map: M) -> Result<Self, ScreenError> {
        let area = target.bounding_box();
        FittedPanel::within(target, area, screen, map)
    }
}

impl<D: DrawTarget, M> FittedPanel<D, NoFlush, 2560, M> {
    #[inline]
    fn filling(target: D, area: Rectangle, map: M) -> Result<Self, ScreenError> {
        // So that an error names the least that would do.
        Fit::new(Screen::SMALLEST, area)?;
        let Size { width, height } = fit::screen_size(area.size);
        let screen = Screen::new(width, height)?.with_colors(colors_for::<D::Color>());
        FittedPanel::within(target, area, screen, map)
    }

    #[inline]
    fn within(target: D, area: Rectangle, screen: Screen, map: M) -> Result<Self, ScreenError> {
        let fit = Fit::new(screen.size(), area)?;
        Ok(FittedPanel {
            needs_border: screen.size() * fit.scale != target.bounding_box().size,
            target,
            screen,
            fit,
            flush: NoFlush,
            map,
            is_slow: false,
            buffer: [0; _],
        })
    }
}

impl<D: DrawTarget, F, const PIXELS: usize, M: ColorMap<D::Color>> FittedPanel<D, F, PIXELS, M> {
    /// What the port must be made with.
    pub const fn screen(&self) -> Screen {
        self.screen
    }

    /// Has `flush` called after each frame that changed the picture, and after no other.
    pub fn flushed_by<E, G>(self, flush: G) -> FittedPanel<D, G, PIXELS, M>
    where
        G: FnMut(&mut D) -> Result<(), E>,
    {
        self.rebuilt(|_| flush)
    }

    /// As [`flushed_by`](Self::flushed_by), for the async loop: `async |display| display.flush().await`.
    pub fn flushed_by_async<E, G>(self, flush: G) -> FittedPanel<D, G, PIXELS, M>
    where
        G: AsyncFnMut(&mut D) -> Result<(), E>,
    {
        self.rebuilt(|_| flush)
    }

    /// For e-paper and the like: it is sent [only pictures that have settled](crate::Driver::wait_for_still_pictures).
    pub const fn slow(mut self) -> Self {
        self.is_slow = true;
        self
    }

    /// With a strip buffer of `OTHER` pixels, of two bytes each. More make fewer strips, and so
    /// faster frames. Fewer than [`Damage::SMALLEST_STRIP`] do not compile.
    pub fn with_buffer<const OTHER: usize>(self) -> FittedPanel<D, F, OTHER, M> {
        self.rebuilt(|flush| flush)
    }

    fn rebuilt<G, const OTHER: usize>(
        self,
        flush: impl FnOnce(F) -> G,
    ) -> FittedPanel<D, G, OTHER, M> {
        const { assert!(OTHER >= Damage::SMALLEST_STRIP) };
        FittedPanel {
            target: self.target,
            screen: self.screen,
            fit: self.fit,
            flush: flush(self.flush),
            map: self.map,
            is_slow: self.is_slow,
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
            self.target.clear(self.map.map(Rgb565::BLACK))?;
            self.needs_border = false;
        }
        let mut has_drawn = false;
        while let Some(area) = paint(&mut self.buffer) {
            let pixels = &self.buffer[..(area.size.width * area.size.height) as usize];
            let color = |&pixel: &u16| self.map.map(RawU16::new(pixel).into());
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

impl<D, F, const PIXELS: usize, M> StripSink for FittedPanel<D, F, PIXELS, M>
where
    D: DrawTarget,
    M: ColorMap<D::Color>,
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

    fn is_slow(&self) -> bool {
        self.is_slow
    }

    fn to_screen(&self, at: Point) -> Point {
        self.fit.to_screen(at)
    }
}

impl<D, F, const PIXELS: usize, M> AsyncStripSink for FittedPanel<D, F, PIXELS, M>
where
    D: DrawTarget,
    M: ColorMap<D::Color>,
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

    fn is_slow(&self) -> bool {
        self.is_slow
    }

    fn to_screen(&self, at: Point) -> Point {
        self.fit.to_screen(at)
    }
}
