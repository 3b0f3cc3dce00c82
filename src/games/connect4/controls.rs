//! What keys, buttons, clicks and the pause menu's lines mean.

use super::{play::Play, rules::SIZES, solver::Skill, stage::Stage, texts};
use crate::{
    engine::{
        input::{Action, Button, Direction, Intent, Key},
        widgets::Item,
    },
    games::common::Lines,
};

#[derive(Clone, Copy)]
pub enum Command {
    /// Click the piece with this index.
    Click(usize),
    /// Show the cursor, this many pieces further along.
    MoveCursor(i32),
    /// One size up for 1, and down for -1.
    Resize(i32),
    Restart,
    SwitchPlayer,
    Recolor,
    ToggleBonus,
    Undo,
    NextOpponent,
    Hint,
    Puzzle,
}

pub fn command(action: Action, play: &Play, stage: &Stage) -> Option<Command> {
    if let Action::Click(at) = action {
        let piece = stage.layout().piece_at(at, play.size().into());
        return piece.map(Command::Click);
    }
    let cursor = stage.cursor();
    Some(match (action.intent(), action.button()) {
        (Some(Intent::Confirm), _) if cursor.is_shown => Command::Click(cursor.index),
        (Some(Intent::Confirm), _) => Command::MoveCursor(0),
        (Some(Intent::Go(way)), Some(_)) if way.is_horizontal() => Command::MoveCursor(way.sign()),
        (Some(Intent::Go(_)), _) if action.is_repeat() => return None,
        (Some(Intent::Go(Direction::Up | Direction::Right)), None) => Command::Resize(1),
        (Some(Intent::Go(_)), None) => Command::Resize(-1),
        (_, Some(Button::Up)) if play.is_bonus() => Command::Hint,
        (_, Some(Button::B)) if play.is_bonus() => Command::Undo,
        _ => match (action.key()?, action.shortcut()) {
            // The first Tab only shows the cursor, on the first piece.
            (Key::Tab, _) => Command::MoveCursor(cursor.is_shown.into()),
            (Key::BackTab, _) => Command::MoveCursor(-1),
            (_, letter) => return shortcut(letter?, play),
        },
    })
}

fn shortcut(letter: char, play: &Play) -> Option<Command> {
    Some(match letter {
        'r' => Command::Restart,
        'p' => Command::SwitchPlayer,
        'c' if play.round().selection.is_some() => Command::Recolor,
        '!' => Command::ToggleBonus,
        _ if !play.is_bonus() => return None,
        'u' => Command::Undo,
        'o' => Command::NextOpponent,
        '?' => Command::Hint,
        'z' => Command::Puzzle,
        _ => return None,
    })
}

#[derive(Clone, Copy)]
pub enum MenuLine {
    Size,
    Mode,
    Opponent,
    Hint,
    Puzzle,
}

pub fn menu_lines(play: &Play, opponent: Option<Skill>) -> Lines<MenuLine> {
    let other_mode = if play.is_bonus() {
        "Standard mode"
    } else {
        "Bonus mode"
    };
    let mut lines = Lines::from_array([
        (MenuLine::Size, Item::stepper("Size", play.size(), SIZES)),
        (MenuLine::Mode, Item::new(other_mode)),
    ]);
    if play.is_bonus() {
        lines.extend([
            (
                MenuLine::Opponent,
                Item::choice("Opponent", texts::opponent_name(opponent)),
            ),
            (MenuLine::Hint, Item::new("Hint")),
            (MenuLine::Puzzle, Item::new("Puzzle")),
        ]);
    }
    lines
}
