//! Five keys as a pad. Select is A, and Left is B while Select is down.

use crate::registers::{Bank, Mode, Pin};
use tricade::Button;

const KEYS: [(Button, Pin); 5] = [
    (Button::Up, Pin(Bank::E, 0)),
    (Button::Down, Pin(Bank::E, 1)),
    (Button::Left, Pin(Bank::E, 2)),
    (Button::Right, Pin(Bank::E, 3)),
    (Button::A, Pin(Bank::F, 1)),
];

/// How long a press lasts that is known of only once the key is up again.
const TAP_MILLIS: u32 = 30;

struct Key {
    pin: Pin,
    /// In QEMU a key reads low until it is first let go, so that press is seen only then.
    has_been_up: bool,
    is_down: bool,
}

impl Key {
    fn new(pin: Pin) -> Self {
        pin.set_mode(Mode::PulledUp);
        Key {
            pin,
            has_been_up: !pin.is_low(),
            is_down: false,
        }
    }

    /// Says whether its first press has just ended unseen.
    fn read(&mut self) -> bool {
        let (is_low, had_been_up) = (self.pin.is_low(), self.has_been_up);
        self.has_been_up |= !is_low;
        self.is_down = is_low && had_been_up;
        self.has_been_up && !had_been_up
    }
}

pub struct Keys {
    keys: [Key; KEYS.len()],
    /// Whether Left went down while Select was.
    is_left_shifted: bool,
    /// With when it began.
    tap: Option<(Button, u32)>,
}

impl Keys {
    pub fn new() -> Self {
        Keys {
            keys: KEYS.map(|(_, pin)| Key::new(pin)),
            is_left_shifted: false,
            tap: None,
        }
    }

    pub fn read(&mut self, now: u32) {
        if !self.is_key_down(Button::Left) {
            self.is_left_shifted = self.is_key_down(Button::A);
        }
        self.tap
            .take_if(|(_, since)| now.wrapping_sub(*since) >= TAP_MILLIS);
        for (key, (button, _)) in self.keys.iter_mut().zip(KEYS) {
            if key.read() {
                self.tap = Some((button, now));
            }
        }
    }

    pub fn is_down(&self, button: Button) -> bool {
        match (button, self.is_left_shifted) {
            (Button::B, true) => self.is_key_down(Button::Left),
            (Button::Left, true) => false,
            _ => self.is_key_down(button),
        }
    }

    fn is_key_down(&self, button: Button) -> bool {
        let mut keys = self.keys.iter().zip(KEYS);
        self.tap.is_some_and(|(tapped, _)| tapped == button)
            || keys.any(|(key, (wired, _))| wired == button && key.is_down)
    }
}
