//! The files that users give us, and the ones that we write for them.

mod disk;
mod note;
mod ranking;
mod screenshot;
mod store;
mod text;

pub use disk::replace;
pub use note::Note;
pub use ranking::RankingStore;
pub use screenshot::save_screenshot;
pub use store::Store;

use crate::console;
use anyhow::{Context, Result};
use std::{fmt::Display, path::Path};
use text::Text;
use tricade::{Board, LevelSet};

const BOARD_LIMIT_MIB: u64 = 1;
pub const LEVELS_LIMIT_MIB: u64 = 16;
/// A file of nothing but faults must not flood the terminal.
const MOST_WARNINGS: usize = 50;

/// A level set with its text, which a recording needs.
#[derive(Clone, Copy)]
pub struct Levels {
    pub set: LevelSet,
    pub text: &'static str,
}

pub fn read_board(path: &Path) -> Result<Board> {
    let text = read_text(path, BOARD_LIMIT_MIB)?;
    text.parse().with_context(|| path.display().to_string())
}

pub fn read_levels(path: &Path) -> Result<Levels> {
    parse_levels(read_text(path, LEVELS_LIMIT_MIB)?, path.display())
}

pub fn parse_levels(text: String, source: impl Display) -> Result<Levels> {
    // The arcade borrows the set for as long as the program runs.
    let text = &*text.leak();
    let on_skip = skip_warnings(&source, "a level with nothing to break");
    let set = LevelSet::new(text.as_bytes(), on_skip).with_context(|| source.to_string())?;
    Ok(Levels { set, text })
}

/// With `\n` line ends, whatever the file has.
fn read_text(path: &Path, limit_mib: u64) -> Result<String> {
    let read = || Text::decode(&disk::read_limited(&std::fs::File::open(path)?, limit_mib)?);
    let text = read().with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.lines().flat_map(|line| [line, "\n"]).collect())
}

/// A function that warns that `what` was skipped on the line that it is given.
fn skip_warnings(source: impl Display, what: &'static str) -> impl FnMut(usize) {
    let mut count = 0;
    move |line| {
        count += 1;
        if count <= MOST_WARNINGS {
            console::warn(format_args!("{source}: line {line}: skipped {what}"));
        } else if count == MOST_WARNINGS + 1 {
            console::warn(format_args!(
                "{source}: more are skipped, from line {line} on"
            ));
        }
    }
}
