//! A 2.9-inch e-paper panel, through epd-waveshare. Any of the other ports can give the `board`.

use embedded_graphics::{pixelcolor::Rgb565, prelude::*};
use embedded_hal::{delay::DelayNs, digital::*, spi::SpiDevice};
use epd_waveshare::{epd2in9_v2::*, prelude::*};
use tricade::{Device, FittedPanel, Port, StripSink};

pub fn set_up<S: SpiDevice, D: DelayNs>(
    (mut spi, mut delay): (S, D),
    (busy, dc, reset): (impl InputPin, impl OutputPin, impl OutputPin),
    seed: u64,
) -> Result<(Port, impl StripSink), S::Error> {
    let mut epd = Epd2in9::new(&mut spi, busy, dc, reset, &mut delay, None)?;
    let mut frame = Display2in9::default();
    frame.set_rotation(DisplayRotation::Rotate90);
    // The games draw white on black, and paper looks best the other way round.
    let ink = |color| [Color::Black, Color::White][usize::from(color == Rgb565::BLACK)];
    let panel = FittedPanel::mapped(frame, ink)
        .expect("the display is large enough")
        .flushed_by(move |frame| epd.update_and_display_frame(&mut spi, frame.buffer(), &mut delay))
        .slow();
    let port = Port::with_device(panel.screen(), Device::Board, seed);
    Ok((port, panel))
}
