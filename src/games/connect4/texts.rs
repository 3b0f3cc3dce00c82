//! Everything that the game says.

use super::{progress::Progress, puzzles::COUNT as PUZZLES, solver::Skill};
use crate::engine::{
    device::Device,
    input::Key,
    platform::Platform,
    text::{Label, label},
    widgets::{Entry, Hint, Names, Pad, Topic},
};

pub const TITLE: &str = "One-Dimensional Connect Four!";
pub const SEE_RULES: &str = "See rules below.";
pub const CURRENT_PLAYER: &str = "Current Player:";

/// Where there is no room for the word.
pub const HELPED_MARK: &str = "*";
pub const PERSON_WINS: &str = "You win";
pub const COMPUTER_WINS: &str = "The computer wins";

pub const RULES: [&str; 9] = [
    "The Rules of One-Dimensional Connect Four:",
    "Arrange N (10 by default) pieces in a row of alternating colors.",
    "Players take turns to move three pieces at a time, where:",
    "      The pieces must be in the interior (not on either end)",
    "      The pieces must be adjacent (next to each other).",
    "      At least one moved piece must be the player's color.",
    "The three pieces must be moved in the same order to either end of the row.",
    "The gap must be closed by sliding the remaining pieces together.",
    "The first player to get four (or more) adjacent pieces of their color wins!",
];

/// In the place of the rules, on a screen that has no room for them.
pub const GIST: &[&str] = &[
    "Move three pieces to an end.",
    "Four of a color in a row win.",
];

const INSTRUCTIONS: &[&str] = &[
    SEE_RULES,
    "Click interior piece to select center of 3-piece block.",
    "Click end piece to move that block to that end.",
    "Change board size (and then restart) with arrow keys.",
    "For debugging, press c to set the color of selected block.",
    "For debugging, press p to change the current player.",
    "Press r to restart.",
];

const KEYBOARD_INSTRUCTIONS: &[&str] = &[
    SEE_RULES,
    "Left and Right move the cursor. Enter selects a block.",
    "Enter on an end piece moves that block to that end.",
    "Press Esc for board size, restart and bonus mode.",
];
const PAD_INSTRUCTIONS: &[&str] = &[
    SEE_RULES,
    "Left and Right move the cursor. A selects a block.",
    "Press A on an end piece to move that block to that end.",
    "Press Menu for board size, restart and bonus mode.",
];
const THREE_BUTTON_INSTRUCTIONS: &[&str] = &[
    SEE_RULES,
    PAD_INSTRUCTIONS[1],
    PAD_INSTRUCTIONS[2],
    "Hold A for the computer, board size and restart.",
];

const TOUCH_INSTRUCTIONS: &[&str] = &[
    SEE_RULES,
    "Tap interior piece to select center of 3-piece block.",
    "Tap end piece to move that block to that end.",
];

const BONUS_INSTRUCTIONS: &[&str] = &[
    "Bonus mode! Press ! to leave it, r to restart.",
    "Click a block, then an end; or use Tab and Enter.",
    "Arrows resize. A position seen three times is a draw.",
];

const PAD_BONUS_INSTRUCTIONS: &[&str] = &[
    "Bonus mode! Left and Right move the cursor.",
    "Press A on an interior piece, then on an end piece.",
    "A position seen three times is a draw.",
];

const TOUCH_BONUS_INSTRUCTIONS: &[&str] = &[
    "Bonus mode! Tap an interior piece, then an end.",
    "A position seen three times is a draw.",
];

/// The instructions name the controls, and leave room only for a cap in the corner.
const PAUSE: Hint = Hint::new("Esc", Pad::None, "")
    .clicking(Key::Escape)
    .labelled("Pause");
