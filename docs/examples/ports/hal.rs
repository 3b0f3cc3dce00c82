//! Stands in for a chip's own crate, so that the ports beside it can be tested on any computer.

use std::collections::VecDeque;

#[derive(Default)]
pub struct Hal {
    pub milliseconds: u32,
    pub low_pins: Vec<u8>,
    /// What a quadrature decoder has counted since it was last read.
    pub dial_steps: i8,
    /// From a keyboard's controller: each key's code, and whether it went down.
    pub key_events: VecDeque<(u8, bool)>,
}

impl Hal {
    pub fn is_low(&self, pin: u8) -> bool {
        self.low_pins.contains(&pin)
    }
}
