//! The lines of hints, the help pages and the console lines.

use super::round::Standing;
use crate::engine::{
    input::{Direction, Key},
    widgets::{Entry, Hint, Topic},
};

const UNDO: Hint = Hint::new("u", "B", "Undo").tapping(Key::Char('u'));
const SAVE: Hint = Hint::new("s", "", "Save").clicking(Key::Char('s'));
const NEW_GAME: Hint = Hint::new("r", "", "New").tapping(Key::Char('r'));

/// Those at the start are left out where the screen is narrow.
pub const HINTS: &[Hint] = &[
    Hint::new("Arrows", "D-pad", "Move"),
    UNDO,
    Hint::new("?", "A", "Hint").tapping(Key::Char('?')),
    Hint::new("a", "", "Auto").tapping(Key::Char('a')),
    SAVE,
    NEW_GAME,
    Hint::MENU,
];
pub const HINTS_WHEN_OVER: &[Hint] = &[
    UNDO,
    SAVE,
    NEW_GAME,
    Hint::new("", "A", "New game"),
    Hint::MENU,
];
pub const HINTS_IN_AUTOPLAY: &[Hint] =
    &[Hint::new("Any key", "Any button", "Stop the computer").tapping(Key::Enter)];

pub const NO_BEST: &[&str] = &["No best score", "No best"];

/// Why this game sets no best score, if it sets none: at full length, and then shorter.
pub const fn why_unranked(standing: Standing) -> Option<&'static [&'static str]> {
    match standing {
        Standing::Own => None,
        Standing::Helped => Some(&["Autoplayed", "Helped"]),
        Standing::Loaded => Some(&["Loaded game", "Loaded"]),
        Standing::Unranked => Some(&["Helped/loaded", ""]),
    }
}

/// What a move prints.
pub const fn moving(toward: Direction) -> &'static str {
    match toward {
        Direction::Up => "Moving Up",
        Direction::Down => "Moving Down",
        Direction::Left => "Moving Left",
        Direction::Right => "Moving Right",
    }
}

pub const HELP: &[Topic] = &[
    Topic::new(
        "Controls",
        &[
            Entry::Control(["Arrows", "D-pad", "Swipe"], "Slide the tiles"),
            Entry::Control(["h j k l", "", ""], "Left, down, up, right"),
            Entry::Control(["Drag", "", ""], "Slide the tiles that way"),
            Entry::Control(["u", "B", ""], "Undo"),
            Entry::Control(["?", "A", ""], "Hint"),
            Entry::Control(["", "", "Undo"], "Take a move back"),
            Entry::Control(["", "", "Hint"], "Show a good move"),
            Entry::Control(["a", "Menu", "Auto"], "The computer plays"),
            Entry::Control(["s", "", ""], "Save the board to a file"),
            Entry::Control(["r", "", "New"], "New game"),
            Entry::Control(
                ["Esc", "Menu", "Pause"],
                "Pause, restart or change the grid size",
            ),
        ],
    ),
    Topic::new(
        "Rules",
        &[
            Entry::Text("A move slides every tile as far as it can go."),
            Entry::Text("Two equal tiles that meet become one, and you score its number."),
            Entry::Text("After each move a new tile appears."),
            Entry::Text("Make 2048 to win. The game is over when nothing can move."),
            Entry::Text("Each grid size keeps its own game."),
            Entry::Text(
                "A game that the computer played in sets no best score, unless you undo its moves.",
            ),
        ],
    ),
];
