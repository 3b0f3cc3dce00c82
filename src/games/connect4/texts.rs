//! Everything that the game says.

use super::{
    round::{Outcome, Prompt},
    rules::Illegal,
};
use crate::engine::{
    platform::Device,
    widgets::{Entry, Topic},
};

pub const TITLE: &str = "One-Dimensional Connect Four!";
pub const CURRENT_PLAYER: &str = "Current Player:";
pub const NOBODY_CAN_WIN: &str = "Nobody can win with 3 pieces each";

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

const INSTRUCTIONS: &[&str] = &[
    "See rules below.",
    "Click interior piece to select center of 3-piece block.",
    "Click end piece to move that block to that end.",
    "Change board size (and then restart) with arrow keys.",
    "For debugging, press c to set the color of selected block.",
    "For debugging, press p to change the current player.",
    "Press r to restart.",
];

const PAD_INSTRUCTIONS: &[&str] = &[
    "See rules below. Left and Right move the cursor.",
    "Press A on an interior piece to select a 3-piece block.",
    "Press A on an end piece to move that block to that end.",
    "Press Menu for board size, restart and bonus mode.",
];

const BONUS_INSTRUCTIONS: &[&str] = &[
    "Bonus mode! Press ! to leave it.",
    "Click an interior piece, then an end piece, to move.",
    "Press u to undo, r to restart, arrow keys to resize.",
    "A position seen three times is a draw.",
];

const PAD_BONUS_INSTRUCTIONS: &[&str] = &[
    "Bonus mode! Left and Right move the cursor.",
    "Press A on an interior piece, then on an end piece.",
    "Press B to undo, or Menu for size and restart.",
    "A position seen three times is a draw.",
];

pub const BONUS_DESCRIPTION: &str = "\
Bonus mode adds:
  Sliding blocks: make a move, and watch the block lift and slide to its end.
  Undo: press u to take back a move.
  Draws: reach the same position three times.
  A notice that nobody can win: press Down until 6 pieces are left.
Press ! again for standard mode.";

pub fn instructions(device: Device, bonus: bool) -> &'static [&'static str] {
    if bonus {
        device.pick(BONUS_INSTRUCTIONS, PAD_BONUS_INSTRUCTIONS)
    } else {
        device.pick(INSTRUCTIONS, PAD_INSTRUCTIONS)
    }
}

pub const fn message(prompt: Prompt) -> &'static str {
    match prompt {
        Prompt::SelectBlock => "Select your 3-piece block",
        Prompt::SelectEnd => "Select end to move block",
        Prompt::Illegal(Illegal::HoldsAnEnd) => "End cannot be in block",
        Prompt::Illegal(Illegal::LacksOwnPiece) => "Block must contain current player",
        Prompt::Refused => "Cannot move illegal selection",
        Prompt::Over(Outcome::Won(_)) => "Game Over!!!!!",
        Prompt::Over(Outcome::Drawn) => "Draw by repetition",
    }
}

pub const HELP: &[Topic] = &[
    Topic {
        title: "Controls",
        entries: &[
            Entry::Control("Click", "A", "A block, then an end"),
            Entry::Control("Tab", "Left, Right", "Move the cursor"),
            Entry::Control("Enter", "", "Click under the cursor"),
            Entry::Control("Arrows", "", "More or fewer pieces"),
            Entry::Control("r", "", "Restart"),
            Entry::Control("p", "", "Switch the player"),
            Entry::Control("c", "", "Color the block"),
            Entry::Control("!", "", "Bonus mode"),
            Entry::Control("u", "B", "Undo, in bonus mode"),
            Entry::Control("", "Menu", "Size, restart and bonus mode"),
        ],
    },
    Topic {
        title: "Rules",
        entries: &[
            Entry::Text(RULES[1]),
            Entry::Text(RULES[2]),
            Entry::Point(RULES[3]),
            Entry::Point(RULES[4]),
            Entry::Point(RULES[5]),
            Entry::Text(RULES[6]),
            Entry::Text(RULES[7]),
            Entry::Text(RULES[8]),
        ],
    },
];
