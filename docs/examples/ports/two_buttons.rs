//! Two buttons, as on a T-Display. Both together are A.

use super::hal::Hal;
use embedded_graphics::{pixelcolor::Rgb565, prelude::*};
use tricade::{
    Button::{self, *},
    Device, FittedPanel, Hardware, Port,
};

pub struct Board(pub Hal);

impl Hardware for Board {
    const COUNTS_PER_SECOND: u32 = 1_000;
    const LEFT_AND_RIGHT_ARE_A: bool = true;

    fn now(&mut self) -> u32 {
        self.0.milliseconds
    }

    fn is_down(&mut self, button: Button) -> bool {
        let pins = [(Left, 0), (Right, 35)];
        pins.iter().any(|it| it.0 == button && self.0.is_low(it.1))
    }
}

pub fn set_up<D: DrawTarget<Color = Rgb565>>(display: D, seed: u64) -> (Port, FittedPanel<D>) {
    let panel = FittedPanel::new(display).expect("the display is large enough");
    let port = Port::with_device(panel.screen(), Device::ThreeButtons, seed);
    (port, panel)
}
