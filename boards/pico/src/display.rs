//! The display as a panel: mipidsi speaks to it, and DMA sends one strip while the next is painted.

use crate::{
    Board,
    bus::Bus,
    pins::{Output, Pins},
};
use core::{cell::RefCell, convert::Infallible, iter, mem};
use embedded_graphics::{
    geometry::{OriginDimensions, Size},
    pixelcolor::Rgb565,
    primitives::Rectangle,
};
use embedded_hal::{delay::DelayNs, digital::OutputPin};
use mipidsi::{
    Builder,
    interface::{Interface, InterfaceKind},
    models::Model,
    options::Orientation,
};
use rp2040_hal::gpio::PinState;
use tricade::StripSink;

/// The drawing code runs once for each strip, so shorter ones are slower. So are taller ones, since the
/// bus is idle while the first is painted, and the processor while the last is sent.
const STRIP_ROWS: usize = 16;
/// The room for a strip, unless the one before it was wider than 240 pixels.
const USUAL_PIXELS: usize = 240 * STRIP_ROWS;
const STRIP_PIXELS: usize = 320 * STRIP_ROWS;

pub struct Display<'a, M: Model<ColorFormat = Rgb565>> {
    controller: mipidsi::Display<SharedBus<'a>, M, Output>,
    bus: &'a RefCell<Bus>,
    backlight: Output,
}

impl<'a, M: Model<ColorFormat = Rgb565>> Display<'a, M> {
    pub fn new(
        board: &Board,
        model: M,
        pins: &mut Pins,
        bus: &'a RefCell<Bus>,
        delay: &mut impl DelayNs,
    ) -> Self {
        let backlight = pins.output(board.backlight, PinState::Low);
        // The controller's memory is upright, so the glass is measured before it is turned.
        let Size { width, height } = board.screen.size();
        let size = if board.rotation.is_vertical() {
            [height, width]
        } else {
            [width, height]
        };
        let controller = Builder::new(model, SharedBus(bus))
            .display_size(size[0] as u16, size[1] as u16)
            .display_offset(board.offset.0, board.offset.1)
            .orientation(Orientation::new().rotate(board.rotation))
            .invert_colors(board.inversion)
            .color_order(board.color_order)
            .reset_pin(pins.output(board.reset, PinState::High))
            .init(delay);

        Display {
            controller: controller.ok().unwrap(),
            bus,
            backlight,
        }
    }
}

/// Aligned, so that it can be filled two pixels at a time.
#[repr(align(4))]
struct Buffer([u16; STRIP_PIXELS]);

impl<M: Model<ColorFormat = Rgb565>> StripSink for Display<'_, M> {
    type Error = Infallible;

    #[inline(never)] // So that the buffers are on the stack only while a frame is sent.
    fn send_strips(
        &mut self,
        mut paint: impl FnMut(&mut [u16]) -> Option<Rectangle>,
    ) -> Result<(), Infallible> {
        let (mut painting, mut sending) = (
            &mut Buffer([0; STRIP_PIXELS]),
            &mut Buffer([0; STRIP_PIXELS]),
        );
        let bottom = self.controller.size().height as u16 - 1;
        let (mut follower, mut room) = (None, USUAL_PIXELS);
        while let Some(Rectangle { top_left, size }) = paint(&mut painting.0[..room]) {
            room = (size.width as usize * STRIP_ROWS).clamp(USUAL_PIXELS, STRIP_PIXELS);
            // A window is opened down to the screen's end, so the strip below needs no commands.
            if follower != Some((top_left, size.width)) {
                let (left, top) = (top_left.x as u16, top_left.y as u16);
                let right = left + size.width as u16 - 1;
                let Ok(()) = self
                    .controller
                    .set_pixels(left, top, right, bottom, iter::empty());
            }
            follower = Some((top_left + size.y_axis(), size.width));
            mem::swap(&mut painting, &mut sending);
            let pixels = &sending.0[..(size.width * size.height) as usize];
            // SAFETY: the buffer is not touched, or dropped, before the next start or the wait below.
            unsafe { self.bus.borrow_mut().start_pixels(pixels) };
        }
        self.bus.borrow_mut().wait();
        // The light stays off until there is a picture: the controller's memory starts as noise.
        self.backlight.set_high()
    }
}

struct SharedBus<'a>(&'a RefCell<Bus>);

impl Interface for SharedBus<'_> {
    type Word = u8;
    type Error = Infallible;

    const KIND: InterfaceKind = InterfaceKind::Serial4Line;

    fn send_command(&mut self, command: u8, arguments: &[u8]) -> Result<(), Infallible> {
        self.0.borrow_mut().command(command, arguments);
        Ok(())
    }

    fn send_pixels<const N: usize>(
        &mut self,
        pixels: impl IntoIterator<Item = [u8; N]>,
    ) -> Result<(), Infallible> {
        pixels
            .into_iter()
            .flatten()
            .for_each(|byte| self.0.borrow_mut().write(byte));
        Ok(())
    }

    fn send_repeated_pixel<const N: usize>(
        &mut self,
        pixel: [u8; N],
        count: u32,
    ) -> Result<(), Infallible> {
        self.send_pixels(iter::repeat_n(pixel, count as usize))
    }
}
