//! The display as a panel: mipidsi speaks to it, and DMA sends one strip while the next is painted.

use crate::{
    Board, NO_PIN, Variant,
    bus::Bus,
    pins::{Output, Pins},
    strips::Buffers,
};
use core::{cell::RefCell, convert::Infallible, iter};
use embedded_graphics::{
    geometry::{OriginDimensions, Size},
    pixelcolor::Rgb565,
    primitives::Rectangle,
};
use embedded_hal::{
    delay::DelayNs,
    digital::{ErrorType, OutputPin},
};
use mipidsi::{
    Builder,
    dcs::{InterfaceExt, SoftReset},
    interface::{Interface, InterfaceKind},
    models::Model,
    options::Orientation,
};
use rp2040_hal::gpio::PinState;
use tricade::StripSink;

pub struct Display<'a, M: Model<ColorFormat = Rgb565>> {
    controller: mipidsi::Display<SharedBus<'a>, M, Reset<'a>>,
    bus: &'a RefCell<Bus>,
    backlight: Output,
    buffers: &'static mut Buffers,
    bus_hertz: u32,
}

impl<'a, M: Model<ColorFormat = Rgb565>> Display<'a, M> {
    pub fn new(
        board: &Board,
        variant: Variant<M>,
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
        let reset = match board.reset {
            NO_PIN => Reset::Command(bus),
            pin => Reset::Pin(pins.output(pin, PinState::High)),
        };
        let controller = Builder::new(variant.controller, SharedBus(bus))
            .display_size(size[0] as u16, size[1] as u16)
            .display_offset(board.offset.0, board.offset.1)
            .orientation(Orientation::new().rotate(board.rotation))
            .invert_colors(board.inversion)
            .color_order(board.color_order)
            .reset_pin(reset)
            .init(delay);

        Display {
            controller: controller.ok().unwrap(),
            bus,
            backlight,
            buffers: Buffers::take(),
            bus_hertz: variant.spi_hertz,
        }
    }
}

impl<M: Model<ColorFormat = Rgb565>> StripSink for Display<'_, M> {
    type Error = Infallible;

    #[inline(never)] // So that `hot.x` can name it.
    fn send_strips(
        &mut self,
        mut paint: impl FnMut(&mut [u16]) -> Option<Rectangle>,
    ) -> Result<(), Infallible> {
        let screen = self.controller.size();
        let bottom = screen.height as u16 - 1;
        let mut frame = self.buffers.begin_frame(screen, self.bus_hertz);
        let mut next = paint(frame.first_room());
        while let Some(area) = next {
            let turn = frame.turn(area);
            if turn.opens_a_window {
                let (left, top) = (area.top_left.x as u16, area.top_left.y as u16);
                let right = left + area.size.width as u16 - 1;
                let Ok(()) = self
                    .controller
                    .set_pixels(left, top, right, bottom, iter::empty());
            }
            // SAFETY: that buffer is not touched before the next start, or the wait below.
            unsafe { self.bus.borrow_mut().start_pixels(turn.to_send) };
            next = paint(turn.to_paint);
        }
        self.bus.borrow_mut().wait();
        // The light stays off until there is a picture: the controller's memory starts as noise.
        self.backlight.set_high()
    }

    fn scratch(&mut self) -> &mut [u16] {
        self.buffers.scratch()
    }
}

/// mipidsi makes a display without a reset pin another type, so here the command passes for a pin.
enum Reset<'a> {
    Pin(Output),
    Command(&'a RefCell<Bus>),
}

impl ErrorType for Reset<'_> {
    type Error = Infallible;
}

impl OutputPin for Reset<'_> {
    fn set_low(&mut self) -> Result<(), Infallible> {
        match self {
            Reset::Pin(pin) => pin.set_low(),
            Reset::Command(_) => Ok(()),
        }
    }

    fn set_high(&mut self) -> Result<(), Infallible> {
        match self {
            Reset::Pin(pin) => pin.set_high(),
            Reset::Command(bus) => SharedBus(bus).write_command(SoftReset),
        }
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
