//! What an edition means for Connect Four, as plain data.

use super::menu::MenuLine::*;
use crate::game::{
    Edition,
    Line::{self, Help, Leave, Own, Restart, Resume, Settings},
};

pub struct Rules {
    /// Whether, in bonus mode, a new game can be undone until its first move.
    pub new_game_can_be_undone: bool,
    /// Whether it reopens in bonus mode only for an unfinished game, and not always.
    pub reopens_in_standard_mode: bool,
    /// Whether there are keys and buttons to play the computer, to play again and to list the puzzles.
    pub has_buttons: bool,
    /// Whether puzzles are numbered, and leave the size and the opponent as they were chosen. Otherwise each is
    /// found at random at the current size, and makes the opponent `perfect`.
    pub has_numbered_puzzles: bool,
    /// Whether a game is against the weakest opponent that moved in it, which keeps its side once the game is
    /// over. Otherwise it is against the one chosen last.
    pub counts_against_the_weakest: bool,
    pub menu: &'static [Line],
}

const FIRST: Rules = Rules {
    new_game_can_be_undone: false,
    reopens_in_standard_mode: false,
    has_buttons: false,
    has_numbered_puzzles: false,
    counts_against_the_weakest: false,
    menu: &[
        Resume,
        Restart,
        Own(Size as u8),
        Own(Mode as u8),
        Own(Opponent as u8),
        Own(Hint as u8),
        Own(Puzzle as u8),
        Settings,
        Help,
        Leave,
    ],
};

const SECOND: Rules = Rules {
    new_game_can_be_undone: true,
    reopens_in_standard_mode: true,
    has_buttons: true,
    has_numbered_puzzles: true,
    ..FIRST
};

const THIRD: Rules = Rules {
    counts_against_the_weakest: true,
    ..SECOND
};

impl Rules {
    pub const fn of(edition: Edition) -> &'static Self {
        match edition {
            Edition::First => &FIRST,
            Edition::Second => &SECOND,
            Edition::Third => &THIRD,
        }
    }
}
