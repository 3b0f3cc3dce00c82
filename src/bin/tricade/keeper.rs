//! Writes saves, boards, screenshots and the ranking, on a thread of its own if play must not wait for it.

use crate::{
    answer::Answer,
    console,
    files::{self, RankingStore, Store},
};
use anyhow::Result;
use std::{
    path::PathBuf,
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
};
use tricade::{Board, Record};

pub enum Job {
    SaveBoard(Board),
    /// A PNG.
    Screenshot(Vec<u8>),
    Save(Vec<u8>),
    /// With the save in which that game has ended.
    Record(Record, Vec<u8>),
}

pub struct Keeper {
    /// `None` while watching.
    pub board_file: Option<PathBuf>,
    pub ranking: RankingStore,
    pub store: Option<Store>,
    /// A run of failures to save is reported once.
    pub failing: bool,
}

impl Keeper {
    fn handle(&mut self, job: Job) -> Vec<Answer> {
        match (job, &mut self.store, &self.ranking) {
            (Job::SaveBoard(board), ..) => vec![self.save_board(&board)],
            (Job::Screenshot(png), ..) => vec![save_screenshot(&png)],
            (Job::Save(_), None, _) => Vec::new(),
            (Job::Save(save), Some(store), _) => {
                let saved = store.save(&save);
                self.news_of_the_store(saved)
            }
            (Job::Record(record, save), Some(store), RankingStore::File(file)) => {
                let (ranking, saved) = store.record(&save, &record, file);
                let mut answers = self.news_of_the_store(saved);
                answers.push(ranking.map_or_else(score_not_saved, Answer::from));
                answers
            }
            (Job::Record(record, _), ..) => vec![
                self.ranking
                    .append(&record)
                    .map_or_else(score_not_saved, Answer::from),
            ],
        }
    }

    /// What the player must hear after the store has been read or written.
    pub fn news_of_the_store(&mut self, result: Result<()>) -> Vec<Answer> {
        let set_aside = self.store.as_mut().and_then(|store| store.set_aside.take());
        let is_news = !std::mem::replace(&mut self.failing, result.is_err());
        let failure = result
            .err()
            .filter(|_| is_news)
            .map(|error| Answer::CannotSave(report(&error)));
        set_aside
            .map(|why| Answer::SaveSetAside(why.to_string()))
            .into_iter()
            .chain(failure)
            .collect()
    }

    fn save_board(&self, board: &Board) -> Answer {
        let Some(file) = &self.board_file else {
            return Answer::BoardNotSaved("watching writes no file".to_owned());
        };
        match files::replace(file, board.to_string().as_bytes()) {
            Ok(()) => Answer::BoardSaved,
            Err(error) => Answer::BoardNotSaved(report(&error)),
        }
    }
}

fn save_screenshot(png: &[u8]) -> Answer {
    match files::save_screenshot(png) {
        Ok(file) => {
            console::print(format_args!(
                "Screenshot saved to {}",
                console::harmless(file.display())
            ))
            .ok();
            Answer::ScreenshotSaved
        }
        Err(error) => Answer::ScreenshotNotSaved(report(&error)),
    }
}

fn score_not_saved(error: anyhow::Error) -> Answer {
    Answer::ScoreNotSaved(report(&error))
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

/// How a session reaches its keeper.
#[derive(Default)]
pub enum Errands {
    /// A recording holds its own answers, and touches no file.
    #[default]
    None,
    Waited(Box<Keeper>),
    Background(Sender<Job>, Receiver<Answer>, JoinHandle<()>),
}

impl Errands {
    /// Gives the answers that are ready at once.
    pub fn send(&mut self, job: Job) -> Vec<Answer> {
        match self {
            Errands::None => Vec::new(),
            Errands::Waited(keeper) => keeper.handle(job),
            Errands::Background(jobs, ..) => {
                jobs.send(job).ok();
                Vec::new()
            }
        }
    }

    /// The answers that have come since.
    pub fn collect(&mut self) -> Vec<Answer> {
        match self {
            Errands::Background(_, answers, _) => answers.try_iter().collect(),
            _ => Vec::new(),
        }
    }

    /// From now on jobs are done on a thread, which calls `wake` when it has an answer.
    pub fn move_to_background(&mut self, wake: impl Fn() + Send + 'static) {
        let Errands::Waited(mut keeper) = std::mem::take(self) else {
            return;
        };
        let ((jobs, to_do), (done, answers)) = (mpsc::channel(), mpsc::channel());
        let thread = thread::spawn(move || {
            for answer in to_do.into_iter().flat_map(|job| keeper.handle(job)) {
                done.send(answer).ok();
                wake();
            }
        });
        *self = Errands::Background(jobs, answers, thread);
    }

    /// Waits until every job is done, and takes no more.
    pub fn finish(&mut self) {
        if let Errands::Background(jobs, _, thread) = std::mem::take(self) {
            drop(jobs);
            thread.join().ok();
        }
    }
}
