//! What keys, buttons and clicks mean, and which of them the screen offers.

use super::{
    edition::Rules,
    play::Play,
    playfield::{Ending, Playfield},
    texts,
};
use crate::engine::{
    input::{Action, Button, Direction, Intent, Key},
    platform::Platform,
    widgets::{Hint, PushButton},
};
use heapless::Vec;

#[derive(Clone, Copy)]
pub enum Command {
    /// The pointer is over the piece with this index, or over none.
    Hover(Option<usize>),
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
    /// From standard mode.
    PlayTheComputer,
    Undo,
    ChangeOpponent(i32),
    Hint,
    NextPuzzle,
    ListPuzzles,
    LeavePuzzle,
}

pub fn command(
    mut action: Action,
    playfield: &Playfield,
    rules: &Rules,
    platform: &Platform,
) -> Option<Command> {
    let (play, cursor) = (playfield.play(), playfield.visuals().cursor());
    if rules.has_buttons {
        let pressed = buttons(playfield, platform)
            .iter()
            .find_map(|button| button.pressed_by(action));
        action = pressed.map_or(action, Action::from);
        if let Some(command) = button_command(action, playfield, platform) {
            return Some(command);
        }
    }
    if let Some(at) = action.pointer() {
        let piece = playfield
            .visuals()
            .layout()
            .piece_at(at, play.size().into());
        return if action.is_click() {
            piece.map(Command::Click)
        } else {
            Some(Command::Hover(piece))
        };
    }
    Some(match (action.intent(), action.button()) {
        _ if matches!(action, Action::Swipe { .. } | Action::Blur) => Command::Hover(None),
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
            (_, letter) => return shortcut(letter?, play, platform),
        },
    })
}

/// Those that the buttons stand for.
fn button_command(action: Action, playfield: &Playfield, platform: &Platform) -> Option<Command> {
    let is_down = action.button() == Some(Button::Down) && !action.is_repeat();
    Some(match (action.shortcut(), playfield.play().is_bonus()) {
        _ if action.intent() == Some(Intent::Confirm) => match playfield.ending()? {
            Ending::Solved => Command::NextPuzzle,
            _ => Command::Restart,
        },
        _ if !platform.has_computer() => return None,
        (letter, false) if letter == Some('v') || is_down => Command::PlayTheComputer,
        (letter, true) if letter == Some('l') || is_down => Command::ListPuzzles,
        (Some('n'), true) => Command::LeavePuzzle,
        _ => return None,
    })
}

fn shortcut(letter: char, play: &Play, platform: &Platform) -> Option<Command> {
    Some(match letter {
        'r' => Command::Restart,
        // They would make it another puzzle.
        'p' | 'c' if play.numbered().is_some() => return None,
        'p' => Command::SwitchPlayer,
        'c' if play.round().selection.is_some() => Command::Recolor,
        '!' => Command::ToggleBonus,
        _ if !play.is_bonus() => return None,
        'u' => Command::Undo,
        _ if !platform.has_computer() => return None,
        'o' => Command::ChangeOpponent(1),
        '?' => Command::Hint,
        'z' => Command::NextPuzzle,
        _ => return None,
    })
}

/// The buttons that stand in the screen. A compact one has only its line of hints.
pub fn buttons(playfield: &Playfield, platform: &Platform) -> Vec<PushButton, 3> {
    use texts::*;
    let (layout, play) = (playfield.visuals().layout(), playfield.play());
    if let Some([left, right]) = layout.beside_instructions {
        let [longer @ .., shortest] = &PLAY_THE_COMPUTER;
        let fitting = longer
            .iter()
            .find(|hint| PushButton::least_width(hint, platform) <= left.width);
        let buttons = [
            (left, fitting.unwrap_or(shortest), true),
            (right, &SHOW_CURSOR, false),
        ];
        let buttons = buttons
            .into_iter()
            .filter(|(_, hint, _)| hint.is_offered(platform));
        return buttons
            .map(|(area, hint, is_primary)| PushButton {
                area,
                hint,
                is_primary,
            })
            .collect();
    }
    let Some(line) = layout.scoreboard.and_then(|scoreboard| scoreboard.buttons) else {
        return Vec::new();
    };
    let leave = if play.history().positions().is_empty() {
        &UNDO_PUZZLE
    } else {
        &LEAVE_PUZZLE
    };
    let hints = [
        Some(match playfield.ending() {
            Some(Ending::Solved) => &NEXT_PUZZLE,
            Some(Ending::WinIsGone) => &RETRY_NOW,
            Some(_) => &PLAY_AGAIN,
            None if play.is_puzzle() => &RETRY,
            None => &NEW_GAME,
        }),
        Some(&ALL_PUZZLES),
        play.numbered().map(|_| leave),
    ];
    let offered = hints
        .into_iter()
        .flatten()
        .filter(|hint| hint.is_offered(platform));
    let count = offered.clone().count() as i32;
    let button = |(index, hint)| PushButton {
        area: line.share(index, count),
        hint,
        is_primary: index == 0 && playfield.ending().is_some(),
    };
    (0..).zip(offered).map(button).collect()
}

pub fn hints(playfield: &Playfield, platform: &Platform) -> &'static [Hint] {
    use texts::*;
    match (
        playfield.play().is_bonus(),
        platform.metrics.is_compact(),
        playfield.ending(),
    ) {
        (false, false, _) => HINTS,
        (false, true, _) => COMPACT_HINTS,
        (true, false, _) => bonus_hints(playfield.chosen_opponent()),
        (true, true, None) => &[PUZZLE, HINT, UNDO, ALL_PUZZLES, Hint::MENU],
        (true, true, Some(Ending::Solved)) => &[ALL_PUZZLES, NEXT_PUZZLE, Hint::MENU],
        (true, true, Some(Ending::WinIsGone)) => &[UNDO, RETRY_NOW, Hint::MENU],
        (true, true, Some(_)) => &[UNDO, PLAY_AGAIN, Hint::MENU],
    }
}
