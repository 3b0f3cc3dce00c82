//! A name with a score, and the line of the ranking file that holds one.

use super::leaderboard::Ranked;
use crate::engine::text::truncated;
use core::{fmt, num::NonZeroU32};
use heapless::String;

pub const LONGEST_NAME: usize = 16;
/// Room for that many of any character.
pub const NAME_BYTES: usize = 4 * LONGEST_NAME;
pub type Name = String<NAME_BYTES>;

const SEPARATORS: [char; 2] = [',', ';'];

/// Why a name cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// It is empty, or only spaces.
    #[error("may not be empty")]
    Empty,
    /// It has more than 16 characters.
    #[error("may have 16 characters at most")]
    TooLong,
    /// It holds a line end, a tab or the like.
    #[error("may not hold control characters")]
    Control,
}

/// Whether a name may hold `character`: anything that cannot break a line of the file.
pub fn is_name_character(character: char) -> bool {
    !character.is_control() && !matches!(character, '\u{2028}' | '\u{2029}' | '\u{feff}')
}

/// `name` without the spaces round it, if a player may have it.
pub fn check_name(name: &str) -> Result<&str, NameError> {
    match name.trim() {
        "" => Err(NameError::Empty),
        name if name.chars().count() > LONGEST_NAME => Err(NameError::TooLong),
        name if !name.chars().all(is_name_character) => Err(NameError::Control),
        name => Ok(name),
    }
}

/// One finished game. It displays as its line of the ranking file, without the line end.
#[derive(Clone, Debug, Eq)]
pub struct Record {
    name: Name,
    score: u64,
    game_id: Option<NonZeroU32>,
    /// A board has no top tens for sets, and no room for this on every line.
    #[cfg(feature = "script")]
    level_set: Option<u64>,
}

/// Two are equal if their lines are.
impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        (self.name(), self.score) == (other.name(), other.score)
    }
}

impl Ranked for Record {
    fn score(&self) -> u64 {
        self.score
    }
}

impl Record {
    /// Other programs allow longer names; only their start is kept for the screen.
    pub(crate) fn new(name: &str, score: u64) -> Self {
        let name = truncated(format_args!("{name}"));
        Record {
            name,
            score,
            game_id: None,
            #[cfg(feature = "script")]
            level_set: None,
        }
    }

    pub(crate) const fn of_game(mut self, id: NonZeroU32) -> Self {
        self.game_id = Some(id);
        self
    }

    /// Tells a game from all others, however often it is saved and resumed. With it, a host can make
    /// sure that two copies of the program do not both record one game. A line of a file has none.
    pub const fn game_id(&self) -> Option<NonZeroU32> {
        self.game_id
    }

    #[cfg_attr(not(feature = "script"), expect(unused_variables))]
    pub(crate) fn on_level_set(self, id: Option<u64>) -> Self {
        Record {
            #[cfg(feature = "script")]
            level_set: id,
            ..self
        }
    }

    /// The [id](crate::LevelSet::id) of the loaded set that the game was played on. Only a build with the
    /// `script` feature keeps it, and a line of a file has none.
    pub const fn level_set(&self) -> Option<u64> {
        #[cfg(feature = "script")]
        return self.level_set;
        #[cfg(not(feature = "script"))]
        None
    }

    /// The player's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The game's score.
    pub const fn score(&self) -> u64 {
        self.score
    }
}

impl fmt::Display for Record {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // Reading takes one comma or semicolon for the separator, so give it one to take.
        let guard = if self.name.ends_with(SEPARATORS) {
            ","
        } else {
            ""
        };
        write!(out, "{}{guard} {}", self.name, self.score)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_checked_by_characters() {
        assert_eq!(check_name(" Zoë Ann "), Ok("Zoë Ann"));
        assert_eq!(check_name(&"é".repeat(16)).map(str::len), Ok(32));
        assert_eq!(check_name(&"é".repeat(17)), Err(NameError::TooLong));
        assert_eq!(check_name("   "), Err(NameError::Empty));
        assert_eq!(check_name("a 1\nb"), Err(NameError::Control));
    }
}
