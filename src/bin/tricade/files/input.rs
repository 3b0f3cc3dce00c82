//! Reads the boards and level sets that users give us.

use super::{disk, text::Text};
use crate::console::SkipWarnings;
use anyhow::{Context, Result};
use std::{fmt::Display, path::Path};
use tricade::{Board, LevelSet, LevelWarning};

const BOARD_LIMIT_MIB: u64 = 1;
pub const LEVELS_LIMIT_MIB: u64 = 16;

pub fn read_board(path: &Path) -> Result<Board> {
    let text = read_text(path, BOARD_LIMIT_MIB)?;
    text.parse().with_context(|| path.display().to_string())
}

pub fn read_levels(path: &Path) -> Result<LevelSet<Vec<u8>>> {
    let text = read_text(path, LEVELS_LIMIT_MIB)?;
    let set = LevelSet::read(text.as_bytes(), warn_about_levels(path.display()));
    Ok(set.with_context(|| path.display().to_string())?.copied())
}

/// A function that prints the warnings about one set.
pub fn warn_about_levels(source: impl Display) -> impl FnMut(LevelWarning) {
    let mut warnings = SkipWarnings::new(source);
    move |warning| warnings.skip(warning.line(), warning.what())
}

pub fn read_text(path: &Path, limit_mib: u64) -> Result<String> {
    let read = || decode(&disk::read_limited(&std::fs::File::open(path)?, limit_mib)?);
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// With `\n` line ends, whatever the file has.
pub fn decode(bytes: &[u8]) -> Result<String> {
    Ok(Text::decode(bytes)?
        .lines()
        .flat_map(|line| [line, "\n"])
        .collect())
}
