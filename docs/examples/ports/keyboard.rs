//! A keyboard whose controller gives ASCII, and codes of its own for the arrows.

use super::hal::Hal;
use embedded_graphics::{pixelcolor::Rgb565, prelude::*};
use tricade::{Control, Device, FittedPanel, Hardware, Input, Key::*, Port};

pub struct Board(pub Hal);

impl Hardware for Board {
    const COUNTS_PER_SECOND: u32 = 1_000;

    fn now(&mut self) -> u32 {
        self.0.milliseconds
    }

    fn take_input(&mut self) -> Option<Input> {
        let (code, is_down) = self.0.key_events.pop_front()?;
        let arrows = [(0xB4, Left), (0xB5, Up), (0xB6, Down), (0xB7, Right)];
        let others = [(8, Backspace), (9, Tab), (10, Enter), (27, Escape)];
        let named = arrows.iter().chain(&others).find(|it| it.0 == code);
        let key = Control::Key(named.map_or(Char(code.into()), |it| it.1));
        Some([Input::Release, Input::Press][usize::from(is_down)](key))
    }
}

pub fn set_up<D: DrawTarget<Color = Rgb565>>(display: D, seed: u64) -> (Port, FittedPanel<D>) {
    let panel = FittedPanel::new(display).expect("the display is large enough");
    let port = Port::with_device(panel.screen(), Device::Keyboard, seed);
    (port, panel)
}
