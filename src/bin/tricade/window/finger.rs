//! A finger on a touch screen, as the pointer.

use super::viewport::Viewport;
use tricade::Input;
use winit::event::{Touch, TouchPhase};

/// The first finger to land is followed until it lifts, and any other is ignored.
#[derive(Default)]
pub struct Finger {
    id: Option<u64>,
}

impl Finger {
    pub const fn is_down(&self) -> bool {
        self.id.is_some()
    }

    pub fn input(&mut self, touch: Touch, viewport: &Viewport) -> Vec<Input> {
        let place = Input::PointerMove(viewport.to_frame(touch.location));
        match touch.phase {
            TouchPhase::Started if self.id.is_none_or(|id| id == touch.id) => {
                self.id = Some(touch.id);
                vec![place, Input::PointerPress]
            }
            _ if self.id != Some(touch.id) => Vec::new(),
            TouchPhase::Started | TouchPhase::Moved => vec![place],
            TouchPhase::Ended => {
                self.id = None;
                vec![Input::PointerRelease]
            }
            // The system has taken the touch for a gesture of its own, so it must not count as a tap.
            TouchPhase::Cancelled => {
                self.id = None;
                vec![Input::Blur]
            }
        }
    }
}
