//! Makes one button into two: A if it is tapped, and Menu if it is held.

use super::{Button, Control, Input};
use crate::engine::{scheduler::Wake, timer::Timer};

const HOLD_TICKS: u16 = 24;
const A: Control = Control::Pad(Button::A);

#[derive(Debug, Default)]
pub struct LongPress {
    pub is_on: bool,
    /// Runs while A is down and may yet be either.
    undecided: Timer,
}

impl LongPress {
    /// What `input` comes to. A goes down only as it is let go.
    pub fn translate(&mut self, input: Input) -> Option<Input> {
        match input {
            _ if !self.is_on => {}
            Input::Press(A) => {
                self.undecided = Timer::start(HOLD_TICKS);
                return None;
            }
            Input::Release(A) if self.undecided.is_running() => {
                self.undecided = Timer::default();
                return Some(Input::Press(A));
            }
            // A board may make these of A and another button.
            Input::Press(Control::Pad(Button::B | Button::Menu)) | Input::Blur => {
                self.undecided = Timer::default()
            }
            _ => {}
        }
        Some(input)
    }

    /// Says whether A has just become Menu.
    pub fn tick(&mut self) -> bool {
        self.undecided.tick()
    }

    pub fn wake(&self) -> Wake {
        self.undecided.wake()
    }
}
