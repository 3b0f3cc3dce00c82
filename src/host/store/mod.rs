//! The one store of the window and the web page. `docs/saving.md` has its rules and its files.

mod archive;
mod changes;
mod ended_2048;
mod files;
mod folder;
mod games;
mod ledger;
mod loaded_sets;
mod migrations;
mod news;
mod open_sets;
mod rankings;
mod save_file;
mod set_files;
mod set_history;
mod set_in_file;
mod set_list;
mod set_scores;
mod set_tens;
mod set_upkeep;
mod set_writer;
#[cfg(test)]
mod simulation;
mod stored;
mod transfer;
mod troubles;

pub use files::{Files, check_size};
pub use folder::Places;

use super::{
    config::Config,
    job::Job,
    reply::OwnedReply,
    report::{Failure, Log},
    sets::SetSource,
    text::{BOARD_LIMIT_MIB, Codec, is_a_board, read_board},
};
use crate::game::{LevelSet, Record};
use folder::Folder;
use games::Games;
use set_files::SetFiles;
use std::{path::Path, prelude::rust_2024::*};
use stored::{chosen_set, levels_of};
use troubles::Troubles;

/// One copy's view of a data folder: its saved games, its ranking and its level sets.
///
/// Several copies may share the folder. Whatever cannot be written waits in memory for the next job or
/// [retry](Self::retry), and the screen has a mark until then.
pub struct Store<F> {
    folder: Folder<F>,
    games: Games,
    sets: SetFiles,
    troubles: Troubles,
}

impl<F: Files> Store<F> {
    /// It touches no file yet.
    pub fn new(files: F, places: Places, codec: Codec, log: Log) -> Self {
        Store {
            folder: Folder {
                files,
                places,
                codec,
                log,
            },
            games: Games::default(),
            sets: SetFiles::default(),
            troubles: Troubles::default(),
        }
    }

    /// Has a new session start from what is stored, and gives the replies for it once it is open. Play that
    /// could not be stored is carried over from an earlier session.
    pub fn load(&mut self, config: &mut Config) -> Vec<OwnedReply> {
        self.games.rankings.inline = config.ranking.clone().into_bytes();
        self.troubles.forget_told();
        let outcome = self.games.save(&mut self.sets, &self.folder);
        let mut replies = self.troubles.about_the_games(outcome, false, &self.folder);
        let save = match self.games.changes.is_empty() {
            true => &self.games.stored.games,
            false => self.games.changes.latest(),
        };
        config.stored = config
            .stored
            .take()
            .or(Some(save.to_vec()).filter(|save| !save.is_empty()));

        let SetFiles { loaded, scores, .. } = &mut self.sets;
        let given = [&config.levels, &config.resumed_levels];
        given
            .into_iter()
            .flatten()
            .for_each(|set| loaded.add(None, set.clone()));
        if let Some(id) = levels_of(save) {
            config.resumed_levels = loaded.find(id, scores, &self.folder).cloned();
        }
        // A level's number on the command line is Classic's.
        let chosen = chosen_set(save).filter(|_| config.level.is_none() && config.levels.is_none());
        let sets = [&config.resumed_levels, &config.levels]
            .into_iter()
            .flatten();
        replies.extend(sets.map(|set| loaded.scores(set.id(), None, scores)));
        replies.extend(
            chosen
                .and_then(|id| self.sets.choose_again(id, &self.folder))
                .unwrap_or_default(),
        );
        self.finish(replies)
    }

    /// Makes the set in `file`, which has these `bytes`, the one that a new session plays. Call it after
    /// [`load`](Self::load).
    pub fn load_levels(
        &mut self,
        file: &Path,
        bytes: &[u8],
        config: &mut Config,
    ) -> Result<OwnedReply, Failure> {
        let found = set_files::parse_aloud(file, bytes, &self.folder)?;
        let set: &LevelSet<_> = config.levels.insert(found.set.clone());
        config.earlier_levels = self.sets.note_chosen(found, &self.folder);
        Ok(self.sets.loaded.scores(set.id(), None, &self.sets.scores))
    }

    /// The replies that give a new session its top ten. It warns of each line that is skipped.
    pub fn load_ranking(&self) -> Result<Vec<OwnedReply>, Failure> {
        let unpaid = self.games.unpaid(&self.folder);
        let (ranking, fault) = self.games.rankings.check(&unpaid, &self.folder)?;
        let refusal = fault.map(|fault| OwnedReply::FileRefused(fault.for_the_screen()));
        Ok([ranking.into()].into_iter().chain(refusal).collect())
    }

    /// The replies that open the editor on `file`, which need not exist yet.
    pub fn edit(&mut self, file: &Path) -> Result<Vec<OwnedReply>, Failure> {
        self.sets
            .open
            .edit(Some(file), &mut self.sets.scores, &self.folder)
    }

    /// Does a job, and gives the replies for its session.
    pub fn handle(&mut self, job: Job) -> Vec<OwnedReply> {
        let served = match job {
            Job::Begin { stored, save } => {
                self.games.taken_up = stored;
                self.games.changes.begin_from(save);
                return Vec::new();
            }
            Job::Save(save) => Ok(self.save(save, None)),
            Job::Record(game, save) => Ok(self.save(save, Some(game))),
            Job::Sets(request) => self.sets.serve(request, &self.folder),
            Job::Open(file, bytes) => self.open(&file, bytes),
            Job::Export => {
                transfer::export(&self.games, &mut self.sets, &self.folder).map(|zip| [zip].into())
            }
        };
        // The screen says so and play goes on, so a refusal is only a warning.
        let refusal = |failure: Failure| {
            self.folder.warn(&failure);
            [OwnedReply::FileRefused(failure.for_the_screen())].into()
        };
        let replies = served.unwrap_or_else(refusal);
        self.finish(replies)
    }

