//! The ranking file, which only ever grows.

mod cells;
mod dialect;
mod line;
mod table;
#[cfg(test)]
mod tests;

use super::{
    file_system::{FileSystem, LockedFile},
    text::Text,
};
use crate::console::SkipWarnings;
use anyhow::{Context, Result};
use dialect::{Dialect, filled_lines};
use line::Score;
use serde::{Deserialize, Serialize};
use std::{fmt::Display, path::Path};
use table::Fault;
use tricade::{Ranking, Record};

const LIMIT_MIB: u64 = 64;

/// What a ranking file says.
pub struct Scores(Text);

/// How a file stood before a line was to be added, which later shows whether it has been.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Before {
    /// How many equal lines it had.
    pub earlier: usize,
    /// In bytes. Release 1 did not store it.
    pub length: Option<u64>,
}

impl Scores {
    pub fn of_lines(lines: String) -> Self {
        Scores(Text::from(lines))
    }

    /// A file that is not there yet is an empty ranking.
    pub fn read(disk: &impl FileSystem, path: &Path) -> Result<Self> {
        let read = || Text::decode(&disk.read(path, LIMIT_MIB)?.unwrap_or_default());
        read()
            .map(Scores)
            .with_context(|| format!("cannot read {}", path.display()))
    }

    /// Warns of each line that is skipped, naming the `source`.
    pub fn ranking(&self, source: impl Display) -> Ranking {
        let mut warnings = SkipWarnings::new(source);
        let scores = self
            .lines()
            .filter_map(|(number, score)| score.inspect_err(|why| warnings.skip(number, why)).ok());
        Ranking::from_scores(scores, None)
    }

    /// With the place of the `latest` game, whose line is the last such line in it.
    pub fn ranking_with(&self, latest: &Record) -> Ranking {
        let is_latest =
            |(name, score): &Score| (&**name, *score) == (latest.name(), latest.score());
        let mut scores: Vec<Score> = self.scores().collect();
        if let Some(index) = scores.iter().rposition(is_latest) {
            scores.remove(index);
        }
        Ranking::from_scores(scores, Some(latest))
    }

    /// Adds `line`, which is a record's, to the text alone. Gives what was added.
    pub fn push(&mut self, line: &str) -> String {
        let end = self.0.line_end();
        let start = if self.0.content.ends_with(|c| c != '\r' && c != '\n') {
            end
        } else {
            ""
        };
        let [plain, quoted] = spellings(line).map(|line| format!("{start}{line}{end}"));
        let longer = Scores::of_lines(self.0.content.clone() + &plain);
        let new = line::parse_plain(line).map(|(name, score)| (name.into(), score));
        let addition = if longer.scores().eq(self.scores().chain(new)) {
            plain
        } else {
            quoted
        };
        self.0.content += &addition;
        addition
    }

    fn lines(&self) -> impl Iterator<Item = (usize, Result<Score<'_>, Fault>)> {
        let dialect = Dialect::of(&self.0);
        filled_lines(&self.0)
            .filter_map(move |(number, line)| Some((number, dialect.read(number, line)?)))
    }

    fn scores(&self) -> impl Iterator<Item = Score<'_>> {
        self.lines().filter_map(|(_, score)| score.ok())
    }

    fn count(&self, line: &str) -> usize {
        let spellings = spellings(line);
        self.0
            .lines()
            .filter(|other| spellings.iter().any(|spelling| spelling == other))
            .count()
    }
}

/// The usual way to write a record's `line`, and the way that no file can make read otherwise.
fn spellings(line: &str) -> [String; 2] {
    let quoted = line::parse_plain(line).map(|(name, score)| line::quoted(name, score));
    [line.to_owned(), quoted.unwrap_or_else(|| line.to_owned())]
}

/// How the file stands now, before `line` is added.
pub fn before(disk: &impl FileSystem, path: &Path, line: &str) -> Result<Before> {
    let read = || {
        let bytes = disk.read(path, LIMIT_MIB)?.unwrap_or_default();
        anyhow::Ok(Before {
            earlier: Scores(Text::decode(&bytes)?).count(line),
            length: Some(bytes.len() as u64),
        })
    };
    read().with_context(|| format!("cannot add `{line}` to {}", path.display()))
}

/// Adds a record's `line`, unless the file shows that it has been added since `before`.
pub fn append(
    disk: &impl FileSystem,
    path: &Path,
    line: &str,
    before: Option<Before>,
) -> Result<()> {
    let append = || {
        let mut file = disk.lock_against_writers(path)?;
        let mut bytes = file.read(LIMIT_MIB)?;
        if let Some(length) = before.and_then(|before| before.length) {
            bytes.truncate(without_torn_line(&bytes, length as usize, line));
        }
        let mut scores = Scores(Text::decode(&bytes)?);
        if before.is_some_and(|before| scores.count(line) > before.earlier) {
            return Ok(());
        }
        let addition = scores.push(line);
        match scores.0.encoding.encode(&addition) {
            Some(addition) => file.append(bytes.len() as u64, &addition),
            None => disk.replace(path, scores.0.content.as_bytes()),
        }
    };
    append().with_context(|| format!("cannot add `{line}` to {}", path.display()))
}

/// The length of `bytes` without the start of `line`, if a power cut has left one at their end. It
/// could read as a lower score. Nothing in the first `old_length` bytes is taken for one.
fn without_torn_line(bytes: &[u8], old_length: usize, line: &str) -> usize {
    let Some(old) = bytes
        .get(..old_length)
        .and_then(|old| Text::decode(old).ok())
    else {
        return bytes.len();
    };
    let encode = |text: &str| old.encoding.encode(text).unwrap_or_default();
    let (end, new) = (encode(old.line_end()), &bytes[old_length..]);
    let start = new
        .windows(end.len())
        .rposition(|window| window == end)
        .map_or(0, |at| at + end.len());
    let is_torn = |spelling: &String| {
        [encode(spelling), end.clone()]
            .concat()
            .starts_with(&new[start..])
    };
    if spellings(line).iter().any(is_torn) {
        old_length + start
    } else {
        bytes.len()
    }
}
