//! The game's own lines in the pause menu, and its shortcuts in the launcher.

use super::{controls::can_undo, edition::MenuLine, playfield::Playfield, rules::SIZES, texts};
use crate::{
    engine::{platform::Platform, widgets::Item},
    game::Line,
};

#[derive(Clone, Copy, strum::FromRepr, strum::VariantNames)]
#[repr(u8)]
pub enum Shortcut {
    Learn,
    Computer,
    Puzzles,
}

pub const IN_THE_LESSON: &[Line] = &[
    Line::Resume,
    Line::Own(MenuLine::LessonHint as u8),
    Line::Own(MenuLine::SkipLesson as u8),
    Line::Settings,
    Line::Help,
    Line::Leave,
];

impl MenuLine {
    pub fn item(self, playfield: &Playfield, platform: &Platform) -> Option<Item> {
        let play = playfield.play();
        Some(match self {
            MenuLine::Size => Item::stepper("Size", play.chosen_size(), SIZES),
            MenuLine::Mode if play.is_bonus() => Item::new("Standard mode"),
            MenuLine::Mode => Item::new("Bonus mode"),
            MenuLine::Undo | MenuLine::Computer | MenuLine::AllPuzzles | MenuLine::LessonHint
                if !platform.device.has_three_buttons() =>
            {
                return None;
            }
            MenuLine::Undo => can_undo(playfield).then_some(Item::new("Undo"))?,
            _ if !platform.has_computer() => return None,
            MenuLine::LessonHint => Item::new("Hint"),
            MenuLine::SkipLesson => Item::new("Skip the lesson"),
            MenuLine::Learn | MenuLine::Computer if play.is_bonus() => return None,
            MenuLine::Learn => Item::new("Learn"),
            MenuLine::Computer => Item::new("Vs computer"),
            _ if !play.is_bonus() => return None,
            // A puzzle has its own defender.
            MenuLine::Opponent
                if play.numbered().is_some() && playfield.rules().has_bonus_screen =>
            {
                return None;
            }
            MenuLine::Opponent => Item::choice(
                "Opponent",
                texts::opponent_name(playfield.chosen_opponent()),
            ),
            MenuLine::Hint => Item::new("Hint"),
            MenuLine::Puzzle => Item::new("Puzzle"),
            MenuLine::AllPuzzles => Item::new("All puzzles"),
        })
    }
}
