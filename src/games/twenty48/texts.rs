//! The lines of hints, the help pages and the console lines.

use super::{
    play::{FIRST_SIZE, best_at},
    round::Standing,
};
use crate::{
    engine::{
        device::Device,
        input::{Direction, Key},
        text::{Label, label},
        widgets::{Entry, Hint, Names, Pad, Topic},
    },
    game::{Bests, Event, Question},
};

const MOVE: Hint = Hint::new("Arrows", Pad::Cross, "Move");
const TURN: Hint = Hint::new("", Pad::None, "Turn").with_three_buttons(Pad::A);
pub const UNDO: Hint = Hint::new("u", Pad::B, "Undo").tapping(Key::Char('u'));
/// With three buttons, Undo is the first line of the menu after Resume.
pub const UNDO_BUTTON: Hint = UNDO.with_three_buttons(Pad::HoldA);
const SAVE: Hint = Hint::new("s", Pad::None, "Save")
    .clicking(Key::Char('s'))
    .needing_a_desktop();
const NEW_GAME: Hint = Hint::new("r", Pad::None, "New").tapping(Key::Char('r'));

pub const NEW_GAME_BUTTON: Hint = Hint::new("r", Pad::A, "New game").tapping(Key::Char('r'));

/// Those at the start are left out where the screen is narrow.
pub const HINTS: &[Hint] = &[
    MOVE,
    UNDO,
    TURN,
    Hint::new("?", Pad::A, "Hint")
        .with_three_buttons(Pad::None)
        .tapping(Key::Char('?'))
        .needing_computer(),
    Hint::new("a", Pad::None, "Auto")
        .tapping(Key::Char('a'))
        .needing_computer(),
    SAVE,
    NEW_GAME,
    Hint::MENU,
];
pub const DAILY_HINTS: &[Hint] = &[MOVE, TURN, Hint::MENU];
pub const HINTS_WHEN_OVER: &[Hint] = &[
    Hint::new("t", Pad::None, "Top ten").tapping(Key::Char('t')),
    UNDO,
    SAVE,
    NEW_GAME,
    Hint::new("", Pad::A, "New game"),
    Hint::MENU,
];
pub const HINTS_IN_AUTOPLAY: &[Hint] =
    &[Hint::new("Any key", Pad::AnyButton, "Stop the computer").tapping(Key::Enter)];

pub const AUTOPLAY_QUESTION: Question = Question {
    title: "Autoplay?",
    note: "Your game loses its place.",
    answers: ["No, I will play", "Yes, let it play"],
    event: Event::Confirmed(0),
};

pub const NEW_GAME_QUESTION: Question = Question {
    note: "This game ends here.",
    ..Question::NEW_GAME
};

pub const NO_BEST: &[&str] = &["No best score", "No best", "Place"];

/// Why this game sets no best score, if it sets none: at full length, and then shorter.
pub const fn why_unranked(standing: Standing) -> Option<&'static [&'static str]> {
    match standing {
        Standing::Own | Standing::Hinted => None,
        Standing::Helped => Some(&["Autoplayed", "Helped", "-"]),
        Standing::Loaded => Some(&["Loaded game", "Loaded", "-"]),
        Standing::Unranked => Some(&["Helped/loaded", "-"]),
    }
}

/// In the top ten, or past it.
pub fn place(place: Option<usize>) -> Label {
    match place {
        Some(place) => label!("{place}{}", ["st", "nd", "rd", "th"][place.min(4) - 1]),
        None => label!(">10"),
    }
}

/// For the launcher, at the size that is chosen.
pub fn best(size: u8, bests: &Bests, is_short: bool) -> Option<Label> {
    Some(match best_at(size, bests) {
        0 => return None,
        best if is_short || size == FIRST_SIZE => label!("Best {best}"),
        best => label!("Best {best} on {size}x{size}"),
    })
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

const SLIDING: Entry = Entry::Text("A move slides every tile as far as it can go.");
const MERGING: Entry =
    Entry::Text("Two equal tiles that meet become one, and you score its number.");
const SPAWNING: Entry = Entry::Text("After each move a new tile appears.");

pub static DAILY_HELP: [Topic; 1] = [Topic::new(
    "Daily",
    &[
        Entry::Text(
            "Score all that you can in 200 moves, with no undo or hint. Your first game counts.",
        ),
        SLIDING,
        MERGING,
        SPAWNING,
    ],
)];

// A constant would be copied into each crate that uses it.
pub static HELP: [Topic; 2] = [
    Topic::new(
        "Controls",
        &[
            Entry::Control(
                &Names::new("Arrows", Pad::Cross, "Swipe"),
                "Slide the tiles",
            ),
            Entry::Control(&Names::keys("h j k l"), "Left, down, up, right"),
            Entry::Control(
                &Names::keys("Drag").not_on(Device::Keyboard),
                "Slide the tiles that way",
            ),
            Entry::Control(
                &Names::keys("").with_three_buttons(Pad::A),
                "Turn the arrows, to slide up and down",
            ),
            Entry::Control(
                &Names::keys("").with_three_buttons(Pad::HoldA),
                "The menu: undo, restart, grid size and more",
            ),
            Entry::Control(&Names::new("u", Pad::B, ""), "Undo"),
            Entry::WithComputer(&Entry::Control(
                &Names::new("?", Pad::A, "").with_three_buttons(Pad::None),
                "Hint",
            )),
            Entry::Control(&Names::new("", Pad::None, "Undo"), "Take a move back"),
            Entry::WithComputer(&Entry::Control(
                &Names::new("", Pad::None, "Hint"),
                "Show a good move",
            )),
            Entry::WithComputer(&Entry::Control(
                &Names::new("a", Pad::Menu, "Auto").with_three_buttons(Pad::None),
                "The computer plays",
            )),
            Entry::Control(
                &Names::keys("s").not_on(Device::Keyboard),
                "Save the board to a file",
            ),
            Entry::Control(&Names::new("r", Pad::None, "New"), "New game"),
            Entry::Control(
                &Names::new("t", Pad::Menu, "Pause").with_three_buttons(Pad::None),
                "The top ten",
            ),
            Entry::Control(
                &Names::new("Esc", Pad::Menu, "Pause").with_three_buttons(Pad::None),
                "Pause, restart or change the grid size",
            ),
        ],
    ),
    Topic::new(
        "Rules",
        &[
            SLIDING,
            MERGING,
            SPAWNING,
            Entry::Text("Make 2048 to win. The game is over when nothing can move."),
            Entry::Text("Each grid size has its own game and top ten."),
            Entry::WithComputer(&Entry::Text("The top ten marks a game that had a hint.")),
            Entry::WithComputer(&Entry::Text(
                "A game that the computer played in sets no best score, unless you undo its moves.",
            )),
        ],
    ),
];
