//! Round glass in a dial with a push switch.

use super::hal::Hal;
use embedded_graphics::{pixelcolor::Rgb565, prelude::*};
use tricade::{Button, Device, FittedPanel, Hardware, Input, Port};

pub struct Board(pub Hal);

impl Hardware for Board {
    const COUNTS_PER_SECOND: u32 = 1_000;

    fn now(&mut self) -> u32 {
        self.0.milliseconds
    }

    fn is_down(&mut self, button: Button) -> bool {
        button == Button::A && self.0.is_low(42)
    }

    fn take_input(&mut self) -> Option<Input> {
        let steps = core::mem::take(&mut self.0.dial_steps);
        (steps != 0).then_some(Input::Wheel(steps))
    }
}

pub fn set_up<D: DrawTarget<Color = Rgb565>>(display: D, seed: u64) -> (Port, FittedPanel<D>) {
    let panel = FittedPanel::round(display).expect("the display is large enough");
    let port = Port::with_device(panel.screen(), Device::ThreeButtons, seed);
    (port, panel)
}
