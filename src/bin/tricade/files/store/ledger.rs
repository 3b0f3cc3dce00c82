//! What the desktop stores beside the games, in the same stroke: above all, where each brick game
//! stands on its way to the ranking, so that it gets there exactly once.

use crate::files::{
    file_system::FileSystem,
    ranking::{self, Before},
    sets::{SetGame, SetTens},
};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};
use tricade::{Record, Save};

const MOST_LEVEL_SETS: usize = 16;
/// A copy would have to sit on a game while this many others ended, for it to be recorded twice.
const MOST_RECORDED: usize = 256;

/// A brick game's line, and the ranking file that it belongs in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// Release 1 stored none.
    #[serde(default)]
    pub game: Option<u32>,
    pub file: OsString,
    pub line: String,
    /// If it was on a loaded set, whose top ten it is for too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    on_set: Option<SetGame>,
}

impl Entry {
    pub fn new(record: &Record, file: &Path) -> Self {
        Entry {
            game: record.game_id().map(u32::from),
            file: file.into(),
            line: record.to_string(),
            on_set: SetGame::of(record),
        }
    }
}

/// A game that has ended, and may not be in its ranking file yet.
#[derive(Clone, Serialize, Deserialize)]
struct Debt {
    #[serde(flatten)]
    entry: Entry,
    /// `None` until it is the first debt to its file, and the file can be read.
    #[serde(flatten)]
    before: Option<Before>,
}

/// The copy of the program that last played a game.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub copy: u64,
    /// The ranking file that it uses.
    pub file: OsString,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Ledger {
    /// Of the unfinished game that the save holds.
    pub player: Option<Player>,
    /// Unfinished games that another has pushed out of the save, each with the copy that last played
    /// it. That copy may yet finish it; once it has gone, the game is recorded as it stood.
    displaced: Vec<(Entry, u64)>,
    owed: Vec<Debt>,
    /// The games that are owed or have been paid, the latest last.
    recorded: Vec<u32>,
    /// Where each level set was last loaded from, by its hash, the latest last.
    level_sets: Vec<(u64, OsString)>,
    #[serde(skip_serializing_if = "SetTens::is_empty")]
    pub set_tens: SetTens,
}

impl Ledger {
    /// A board's save has an empty one.
    pub fn of(save: &Save) -> Ledger {
        serde_json::from_slice(save.note()).unwrap_or_default()
    }

    pub fn level_set(self, id: u64) -> Option<PathBuf> {
        let known = self.level_sets.into_iter().find(|set| set.0 == id);
        known.map(|(_, file)| file.into())
    }

    pub fn add_level_set(&mut self, id: u64, file: &Path) {
        self.level_sets.retain(|known| known.0 != id);
        push_recent(&mut self.level_sets, (id, file.into()), MOST_LEVEL_SETS);
    }

    pub fn has_recorded(&self, game: Option<u32>) -> bool {
        game.is_some_and(|game| self.recorded.contains(&game))
    }

    /// The copy that last played this game, if the game is displaced.
    pub fn displaced_from(&self, game: Option<u32>) -> Option<u64> {
        let found = self.displaced.iter().find(|(entry, _)| entry.game == game);
        found.map(|&(_, copy)| copy)
    }

    pub fn displace(&mut self, entry: Entry, copy: u64) {
        self.bring_back(entry.game);
        self.displaced.push((entry, copy));
    }

    /// The game is no longer displaced.
    pub fn bring_back(&mut self, game: Option<u32>) {
        self.displaced.retain(|(entry, _)| entry.game != game);
    }

    /// The displaced games whose copies are no longer running.
    pub fn abandoned(&self, is_running: impl Fn(u64) -> bool) -> Vec<Entry> {
        let abandoned = self
            .displaced
            .iter()
            .filter(|&&(_, copy)| !is_running(copy));
        abandoned.map(|(entry, _)| entry.clone()).collect()
    }

    pub const fn has_debts(&self) -> bool {
        !self.owed.is_empty()
    }

    pub fn owes(&self, line: &str) -> bool {
        self.owed.iter().any(|debt| debt.entry.line == line)
    }

    /// Notes that a game has ended, unless it has been recorded already.
    pub fn owe(&mut self, entry: &Entry, disk: &impl FileSystem) {
        self.bring_back(entry.game);
        if self.has_recorded(entry.game) {
            return;
        }
        if let Some(game) = entry.game {
            push_recent(&mut self.recorded, game, MOST_RECORDED);
        }
        entry
            .on_set
            .iter()
            .for_each(|game| self.set_tens.add(game.clone()));
        self.owed.push(Debt {
            entry: entry.clone(),
            before: None,
        });
        self.prepare(disk).ok();
    }

    /// Pays the first debt to each file, as far as it can. A debt is paid only once the ledger has
    /// been stored with how its file stood. Says whether the ledger has changed.
    pub fn pay(&mut self, disk: &impl FileSystem) -> (bool, Result<()>) {
        let (count, mut result) = (self.owed.len(), Ok(()));
        self.owed.retain(|Debt { entry, before }| {
            if before.is_none() {
                return true;
            }
            let paid = ranking::append(disk, Path::new(&entry.file), &entry.line, *before);
            paid.map_err(|error| result = Err(error)).is_err()
        });
        let prepared = self.prepare(disk);
        (
            self.owed.len() < count || matches!(prepared, Ok(true)),
            result.and(prepared.map(drop)),
        )
    }

    /// Notes how each file stands, for the first debt to it. Says whether there was any to note.
    fn prepare(&mut self, disk: &impl FileSystem) -> Result<bool> {
        let mut result = Ok(false);
        for index in 0..self.owed.len() {
            let (earlier, [debt, ..]) = self.owed.split_at_mut(index) else {
                break;
            };
            if debt.before.is_none()
                && earlier
                    .iter()
                    .all(|other| other.entry.file != debt.entry.file)
            {
                let before = ranking::before(disk, Path::new(&debt.entry.file), &debt.entry.line);
                result = before
                    .map(|before| debt.before = Some(before))
                    .and(result)
                    .map(|_| true);
            }
        }
        result
    }
}

fn push_recent<T>(list: &mut Vec<T>, item: T, most: usize) {
    list.push(item);
    list.drain(..list.len().saturating_sub(most));
}
