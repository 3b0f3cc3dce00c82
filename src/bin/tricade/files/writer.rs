//! Writes saves, boards, screenshots, level sets and the ranking, and words the replies.

use super::{
    disk::Disk,
    file_system::FileSystem,
    protected::Protected,
    ranking::{self, Scores},
    screenshot,
    sets::{SetFiles, SetGame},
    store::Store,
};
use crate::console;
use anyhow::{Context, Result};
use std::{
    mem,
    path::{Path, PathBuf},
};
use tricade::{
    Board, Ranking, Record,
    script::{OwnedReply, SetRequest},
};

pub enum Job {
    /// With its file, unless none may be written.
    SaveBoard(Board, Option<PathBuf>),
    /// A PNG.
    Screenshot(Vec<u8>),
    Save(Vec<u8>),
    /// With the save in which that game has ended.
    Record(Record, Vec<u8>),
    Sets(SetRequest),
    /// A file has been dropped on the window.
    Dropped(PathBuf),
}

impl Job {
    /// Whether doing the `next` job leaves nothing of this one, so that a slow disk need not do both.
    pub const fn is_outdated_by(&self, next: &Job) -> bool {
        use SetRequest::{List, Write};
        matches!(
            (self, next),
            (Job::Sets(Write(_)), Job::Sets(Write(_)))
                | (
                    Job::Sets(List {
                        is_fresh: false,
                        ..
                    }),
                    Job::Sets(List { .. })
                )
        )
    }
}

pub enum RankingPlace {
    File(PathBuf),
    /// For a script that touches no stored data.
    Memory(Scores),
}

pub struct FileWriter {
    ranking: RankingPlace,
    pub store: Option<Store<Disk>>,
    pub sets: SetFiles,
    protected: Protected,
    /// The last save, while it or a ranking line is still to be written.
    unwritten: Option<Vec<u8>>,
    /// Games that have ended and are not in the ranking yet, the latest last.
    unranked: Vec<Record>,
    /// A run of failures to save is reported once.
    is_failing: bool,
}

impl FileWriter {
    pub const fn new(
        ranking: RankingPlace,
        store: Option<Store<Disk>>,
        sets: SetFiles,
        protected: Protected,
    ) -> Self {
        FileWriter {
            ranking,
            store,
            sets,
            protected,
            unwritten: None,
            unranked: Vec::new(),
            is_failing: false,
        }
    }

    pub const fn is_failing(&self) -> bool {
        self.is_failing
    }

    pub fn has_unwritten(&self) -> bool {
        self.unwritten.is_some() || self.sets.has_unwritten()
    }

    pub fn read_ranking(&self) -> Result<Ranking> {
        Ok(match &self.ranking {
            RankingPlace::File(path) => Scores::read(&Disk, path)?.ranking(path.display()),
            RankingPlace::Memory(scores) => scores.ranking("the script's ranking"),
        })
    }

    pub fn handle(&mut self, job: Job) -> Vec<OwnedReply> {
        match job {
            Job::SaveBoard(board, file) => vec![self.save_board(&board, file.as_deref())],
            Job::Screenshot(png) => vec![save_screenshot(&png)],
            Job::Save(save) => self.save(save, false),
            Job::Record(record, save) => {
                self.store
                    .iter_mut()
                    .for_each(|store| store.add_finished_game(record.clone()));
                SetGame::of(&record)
                    .into_iter()
                    .for_each(|game| self.sets.tens.add(game));
                self.unranked.push(record.clone());
                let mut replies = self.save(save, true);
                replies.extend(
                    record
                        .level_set()
                        .map(|id| self.sets.scores(id, Some(&record))),
                );
                replies
            }
            Job::Sets(request) => self.sets.serve(request),
            Job::Dropped(path) => self.sets.take_dropped(&path),
        }
    }

    /// Tries again whatever could not be written.
    pub fn retry(&mut self) -> Vec<OwnedReply> {
        let unwritten = self.unwritten.take();
        let mut replies = unwritten.map_or_else(Vec::new, |save| self.save(save, false));
        replies.extend(self.sets.retry());
        replies
    }

    /// Comes after the last job.
    pub fn close(&mut self) {
        self.sets.close_draft();
        if let Some(Err(error)) = self.store.as_mut().map(Store::close) {
            console::warn(format_args!("{error:#}"));
        }
    }