    /// Whether something could not be written, so that a host should [retry](Self::retry) every few seconds.
    pub const fn has_unwritten(&self) -> bool {
        self.troubles.any()
    }

    /// Tries again whatever could not be written.
    pub fn retry(&mut self) -> Vec<OwnedReply> {
        match self.has_unwritten() {
            true => self.handle(Job::Save(self.games.changes.latest().to_vec())),
            false => Vec::new(),
        }
    }

    /// Whether another copy has saved since this one last looked. The next save then tells what it has played.
    pub fn has_news(&self) -> bool {
        self.games.has_news(&self.folder)
    }

    /// The name and the bytes of each set that could not be written.
    pub fn unwritten_sets(&self) -> impl Iterator<Item = (String, &[u8])> {
        self.sets.open.unwritten()
    }

    /// What a file is goes by its content. No limit is higher than a level set's.
    fn open(&mut self, file: &Path, bytes: Option<Vec<u8>>) -> Result<Vec<OwnedReply>, Failure> {
        let is_given = bytes.is_some();
        let read = || {
            self.sets
                .open
                .read(file, SetSource::LIMIT_MIB, &self.folder)
        };
        let bytes = bytes.map_or_else(read, Ok)?;
        let check = |limit_mib| {
            check_size(bytes.len() as u64, limit_mib)
                .map_err(|error| Failure::of("read", file, &error))
        };
        check(SetSource::LIMIT_MIB)?;
        if archive::is_a_zip(&bytes) {
            let imported = transfer::import(
                (file, &bytes),
                &mut self.games,
                &mut self.sets,
                &self.folder,
            )?;
            // Its notice comes first, so that a failure to save takes its place.
            let mut replies = Vec::from([imported]);
            replies.extend(self.save(self.games.changes.latest().to_vec(), None));
            replies.extend(self.top_tens(None));
            return Ok(replies);
        }
        if !is_a_board(&bytes, self.folder.codec) {
            return self.sets.add(file, bytes, is_given, &self.folder);
        }
        check(BOARD_LIMIT_MIB)?;
        let board = read_board(&bytes, self.folder.codec)
            .map_err(|cause| Failure::new("read", file, cause))?;
        Ok(OwnedReply::Board.after_text(&board.to_string()))
    }

    fn save(&mut self, save: Vec<u8>, ended: Option<Record>) -> Vec<OwnedReply> {
        self.games.changes.add(save, ended.clone());
        ended
            .iter()
            .for_each(|game| self.sets.scores.tens.add_record(game));
        // A set that could not be read at the start may be readable now.
        let lacked = self
            .games
            .levels_in_use(&self.folder)
            .filter(|&id| !self.sets.loaded.has(id));
        let outcome = self.games.save(&mut self.sets, &self.folder);
        let mut replies = Vec::from_iter(
            outcome
                .save_failure
                .is_none()
                .then(|| self.offer())
                .flatten(),
        );
        if let Some(id) = lacked {
            replies.extend(self.sets.loaded.resume(id, &self.sets.scores, &self.folder));
        }
        if outcome.has_ranking_grown || ended.is_some() {
            replies.extend(self.top_tens(ended.as_ref()));
        }
        replies.extend(
            self.troubles
                .about_the_games(outcome, ended.is_some(), &self.folder),
        );
        replies
    }

    /// The ranking and the shown set's top ten as they now are, with the place of the `latest` game.
    fn top_tens(&mut self, latest: Option<&Record>) -> impl Iterator<Item = OwnedReply> + use<F> {
        let unpaid = self.games.unpaid(&self.folder);
        let ranking = self.games.rankings.top_ten(&unpaid, latest, &self.folder);
        let SetFiles { loaded, scores, .. } = &mut self.sets;
        let set = latest.map_or(loaded.shown, Record::level_set);
        let of_the_set = set.map(|id| loaded.scores(id, latest, scores));
        ranking
            .ok()
            .map(OwnedReply::from)
            .into_iter()
            .chain(of_the_set)
    }

    /// What the arcade lacks of the save that has just been stored.
    fn offer(&mut self) -> Option<OwnedReply> {
        let Games {
            stored,
            taken_up,
            changes,
            ..
        } = &mut self.games;
        if self.folder.places.data.is_none() || stored.games == *taken_up {
            return None;
        }
        let mut replies = news::replies(&stored.games, changes.latest(), taken_up);
        if replies.is_empty() {
            taken_up.clone_from(&stored.games);
            return None;
        }
        let SetFiles { loaded, scores, .. } = &mut self.sets;
        let needed = levels_of(&stored.games).filter(|&id| Some(id) != levels_of(changes.latest()));
        replies.extend(
            needed
                .into_iter()
                .flat_map(|id| loaded.resume(id, scores, &self.folder)),
        );
        Some(OwnedReply::Offer {
            save: changes.latest().to_vec(),
            stored: stored.games.clone(),
            replies,
        })
    }

    /// Writes the sets that wait, and adds to `replies` what has begun or ceased to fail.
    fn finish(&mut self, mut replies: Vec<OwnedReply>) -> Vec<OwnedReply> {
        let SetFiles { open, scores, .. } = &mut self.sets;
        let failure = open.write(&mut replies, scores, &self.folder).err();
        replies.extend(self.troubles.about_the_sets(failure, &self.folder));
        replies.extend(self.troubles.mark());
        replies
    }
}
