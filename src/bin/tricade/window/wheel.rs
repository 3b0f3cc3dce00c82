//! From a wheel's or a touchpad's motion to whole notches.

use tricade::Input;
use winit::event::MouseScrollDelta;

/// How far a touchpad must scroll for one notch, in the window's pixels.
const NOTCH_PIXELS: f64 = 40.0;

#[derive(Default)]
pub struct Wheel {
    /// The part of a notch that has yet to be reported.
    rest: f64,
}

impl Wheel {
    pub fn input(&mut self, delta: MouseScrollDelta) -> Option<Input> {
        // winit gives the way that the content moves.
        self.rest -= match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines.into(),
            MouseScrollDelta::PixelDelta(pixels) => pixels.y / NOTCH_PIXELS,
        };
        let notches = self.rest as i8;
        self.rest = self.rest.fract();
        (notches != 0).then_some(Input::Wheel(notches))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_touchpads_pixels_add_up_to_notches() {
        let mut wheel = Wheel::default();
        let inputs = [-25.0, -25.0, -30.0, 45.0]
            .map(|y| wheel.input(MouseScrollDelta::PixelDelta((0.0, y).into())));
        let [down, up] = [1, -1].map(|notches| Some(Input::Wheel(notches)));
        assert_eq!(inputs, [None, down, down, up]);
    }
}
