//! One copy's view of the data folder: it merges its saves with other copies', and gets each
//! finished brick game into the ranking exactly once.
//!
//! A game's end is stored together with its line as a debt, then the line is added, and then the
//! debt is cleared. So wherever a failure falls, the game is either still unfinished or owed once.

mod ledger;
#[cfg(test)]
mod reboot_tests;
mod save_file;
#[cfg(test)]
mod simulation;

pub use ledger::Ledger;
pub use save_file::{LOCK_FILE, SAVE_FILE};

use super::{
    file_system::FileSystem,
    ranking,
    sets::{SetGame, SetTens},
};
use anyhow::{Context, Error, Result, anyhow};
use ledger::{Entry, Player};
use save_file::SaveFile;
use std::{
    collections::HashMap,
    path::{self, Path, PathBuf},
};
use tricade::{Record, Save, SaveError};

/// How a save went. Whatever has failed is tried again by the next one.
pub struct Outcome {
    pub saved: Result<()>,
    /// Whether every game that has ended is in its ranking.
    pub recorded: Result<()>,
    /// Whether a game that has ended here had been recorded by another copy already.
    pub was_recorded_elsewhere: bool,
}

pub struct Store<D: FileSystem> {
    file: SaveFile<D>,
    /// This copy, with the whole path of its ranking file.
    player: Player,
    /// This copy's own last save, which shows what it has changed since.
    last: Vec<u8>,
    /// Games that have ended here, and that neither the ledger nor the ranking has yet.
    ended: Vec<Record>,
    /// Whether the ledger had debts that could not be paid.
    has_debts: bool,
    unsettled: Option<Error>,
    /// Where each set that this copy has loaded came from, by its id.
    level_sets: HashMap<u64, PathBuf>,
    /// As they were last stored, with the games that have ended here since.
    set_tens: SetTens,
}

impl<D: FileSystem> Store<D> {
    /// `copy` tells this copy of the program from all others.
    pub fn new(disk: D, folder: &Path, ranking_file: &Path, copy: u64) -> Self {
        let file = path::absolute(ranking_file).unwrap_or_else(|_| ranking_file.to_owned());
        Store {
            file: SaveFile::new(disk, folder),
            player: Player {
                copy,
                file: file.into(),
            },
            last: Vec::new(),
            ended: Vec::new(),
            has_debts: false,
            unsettled: None,
            level_sets: HashMap::new(),
            set_tens: SetTens::default(),
        }
    }

    /// Gives a save that parses, if there is one. It also finishes what other copies left undone.
    pub fn load(&mut self) -> Result<Option<Vec<u8>>> {
        // A folder that cannot be locked may still be read.
        let lock = self.file.exists().then(|| self.file.lock().ok()).flatten();
        let bytes = self.file.read()?;
        let ledger = Ledger::of(&Save::salvage(&bytes));
        self.set_tens.add_all(&ledger.set_tens);
        if lock.is_some() {
            // The games must resume even if this fails.
            self.unsettled = self.settle(ledger, &bytes).err();
        }
        Ok(Some(bytes).filter(|bytes| !bytes.is_empty()))
    }

    /// `save` is what the arcade holds before the player has done anything.
    pub fn begin_from(&mut self, save: &[u8]) {
        self.last = save.to_vec();
    }

    /// The one that the unfinished game is on is stored, for Continue.
    pub fn remember_level_sets(&mut self, files: &HashMap<u64, PathBuf>) {
        self.level_sets.clone_from(files);
    }

    pub const fn set_tens(&self) -> &SetTens {
        &self.set_tens
    }

    /// Why the file was set aside, the first time that it is asked.
    pub fn take_set_aside(&mut self) -> Option<String> {
        self.file.set_aside.take()
    }

    /// Why loading could not finish what other copies left undone, the first time that it is asked.
    pub fn take_unsettled(&mut self) -> Option<Error> {
        self.unsettled.take()
    }

    /// The next save records it.
    pub fn add_finished_game(&mut self, record: Record) {
        SetGame::of(&record)
            .into_iter()
            .for_each(|game| self.set_tens.add(game));
        self.ended.push(record);
    }

    pub fn save(&mut self, save: &[u8]) -> Outcome {
        let mut outcome = Outcome {
            saved: Ok(()),
            recorded: Ok(()),
            was_recorded_elsewhere: false,
        };
        let has_news = save != self.last || !self.ended.is_empty();
        if !has_news && !self.has_debts {
            return outcome;
        }
        let (lock, stored) = (self.file.lock(), self.file.read());
        let (_lock, mut stored) = match (lock, stored) {
            (Ok(lock), Ok(stored)) => (lock, stored),
            (lock, stored) => {
                // Nothing of a newer save was loaded, so it holds none of this copy's games.
                let known = stored
                    .as_deref()
                    .ok()
                    .or(is_newer(&stored).then_some(&[][..]));
                outcome.recorded = self.record_without_ledger(known);
                outcome.saved = stored.and(lock).map(drop);
                return outcome;
            }
        };
        let mut ledger = Ledger::of(&Save::salvage(&stored));
        if has_news {
            let recorded_elsewhere =
                |record: &Record| ledger.has_recorded(id(record)) && self.has_played(record);
            outcome.was_recorded_elsewhere = self.ended.iter().any(recorded_elsewhere);
            match self.commit(save, &mut ledger, &stored) {
                Ok(merged) => stored = merged,
                Err(error) => {
                    outcome.recorded = self.record_without_ledger(Some(&stored));
                    outcome.saved = Err(error);
                    return outcome;
                }
            }
        }
        outcome.recorded = self.settle(ledger, &stored);
        outcome
    }

