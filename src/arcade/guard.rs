//! Keeps stray input from a screen that has only just appeared.

use crate::{
    engine::{device::Device, input::Action, scheduler::Wake, timer::Timer},
    game::Ending,
};
use embedded_graphics::geometry::Point;

/// How far apart the two halves of a double click may be, in pixels: by mouse, and by finger.
const DOUBLE_CLICK_REACH: [i32; 2] = [5, 14];

/// In ticks. With all at 0, nothing is guarded.
pub struct GuardTimes {
    /// An ending takes no press for this long.
    pub least: u16,
    /// Nor until it has had none for this long.
    pub quiet: u16,
    /// It takes them after this long, whatever has come meanwhile.
    pub most: u16,
    pub double_click: u16,
}

impl GuardTimes {
    pub const NONE: Self = GuardTimes {
        least: 0,
        quiet: 0,
        most: 0,
        double_click: 0,
    };
}

/// For the card that ends a game or a level.
#[derive(Default)]
pub struct EndingGuard {
    is_coming: bool,
    until_open: Timer,
    until_the_limit: Timer,
}

impl EndingGuard {
    /// Follows a game's ending from what it `was` before an event to what it `is`.
    pub fn follow(&mut self, was: Ending, is: Ending, times: &GuardTimes) {
        match is {
            Ending::None => *self = EndingGuard::default(),
            Ending::Coming => self.is_coming = times.least > 0,
            Ending::Shown if was != is => {
                *self = EndingGuard {
                    is_coming: false,
                    until_open: Timer::start(times.least),
                    until_the_limit: Timer::start(times.most),
                }
            }
            Ending::Shown => {}
        }
    }

    /// Says whether `action` must go no further.
    pub fn stops(&mut self, action: Action, times: &GuardTimes) -> bool {
        let is_press = action.is_deliberate() || action.flick().is_some();
        let left = self.until_open.left();
        if is_press && left > 0 {
            self.until_open = Timer::start(left.max(times.quiet).min(self.until_the_limit.left()));
        }
        (is_press || action.is_repeat()) && (self.is_coming || left > 0)
    }

    pub fn tick(&mut self) {
        self.until_open.tick();
        self.until_the_limit.tick();
    }

    pub fn wake(&self) -> Wake {
        self.until_open.wake()
    }
}

/// For the screen that a click has led to.
#[derive(Default)]
pub struct ClickGuard {
    at: Point,
    timer: Timer,
}

impl ClickGuard {
    pub const fn after_click(at: Point, times: &GuardTimes) -> Self {
        ClickGuard {
            at,
            timer: Timer::start(times.double_click),
        }
    }

    /// Whether `action` belongs to the second half of a double click.
    pub fn stops(&self, action: Action, device: Device) -> bool {
        let at = match action {
            Action::Click(at) => at,
            // A finger that comes down would move a cursor.
            Action::Hover(at) if device.has_touch() => at,
            _ => return false,
        };
        let away = (at - self.at).abs();
        self.timer.is_running()
            && away.x.max(away.y) <= DOUBLE_CLICK_REACH[usize::from(device.has_touch())]
    }

    pub fn tick(&mut self) {
        self.timer.tick();
    }

    pub fn wake(&self) -> Wake {
        self.timer.wake()
    }
}
