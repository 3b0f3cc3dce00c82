//! The mouse pointer: where it is, and holding it in the window while it steers the paddle.

use super::{
    display::{Display, System},
    viewport::Viewport,
};
use embedded_graphics::{geometry::Point, primitives::Rectangle};
use std::mem;
use tricade::{Input, PointerGrab};
use winit::{dpi::PhysicalPosition, window::CursorGrabMode};

#[derive(Default)]
enum Mode {
    #[default]
    Free,
    /// It is hidden, and cannot leave the window.
    Confined,
    /// Its position tells nothing, so the mouse's own motion is added up, in framebuffer pixels.
    Relative { x: f64, y: i32, area: Rectangle },
}

#[derive(Default)]
pub struct Pointer {
    position: Option<PhysicalPosition<f64>>,
    /// The next position only says where it is.
    awaits_report: bool,
    mode: Mode,
}

impl Pointer {
    /// Grabs it or lets it go, if that is a change. Gives the input that tells where it has been put.
    pub fn hold(&mut self, grab: Option<PointerGrab>, display: &Display) -> Option<Input> {
        let is_free = matches!(self.mode, Mode::Free);
        if is_free == grab.is_none() {
            return None;
        }
        let window = &display.window;
        window.set_cursor_visible(grab.is_none());
        let Some(PointerGrab { home, area, .. }) = grab else {
            window.set_cursor_grab(CursorGrabMode::None).ok();
            // It comes back under the paddle, which its next move would otherwise throw across the court.
            if let Mode::Relative { x, y, .. } = mem::take(&mut self.mode)
                && window.has_focus()
            {
                self.put(Point::new(x.round() as i32, y), display);
            }
            return None;
        };
        let is_moved = self.put(home, display);
        let is_confined = window.set_cursor_grab(CursorGrabMode::Confined).is_ok();
        if !is_confined {
            window.set_cursor_grab(CursorGrabMode::Locked).ok();
        }
        // On Windows, winit pins a pointer that is both hidden and confined to the window's centre.
        self.mode = if is_moved && is_confined && display.system != System::Windows {
            Mode::Confined
        } else {
            Mode::Relative {
                x: home.x.into(),
                y: home.y,
                area,
            }
        };
        Some(Input::PointerMove(home))
    }

    /// Says whether the system let it be moved.
    fn put(&mut self, at: Point, display: &Display) -> bool {
        let position = display.viewport().center_in_window(at);
        let is_moved = display.window.set_cursor_position(position).is_ok();
        if is_moved {
            // So that the news of this very move is not taken for the player's.
            self.position = Some(position);
        }
        is_moved
    }

    /// winit reports the position when the window comes under the pointer or gets the focus. If that has
    /// changed, it may be the window that moved.
    pub fn expect_report(&mut self) {
        self.awaits_report = true;
    }

    /// A pointer that the window has merely opened or moved under must not move a cursor or the paddle.
    pub fn moved_to(
        &mut self,
        position: PhysicalPosition<f64>,
        viewport: &Viewport,
    ) -> Option<Input> {
        let is_report = mem::take(&mut self.awaits_report);
        let has_moved = self
            .position
            .replace(position)
            .is_some_and(|before| before != position);
        self.place(viewport).filter(|_| has_moved && !is_report)
    }

    /// The mouse has moved `across` by this many of the window's pixels, wherever its pointer is.
    pub fn moved_by(&mut self, across: f64, viewport: &Viewport) -> Option<Input> {
        let Mode::Relative { x, y, area } = &mut self.mode else {
            return None;
        };
        let columns = area.columns();
        *x = (*x + across / viewport.scale).clamp(columns.start.into(), (columns.end - 1).into());
        Some(Input::PointerMove(Point::new(x.round() as i32, *y)))
    }

    /// Where it is, unless its position is being ignored.
    pub fn place(&self, viewport: &Viewport) -> Option<Input> {
        let position = self
            .position
            .filter(|_| !matches!(self.mode, Mode::Relative { .. }))?;
        Some(Input::PointerMove(viewport.to_frame(position)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use embedded_graphics::geometry::Size;

    #[test]
    fn relative_motion_adds_up_within_the_court_and_the_position_is_ignored() {
        let viewport = Viewport::new(Size::new(320, 240), (960, 720).into(), false);
        let area = Rectangle::new(Point::new(8, 24), Size::new(224, 203));
        let mut pointer = Pointer {
            position: Some((0.0, 0.0).into()),
            awaits_report: false,
            mode: Mode::Relative {
                x: 100.0,
                y: 219,
                area,
            },
        };
        let moves = [1.0, 2.0, 9000.0, -30.0].map(|across| pointer.moved_by(across, &viewport));
        assert_eq!(
            moves,
            [100, 101, 231, 221].map(|x| Some(Input::PointerMove(Point::new(x, 219))))
        );
        assert_eq!(pointer.moved_to((5.0, 5.0).into(), &viewport), None);
    }
}
