//! The data folder: the names of its files, and how it names files in what it stores.

use super::files::Files;
use crate::host::{
    report::{Failure, Log, Severity},
    text::Codec,
};
use std::{
    fmt::Display,
    format,
    io::ErrorKind,
    path::{self, Path, PathBuf},
    prelude::rust_2024::*,
};

pub const SAVE: &str = "games.save";
pub const SAVE_LIMIT_MIB: u64 = 16;
/// A file of its own, since the save is replaced and a lock would not follow it.
pub const LOCK: &str = "games.lock";
/// With a number after it.
pub const DAMAGED: &str = "games.damaged-";
/// With the set's id after it.
pub const KEPT_LEVELS: &str = "games.levels-";
pub const RANKING: &str = "ranking.txt";
pub const SETS: &str = "levels";

/// Where a store keeps things. With none of them, it keeps nothing.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Places {
    /// The data folder.
    pub data: Option<PathBuf>,
    /// The ranking file, unless it is the data folder's.
    pub ranking: Option<PathBuf>,
    /// Where the picker looks for level sets besides. No set is added to these.
    pub other_sets: Vec<PathBuf>,
    /// Where a player can put sets, for an empty picker to say. A host with no folders leaves it empty.
    pub sets_in_words: String,
    /// What a player can do about a set that cannot be stored, if anything.
    pub advice_for_unsaved_sets: &'static str,
}

impl Places {
    /// The ranking file, if there is one.
    pub fn ranking_file(&self) -> Option<PathBuf> {
        self.ranking.clone().or_else(|| self.in_data(RANKING))
    }

    /// The folder that sets are added to.
    pub fn own_sets(&self) -> Option<PathBuf> {
        self.in_data(SETS)
    }

    /// Whether `file` is in that folder.
    pub fn is_own_set(&self, file: &Path) -> bool {
        self.own_sets()
            .is_some_and(|own| file.parent() == Some(&own))
    }

    /// Every folder that the picker looks in.
    pub fn set_folders(&self) -> impl Iterator<Item = PathBuf> {
        self.own_sets()
            .into_iter()
            .chain(self.other_sets.iter().cloned())
    }

    /// The save and the files that go with it, whether or not they exist yet.
    pub fn save_files(&self, files: &impl Files) -> Vec<PathBuf> {
        let mut found = Vec::from_iter(self.data.iter().flat_map(|data| files.list(data)));
        found.retain(|file| {
            [DAMAGED, KEPT_LEVELS]
                .iter()
                .any(|start| name_of(file).starts_with(start))
        });
        found.extend(
            [SAVE, LOCK]
                .into_iter()
                .filter_map(|name| self.in_data(name)),
        );
        found
    }

    fn in_data(&self, name: &str) -> Option<PathBuf> {
        Some(self.data.as_ref()?.join(name))
    }
}

/// A host's files, with the places in them.
pub struct Folder<F> {
    pub files: F,
    pub places: Places,
    pub codec: Codec,
    pub log: Log,
}

impl<F: Files> Folder<F> {
    /// The file that has this name in the data folder, or this [key](Self::key).
    pub fn path(&self, name: &str) -> PathBuf {
        self.places.in_data(name).unwrap_or_else(|| name.into())
    }

    /// What stands for `file` in a save. Inside the data folder it is the same on any system and in any place.
    pub fn key(&self, file: &Path) -> String {
        let (file, data) = (whole(file), self.places.data.as_deref().map(whole));
        match data.and_then(|data| file.strip_prefix(data).ok()) {
            Some(inside) => {
                Vec::from_iter(inside.iter().map(|part| part.to_string_lossy())).join("/")
            }
            None => file.to_string_lossy().into_owned(),
        }
    }

    pub fn read(&self, file: &Path, limit_mib: u64) -> Result<Option<Vec<u8>>, Failure> {
        let read = self.files.read(file, limit_mib);
        read.map_err(|error| Failure::of("read", file, &error))
    }

    pub fn write(&self, file: &Path, bytes: &[u8]) -> Result<(), Failure> {
        let written = self.files.replace(file, bytes);
        written.map_err(|error| Failure::of("write", file, &error))
    }

    /// Whether something is known to have this name.
    pub fn exists(&self, file: &Path) -> bool {
        use ErrorKind::{FileTooLarge, InvalidInput, IsADirectory};
        match self.files.read(file, 0) {
            Ok(found) => found.is_some(),
            Err(error) => matches!(error.kind(), FileTooLarge | InvalidInput | IsADirectory),
        }
    }

    /// Whether no file is known to have this [key](Self::key).
    pub fn lacks(&self, key: &str) -> bool {
        !self.exists(&self.path(key))
    }

    /// No other copy changes the data folder while the result is held.
    pub fn lock(&self) -> Result<F::Lock, Failure> {
        let lock = self.path(LOCK);
        // If it cannot even be made, the trouble is the folder's, and the save is what a player knows.
        let blamed = || self.path(if self.exists(&lock) { LOCK } else { SAVE });
        self.files
            .lock(&lock)
            .map_err(|error| Failure::of("write", &blamed(), &error))
    }

    /// Keeps `bytes` in the first file that is free, or has them already, of `start` and a number.
    pub fn set_aside(&self, start: &Path, bytes: &[u8]) -> Result<PathBuf, Failure> {
        let limit_mib = (bytes.len() as u64 >> 20) + 1;
        for number in 1_u64.. {
            let mut file = start.as_os_str().to_owned();
            file.push(format!("{number}"));
            let file = PathBuf::from(file);
            if !self.exists(&file) && self.read(&file, limit_mib)?.is_none() {
                return self.write(&file, bytes).map(|()| file);
            } else if self
                .read(&file, limit_mib)
                .is_ok_and(|there| there.as_deref() == Some(bytes))
            {
                return Ok(file);
            }
        }
        unreachable!("numbers do not run out")
    }

    pub fn warn(&self, message: impl Display) {
        (self.log)(Severity::Warning, &message.to_string());
    }
}

pub fn name_of(file: &Path) -> String {
    file.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

/// A browser has no working folder, and all its paths are whole already.
pub fn whole(path: &Path) -> PathBuf {
    path::absolute(path).unwrap_or_else(|_| path.to_owned())
}