    /// What the player must hear after the store has been read or written.
    pub fn replies_about_the_store(&mut self, result: Result<()>) -> Vec<OwnedReply> {
        let set_aside = self.store.as_mut().and_then(Store::take_set_aside);
        let is_news = !mem::replace(&mut self.is_failing, result.is_err());
        let failure = result
            .err()
            .filter(|_| is_news)
            .map(|error| OwnedReply::CannotSave(report(&error)));
        set_aside
            .map(OwnedReply::SaveSetAside)
            .into_iter()
            .chain(failure)
            .collect()
    }

    /// A failure to record is reported only when a game `has_just_ended`, and not at each retry.
    fn save(&mut self, save: Vec<u8>, has_just_ended: bool) -> Vec<OwnedReply> {
        let latest = self.unranked.last().cloned();
        let outcome = self.store.as_mut().map(|store| {
            store.remember_level_sets(&self.sets.loaded);
            let outcome = store.save(&save);
            self.sets.tens.add_all(store.set_tens());
            outcome
        });
        let (mut replies, recorded) = match outcome {
            Some(outcome) => {
                let mut replies = self.replies_about_the_store(outcome.saved);
                let why = "another copy has recorded this game";
                replies.extend(
                    outcome
                        .was_recorded_elsewhere
                        .then(|| OwnedReply::ScoreNotSaved(why.to_owned())),
                );
                (replies, outcome.recorded)
            }
            None => (Vec::new(), self.append_unranked()),
        };
        self.unwritten = (self.is_failing || recorded.is_err()).then_some(save);
        match (recorded, latest) {
            (Ok(()), Some(latest)) => {
                self.unranked.clear();
                replies.extend(self.ranking_with(&latest).map(OwnedReply::from));
            }
            (Err(error), Some(_)) if has_just_ended => {
                replies.push(OwnedReply::ScoreNotSaved(report(&error)));
            }
            _ => {}
        }
        replies
    }

    /// For a session that stores no games, and so cannot record one twice.
    fn append_unranked(&mut self) -> Result<()> {
        while let Some(line) = self.unranked.first().map(Record::to_string) {
            match &mut self.ranking {
                RankingPlace::File(path) => ranking::append(&Disk, path, &line, None)?,
                RankingPlace::Memory(scores) => drop(scores.push(&line)),
            }
            self.unranked.remove(0);
        }
        Ok(())
    }

    /// As it now is, with what other copies have added meanwhile.
    fn ranking_with(&self, latest: &Record) -> Option<Ranking> {
        Some(match &self.ranking {
            RankingPlace::File(path) => Scores::read(&Disk, path).ok()?.ranking_with(latest),
            RankingPlace::Memory(scores) => scores.ranking_with(latest),
        })
    }

    fn save_board(&self, board: &Board, file: Option<&Path>) -> OwnedReply {
        let Some(file) = file else {
            return OwnedReply::BoardNotSaved("watching writes no file".to_owned());
        };
        match write_output(file, board.to_string().as_bytes(), &self.protected) {
            Ok(()) => OwnedReply::BoardSaved,
            Err(error) => OwnedReply::BoardNotSaved(report(&error)),
        }
    }
}

/// Replaces a file that the user has named, whole or not at all, unless it is `protected`.
pub fn write_output(path: &Path, bytes: &[u8], protected: &Protected) -> Result<()> {
    protected
        .check(path)
        .with_context(|| format!("cannot write {}", path.display()))?;
    Disk.replace(path, bytes)
}

fn save_screenshot(png: &[u8]) -> OwnedReply {
    match screenshot::save_screenshot(png) {
        Ok(file) => {
            console::announce(format_args!(
                "Screenshot saved to {}",
                console::harmless(file.display())
            ));
            OwnedReply::ScreenshotSaved
        }
        Err(error) => OwnedReply::ScreenshotNotSaved(report(&error)),
    }
}

/// Tells the console all about `error`, and gives the cause alone, for the screen.
pub(super) fn report(error: &anyhow::Error) -> String {
    console::error(format_args!("{error:#}"));
    cause_of(error)
}

pub(super) fn cause_of(error: &anyhow::Error) -> String {
    let cause = error.root_cause().to_string();
    cause
        .split(" (os error")
        .next()
        .unwrap_or_default()
        .to_owned()
}
