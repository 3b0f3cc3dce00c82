//! Keeps one copy's games in step with the save, which other copies may be writing too.

use super::{
    changes::Changes,
    files::Files,
    folder::{Folder, LOCK, SAVE, SAVE_LIMIT_MIB},
    ledger::{self, Debt},
    loaded_sets,
    rankings::{self, Rankings},
    save_file::SaveFile,
    set_files::SetFiles,
    stored::{Stored, levels_of},
};
use crate::{arcade::Save, host::report::Failure};
use std::prelude::rust_2024::*;

/// How a save went. Whatever has failed is tried again by the next one.
#[derive(Default)]
pub struct Outcome {
    pub save_failure: Option<Failure>,
    /// Why a game that has ended is not in its ranking yet.
    pub score_failure: Option<Failure>,
    /// Why the file that was there has been set aside.
    pub set_aside: Option<String>,
    /// Whether a game that has ended here gets no line, since it has got further in another copy.
    pub is_score_overtaken: bool,
    /// Whether the ranking has gained a line, from any copy.
    pub has_ranking_grown: bool,
}

#[derive(Default)]
pub struct Games {
    pub changes: Changes,
    pub rankings: Rankings,
    /// As it was last read or written.
    pub stored: Stored,
    /// The file's bytes at that time.
    bytes: Option<Vec<u8>>,
    /// The stored games as far as the arcade has taken them up.
    pub taken_up: Vec<u8>,
    /// The set that was needed when the kept copies of all others were last removed.
    tidied_for: Option<Option<u64>>,
}

impl Games {
    /// Whether the save file has changed since this copy last read or wrote it.
    pub fn has_news(&self, folder: &Folder<impl Files>) -> bool {
        let read = || folder.read(&folder.path(SAVE), SAVE_LIMIT_MIB);
        folder.places.data.is_some() && read().is_ok_and(|bytes| bytes != self.bytes)
    }

    /// The id of the loaded set that this copy's unfinished game is on, if it has a folder to find it in.
    pub fn levels_in_use(&self, folder: &Folder<impl Files>) -> Option<u64> {
        folder
            .places
            .data
            .as_ref()
            .and_then(|_| levels_of(self.changes.latest()))
    }

    /// Each game that has ended, and may not be in its ranking yet.
    pub fn unpaid(&self, folder: &Folder<impl Files>) -> Vec<Debt> {
        let key = rankings::own_key(folder);
        let unstored = self.changes.ended().map(|game| Debt::of(game, &key));
        self.stored
            .ledger
            .debts
            .iter()
            .cloned()
            .chain(unstored)
            .collect()
    }

    /// Lays this copy's changes over what is stored, and pays the debts.
    pub fn save(&mut self, sets: &mut SetFiles, folder: &Folder<impl Files>) -> Outcome {
        let (mut outcome, mut found) = (Outcome::default(), None);
        let last_recorded = self.stored.ledger.recorded_games.last().copied();
        let had_debts = !self.unpaid(folder).is_empty();
        match folder.places.data {
            Some(_) => {
                outcome.save_failure = self
                    .try_to_save(&mut outcome, &mut found, sets, folder)
                    .err()
            }
            None => found = Some(Stored::default()),
        }
        if self.changes.ended().next().is_some() {
            outcome.score_failure = self
                .rank_without_saving(found.as_ref(), &outcome, folder)
                .err();
        }
        if folder.places.data.is_none() {
            self.changes.keep_only_ended();
        }
        outcome.has_ranking_grown = self.stored.ledger.recorded_games.last().copied()
            != last_recorded
            || (had_debts && self.unpaid(folder).is_empty());
        outcome
    }

    /// What it reads goes to `found`, even if it fails later.
    fn try_to_save(
        &mut self,
        outcome: &mut Outcome,
        found: &mut Option<Stored>,
        sets: &mut SetFiles,
        folder: &Folder<impl Files>,
    ) -> Result<(), Failure> {
        // Locking makes the folder, which waits until there is something to put in it.
        let is_in_use = [LOCK, SAVE]
            .iter()
            .any(|name| folder.exists(&folder.path(name)));
        let has_changes = !self.changes.is_empty() || sets.scores.has_unstored();
        if !is_in_use && !has_changes && SaveFile::read(folder)?.stored == Stored::default() {
            return Ok(());
        }
        // A folder that cannot be locked may still be read.
        let (lock, mut file) = (folder.lock(), SaveFile::read(folder)?);
        let is_taken_up = file.stored.games == self.taken_up && !self.changes.has_imports();
        (self.stored, self.bytes) = (file.stored.clone(), file.bytes.clone());
        let mut stored = found.insert(file.stored.clone()).clone();

        let are_all_owed = self.changes.apply(&mut stored, &rankings::own_key(folder));
        sets.scores.exchange(&mut stored.ledger, folder);
        let prepared = self.rankings.prepare(&mut stored.ledger.debts, folder);
        let needed = levels_of(&stored.games);
        let must_write = stored != file.stored || file.needs_writing();
        // With nothing to write, the save has all of this copy's changes, even if there is no lock.
        let _lock = match lock {
            Err(_) if !must_write && stored.ledger.debts.is_empty() => None,
            lock => {
                let lock = lock?;
                needed.map_or(Ok(()), |id| sets.loaded.keep(id, &sets.scores, folder))?;
                if must_write {
                    outcome.set_aside = file.write(&stored, folder)?;
                }
                if self.tidied_for.replace(needed) != Some(needed) {
                    loaded_sets::remove_unneeded(needed, folder);
                }
                Some(lock)
            }
        };
        self.changes.clear();
        sets.scores.note_stored();
        outcome.is_score_overtaken = !are_all_owed;
        if is_taken_up {
            self.taken_up.clone_from(&stored.games);
        }

        outcome.score_failure = self
            .rankings
            .pay(&mut stored.ledger.debts, folder)
            .and(prepared)
            .err();
        if stored != file.stored {
            // A debt that is paid but not cleared is never paid again.
            file.write(&stored, folder).ok();
        }
        (self.stored, self.bytes) = (stored, file.bytes);
        Ok(())
    }

    /// While the save cannot be written, a game can still be recorded if no copy could ever find it in
    /// what is `stored`, and record it again. The others wait.
    fn rank_without_saving(
        &mut self,
        stored: Option<&Stored>,
        outcome: &Outcome,
        folder: &Folder<impl Files>,
    ) -> Result<(), Failure> {
        let key = rankings::own_key(folder);
        while let Some(game) = { self.changes.ended().next().cloned() } {
            let is_unknown = |Stored { games, ledger }: &Stored| {
                let id = ledger::id(&game);
                // An equal line would pass for the payment of a debt.
                Save::salvage(games)
                    .unfinished_game()
                    .as_ref()
                    .and_then(ledger::id)
                    != id
                    && ledger
                        .recorded_games
                        .iter()
                        .all(|known| Some(known.0) != id)
                    && ledger.debts.iter().all(|debt| debt.score != game.score())
            };
            match &outcome.save_failure {
                Some(failure) if !stored.is_some_and(is_unknown) => {
                    return Err(failure
                        .clone()
                        .during(format_args!("record `{game}` without")));
                }
                _ => self.rankings.add(&key, &[Debt::of(&game, &key)], folder)?,
            }
            self.changes.note_ranked();
        }
        Ok(())
    }
}
