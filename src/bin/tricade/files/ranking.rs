//! The ranking file, which only ever grows.

use super::{disk, skip_warnings, text::Text};
use anyhow::{Context, Result};
use std::{
    fmt::Display,
    fs::{self, File, OpenOptions},
    io::{ErrorKind, Write},
    path::{Path, PathBuf},
};
use tricade::{Ranking, Record};

const LIMIT_MIB: u64 = 64;

pub enum RankingStore {
    File(PathBuf),
    /// The lines, for a script that touches no stored data.
    Memory(String),
}

impl Default for RankingStore {
    fn default() -> Self {
        RankingStore::Memory(String::new())
    }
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
        let read = || match File::open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Text::decode(b""),
            file => Text::decode(&disk::read_limited(&file?, LIMIT_MIB)?),
        };
        let text = read().with_context(|| format!("cannot read {}", path.display()))?;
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
            RankingStore::File(path) => append_to_file(path, record)
                .with_context(|| format!("cannot add `{record}` to {}", path.display())),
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

fn append_to_file(path: &Path, record: &Record) -> Result<Ranking> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut file = OpenOptions::new()
        .read(true)
        .append(true)
        .create(true)
        .open(path)?;
    let old = disk::read_limited(&file, LIMIT_MIB)?;
    let text = Text::decode(&old)?;

    let end = text.line_end();
    let unfinished = text.content.ends_with(|c| c != '\r' && c != '\n');
    let addition = format!("{}{record}{end}", if unfinished { end } else { "" });
    match text.encoding.encode(&addition) {
        Some(bytes) => file.write_all(&bytes).inspect_err(|_| {
            // Half a line could read as a lower score.
            let _ = file.set_len(old.len() as u64);
        })?,
        None => disk::replace(path, format!("{}{addition}", text.content).as_bytes())?,
    }
    Ok(Ranking::read(text.lines(), Some(record), |_| {}))
}
