//! A level set that can be played, with the file that it has been read from.

use super::{
    files::Files,
    folder::Folder,
    set_history::{Origin, Sighting},
};
use crate::{
    game::LevelSet,
    games::bricks::levels::LevelWarning,
    host::{report::Failure, sets::SetSource, text::Codec},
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
        codec: Codec,
        warn: impl FnMut(LevelWarning),
    ) -> Result<Self, Failure> {
        let refuse = |cause| Failure::new("read", path, cause);
        let source = SetSource::read(bytes, codec).map_err(refuse)?;
        Ok(SetInFile {
            path: path.to_owned(),
            set: source.to_set(warn).map_err(refuse)?,
            source,
        })
    }

    pub fn sighting(&self, origin: Origin, folder: &Folder<impl Files>) -> Sighting {
        let levels = self
            .source
            .levels()
            .filter(|level| level.sheet.is_playable());
        Sighting {
            file: folder.key(&self.path),
            origin,
            id: self.set.id(),
            levels: levels
                .take(HASHED_LEVELS)
                .map(|level| level.sheet.fingerprint())
                .collect(),
        }
    }
}
