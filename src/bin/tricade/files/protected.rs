//! The files that a recording, a board or a picture must never be written over.

use super::{place, store};
use anyhow::{Result, bail};
use std::path::{Path, PathBuf};

#[derive(Clone, Default)]
pub struct Protected {
    /// Each with what it is.
    files: Vec<(PathBuf, &'static str)>,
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

    pub fn add_saves_in(&mut self, data_dir: &Path) {
        for name in [store::SAVE_FILE, store::LOCK_FILE] {
            self.add(Some(&data_dir.join(name)), "where the games are saved");
        }
    }

    /// The error says what `path` is.
    pub fn check(&self, path: &Path) -> Result<()> {
        if self.reads_standard_input && place::is_standard_input(path) {
            bail!("it is the script that is being read");
        }
        match self
            .files
            .iter()
            .find(|(file, _)| place::is_same_file(path, file))
        {
            Some((_, what)) => bail!("it is {what}"),
            None => Ok(()),
        }
    }
}
