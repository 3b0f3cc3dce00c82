//! What keys, buttons and clicks mean, and which of them the screen offers.

use super::{
    command::Command,
    computer::Computer,
    finger,
    playfield::{Ending, Playfield},
    solver::Skill,
    texts,
};
use crate::engine::{
    input::{Action, Button, Direction, Intent, Key},
    platform::Platform,
    widgets::{Hint, PushButton},
};
use heapless::Vec;

pub fn command(mut action: Action, playfield: &Playfield, platform: &Platform) -> Option<Command> {
    if let Some(skill) = clicked_tally(action, playfield, platform) {
        let step = Computer::steps_between(playfield.chosen_opponent(), Some(skill));
        return Some(Command::ChangeOpponent(step));
    }
    if playfield.rules().has_buttons {
        let pressed = buttons(playfield, platform)
            .iter()
            .find_map(|button| button.pressed_by(action));
        action = pressed.map_or(action, Action::from);
        if let Some(command) = button_command(action, playfield, platform) {
            return Some(command);
        }
    }
    on_the_row(action, playfield, platform).or_else(|| beside_the_row(action, playfield, platform))
}

pub fn in_the_lesson(
    action: Action,
    playfield: &Playfield,
    platform: &Platform,
) -> Option<Command> {
    match (action.shortcut(), action.button()) {
        (Some('n'), _) => Some(Command::SkipLesson),
        (Some('?'), _) | (_, Some(Button::Up)) => Some(Command::Hint),
        _ => on_the_row(action, playfield, platform),
    }
}

/// Those that pick and move pieces.
pub fn on_the_row(action: Action, playfield: &Playfield, platform: &Platform) -> Option<Command> {
    let (play, cursor) = (playfield.play(), playfield.visuals().cursor());
    if finger::is_aided(playfield, platform)
        && let Some(command) = finger::command(action, playfield, platform)
    {
        return Some(command);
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
        // Beside a pointer, the arrow keys change the size.
        (Some(Intent::Go(way)), button)
            if way.is_horizontal() && (button.is_some() || platform.device.has_only_keys()) =>
        {
            Command::MoveCursor(way.sign())
        }
        // The first Tab only shows the cursor, on the first piece.
        _ if action.key() == Some(Key::Tab) => Command::MoveCursor(cursor.is_shown.into()),
        _ if action.key() == Some(Key::BackTab) => Command::MoveCursor(-1),
        _ => return None,
    })
}

fn beside_the_row(action: Action, playfield: &Playfield, platform: &Platform) -> Option<Command> {
    let play = playfield.play();
    Some(match (action.intent(), action.button()) {
        (Some(Intent::Go(_)), _) if action.is_repeat() => return None,
        (Some(Intent::Go(Direction::Up | Direction::Right)), None) => Command::Resize(1),
        (Some(Intent::Go(_)), None) => Command::Resize(-1),
        (_, Some(Button::Up)) if play.is_bonus() => Command::Hint,
        (_, button) if action.is_undo() || button == Some(Button::B) => {
            return can_undo(playfield).then_some(Command::Undo);
        }
        _ => return shortcut(action.shortcut()?, playfield, platform),
    })
}

/// Standard mode undoes only a new game.
pub fn can_undo(playfield: &Playfield) -> bool {
    playfield.play().is_bonus()
        || (playfield.is_covering && playfield.rules().standard_game_can_be_undone)
}

/// Whether a click on an opponent's tally chooses that opponent.
pub fn tally_has_buttons(playfield: &Playfield, platform: &Platform) -> bool {
    playfield.rules().has_bonus_screen && platform.has_computer() && !playfield.play().is_puzzle()
}

fn clicked_tally(action: Action, playfield: &Playfield, platform: &Platform) -> Option<Skill> {
    let at = action
        .pointer()
        .filter(|_| action.is_click() && tally_has_buttons(playfield, platform))?;
    let tally = playfield.visuals().layout().scoreboard?.tally;
    let mut skills = Skill::ALL.iter().copied();
    skills.find(|&skill| {
        tally
            .share(skill as i32, Skill::ALL.len() as i32)
            .contains(at)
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

fn shortcut(letter: char, playfield: &Playfield, platform: &Platform) -> Option<Command> {
    let play = playfield.play();
    Some(match letter {
        'r' => Command::Restart,
        // They would make it another puzzle.
        'p' | 'c' if play.numbered().is_some() => return None,
        'p' => Command::SwitchPlayer,
        'c' if play.round().selection.is_some() => Command::Recolor,
        '!' => Command::ToggleBonus,
        _ if !play.is_bonus() => return None,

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
            (
                right,
                if can_undo(playfield) {
                    &UNDO
                } else {
                    &SHOW_CURSOR
                },
                false,
            ),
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
    let leave = if play.has_moves() {
        &LEAVE_PUZZLE
    } else {
        &UNDO_PUZZLE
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
        (false, false, _) if can_undo(playfield) => HINTS_OVER_A_GAME,

        (false, false, _) => HINTS,
        (false, true, _) => COMPACT_HINTS,
        (true, false, _) if !playfield.rules().has_bonus_screen => {
            bonus_hints(playfield.chosen_opponent())
        }
        (true, false, _) if playfield.play().is_puzzle() => PUZZLE_HINTS,
        (true, false, _) => GAME_HINTS,
        (true, true, None) => &[PUZZLE, HINT, UNDO, ALL_PUZZLES, Hint::MENU],
        (true, true, Some(Ending::Solved)) => &[ALL_PUZZLES, NEXT_PUZZLE, Hint::MENU],
        (true, true, Some(Ending::WinIsGone)) => &[UNDO, RETRY_NOW, Hint::MENU],
        (true, true, Some(_)) => &[UNDO, PLAY_AGAIN, Hint::MENU],
    }
}
