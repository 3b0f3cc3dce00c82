//! Does all the writing of a session: its store's jobs, and the boards and screenshots that a player asks for.

use super::{disk::Disk, protected::Protected, replace, screenshot};
use crate::console;
use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};
use tricade::{
    Board,
    host::{Failure, Job, OwnedReply, Store},
};

pub enum Task {
    Store(Job),
    /// With its file, unless none may be written.
    SaveBoard(Board, Option<PathBuf>),
    /// A PNG.
    Screenshot(Vec<u8>),
}

pub struct FileWriter {
    pub store: Store<Disk>,
    pub protected: Protected,
}

impl FileWriter {
    pub fn handle(&mut self, task: Task) -> Vec<OwnedReply> {
        match task {
            Task::Store(job) => {
                if let Job::Open(file, _) = &job {
                    self.protected.add_dropped(file);
                }
                self.store.handle(job)
            }
            Task::SaveBoard(board, file) => vec![self.save_board(&board, file.as_deref())],
            Task::Screenshot(png) => vec![save_screenshot(&png)],
        }
    }

    /// Comes after the last task. A set that is still in no file goes wherever it can.
    pub fn close(&mut self) {
        for (name, bytes) in self.store.unwritten_sets() {
            match rescue(bytes) {
                Ok(file) => console::warn(format_args!(
                    "`{name}` could not be saved, and is in {}",
                    file.display()
                )),
                Err(error) => console::error(format_args!(
                    "`{name}` could not be saved anywhere: {error}"
                )),
            }
        }
    }

    fn save_board(&self, board: &Board, file: Option<&Path>) -> OwnedReply {
        let Some(file) = file else {
            return OwnedReply::BoardNotSaved("watching writes no file".to_owned());
        };
        match write_output(file, board.to_string().as_bytes(), &self.protected) {
            Ok(()) => OwnedReply::BoardSaved,
            Err(failure) => OwnedReply::BoardNotSaved(report(&failure)),
        }
    }
}

/// Replaces a file that the user has named, whole or not at all, unless it is `protected`.
pub fn write_output(path: &Path, bytes: &[u8], protected: &Protected) -> Result<(), Failure> {
    protected
        .check(path)
        .map_err(|what| Failure::new("write", path, what))?;
    replace::replace(path, bytes).map_err(|error| Failure::of("write", path, &error))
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
        Err(failure) => OwnedReply::ScreenshotNotSaved(report(&failure)),
    }
}

/// The system's folder for temporary files is the one place that is nearly always writable.
fn rescue(set: &[u8]) -> io::Result<PathBuf> {
    let mut file = tempfile::Builder::new()
        .prefix("tricade-levels-")
        .tempfile()?;
    file.write_all(set)?;
    Ok(file.keep()?.1)
}

/// Tells the console all about `failure`, and gives the words for the screen.
fn report(failure: &Failure) -> String {
    console::error(failure);
    failure.for_the_screen()
}
