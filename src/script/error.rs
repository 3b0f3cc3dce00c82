//! What can go wrong with a script.

use crate::host::ConfigError;
use std::{fmt::Display, format, prelude::rust_2024::*};

/// Why a script cannot be read or has failed its audit, as one line for a person.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

pub type Result<T> = core::result::Result<T, Error>;

impl Error {
    pub(super) fn new(message: impl Display) -> Self {
        Error(message.to_string())
    }

    /// `cause`, after the `place` or the thing that it is about.
    pub(crate) fn at(place: impl Display, cause: impl Display) -> Self {
        Error(format!("{place}: {cause}"))
    }
}

impl From<ConfigError> for Error {
    fn from(error: ConfigError) -> Self {
        Error::new(error)
    }
}

/// Returns an `Error` with a formatted message.
macro_rules! fail {
    ($($argument:tt)*) => {
        return Err($crate::script::error::Error::new(format_args!($($argument)*)))
    };
}
pub(super) use fail;

/// The start of a user's word, in backticks.
pub fn quoted(word: &str) -> String {
    match word.char_indices().nth(40) {
        Some((end, _)) => format!("`{}...`", &word[..end]),
        None => format!("`{word}`"),
    }
}
