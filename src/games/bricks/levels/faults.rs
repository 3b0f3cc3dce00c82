//! What can be wrong with a level set.

use core::fmt;

/// Why some bytes are not a level set, and on which line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct LevelSetError {
    pub(super) line: usize,
    pub(super) cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("expected `{0}`")]
    Expected(&'static str),
    #[error("the file ends in the middle of a level")]
    CutShort,
    #[error("`{0}` needs 18 rows and has {1}")]
    RowCount(&'static str, usize),
    #[error("a row needs 14 characters and this has {0}")]
    ShortRow(usize),
    #[error("the set has no level with a brick to break")]
    NothingToPlay,
}

/// A part of a level set that is left out, while the rest can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelWarning {
    pub(super) line: usize,
    pub(super) what: Oddity,
}

impl LevelWarning {
    /// Where the part begins, from 1.
    pub const fn line(&self) -> usize {
        self.line
    }

    /// The part in words, such as "a level with nothing to break".
    pub fn what(&self) -> impl fmt::Display + use<> {
        self.what
    }
}

impl fmt::Display for LevelWarning {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "line {}: skipped {}", self.line, self.what)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Oddity {
    #[error("a level with nothing to break")]
    NothingToBreak,
    #[error("`{}`, which is not a kind of {}", .0.escape_debug(), .1)]
    Letter(char, &'static str),
    #[error("the text after the last level")]
    Trailer,
}

impl Oddity {
    pub const fn at(self, line: usize) -> LevelWarning {
        LevelWarning { line, what: self }
    }
}
