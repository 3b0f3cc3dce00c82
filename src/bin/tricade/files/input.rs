//! Reads the boards and level sets that users give us.

use super::{disk, text::Text};
use crate::console::SkipWarnings;
use anyhow::{Context, Result};
use std::{fmt::Display, path::Path};
use tricade::{Board, LevelSet};

const BOARD_LIMIT_MIB: u64 = 1;
const LEVELS_LIMIT_MIB: u64 = 16;

pub fn read_board(path: &Path) -> Result<Board> {
    let text = read_text(path, BOARD_LIMIT_MIB)?;
    text.parse().with_context(|| path.display().to_string())
}

pub fn read_levels(path: &Path) -> Result<LevelSet<Vec<u8>>> {
    let text = read_text(path, LEVELS_LIMIT_MIB)?;
    let set = LevelSet::new(text.as_bytes(), warn_of_skipped_levels(path.display()));
    Ok(set.with_context(|| path.display().to_string())?.copied())
}

/// A function that warns of the level on the line that it is given.
pub fn warn_of_skipped_levels(source: impl Display) -> impl FnMut(usize) {
    let mut warnings = SkipWarnings::new(source);
    move |line| warnings.skip(line, "a level with nothing to break")
}

/// With `\n` line ends, whatever the file has.
fn read_text(path: &Path, limit_mib: u64) -> Result<String> {
    let read = || Text::decode(&disk::read_limited(&std::fs::File::open(path)?, limit_mib)?);
    let text = read().with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.lines().flat_map(|line| [line, "\n"]).collect())
}
