//! Writes saves, boards, screenshots and the ranking, and words the replies.

use super::{disk, ranking::RankingStore, screenshot, store::Store};
use crate::console;
use anyhow::Result;
use std::path::{Path, PathBuf};
use tricade::{Board, Record, script::OwnedReply};

pub enum Job {
    /// With its file, unless none may be written.
    SaveBoard(Board, Option<PathBuf>),
    /// A PNG.
    Screenshot(Vec<u8>),
    Save(Vec<u8>),
    /// With the save in which that game has ended.
    Record(Record, Vec<u8>),
}

pub struct FileWriter {
    pub ranking: RankingStore,
    pub store: Option<Store>,
    /// A run of failures to save is reported once.
    pub failing: bool,
}

impl FileWriter {
    pub fn handle(&mut self, job: Job) -> Vec<OwnedReply> {
        match (job, &mut self.store, &self.ranking) {
            (Job::SaveBoard(board, file), ..) => vec![save_board(&board, file.as_deref())],
            (Job::Screenshot(png), ..) => vec![save_screenshot(&png)],
            (Job::Save(_), None, _) => Vec::new(),
            (Job::Save(save), Some(store), _) => {
                let saved = store.save(&save);
                self.replies_about_the_store(saved)
            }
            (Job::Record(record, save), Some(store), RankingStore::File(file)) => {
                let (ranking, saved) = store.record(&save, &record, file);
                let mut replies = self.replies_about_the_store(saved);
                replies.push(ranking.map_or_else(score_not_saved, OwnedReply::from));
                replies
            }
            (Job::Record(record, _), ..) => vec![
                self.ranking
                    .append(&record)
                    .map_or_else(score_not_saved, OwnedReply::from),
            ],
        }
    }

    /// What the player must hear after the store has been read or written.
    pub fn replies_about_the_store(&mut self, result: Result<()>) -> Vec<OwnedReply> {
        let set_aside = self.store.as_mut().and_then(|store| store.set_aside.take());
        let is_news = !std::mem::replace(&mut self.failing, result.is_err());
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
}

fn save_board(board: &Board, file: Option<&Path>) -> OwnedReply {
    let Some(file) = file else {
        return OwnedReply::BoardNotSaved("watching writes no file".to_owned());
    };
    match disk::replace(file, board.to_string().as_bytes()) {
        Ok(()) => OwnedReply::BoardSaved,
        Err(error) => OwnedReply::BoardNotSaved(report(&error)),
    }
}

fn save_screenshot(png: &[u8]) -> OwnedReply {
    match screenshot::save_screenshot(png) {
        Ok(file) => {
            console::print(format_args!(
                "Screenshot saved to {}",
                console::harmless(file.display())
            ))
            .ok();
            OwnedReply::ScreenshotSaved
        }
        Err(error) => OwnedReply::ScreenshotNotSaved(report(&error)),
    }
}

fn score_not_saved(error: anyhow::Error) -> OwnedReply {
    OwnedReply::ScoreNotSaved(report(&error))
}

/// Tells the console all about `error`, and gives the cause alone, for the screen.
fn report(error: &anyhow::Error) -> String {
    console::complain("error", format_args!("{error:#}"));
    let cause = error.root_cause().to_string();
    cause
        .split(" (os error")
        .next()
        .unwrap_or_default()
        .to_owned()
}
