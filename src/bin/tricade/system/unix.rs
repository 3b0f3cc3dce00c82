//! Linux and macOS, which give a program no console of its own, and end it by a signal.

use anyhow::Result;
use winit::window::Window;

pub const fn join_terminal() {}

pub const fn close_own_console() {}

pub const fn show_if_unseen(_message: &str) {}

/// Calls `quit` on Ctrl-C, SIGTERM or SIGHUP, from another thread.
pub fn on_interrupt(quit: impl FnMut() + Send + 'static) -> Result<()> {
    Ok(ctrlc::set_handler(quit)?)
}

pub const fn on_log_off(_window: &Window, _save: fn()) {}
