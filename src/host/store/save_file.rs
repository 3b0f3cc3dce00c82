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
    /// What is wrong with it or with an older save that it takes in, and the bytes of that.
    fault: Option<(SaveError, Vec<u8>)>,
    /// Files of earlier releases, which `stored` takes the place of.
    outdated: Vec<PathBuf>,
}

impl SaveFile {
    pub fn read(folder: &Folder<impl Files>) -> Result<Self, Failure> {
        let bytes = folder.read(&folder.path(SAVE), SAVE_LIMIT_MIB)?;
        let found = bytes.as_deref().unwrap_or_default();
        let mut fault = Save::parse(found).err().filter(|_| bytes.is_some());
        let (save, mut stored) = (Save::salvage(found), Stored::default());
        let mut note = Note::parse(save.note());
        stored.ledger = note.take_ledger();
        let mut outdated = migrations::convert_folder(&mut note, &mut stored.ledger, folder);
        if !note.is_all_read() {
            fault.get_or_insert(SaveError::Impossible);
        }
        if !save.is_empty() {
            stored.games = stored::with_note(&save, &[]);
        }
        let mut fault = fault.map(|why| (why, found.to_vec()));
        // One save is set aside at a time.
        if fault.is_none()
            && let Some(old) = migrations::import_browser_save(&mut stored, folder)
        {
            outdated.push(old.file);
            fault = old.unreadable.map(|bytes| (SaveError::Damaged, bytes));
        }
        migrations::note_played_sets(&mut stored);
        Ok(SaveFile {
            stored,
            bytes,
            fault,
            outdated,
        })
    }

    /// What it holds, if all of that could be read.
    pub fn whole(self) -> Result<Stored, SaveError> {
        self.fault.map_or(Ok(self.stored), |(why, _)| Err(why))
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
        let aside = match &self.fault {
            Some((newer @ SaveError::Newer, _)) => return Err(Failure::new("write", &path, newer)),
            Some((why, old)) => Some((*why, folder.set_aside(&folder.path(DAMAGED), old)?)),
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
