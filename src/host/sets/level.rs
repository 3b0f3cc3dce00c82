//! One level, as the editor sees it.

use crate::games::bricks::workshop::Sheet;
use std::prelude::rust_2024::*;

/// A level's names and letters.
#[derive(Clone, Debug)]
pub struct Level {
    pub(in crate::host) author: String,
    pub(in crate::host) name: String,
    pub(in crate::host) sheet: Sheet,
    /// The level of the file that it was read or copied from, whose other bytes go with it.
    pub(in crate::host) origin: Option<usize>,
}

/// Two are equal if the editor shows them alike.
impl PartialEq for Level {
    fn eq(&self, other: &Level) -> bool {
        (&self.author, &self.name, &self.sheet) == (&other.author, &other.name, &other.sheet)
    }
}
