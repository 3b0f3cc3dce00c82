//! The ranking file, which only ever grows.

use super::{disk, text::Text};
use crate::console::skip_warnings;
use anyhow::{Context, Result};
use std::{
    fmt::Display,
    fs::{self, File, OpenOptions},
    io::Write,
    path::{Path, PathBuf},
};
use tricade::{Ranking, Record};

const LIMIT_MIB: u64 = 64;

pub enum RankingStore {
    File(PathBuf),
    /// The lines, for a script that touches no stored data.
    Memory(String),
}

impl RankingStore {
    pub fn in_folder(folder: &Path) -> Self {
        RankingStore::File(folder.join("ranking.txt"))
    }

    /// A file that is not there yet is an empty ranking.
    pub fn read(&self) -> Result<Ranking> {
        let path = match self {
            RankingStore::Memory(text) => return Ok(fold(text.lines(), "the script's ranking")),
            RankingStore::File(path) => path,
        };
        let text = read_file(path)?;
        Ok(fold(text.lines(), path.display()))
    }

    /// Gives the ranking as it then is, with what other copies of the game have added meanwhile.
    pub fn append(&mut self, record: &Record) -> Result<Ranking> {
        match self {
            RankingStore::Memory(text) => {
                let ranking = Ranking::read(text.lines(), Some(record), |_| {});
                *text += &format!("{record}\n");
                Ok(ranking)
            }
            RankingStore::File(path) => append_record(path, record),
        }
    }
}

fn fold<'a>(lines: impl Iterator<Item = &'a str>, source: impl Display) -> Ranking {
    Ranking::read(
        lines,
        None,
        skip_warnings(source, "a line that is not a name and a score"),
    )
}

fn read_file(path: &Path) -> Result<Text> {
    let read = || Text::decode(&disk::read_if_present(path, LIMIT_MIB)?.unwrap_or_default());
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// How many of the file's lines are `line`.
pub fn count(path: &Path, line: &str) -> Result<usize> {
    Ok(read_file(path)?
        .lines()
        .filter(|&other| other == line)
        .count())
}

pub fn append_record(path: &Path, record: &Record) -> Result<Ranking> {
    let before = append_line(path, &record.to_string())?;
    Ok(Ranking::read(before.lines(), Some(record), |_| {}))
}

/// Gives what the file held before.
pub fn append_line(path: &Path, line: &str) -> Result<Text> {
    append_locked(path, line).with_context(|| format!("cannot add `{line}` to {}", path.display()))
}

fn open_locked(path: &Path) -> Result<File> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    loop {
        let file = OpenOptions::new()
            .read(true)
            .append(true)
            .create(true)
            .open(path)?;
        file.lock()?;
        // Whoever had the lock may have converted the file, which puts a longer one in its place.
        if file.metadata()?.len() == fs::metadata(path)?.len() {
            return Ok(file);
        }
    }
}

fn append_locked(path: &Path, line: &str) -> Result<Text> {
    let mut file = open_locked(path)?;
    let old = disk::read_limited(&file, LIMIT_MIB)?;
    let text = Text::decode(&old)?;

    let end = text.line_end();
    let unfinished = text.content.ends_with(|c| c != '\r' && c != '\n');
    let addition = format!("{}{line}{end}", if unfinished { end } else { "" });
    match text.encoding.encode(&addition) {
        Some(bytes) => file
            .write_all(&bytes)
            .and_then(|()| file.sync_data())
            .inspect_err(|_| {
                // Half a line could read as a lower score.
                let _ = file.set_len(old.len() as u64);
            })?,
        None => disk::replace(path, format!("{}{addition}", text.content).as_bytes())?,
    }
    Ok(text)
}