pub const HINTS: &[Hint] = &[
    Hint::new("", Pad::None, "Vs computer")
        .tapping(Key::Char('v'))
        .needing_computer(),
    Hint::new("", Pad::None, "Bonus mode").tapping(Key::Char('!')),
    PAUSE,
];
pub const COMPACT_HINTS: &[Hint] = &[
    Hint::new("Enter", Pad::None, "Pick").clicking(Key::Enter),
    Hint::new("Tab", Pad::None, "Move").clicking(Key::Tab),
    Hint::new("", Pad::A, "Pick"),
    versus("Vs CPU").with_three_buttons(Pad::None),
    Hint::MENU,
];
// In the small faces `v` could pass for `u`, and `l` for a bar, so their caps have capitals.
pub const PLAY_THE_COMPUTER: [Hint; 3] = [
    versus("Play the computer"),
    versus("Vs computer"),
    versus("Vs CPU"),
];
pub const HINTS_OVER_A_GAME: &[Hint] = &[
    HINTS[0],
    HINTS[1],
    Hint::new("", Pad::None, "Undo").tapping(Key::Char('u')),
    PAUSE,
];

pub const MOVE: Hint = Hint::new("Tab", Pad::Cross, "Move").clicking(Key::Tab);
const OPPONENT: Hint = Hint::new("o", Pad::None, "Opponent")
    .clicking(Key::Char('o'))
    .needing_computer();
pub const GAME_HINTS: &[Hint] = &[
    MOVE,
    OPPONENT.labelled("Opponent"),
    HINT,
    UNDO,
    PUZZLE.labelled(""),
    Hint::MENU,
];
pub const PUZZLE_HINTS: &[Hint] = &[MOVE, HINT, UNDO, SKIP_PUZZLE, Hint::MENU];
const SKIP_PUZZLE: Hint = Hint::new("z", Pad::None, "Skip").tapping(Key::Char('z'));
pub const LESSON_HINTS: &[Hint] = &[
    Hint::new("n", Pad::None, "Skip").tapping(Key::Char('n')),
    MOVE,
    Hint::new("Enter", Pad::A, "Pick").clicking(Key::Enter),
    Hint::MENU,
];
pub const SHOW_CURSOR: Hint = Hint::new("Tab", Pad::None, "Cursor")
    .clicking(Key::Tab)
    .needing_a_desktop();
pub const NEW_GAME: Hint = Hint::new("r", Pad::None, "New game").tapping(Key::Char('r'));
pub const PLAY_AGAIN: Hint = Hint::new("Enter", Pad::A, "Play again").tapping(Key::Char('r'));
pub const RETRY: Hint = Hint::new("r", Pad::None, "Retry").tapping(Key::Char('r'));
pub const RETRY_NOW: Hint = Hint::new("r", Pad::A, "Retry").tapping(Key::Char('r'));
pub const NEXT_PUZZLE: Hint = Hint::new("Enter", Pad::A, "Next").tapping(Key::Char('z'));
pub const ALL_PUZZLES: Hint = Hint::new("L", Pad::Down, "Puzzles")
    .tapping(Key::Char('l'))
    .needing_computer();
pub const LEAVE_PUZZLE: Hint = Hint::new("n", Pad::None, "Play a game").tapping(Key::Char('n'));
/// Before a puzzle's first move, undo leaves it.
pub const UNDO_PUZZLE: Hint = Hint::new("n", Pad::B, "Play a game").tapping(Key::Char('n'));
pub const HINT: Hint = Hint::new("?", Pad::Up, "Hint")
    .tapping(Key::Char('?'))
    .needing_computer();
pub const UNDO: Hint = Hint::new("u", Pad::B, "Undo").tapping(Key::Char('u'));
pub const PUZZLE: Hint = Hint::new("z", Pad::None, "Puzzle")
    .tapping(Key::Char('z'))
    .needing_computer();

const fn versus(label: &'static str) -> Hint {
    Hint::new("V", Pad::Down, label)
        .with_three_buttons(Pad::HoldA)
        .clicking(Key::Char('v'))
        .needing_computer()
}

pub fn opponent_name(skill: Option<Skill>) -> &'static str {
    match skill {
        None => "none",
        Some(skill) => skill.name(),
    }
}

pub const fn bonus_hints(opponent: Option<Skill>) -> &'static [Hint] {
    match opponent {
        None => &const { hints_with("Opponent: none") },
        Some(Skill::Easy) => &const { hints_with("Opponent: easy") },
        Some(Skill::Normal) => &const { hints_with("Opponent: normal") },
        Some(Skill::Perfect) => &const { hints_with("Opponent: perfect") },
    }
}

