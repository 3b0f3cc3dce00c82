//! A level set that can be played, with the file that it has been read from.

use super::{
    files::Files,
    folder::Folder,
    set_history::{SetHistory, Sighting},
};
use crate::{
    games::bricks::levels::{LevelSet, LevelWarning},
    host::{report::Failure, sets::SetSource},
};
use std::{
    path::{Path, PathBuf},
    prelude::rust_2024::*,
};

/// A set is recognised by this many of its levels.
const HASHED_LEVELS: usize = 16;

pub struct SetInFile {
    pub path: PathBuf,
    pub source: SetSource,
    pub set: LevelSet<Vec<u8>>,
}

impl SetInFile {
    pub fn parse(
        path: &Path,
        bytes: &[u8],
        warn: impl FnMut(LevelWarning),
    ) -> Result<Self, Failure> {
        let refuse = |cause| Failure::new("read", path, cause);
        let source = SetSource::read(bytes).map_err(refuse)?;
        Ok(SetInFile {
            path: path.to_owned(),
            set: source.to_set(warn).map_err(refuse)?,
            source,
        })
    }

    /// For a set that has been written by us, and so is known to be new or `edited_from` another.
    pub fn as_written(&self, edited_from: Option<&Path>, folder: &Folder<impl Files>) -> Sighting {
        let levels = self
            .source
            .levels()
            .filter(|level| level.sheet.is_playable());
        let levels = levels.take(HASHED_LEVELS);
        Sighting {
            file: folder.key(&self.path),
            edited_from: edited_from.map(|file| folder.key(file)),
            id: self.set.id(),
            levels: levels.map(|level| level.sheet.fingerprint()).collect(),
        }
    }

    /// For a set that may have been edited or moved by anything.
    pub fn as_found(&self, history: &SetHistory, folder: &Folder<impl Files>) -> Sighting {
        let mut seen = self.as_written(None, folder);
        seen.edited_from = history.origin(&seen, |file| !folder.exists(&folder.path(file)));
        seen
    }
}
