//! Debounces the buttons, and notes when each one changed.

use super::hardware::Hardware;
use crate::engine::input::{Button, Control, Input};
use heapless::Deque;

pub const ALL: &[Button] = strum::VariantArray::VARIANTS;

/// A change counts at once, and the contact then has a hundredth of a second to stop bouncing.
pub const SETTLINGS_PER_SECOND: u32 = 100;

const GLANCES_PER_SETTLING: u32 = 5;

pub struct Buttons {
    settling_counts: u32,
    read_at: u32,
    down: [bool; ALL.len()],
    /// For each button that may still be bouncing: when it changed.
    changed_at: [Option<u32>; ALL.len()],
    changes: Deque<(u32, Button, bool), 16>,
}

impl Buttons {
    pub const fn new(counts_per_second: u32) -> Self {
        Buttons {
            settling_counts: counts_per_second / SETTLINGS_PER_SECOND,
            read_at: 0,
            down: [false; ALL.len()],
            changed_at: [None; ALL.len()],
            changes: Deque::new(),
        }
    }

    /// Reads them all, and gives the time.
    pub fn poll(&mut self, hardware: &mut impl Hardware) -> u32 {
        let now = hardware.now();
        self.read_at = now;
        for ((button, down), changed_at) in ALL
            .iter()
            .copied()
            .zip(&mut self.down)
            .zip(&mut self.changed_at)
        {
            changed_at.take_if(|at| now.wrapping_sub(*at) >= self.settling_counts);
            let differs = hardware.is_down(button) != *down;
            // With no room to queue it, the change is found again by a later poll.
            if differs
                && changed_at.is_none()
                && self.changes.push_back((now, button, !*down)).is_ok()
            {
                (*down, *changed_at) = (!*down, Some(now));
            }
        }
        now
    }

    /// As `poll`, for the midst of a frame: it only gives the time if they were read just now.
    pub fn glance(&mut self, hardware: &mut impl Hardware) -> u32 {
        let now = hardware.now();
        match now.wrapping_sub(self.read_at) < self.settling_counts / GLANCES_PER_SETTLING {
            true => now,
            false => self.poll(hardware),
        }
    }

    pub fn has_changes(&self) -> bool {
        !self.changes.is_empty()
    }

    /// The oldest change, with its time.
    pub fn take(&mut self) -> Option<(u32, Input)> {
        let (at, button, down) = self.changes.pop_front()?;
        let input = if down { Input::Press } else { Input::Release };
        Some((at, input(Control::Pad(button))))
    }

    /// When each bouncing button must be read again, since it may have settled the other way.
    pub fn settles_at(&self) -> impl Iterator<Item = u32> {
        self.changed_at
            .iter()
            .flatten()
            .map(|at| at.wrapping_add(self.settling_counts))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One character a millisecond: `#` while A is down.
    struct Contact(&'static str, u32);

    impl Hardware for Contact {
        const COUNTS_PER_SECOND: u32 = 1000;

        fn now(&mut self) -> u32 {
            self.1
        }

        fn is_down(&mut self, button: Button) -> bool {
            button == Button::A && self.0.as_bytes()[self.1 as usize] == b'#'
        }
    }

    fn changes(levels: &'static str) -> Vec<(u32, bool)> {
        let mut buttons = Buttons::new(Contact::COUNTS_PER_SECOND);
        for now in 0..levels.len() as u32 {
            buttons.poll(&mut Contact(levels, now));
        }
        let changes = core::iter::from_fn(|| buttons.take());
        changes
            .map(|(at, input)| (at, matches!(input, Input::Press(_))))
            .collect()
    }

    #[test]
    fn a_bouncing_contact_is_one_press_and_one_release_with_no_delay() {
        assert_eq!(
            changes("..#.#..#.###########.#..#.#............."),
            [(2, true), (20, false)]
        );
    }

    #[test]
    fn a_tap_shorter_than_the_settling_time_is_still_released() {
        assert_eq!(changes(".##................."), [(1, true), (11, false)]);
    }
}
