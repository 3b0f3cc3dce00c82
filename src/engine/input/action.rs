//! What a screen is asked to respond to.

use super::{Button, Control, Key};
use crate::engine::device::{Device, IS_FOR_A_PAD_ONLY};
use embedded_graphics::geometry::Point;

/// How far a drag must go to have a direction, in pixels.
const DRAG_DISTANCE: i32 = 10;

/// Something that the player has done. Points are in the screen's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// A key or a pad button has gone down.
    Press(Control),
    /// A direction, Page Up, Page Down or Backspace that is still held.
    Repeat(Control),
    /// The mouse has moved, or a finger has come down.
    Hover(Point),
    /// The mouse's button has gone down, or a finger has lifted without having moved.
    Click(Point),
    /// The mouse has moved with its button down.
    Drag {
        /// Where the button went down.
        from: Point,
        /// Where it is now.
        to: Point,
    },
    /// A finger has moved.
    Swipe {
        /// Where it came down.
        from: Point,
        /// Where it was before this move.
        last: Point,
        /// Where it is now.
        to: Point,
    },
    /// A finger that has moved has lifted.
    Lift,
    /// What a finger has begun does not count.
    Cancel,
    /// The wheel has turned by this many notches toward the player, or away if it is below 0.
    Wheel(i8),
    /// The window has lost the focus.
    Blur,
}

/// What a key and a pad button have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// An arrow key, or the d-pad.
    Go(Direction),
    /// Enter, Space or A.
    Confirm,
    /// Esc or B.
    Back,
}

/// A way on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub(crate) const ALL: [Direction; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// 1 down or right, as the screen's axes run; otherwise -1.
    pub(crate) const fn sign(self) -> i32 {
        match self {
            Direction::Up | Direction::Left => -1,
            Direction::Down | Direction::Right => 1,
        }
    }

    /// The way of a drag that has gone `by` so much, once that is far enough to be meant.
    pub(crate) fn of_drag(by: Point) -> Option<Direction> {
        let toward = match (by.x.abs() > by.y.abs(), by.x < 0, by.y < 0) {
            (true, true, _) => Direction::Left,
            (true, false, _) => Direction::Right,
            (false, _, true) => Direction::Up,
            (false, _, false) => Direction::Down,
        };
        (by.x.abs().max(by.y.abs()) >= DRAG_DISTANCE).then_some(toward)
    }

    pub(crate) const fn is_horizontal(self) -> bool {
        matches!(self, Direction::Left | Direction::Right)
    }
}

impl Control {
    pub(super) fn intent(self) -> Option<Intent> {
        use Control::{Key as K, Pad};
        Some(match self {
            K(Key::Up) | Pad(Button::Up) => Intent::Go(Direction::Up),
            K(Key::Down) | Pad(Button::Down) => Intent::Go(Direction::Down),
            K(Key::Left) | Pad(Button::Left) => Intent::Go(Direction::Left),
            K(Key::Right) | Pad(Button::Right) => Intent::Go(Direction::Right),
            K(Key::Enter | Key::Char(' ')) | Pad(Button::A) => Intent::Confirm,
            K(Key::Escape) | Pad(Button::B) => Intent::Back,
            _ => return None,
        })
    }
}

impl Action {
    /// What it means, whether it is a key or a pad button.
    pub fn intent(self) -> Option<Intent> {
        self.control()?.intent()
    }

    pub(crate) fn key(self) -> Option<Key> {
        match self.control()? {
            Control::Key(key) => Some(key),
            Control::Pad(_) => None,
        }
    }

    pub(crate) fn button(self) -> Option<Button> {
        match self.control()? {
            Control::Pad(button) => Some(button),
            Control::Key(_) => None,
        }
    }

    /// The character as a shortcut, which Caps Lock does not change.
    pub fn shortcut(self) -> Option<char> {
        match self.key()? {
            Key::Char(character) => Some(character.to_ascii_lowercase()),
            _ => None,
        }
    }

    /// `u`, or Ctrl+Z.
    pub fn is_undo(self) -> bool {
        self.shortcut() == Some('u') || self.key() == Some(Key::Undo)
    }

    /// How many rows it scrolls down, where a `page` has so many.
    pub(crate) fn scrolls(self, page: i32) -> Option<i32> {
        match (self, self.key()) {
            (Action::Wheel(notches), _) => Some(notches.into()),
            (_, Some(Key::PageUp)) => Some(-page),
            (_, Some(Key::PageDown)) => Some(page),
            _ => None,
        }
    }

    /// 1 for Tab, and -1 for Shift+Tab.
    pub(crate) fn tab_step(self) -> Option<i32> {
        match self.key()? {
            Key::Tab => Some(1),
            Key::BackTab => Some(-1),
            _ => None,
        }
    }

    /// With three buttons, -1 for Left and 1 for Right, which must also do the work of Up and Down.
    pub(crate) fn only_way(self, device: Device) -> Option<i32> {
        match self.intent()? {
            Intent::Go(way) if device.has_three_buttons() => Some(way.sign()),
            _ => None,
        }
    }

    pub(crate) fn is_repeat(self) -> bool {
        matches!(self, Action::Repeat(_))
    }

    pub(crate) fn is_click(self) -> bool {
        matches!(self, Action::Click(_))
    }

    /// A key, a button, a click or the wheel, as against a repeat or a pointer that is passing by.
    pub(crate) fn is_deliberate(self) -> bool {
        matches!(self, Action::Press(_) | Action::Click(_) | Action::Wheel(_))
    }

    /// Esc, or Menu on a pad.
    pub fn is_menu(self) -> bool {
        self.key() == Some(Key::Escape) || self.button() == Some(Button::Menu)
    }

    /// Where the pointer is, if this came from the pointer.
    pub(crate) fn pointer(self) -> Option<Point> {
        match self {
            _ if IS_FOR_A_PAD_ONLY => None,
            Action::Hover(at) | Action::Click(at) | Action::Drag { to: at, .. } => Some(at),
            _ => None,
        }
    }

    /// The way of a swipe, at the one moment when it has gone far enough.
    pub fn flick(self) -> Option<Direction> {
        let Action::Swipe { from, last, to } = self else {
            return None;
        };
        Direction::of_drag(to - from).filter(|_| Direction::of_drag(last - from).is_none())
    }

    fn control(self) -> Option<Control> {
        match self {
            Action::Press(control) | Action::Repeat(control) => Some(control),
            _ => None,
        }
    }
}

impl From<Key> for Action {
    fn from(key: Key) -> Self {
        Action::Press(Control::Key(key))
    }
}
