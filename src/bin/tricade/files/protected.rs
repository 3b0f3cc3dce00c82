//! The files that a recording, a board or a picture must never be written over.

use super::{disk::Disk, same};
use anyhow::{Result, bail};
use std::path::{Path, PathBuf};
use tricade::host::{Files, Places};

#[derive(Clone, Default)]
pub struct Protected {
    /// Each with what it is.
    files: Vec<(PathBuf, &'static str)>,
    /// Each of their files is a level set. They are listed at each check, since sets come and go.
    set_folders: Vec<PathBuf>,
    reads_standard_input: bool,
}

impl Protected {
    pub fn add(&mut self, file: Option<&Path>, what: &'static str) {
        self.files.extend(file.map(|file| (file.to_owned(), what)));
    }

    /// `-` is standard input.
    pub fn add_script(&mut self, script: Option<&Path>) {
        match script {
            Some(path) if path == Path::new("-") => self.reads_standard_input = true,
            script => self.add(script, "the script that is being read"),
        }
    }

    /// A board may be saved over the one that it was loaded from.
    pub fn add_dropped(&mut self, file: &Path) {
        let is_a_board = file
            .extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("board"));
        self.add(
            Some(file).filter(|_| !is_a_board),
            "a file that has been opened",
        );
    }

    pub fn add_saves_in(&mut self, places: &Places) {
        for file in places.save_files(&Disk) {
            self.add(Some(&file), "where the games are saved");
        }
    }

    pub fn add_sets_in(&mut self, places: &Places) {
        self.set_folders.extend(places.set_folders());
    }

    /// The error says what `path` is.
    pub fn check(&self, path: &Path) -> Result<()> {
        if self.reads_standard_input && same::is_standard_input(path) {
            bail!("it is the script that is being read");
        }
        let sets = self.set_folders.iter().filter(|_| path.exists());
        let sets = sets
            .flat_map(|folder| Disk.list(folder))
            .map(|file| (file, "a level set"));
        let mut files = self.files.iter().cloned().chain(sets);
        match files.find(|(file, _)| same::is_same_file(path, file)) {
            Some((_, what)) => bail!("it is {what}"),
            None => Ok(()),
        }
    }
}
