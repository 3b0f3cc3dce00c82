//! What an edition means for Connect Four, as plain data.

use crate::game::{
    ByEdition, Edition,
    Line::{self, Help, Leave, Own, Restart, Resume, Settings},
};
use MenuLine::*;

/// The game's own lines in the pause menu.
#[derive(Clone, Copy, strum::FromRepr)]
#[repr(u8)]
pub enum MenuLine {
    Size,
    Mode,
    Opponent,
    Hint,
    Puzzle,
    Learn,
    SkipLesson,
    // These stand in for the buttons that a device with three lacks.
    Undo,
    Computer,
    AllPuzzles,
    LessonHint,
}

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
    /// Whether a new game can be undone in standard mode too.
    pub standard_game_can_be_undone: bool,
    /// Whether an ordinary game waits while a puzzle is played, and the other way round. Otherwise each replaces the other.
    pub keeps_game_and_puzzle: bool,
    /// Whether the computer is played at the skill that was chosen last.
    pub remembers_the_opponent: bool,
    /// Whether the launcher's card opens standard mode as a new run does, and not the game as it was left.
    pub enters_in_standard_mode: bool,
    /// Whether bonus mode has a screen of its own. Otherwise it has standard mode's, with the opponent's name on a key.
    pub has_bonus_screen: bool,
    /// Whether a finger can slide to its piece, and has a button for each end. Otherwise only a tap picks.
    pub aids_a_finger: bool,
    pub menu: &'static [Line],
}

const FIRST: Rules = Rules {
    new_game_can_be_undone: false,
    reopens_in_standard_mode: false,
    has_buttons: false,
    has_numbered_puzzles: false,
    counts_against_the_weakest: false,
    standard_game_can_be_undone: false,
    keeps_game_and_puzzle: false,
    remembers_the_opponent: false,
    enters_in_standard_mode: false,
    has_bonus_screen: false,
    aids_a_finger: false,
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
    standard_game_can_be_undone: true,
    keeps_game_and_puzzle: true,
    remembers_the_opponent: true,
    enters_in_standard_mode: true,
    has_bonus_screen: true,
    aids_a_finger: true,
    menu: &[
        Resume,
        Own(Undo as u8),
        Own(Computer as u8),
        Restart,
        Own(Size as u8),
        Own(Opponent as u8),
        Own(Hint as u8),
        Own(Puzzle as u8),
        Own(AllPuzzles as u8),
        Own(Learn as u8),
        Own(Mode as u8),
        Settings,
        Help,
        Leave,
    ],
    ..SECOND
};

impl ByEdition for Rules {
    fn of(edition: Edition) -> &'static Self {
        match edition {
            #[cfg(feature = "script")]
            Edition::First => &FIRST,
            #[cfg(feature = "script")]
            Edition::Second => &SECOND,
            Edition::Third => &THIRD,
        }
    }
}
