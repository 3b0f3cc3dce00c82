//! Five keys as a pad of seven buttons. Select is A when tapped and Menu when held, and Left is B
//! while Select is down.

use crate::registers::{Bank, Mode, Pin};
use tricade::Button;

const ARROWS: [(Button, Pin); 4] = [
    (Button::Up, Pin(Bank::E, 0)),
    (Button::Down, Pin(Bank::E, 1)),
    (Button::Left, Pin(Bank::E, 2)),
    (Button::Right, Pin(Bank::E, 3)),
];
const SELECT: Pin = Pin(Bank::F, 1);
const HOLD_MILLIS: u32 = 400;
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

/// What the Select key means at the moment.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Select {
    Up,
    /// It went down at this time, and may yet be any of the three.
    Undecided(u32),
    Menu,
    /// It makes Left into B, until both are up.
    Shift,
}

pub struct Keys {
    arrows: [Key; 4],
    select_key: Key,
    select: Select,
    /// With when it began.
    tap: Option<(Button, u32)>,
}

impl Keys {
    pub fn new() -> Self {
        Keys {
            arrows: ARROWS.map(|(_, pin)| Key::new(pin)),
            select_key: Key::new(SELECT),
            select: Select::Up,
            tap: None,
        }
    }

    pub fn read(&mut self, now: u32) {
        let left_was_down = self.is_arrow_down(Button::Left);
        self.tap
            .take_if(|(_, since)| now.wrapping_sub(*since) >= TAP_MILLIS);
        for (key, (button, _)) in self.arrows.iter_mut().zip(ARROWS) {
            if key.read() {
                self.tap = Some((button, now));
            }
        }
        let was_tapped_unseen = self.select_key.read();
        let left_is_down = self.is_arrow_down(Button::Left);
        let select = match (self.select, self.select_key.is_down) {
            (Select::Shift, false) if left_is_down => Select::Shift,
            (_, false) => Select::Up,
            (Select::Up, true) => Select::Undecided(now),
            (Select::Undecided(_), true) if left_is_down && !left_was_down => Select::Shift,
            (Select::Undecided(since), true) if now.wrapping_sub(since) >= HOLD_MILLIS => {
                Select::Menu
            }
            (unchanged, true) => unchanged,
        };
        if was_tapped_unseen || matches!((self.select, select), (Select::Undecided(_), Select::Up))
        {
            self.tap = Some((Button::A, now));
        }
        self.select = select;
    }

    pub fn is_down(&self, button: Button) -> bool {
        match (button, self.select) {
            (Button::Menu, select) => select == Select::Menu,
            (Button::B, Select::Shift) => self.is_arrow_down(Button::Left),
            (Button::Left, Select::Shift) => false,
            _ => self.is_tapped(button) || self.is_arrow_down(button),
        }
    }

    fn is_tapped(&self, button: Button) -> bool {
        self.tap.is_some_and(|(tapped, _)| tapped == button)
    }

    fn is_arrow_down(&self, button: Button) -> bool {
        let mut keys = self.arrows.iter().zip(ARROWS);
        keys.any(|(key, (arrow, _))| arrow == button && (key.is_down || self.is_tapped(arrow)))
    }
}
