//! Turns a mouse's or a finger's input into actions.
//!
//! A mouse acts as its button goes down. A finger acts as it lifts, since until then it may yet swipe.

use super::Action;
use crate::engine::{device::Device, platform::Platform};
use embedded_graphics::geometry::Point;

/// How far off the screen it is followed; the bound keeps all arithmetic on it in range.
const REACH: i32 = 1000;
/// How far a finger may wander and still tap.
const TAP_SLACK: u32 = 5;

pub fn within_reach(at: Point) -> Point {
    let reach = Point::new_equal(REACH);
    at.component_min(reach).component_max(-reach)
}

/// Whether a finger has gone too far to tap.
pub fn has_wandered(from: Point, to: Point) -> bool {
    from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)) > TAP_SLACK
}

#[derive(Clone, Copy, Debug, Default)]
enum Contact {
    #[default]
    Up,
    /// The mouse's button went down here.
    Dragging(Point),
    /// A finger came down here, and has stayed near.
    Tapping(Point),
    /// A finger came down here, and has left.
    Swiping(Point),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    position: Point,
    contact: Contact,
}

impl Pointer {
    pub const fn position(&self) -> Point {
        self.position
    }

    pub fn move_to(&mut self, at: Point, device: Device) -> Option<Action> {
        let to = within_reach(at);
        let last = core::mem::replace(&mut self.position, to);
        match self.contact {
            Contact::Up => (!device.has_touch()).then_some(Action::Hover(to)),
            Contact::Dragging(from) => Some(Action::Drag { from, to }),
            Contact::Tapping(from) => has_wandered(from, to).then(|| {
                self.contact = Contact::Swiping(from);
                Action::Swipe {
                    from,
                    last: from,
                    to,
                }
            }),
            Contact::Swiping(from) => Some(Action::Swipe { from, last, to }),
        }
    }

    pub fn press(&mut self, platform: &Platform) -> Option<Action> {
        let at = self.position;
        let action;
        (self.contact, action) = match platform.device.has_touch() {
            _ if !platform.screen.contains(at) => (Contact::Up, None),
            true => (Contact::Tapping(at), Some(Action::Hover(at))),
            false => (Contact::Dragging(at), Some(Action::Click(at))),
        };
        action
    }

    pub fn release(&mut self) -> Option<Action> {
        match core::mem::take(&mut self.contact) {
            Contact::Tapping(at) => Some(Action::Click(at)),
            Contact::Swiping(_) => Some(Action::Lift),
            _ => None,
        }
    }

    pub fn cancel(&mut self) -> Option<Action> {
        self.release().map(|_| Action::Cancel)
    }

    pub const fn let_go(&mut self) {
        self.contact = Contact::Up;
    }

    pub const fn cancel_tap(&mut self) {
        if let Contact::Tapping(_) = self.contact {
            self.let_go();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::screen::Screen;

    /// The actions of a finger that comes down at the first place, and lifts at the last.
    fn gesture(xs: &[i32]) -> Vec<Action> {
        let platform = Platform::bare(Screen::Wide, Device::Touch);
        let (mut pointer, mut actions) = (Pointer::default(), Vec::new());
        for (index, &x) in xs.iter().enumerate() {
            actions.extend(pointer.move_to(at(x), Device::Touch));
            if index == 0 {
                actions.extend(pointer.press(&platform));
            }
        }
        actions.extend(pointer.release());
        assert_eq!(
            pointer.move_to(at(9), Device::Touch),
            None,
            "a lifted finger is nowhere"
        );
        actions
    }

    fn at(x: i32) -> Point {
        Point::new(x, 50)
    }

    #[test]
    fn a_finger_that_trembles_taps_where_it_came_down() {
        assert_eq!(
            gesture(&[50, 55, 46]),
            [Action::Hover(at(50)), Action::Click(at(50))]
        );
    }

    #[test]
    fn a_finger_that_travels_swipes_all_the_way_and_never_taps() {
        let swipe = |last, to| Action::Swipe {
            from: at(50),
            last: at(last),
            to: at(to),
        };
        assert_eq!(
            gesture(&[50, 53, 56, 50]),
            [
                Action::Hover(at(50)),
                swipe(50, 56),
                swipe(56, 50),
                Action::Lift
            ]
        );
    }
}
