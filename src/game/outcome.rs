//! How a daily game has ended, and the lines that tell a friend of it.

use crate::engine::{date::Date, text::Label};
use core::fmt;

/// Each game has a use for only some of its parts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// Points, or tries.
    pub score: u32,
    pub seconds: u16,
    pub is_won: bool,
}

/// Puts a game's outcome into words: a phrase, or if it must be short a dozen letters.
pub type Describe = fn(Outcome, bool) -> Label;

/// The result of a daily game. It displays as a few lines of plain text that give nothing of the game away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyResult {
    pub(crate) date: Date,
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    pub(crate) words: Label,
    /// Up to that day.
    pub(crate) streak: u16,
}

impl DailyResult {
    /// The day whose game it was.
    pub const fn date(&self) -> Date {
        self.date
    }

    /// The game's [name](crate::GameId::name).
    pub const fn game(&self) -> &'static str {
        self.name
    }
}

impl fmt::Display for DailyResult {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(
            out,
            "Tricade daily, {} {}",
            self.date.title(),
            self.date.year()
        )?;
        write!(out, "{}: {}", self.title, self.words)?;
        match self.streak {
            0 | 1 => Ok(()),
            days => write!(out, "\n{days} days in a row"),
        }
    }
}
