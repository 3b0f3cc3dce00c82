//! A board's clock, buttons and speaker.

use crate::engine::{input::Button, sound::Note};

/// What a [`Port`](crate::Port) needs of a board, besides its display.
pub trait Hardware {
    /// How fast [`now`](Self::now) counts: 1,000 for milliseconds, say.
    const COUNTS_PER_SECOND: u32;

    /// A counter that wraps round from `u32::MAX` to 0.
    fn now(&mut self) -> u32;

    /// Whether `button` is down at this instant. The port debounces it.
    fn is_down(&mut self, button: Button) -> bool;

    /// Waits until a button changes, or until the counter reads `deadline`, which may have passed.
    ///
    /// Returning early only costs power, so the default returns at once.
    fn sleep_until(&mut self, deadline: Option<u32>) {
        let _ = deadline;
    }

    /// Sounds a square wave at the note's pitch and volume until the next call; `None` is silence.
    ///
    /// The port keeps the time. The default is for a board with no speaker.
    fn sound(&mut self, note: Option<Note>) {
        let _ = note;
    }
}
