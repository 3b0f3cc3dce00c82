//! Whether the window fills the monitor, which both the player and the system may change.

use std::mem;

pub struct FullScreen {
    is_wanted: bool,
    /// What the window said when it was last asked. It may lag behind what is wanted.
    was_seen: Option<bool>,
}

impl FullScreen {
    pub const fn new(is_wanted: bool) -> Self {
        FullScreen {
            is_wanted,
            was_seen: None,
        }
    }

    pub const fn is_wanted(&self) -> bool {
        self.is_wanted
    }

    /// Says whether that is a change, which the window must be told of.
    pub const fn want(&mut self, on: bool) -> bool {
        mem::replace(&mut self.is_wanted, on) != on
    }

    /// Takes what the window says now. True if the system has changed it, as its own button does.
    pub fn see(&mut self, on: bool) -> bool {
        self.was_seen.replace(on) == Some(!on) && self.want(on)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_by_the_system_is_news_once_however_late_it_shows() {
        let mut full_screen = FullScreen::new(true);
        let news = [true, true, false, false, true].map(|on| full_screen.see(on));
        assert_eq!(news, [false, false, true, false, true]);
    }

    #[test]
    fn a_window_that_is_slow_to_obey_does_not_undo_the_wish() {
        let mut full_screen = FullScreen::new(true);
        assert_eq!([false, true].map(|on| full_screen.see(on)), [false; 2]);
        assert!(full_screen.want(false));
        assert_eq!([true, false].map(|on| full_screen.see(on)), [false; 2]);
        assert!(!full_screen.is_wanted());
    }
}
