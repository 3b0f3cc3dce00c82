//! Countdowns in ticks.

use super::scheduler::{TICKS_PER_SECOND, Wake};

pub const fn seconds(count: u16) -> u16 {
    count * TICKS_PER_SECOND as u16
}

/// Stopped by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Timer {
    left: u16,
}

impl Timer {
    pub const fn start(ticks: u16) -> Self {
        Timer { left: ticks }
    }

    /// Counts one tick, and says whether that was the last.
    pub fn tick(&mut self) -> bool {
        let expires = self.left == 1;
        self.left = self.left.saturating_sub(1);
        expires
    }

    pub const fn left(self) -> u16 {
        self.left
    }

    pub const fn is_running(self) -> bool {
        self.left > 0
    }

    /// For a timer that changes nothing on screen until it expires.
    pub fn wake(self) -> Wake {
        match self.left {
            0 => Wake::Never,
            left => Wake::After(left.into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_timer_expires_once_and_then_lets_the_host_sleep() {
        let mut timer = Timer::start(2);
        assert_eq!(timer.wake(), Wake::After(2));
        assert_eq!([(); 3].map(|()| timer.tick()), [false, true, false]);
        assert_eq!(timer.wake(), Wake::Never);
    }
}
