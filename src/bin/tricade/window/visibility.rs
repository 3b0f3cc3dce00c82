//! Whether anyone can see the window. While nobody can, time stands still.

use std::time::{Duration, Instant};
use winit::{event::WindowEvent, window::Window};

const PATIENCE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Visibility {
    is_occluded: bool,
    is_minimized: bool,
    /// X11 sends no news of minimising, so the window is asked now and then while it animates.
    asked_at: Option<Instant>,
    /// Wayland sends no news at all. It just stops asking for frames.
    awaiting_redraw_since: Option<Instant>,
}

impl Visibility {
    pub fn hear(&mut self, event: &WindowEvent) {
        match *event {
            WindowEvent::Occluded(is_occluded) => self.is_occluded = is_occluded,
            WindowEvent::RedrawRequested | WindowEvent::Focused(true) => {
                (self.is_minimized, self.awaiting_redraw_since) = (false, None);
                self.asked_at = Some(Instant::now());
            }
            WindowEvent::Resized(size) => self.is_minimized = size.width == 0 || size.height == 0,
            _ => {}
        }
    }

    pub fn await_redraw(&mut self) {
        self.awaiting_redraw_since.get_or_insert_with(Instant::now);
    }

    pub fn is_hidden(&mut self, window: &Window) -> bool {
        let is_overdue = |since: Instant| since.elapsed() > PATIENCE;
        if self.asked_at.is_none_or(is_overdue) {
            self.asked_at = Some(Instant::now());
            self.is_minimized = window.is_minimized().unwrap_or(self.is_minimized);
        }
        self.is_occluded || self.is_minimized || self.awaiting_redraw_since.is_some_and(is_overdue)
    }
}
