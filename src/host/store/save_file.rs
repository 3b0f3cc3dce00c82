//! The data folder's save file. What cannot be read of it is set aside before it is written again.

use super::{
    files::{Files, check_size},
    folder::{DAMAGED, Folder, SAVE, SAVE_LIMIT_MIB},
    migrations,
    stored::{self, Note, Stored},
};
use crate::{
    arcade::{Save, SaveError},
    host::report::Failure,
};
use std::{path::PathBuf, prelude::rust_2024::*};

/// The save as it was found, which reading never changes.
pub struct SaveFile {
    /// Empty if it is from a newer release.
    pub stored: Stored,
    /// `None` if there is no file.
    pub bytes: Option<Vec<u8>>,
    fault: Option<SaveError>,
    /// Files of earlier releases, which `stored` takes the place of.
    outdated: Vec<PathBuf>,
}

impl SaveFile {
    pub fn read(folder: &Folder<impl Files>) -> Result<Self, Failure> {
        let bytes = folder.read(&folder.path(SAVE), SAVE_LIMIT_MIB)?;
        let mut file = SaveFile {
            stored: Stored::default(),
            fault: bytes.as_deref().and_then(|bytes| Save::parse(bytes).err()),
            outdated: Vec::new(),
            bytes,
        };
        if file.fault == Some(SaveError::Newer) {
            return Ok(file);
        }
        let save = Save::salvage(file.bytes.as_deref().unwrap_or_default());
        let mut note = Note::parse(save.note());
        let mut ledger = note.take_ledger();
        file.outdated = migrations::convert_folder(&mut note, &mut ledger, folder);
        file.fault = file
            .fault
            .or((!note.is_all_read()).then_some(SaveError::Impossible));
        file.stored.ledger = ledger;
        if !save.is_empty() {
            file.stored.games = stored::with_note(&save, &[]);
        }
        file.outdated
            .extend(migrations::import_browser_save(&mut file.stored, folder));
        migrations::note_played_sets(&mut file.stored);
        Ok(file)
    }

    /// Whether it should be written even if nothing is added to it.
    pub fn needs_writing(&self) -> bool {
        self.fault.is_some() || !self.outdated.is_empty()
    }

    /// Replaces the file by `stored`, under the folder's lock. Gives what to say if the old one has been set aside.
    pub fn write(
        &mut self,
        stored: &Stored,
        folder: &Folder<impl Files>,
    ) -> Result<Option<String>, Failure> {
        let (path, bytes) = (folder.path(SAVE), stored.to_bytes());
        check_size(bytes.len() as u64, SAVE_LIMIT_MIB)
            .map_err(|error| Failure::of("write", &path, &error))?;
        let aside = match self.fault.zip(self.bytes.as_deref()) {
            Some((newer @ SaveError::Newer, _)) => return Err(Failure::new("write", &path, newer)),
            Some((why, old)) => Some((why, folder.set_aside(&folder.path(DAMAGED), old)?)),
            None => None,
        };
        folder.write(&path, &bytes)?;
        for file in self.outdated.drain(..) {
            folder.files.remove(&file).ok();
        }
        let is_salvaged = !self.stored.games.is_empty();
        (self.stored, self.bytes, self.fault) = (stored.clone(), Some(bytes), None);
        Ok(aside.map(|(why, aside)| {
            let why = if is_salvaged {
                Save::SALVAGED.to_owned()
            } else {
                why.to_string()
            };
            folder.warn(format_args!(
                "{}: {why}; the file as it was is now {}",
                path.display(),
                aside.display()
            ));
            why
        }))
    }
}
