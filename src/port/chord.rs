//! Makes three buttons of two: Left and Right together are A.

use crate::engine::{
    input::{Button, Control, Input},
    scheduler::has_passed,
};

/// Two thumbs that mean to press together come down within this part of a second.
const WINDOWS_PER_SECOND: u32 = 16;
const A: Control = Control::Pad(Button::A);

#[derive(Clone, Copy, Default)]
pub enum Chord {
    #[default]
    Apart,
    /// One is down, and the other may join it `until` then.
    Undecided {
        first: Control,
        until: u32,
        is_held_back: bool,
    },
    Together,
    /// One of the two is still down.
    Parting,
}

impl Chord {
    /// Gives `pass` what a button's change `at` that time comes to. If the game `is_urgent`, the first of two
    /// is not held back, since a paddle that stirs costs less than one that is late.
    pub fn follow(
        &mut self,
        input: Input,
        at: u32,
        counts_per_second: u32,
        is_urgent: bool,
        pass: &mut impl FnMut(Input),
    ) {
        self.advance(at, pass);
        let (Input::Press(control @ Control::Pad(Button::Left | Button::Right))
        | Input::Release(control @ Control::Pad(Button::Left | Button::Right))) = input
        else {
            return pass(input);
        };
        match (*self, input == Input::Press(control)) {
            (Chord::Apart, true) => {
                *self = Chord::Undecided {
                    first: control,
                    until: at.wrapping_add(counts_per_second / WINDOWS_PER_SECOND),
                    is_held_back: !is_urgent,
                };
                if is_urgent {
                    pass(input);
                }
            }
            (Chord::Undecided { .. } | Chord::Apart, false) => {
                self.decide(pass);
                pass(input);
            }
            (chord, true) => {
                if let Chord::Undecided {
                    first,
                    is_held_back: false,
                    ..
                } = chord
                {
                    pass(Input::Release(first));
                }
                *self = Chord::Together;
                pass(Input::Press(A));
            }
            (Chord::Together, false) => {
                *self = Chord::Parting;
                pass(Input::Release(A));
            }
            (Chord::Parting, false) => *self = Chord::Apart,
        }
    }

    /// Gives `pass` a press that has waited in vain until `now`.
    pub fn advance(&mut self, now: u32, pass: &mut impl FnMut(Input)) {
        if self.deadline().is_some_and(|until| has_passed(until, now)) {
            self.decide(pass);
        }
    }

    pub const fn deadline(self) -> Option<u32> {
        match self {
            Chord::Undecided { until, .. } => Some(until),
            _ => None,
        }
    }

    /// The first is on its own.
    fn decide(&mut self, pass: &mut impl FnMut(Input)) {
        if let Chord::Undecided {
            first,
            is_held_back: true,
            ..
        } = core::mem::take(self)
        {
            pass(Input::Press(first));
        }
    }
}