    /// Comes after the last save. A game that only this copy could have finished is recorded.
    pub fn close(&mut self) -> Result<()> {
        if !self.file.withdraw() {
            return Ok(());
        }
        let _lock = self.file.lock()?;
        let stored = self.file.read()?;
        self.settle(Ledger::of(&Save::salvage(&stored)), &stored)
    }

    /// Stores `save` over what is `stored`, with the games that have ended as debts.
    fn commit(&mut self, save: &[u8], ledger: &mut Ledger, stored: &[u8]) -> Result<Vec<u8>> {
        let (ours, theirs) = (Save::parse(save)?, Save::salvage(stored));
        let is_playing = ours.has_played_since(&Save::salvage(&self.last));
        if is_playing {
            self.file.announce(self.player.copy)?;
        }
        let games = merge(save, &self.last, stored, &[])?;
        let (was_stored, is_stored) = (
            theirs.unfinished_game(),
            Save::salvage(&games).unfinished_game(),
        );
        let (old, new) = (
            was_stored.as_ref().and_then(id),
            is_stored.as_ref().and_then(id),
        );
        let last_player = ledger.player.clone().unwrap_or_else(|| self.player.clone());
        if let Some(game) = was_stored.filter(|game| old != new && game.score() > 0) {
            ledger.displace(
                Entry::new(&game, Path::new(&last_player.file)),
                last_player.copy,
            );
        }
        ledger.bring_back(new);
        if new.is_none() || (is_playing && new == ours.unfinished_game().as_ref().and_then(id)) {
            ledger.player = new.map(|_| self.player.clone());
        }
        for record in &self.ended {
            // A game that this copy has only replaced is for the copy that played it to record.
            let is_theirs = ledger
                .displaced_from(id(record))
                .is_some_and(|copy| copy != self.player.copy)
                || id(record) == new;
            if !is_theirs || self.has_played(record) {
                ledger.owe(
                    &Entry::new(record, Path::new(&self.player.file)),
                    &self.file.disk,
                );
            }
        }
        if let Some(id) = ours.unfinished_game().and_then(|game| game.level_set())
            && let Some(Ok(file)) = self.level_sets.get(&id).map(path::absolute)
        {
            ledger.add_level_set(id, &file);
        }
        // A game may have gone to the ranking without the ledger.
        ledger.set_tens.add_all(&self.set_tens);
        let merged = self.write_ledger(ledger, &games)?;
        (self.last, self.ended) = (save.to_vec(), Vec::new());
        Ok(merged)
    }

    /// Records the games of copies that have gone, and pays the debts. The file must be locked.
    fn settle(&mut self, mut ledger: Ledger, stored: &[u8]) -> Result<()> {
        self.has_debts = true;
        let abandoned = ledger.abandoned(|copy| self.file.is_running(copy));
        abandoned
            .iter()
            .for_each(|entry| ledger.owe(entry, &self.file.disk));
        self.set_tens.add_all(&ledger.set_tens);
        if !abandoned.is_empty() {
            self.write_ledger(&ledger, stored)?;
        }
        while ledger.has_debts() {
            let (has_changed, paid) = ledger.pay(&self.file.disk);
            let written = if has_changed {
                self.write_ledger(&ledger, stored).map(drop)
            } else {
                Ok(())
            };
            paid?;
            // A debt that is paid but not cleared is never paid again.
            if !ledger.has_debts() {
                break;
            }
            written?;
        }
        self.has_debts = false;
        Ok(())
    }

    /// While the save cannot be written, a game can still be recorded if no copy could ever find it
    /// in what is `stored`, and record it again. The others wait.
    fn record_without_ledger(&mut self, stored: Option<&[u8]>) -> Result<()> {
        let known = stored
            .map(Save::salvage)
            .map(|save| (save.unfinished_game(), Ledger::of(&save)));
        while let Some(record) = self.ended.first() {
            let is_free = known.as_ref().is_some_and(|(unfinished, ledger)| {
                let game = id(record);
                let is_known = unfinished.as_ref().and_then(id) == game
                    || ledger.displaced_from(game).is_some()
                    || ledger.has_recorded(game);
                // An equal line would pass for the payment of a debt.
                !is_known && !ledger.owes(&record.to_string())
            });
            if !is_free {
                let why = anyhow!("it must wait until the games can be saved");
                return Err(why.context(format!("cannot add `{record}` to the ranking")));
            }
            ranking::append(
                &self.file.disk,
                Path::new(&self.player.file),
                &record.to_string(),
                None,
            )?;
            self.ended.remove(0);
        }
        Ok(())
    }

    /// Whether this copy has scored in the game since its last save, or begun it.
    fn has_played(&self, record: &Record) -> bool {
        let last = Save::salvage(&self.last).unfinished_game();
        last.is_none_or(|last| id(&last) != id(record) || last != *record)
    }

    /// Gives what it has written.
    fn write_ledger(&self, ledger: &Ledger, games: &[u8]) -> Result<Vec<u8>> {
        let bytes = merge(&[], &[], games, &serde_json::to_vec(ledger)?)?;
        self.file.write(&bytes).map(|()| bytes)
    }
}

fn id(record: &Record) -> Option<u32> {
    record.game_id().map(u32::from)
}

fn is_newer(read: &Result<Vec<u8>>) -> bool {
    read.as_ref()
        .is_err_and(|error| error.downcast_ref() == Some(&SaveError::Newer))
}

/// Each of the saves has been checked, or is empty.
fn merge(ours: &[u8], before: &[u8], stored: &[u8], note: &[u8]) -> Result<Vec<u8>> {
    let mut space = vec![0; ours.len() + stored.len() + note.len() + Save::CAPACITY];
    let [ours, before, stored] = [ours, before, stored].map(Save::salvage);
    let merged = ours.merge(&before, &stored, note, &mut space);
    Ok(merged.context("the save is too large")?.to_vec())
}
