//! Three buttons, as on an M5Stack.

use super::hal::Hal;
use embedded_graphics::{pixelcolor::Rgb565, prelude::*};
use tricade::{
    Button::{self, *},
    Device, FittedPanel, Hardware, Port,
};

pub struct Board(pub Hal);

impl Hardware for Board {
    const COUNTS_PER_SECOND: u32 = 1_000;

    fn now(&mut self) -> u32 {
        self.0.milliseconds
    }

    fn is_down(&mut self, button: Button) -> bool {
        let pins = [(Left, 39), (A, 38), (Right, 37)];
        pins.iter().any(|it| it.0 == button && self.0.is_low(it.1))
    }
}

pub fn set_up<D: DrawTarget<Color = Rgb565>>(display: D, seed: u64) -> (Port, FittedPanel<D>) {
    let panel = FittedPanel::new(display).expect("the display is large enough");
    let port = Port::with_device(panel.screen(), Device::ThreeButtons, seed);
    (port, panel)
}
