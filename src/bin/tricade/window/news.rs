//! When a window looks for what other copies of the program have played.

use std::time::{Duration, Instant};

/// How long after the focus comes it looks. The copy that has lost the focus may not have saved at once.
const LOOKS_MILLIS: [u64; 6] = [0, 100, 250, 500, 1000, 2000];
/// Catching up waits for the disk, so it is not done in the midst of play.
const SHORTEST_BREAK: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct NewsWatch {
    /// The times of the looks that are still to come.
    looks: Vec<Instant>,
    /// `None` if the focus has come since.
    last_press: Option<Instant>,
}

impl NewsWatch {
    pub fn gain_focus(&mut self, now: Instant) {
        let looks = LOOKS_MILLIS.map(|millis| now + Duration::from_millis(millis));
        (self.looks, self.last_press) = (looks.into(), None);
    }

    pub fn next_look(&self) -> Option<Instant> {
        self.looks.first().copied()
    }

    /// Whether it is time for a look, which does not hold up play.
    pub fn take_look(&mut self, now: Instant) -> bool {
        let is_due = self.next_look().is_some_and(|at| at <= now);
        self.looks.retain(|&at| at > now);
        is_due
    }

    /// Whether a press must wait for the news: the first with the focus, and the first after a break, since a
    /// script needs no focus.
    pub fn take_press(&mut self, now: Instant, is_still: bool) -> bool {
        let last = self.last_press.replace(now);
        last.is_none_or(|last| is_still && now - last > SHORTEST_BREAK)
    }
}
