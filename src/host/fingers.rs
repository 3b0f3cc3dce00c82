//! Several fingers on a touch screen, as the arcade's one pointer and its taps.

use crate::engine::input::{Input, has_wandered};
use embedded_graphics::{geometry::Point, primitives::Rectangle};
use std::{prelude::rust_2024::*, vec};

/// The finger that has last begun to move is the pointer. Any other can tap meanwhile, and one that rests is in
/// nobody's way. A finger may land outside the picture, where it can drag and tap but presses no button.
#[derive(Debug, Default)]
pub struct Fingers(Vec<Finger>);

#[derive(Debug)]
struct Finger {
    id: u64,
    /// Where it landed, or where it was when it ceased to be the pointer.
    start: Point,
    at: Point,
    /// From where it is to where the arcade is told that it is, since a press must be in the picture.
    shift: Point,
    is_the_pointer: bool,
    may_tap: bool,
    is_dragging: bool,
}

impl Fingers {
    /// Whether any is on the glass.
    pub const fn are_down(&self) -> bool {
        !self.0.is_empty()
    }

    /// A finger has come down `at` this place, in or beside the `picture`.
    pub fn land(&mut self, id: u64, at: Point, picture: Rectangle) -> Vec<Input> {
        self.0.retain(|finger| finger.id != id);
        let is_free = !self.0.iter().any(|it| it.is_the_pointer && it.is_dragging);
        self.0.push(Finger {
            id,
            start: at,
            at,
            shift: Point::zero(),
            is_the_pointer: false,
            may_tap: true,
            is_dragging: false,
        });
        match is_free && picture.contains(at) {
            true => self.take_the_pointer(self.0.len() - 1, picture),
            false => Vec::new(),
        }
    }

    /// A finger has moved `to` this place.
    pub fn slide(&mut self, id: u64, to: Point, picture: Rectangle) -> Vec<Input> {
        let Some(place) = self.place_of(id) else {
            return Vec::new();
        };
        let finger = &mut self.0[place];
        finger.at = to;
        finger.is_dragging |= has_wandered(finger.start, to);
        let mut inputs = match (finger.is_the_pointer, finger.is_dragging) {
            (false, false) => return Vec::new(),
            (false, true) => self.take_the_pointer(place, picture),
            (true, _) => Vec::new(),
        };
        inputs.push(Input::PointerMove(to + self.0[place].shift));
        inputs
    }

    /// A finger has left the glass.
    pub fn lift(&mut self, id: u64) -> Vec<Input> {
        let Some(place) = self.place_of(id) else {
            return Vec::new();
        };
        // Those that were down before this one, and still are, are resting.
        self.0[..place].iter_mut().for_each(|it| it.may_tap = false);
        let finger = self.0.remove(place);
        match finger.is_the_pointer {
            true => vec![Input::PointerRelease],
            false => Vec::from_iter(finger.may_tap.then_some(Input::Tap(finger.start))),
        }
    }

    /// The system has taken the touches for a gesture of its own, so none of them may count as a tap.
    pub fn cancel(&mut self) -> Vec<Input> {
        let were_down = core::mem::take(self).are_down();
        Vec::from_iter(were_down.then_some(Input::Blur))
    }

    fn place_of(&self, id: u64) -> Option<usize> {
        self.0.iter().position(|finger| finger.id == id)
    }

    fn take_the_pointer(&mut self, place: usize, picture: Rectangle) -> Vec<Input> {
        let mut inputs = Vec::new();
        if let Some(last) = self.0.iter_mut().find(|it| it.is_the_pointer) {
            if last.is_dragging {
                (last.start, last.may_tap) = (last.at, false);
            }
            (last.is_the_pointer, last.is_dragging) = (false, false);
            inputs.push(Input::PointerCancel);
        }
        let finger = &mut self.0[place];
        let corner = picture.bottom_right().unwrap_or_default();
        let start = finger
            .start
            .component_max(picture.top_left)
            .component_min(corner);
        (finger.is_the_pointer, finger.shift) = (true, start - finger.start);
        inputs.extend([Input::PointerMove(start), Input::PointerPress]);
        inputs
    }
}
