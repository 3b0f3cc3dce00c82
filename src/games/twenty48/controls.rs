//! What keys, buttons, drags and the pause menu's lines mean.

use crate::engine::{
    input::{Action, Button, Direction, Intent},
    platform::Platform,
    widgets::Item,
};
use core::ops::RangeInclusive;

#[derive(Clone, Copy)]
pub enum Command {
    Slide(Direction),
    SaveBoard,
    Restart,
    Undo,
    Autoplay,
    Hint,
    DismissBanner,
    TopTen,
    Turn,
}

/// What lies over the board, which changes what pad A does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Banner {
    Won,
    GameOver,
}

/// Which way Left and Right slide the tiles, on a device with no Up or Down.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Axis {
    Horizontal,
    Vertical,
}

impl Axis {
    /// The first, if the device needs one.
    pub fn on(platform: &Platform) -> Option<Self> {
        platform
            .device
            .has_three_buttons()
            .then_some(Axis::Horizontal)
    }

    pub const fn turned(self) -> Self {
        match self {
            Axis::Horizontal => Axis::Vertical,
            Axis::Vertical => Axis::Horizontal,
        }
    }

    /// Those of Left and of Right.
    pub const fn directions(self) -> [Direction; 2] {
        match self {
            Axis::Horizontal => [Direction::Left, Direction::Right],
            Axis::Vertical => [Direction::Up, Direction::Down],
        }
    }
}

pub fn command(action: Action, banner: Option<Banner>, axis: Option<Axis>) -> Option<Command> {
    if let (Action::Press(_), Some(Intent::Go(way))) = (action, action.intent()) {
        let along = |axis: Axis| axis.directions()[usize::from(way.sign() > 0)];
        return Some(Command::Slide(
            axis.filter(|_| way.is_horizontal()).map_or(way, along),
        ));
    }
    Some(match (action.shortcut(), action.button()) {
        (Some('h'), _) => Command::Slide(Direction::Left),
        (Some('j'), _) => Command::Slide(Direction::Down),
        (Some('k'), _) => Command::Slide(Direction::Up),
        (Some('l'), _) => Command::Slide(Direction::Right),
        (Some('s'), _) => Command::SaveBoard,
        (Some('r'), _) => Command::Restart,
        (_, button) if action.is_undo() || button == Some(Button::B) => Command::Undo,
        (Some('a'), _) => Command::Autoplay,
        (Some('?'), _) => Command::Hint,
        (Some('t'), _) => Command::TopTen,
        // Only on a pad: with a keyboard, a stray Enter must not wipe a board that could be saved.
        (_, Some(Button::A)) if banner == Some(Banner::GameOver) => Command::Restart,
        _ if banner.is_none() && axis.is_some() && action.intent() == Some(Intent::Confirm) => {
            Command::Turn
        }
        (_, Some(Button::A)) if banner.is_none() => Command::Hint,
        _ if action.intent() == Some(Intent::Confirm) || action.is_click() => {
            Command::DismissBanner
        }
        _ => return None,
    })
}

/// Makes one move of each drag of the mouse, and of each swipe of a finger.
#[derive(Default)]
pub struct Swipes {
    is_armed: bool,
}

impl Swipes {
    pub fn follow(&mut self, action: Action) -> Option<Command> {
        match action {
            Action::Click(_) => self.is_armed = true,
            Action::Drag { from, to } if self.is_armed => {
                let toward = Direction::of_drag(to - from)?;
                self.is_armed = false;
                return Some(Command::Slide(toward));
            }
            _ => {}
        }
        action.flick().map(Command::Slide)
    }
}

#[derive(Clone, Copy, strum::FromRepr)]
#[repr(u8)]
pub enum MenuLine {
    Size,
    Hint,
    Autoplay,
    TopTen,
    SaveBoard,
    Undo,
}

impl MenuLine {
    pub fn item(self, size: u8, sizes: RangeInclusive<u8>, platform: &Platform) -> Option<Item> {
        Some(match self {
            MenuLine::Size => Item::stepper("Grid size", size, sizes),
            MenuLine::Hint if platform.has_computer() => Item::new("Hint"),
            MenuLine::Autoplay if platform.has_computer() => Item::new("Computer plays"),
            MenuLine::TopTen => Item::new("Top ten").added(),
            MenuLine::Undo if platform.device.has_three_buttons() => Item::new("Undo"),
            MenuLine::SaveBoard if platform.device.is_desktop() => Item::new("Save board").added(),
            _ => return None,
        })
    }
}