const fn hints_with(opponent: &'static str) -> [Hint; 5] {
    [
        Hint::new("o", Pad::Menu, opponent)
            .tapping(Key::Char('o'))
            .needing_computer(),
        HINT,
        UNDO,
        PUZZLE,
        PAUSE,
    ]
}

pub const BONUS_DESCRIPTION: &str = "\
Bonus mode adds:
  Three opponents: press o for easy, normal or perfect. It takes the side that is not to move.
  Hints: press ? to see a best move, and whether it wins, draws or loses.
  Undo: press u to take back a move, and the computer's reply with it.
  Sixty puzzles: press z for the next, and find the forced win against perfect defence; press L to list them.
  Sliding blocks: make a move, and watch the block lift and slide to its end.
  A tally: finish a game against the computer, and see your wins, draws and losses against it.
  Draws: reach the same position three times.
  A notice that nobody can win: press Down until 6 pieces are left.
Press ! again for standard mode.";

pub fn instructions(device: Device, bonus: bool) -> &'static [&'static str] {
    match (device.linked(), bonus) {
        (_, true) => device.pick([
            BONUS_INSTRUCTIONS,
            PAD_BONUS_INSTRUCTIONS,
            TOUCH_BONUS_INSTRUCTIONS,
        ]),
        (Device::Keyboard, _) => KEYBOARD_INSTRUCTIONS,
        (Device::ThreeButtons, _) => THREE_BUTTON_INSTRUCTIONS,
        _ => device.pick([INSTRUCTIONS, PAD_INSTRUCTIONS, TOUCH_INSTRUCTIONS]),
    }
}

/// After a restart in standard mode.
pub const fn how_to_go_back(platform: &Platform) -> &'static str {
    if platform.device.has_three_buttons() {
        return "Hold A to undo this";
    }
    platform.device.pick([
        "u brings the old game back",
        "B brings the old game back",
        "Undo brings the old game back",
    ])
}

/// An opponent's name, which is marked if it has been beaten only with hints.
pub fn marked_name(skill: Skill, progress: &Progress, is_short: bool) -> Label {
    match (progress.needed_help_against(skill), is_short) {
        (false, _) => label!("{}", skill.name()),
        (true, false) => label!("{} (helped)", skill.name()),
        (true, true) => label!("{}{HELPED_MARK}", skill.name()),
    }
}

/// For the launcher.
pub fn best(progress: &Progress, is_short: bool) -> Option<Label> {
    let (beaten, solved) = (
        progress
            .strongest_beaten()
            .map(|skill| marked_name(skill, progress, is_short)),
        progress.solved.count(),
    );
    Some(match (beaten, solved) {
        (None, 0) => return None,
        (None, _) => label!("{solved}/{PUZZLES} puzzles"),
        (Some(name), 0) => label!("Beat {name}"),
        (Some(name), _) if is_short => label!("Beat {name}, {solved}/{PUZZLES}"),
        (Some(name), _) => label!("Beat {name}, {solved}/{PUZZLES} puzzles"),
    })
}

