//! The game's own lines in the pause menu.

use super::{play::Play, rules::SIZES};
use crate::engine::{platform::Platform, widgets::Item};

#[derive(Clone, Copy, strum::FromRepr)]
#[repr(u8)]
pub enum MenuLine {
    Size,
    Mode,
    Opponent,
    Hint,
    Puzzle,
}

impl MenuLine {
    /// `opponent` is the name of the one that is chosen.
    pub fn item(self, play: &Play, opponent: &'static str, platform: &Platform) -> Option<Item> {
        Some(match self {
            MenuLine::Size => Item::stepper("Size", play.chosen_size(), SIZES),
            MenuLine::Mode if play.is_bonus() => Item::new("Standard mode"),
            MenuLine::Mode => Item::new("Bonus mode"),
            _ if !play.is_bonus() || !platform.has_computer() => return None,
            MenuLine::Opponent => Item::choice("Opponent", opponent),
            MenuLine::Hint => Item::new("Hint"),
            MenuLine::Puzzle => Item::new("Puzzle"),
        })
    }
}
