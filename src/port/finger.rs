//! Turns readings of a touch screen into the pointer's input.

use super::buttons::SETTLINGS_PER_SECOND;
use crate::engine::input::Input;
use embedded_graphics::geometry::Point;

pub struct Finger {
    settling_counts: u32,
    /// While it is down.
    place: Option<Point>,
    /// When it came down or lifted, while the contact may still flicker.
    changed_at: Option<u32>,
    read_at: u32,
}

impl Finger {
    pub const fn new(counts_per_second: u32) -> Self {
        Finger {
            settling_counts: counts_per_second.div_ceil(SETTLINGS_PER_SECOND),
            place: None,
            changed_at: None,
            read_at: 0,
        }
    }

    /// Takes a reading, and gives to `input` what it comes to.
    pub fn follow(&mut self, touch: Option<Point>, now: u32, mut input: impl FnMut(Input)) {
        self.read_at = now;
        self.changed_at
            .take_if(|at| now.wrapping_sub(*at) >= self.settling_counts);
        let turns = touch.is_some() != self.place.is_some();
        if touch == self.place || (turns && self.changed_at.is_some()) {
            return;
        }
        self.place = touch;
        if let Some(at) = touch {
            input(Input::PointerMove(at));
        }
        if turns {
            self.changed_at = Some(now);
            input(touch.map_or(Input::PointerRelease, |_| Input::PointerPress));
        }
    }

    /// When it must be read again. A touch screen signals a touch, but not that it has moved.
    pub fn deadline(&self) -> Option<u32> {
        let since = self.changed_at.or(self.place.map(|_| self.read_at));
        since.map(|at| at.wrapping_add(self.settling_counts))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flickering_drag_is_one_press_its_moves_and_one_release() {
        let (mut finger, mut inputs) = (Finger::new(1000), Vec::new());
        // One character a millisecond: a digit is the finger's x.
        for (now, reading) in (0..).zip(".1.1.111111112222222.2.2............".chars()) {
            let touch = reading.to_digit(10).map(|x| Point::new(x as i32, 0));
            finger.follow(touch, now, |input| inputs.push((now, input)));
            assert_eq!(finger.deadline().is_some(), (1..30).contains(&now));
        }
        let to = |x| Input::PointerMove(Point::new(x, 0));
        assert_eq!(
            inputs,
            [
                (1, to(1)),
                (1, Input::PointerPress),
                (13, to(2)),
                (20, Input::PointerRelease)
            ]
        );
    }
}