// A constant would be copied into each crate that uses it.
pub static HELP: [Topic; 7] = [
    Topic::new(
        "Controls",
        &[
            Entry::Control(
                &Names::new("Click", Pad::A, "Tap").not_on(Device::Keyboard),
                "A block, then an end",
            ),
            Entry::Control(
                &Names::keys("Enter").not_on(Device::Desktop),
                "A block, then an end",
            ),
            Entry::Control(
                &Names::new("Tab", Pad::Sideways, "").not_on(Device::Keyboard),
                "Move the cursor",
            ),
            Entry::Control(
                &Names::keys("Left, Right").not_on(Device::Desktop),
                "Move the cursor",
            ),
            Entry::Control(
                &Names::keys("Enter").not_on(Device::Keyboard),
                "Click under the cursor",
            ),
            Entry::Control(
                &Names::keys("Arrows").not_on(Device::Keyboard),
                "More or fewer pieces",
            ),
            Entry::Control(
                &Names::keys("Up, Down").not_on(Device::Desktop),
                "More or fewer pieces",
            ),
            Entry::Control(&Names::keys("r"), "Restart"),
            Entry::Control(&Names::new("u", Pad::B, ""), "Undo a restart"),
            Entry::Control(&Names::keys("p"), "Switch the player"),
            Entry::Control(&Names::keys("c"), "Color the block"),
            Entry::WithComputer(&Entry::Control(
                &Names::new("V", Pad::Down, ""),
                "Play the computer",
            )),
            Entry::Control(&Names::keys("!"), "Bonus mode"),
            Entry::Control(
                &Names::new("", Pad::Menu, "Pause").with_three_buttons(Pad::None),
                "Size, restart and bonus mode",
            ),
            Entry::Control(
                &Names::keys("").with_three_buttons(Pad::HoldA),
                "The menu: undo, restart, size, mode and more",
            ),
        ],
    ),
    Topic::new(
        "Bonus mode",
        &[
            Entry::WithComputer(&Entry::Control(
                &Names::new("o", Pad::Menu, "Opponent"),
                "Play the computer",
            )),
            Entry::WithComputer(&Entry::Control(
                &Names::new("?", Pad::Up, "Hint").with_three_buttons(Pad::HoldA),
                "Show a best move",
            )),
            Entry::Control(
                &Names::new("u", Pad::B, "Undo").with_three_buttons(Pad::HoldA),
                "Undo, even a new game",
            ),
            Entry::WithComputer(&Entry::Control(
                &Names::new("z", Pad::Menu, "Pause"),
                "A puzzle: find the win",
            )),
            Entry::WithComputer(&Entry::Control(
                &Names::new("L", Pad::Down, "Puzzles").with_three_buttons(Pad::HoldA),
                "All the puzzles",
            )),
            Entry::WithComputer(&Entry::Control(
                &Names::new("n", Pad::B, ""),
                "From a puzzle to a game",
            )),
            Entry::WithComputer(&Entry::Text("\"Wins in 2\" counts your own moves.")),
            Entry::WithComputer(&Entry::Text("A * marks what was won only with a hint.")),
            Entry::Text("A position seen three times is a draw."),
        ],
    ),
    Topic::new("Instructions", &text_entries::<7>(INSTRUCTIONS))
        .only_if(|it| lacks_print(it) && it.device.is_desktop()),
    Topic::new("Instructions", &text_entries::<4>(PAD_INSTRUCTIONS))
        .only_if(|it| lacks_print(it) && it.device.has_pad()),
    Topic::new(
        "Instructions",
        &text_entries::<4>(THREE_BUTTON_INSTRUCTIONS),
    )
    .only_if(|it| lacks_print(it) && it.device.has_three_buttons()),
    Topic::new("Instructions", &text_entries::<4>(KEYBOARD_INSTRUCTIONS))
        .only_if(|it| lacks_print(it) && it.device.has_only_keys()),
    RULES_TOPIC,
];

const RULES_TOPIC: Topic = Topic::new(
    "Rules",
    &[
        Entry::Text(RULES[1]),
        Entry::Text(RULES[2]),
        Entry::Point(RULES[3]),
        Entry::Point(RULES[4]),
        Entry::Point(RULES[5]),
        Entry::Text(RULES[6]),
        Entry::Text(RULES[7]),
        Entry::Text(RULES[8]),
    ],
);

pub static DAILY_HELP: [Topic; 2] = [
    Topic::new(
        "Daily",
        &[
            Entry::Text("Find the forced win in as few tries as you can, with no undo or hint."),
            Entry::Text("Pick the middle piece of a block, and then the end to move it to."),
            Entry::Text("The win is short on Monday, and long by Sunday."),
        ],
    ),
    RULES_TOPIC,
];

/// Whether the game's own screen has no room for the instructions and the rules.
const fn lacks_print(platform: &Platform) -> bool {
    platform.metrics.is_compact()
}

const fn text_entries<const N: usize>(texts: &[&'static str]) -> [Entry; N] {
    assert!(texts.len() == N);
    let (mut entries, mut index) = ([const { Entry::Text("") }; N], 0);
    while index < N {
        entries[index] = Entry::Text(texts[index]);
        index += 1;
    }
    entries
}
