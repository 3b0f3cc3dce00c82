//! The ST7789 as an async panel: lcd-async speaks to it, and DMA sends one strip while the next is painted.

use crate::{Bus, strips::Buffers};
use embassy_embedded_hal::shared_bus::asynch::spi::SpiDevice;
use embassy_futures::join::join;
use embassy_rp::{
    gpio::Output,
    peripherals::SPI1,
    spi::{Async, Spi},
};
use embassy_sync::blocking_mutex::raw::NoopRawMutex;
use embassy_time::Delay;
use lcd_async::{
    Builder,
    interface::{Interface, SpiInterface},
    models::ST7789,
    options::{ColorInversion, Orientation, Rotation},
};
use tricade::{AsyncStripSink, Screen, embedded_graphics::primitives::Rectangle};

/// The ST7789's limit, and half the system clock.
pub const HERTZ: u32 = 62_500_000;

type Wires<'a> = SpiInterface<
    SpiDevice<'a, NoopRawMutex, Spi<'static, SPI1, Async>, Output<'static>>,
    Output<'static>,
>;

pub struct Pins {
    pub chip_select: Output<'static>,
    pub data_command: Output<'static>,
    pub reset: Output<'static>,
    pub backlight: Output<'static>,
}

pub struct Display<'a> {
    controller: lcd_async::Display<Wires<'a>, ST7789, Output<'static>>,
    backlight: Output<'static>,
    buffers: &'static mut Buffers,
}

impl<'a> Display<'a> {
    pub async fn new(bus: &'a Bus, pins: Pins) -> Self {
        let wires = SpiInterface::new(SpiDevice::new(bus, pins.chip_select), pins.data_command);
        let builder = Builder::new(ST7789, wires)
            .orientation(Orientation::new().rotate(Rotation::Deg90))
            .invert_colors(ColorInversion::Inverted)
            .reset_pin(pins.reset);
        Display {
            controller: builder.init(&mut Delay).await.ok().unwrap(),
            backlight: pins.backlight,
            buffers: Buffers::take(),
        }
    }
}

impl<'a> AsyncStripSink for Display<'a> {
    type Error = <Wires<'a> as Interface>::Error;

    const IS_BIG_ENDIAN: bool = true;

    async fn send_strips(
        &mut self,
        mut paint: impl FnMut(&mut [u16]) -> Option<Rectangle>,
    ) -> Result<(), Self::Error> {
        let mut frame = self.buffers.begin_frame(Screen::Wide.size(), HERTZ);
        let mut next = paint(frame.first_room());
        while let Some(area) = next {
            let turn = frame.turn(area);
            if turn.opens_a_window {
                let (x, y) = (area.top_left.x as u16, area.top_left.y as u16);
                let height = Screen::Wide.size().height as u16 - y;
                self.controller
                    .show_raw_data(x, y, area.size.width as u16, height, &[])
                    .await?;
            }
            let bytes = bytemuck::cast_slice(turn.to_send);
            // SAFETY: pixels change none of the settings that the driver remembers.
            let wires = unsafe { self.controller.dcs() };
            // The transfer is polled first, so it has begun before the painting does.
            let (sent, painted) =
                join(wires.send_data_slice(bytes), async { paint(turn.to_paint) }).await;
            next = sent.map(|()| painted)?;
        }
        // The light stays off until there is a picture: the controller's memory starts as noise.
        self.backlight.set_high();
        Ok(())
    }
}
