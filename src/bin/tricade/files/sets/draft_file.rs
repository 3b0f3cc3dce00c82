//! The file of the set that is being edited. Whatever goes wrong with it, the work goes somewhere.

use super::folders::{self, Folders, SetFile};
use crate::{
    console,
    files::{
        disk::{self, Disk},
        file_system::FileSystem,
        input::{LEVELS_LIMIT_MIB, decode},
        place,
        writer::report,
    },
};
use anyhow::{Context, Result, ensure};
use std::{fs, io::Write, mem, path::Path};
use tricade::script::{Draft, OwnedReply};

const NEW_NAME: &str = "My levels";

pub struct DraftFile {
    name: String,
    /// `None` until a new set is first written.
    file: Option<SetFile>,
    /// What the file held when it was last read or written, if it was there.
    known: Option<Vec<u8>>,
    unwritten: Option<String>,
    /// A run of failures is reported once.
    is_failing: bool,
}

impl DraftFile {
    /// With the replies that open the editor on it. It has no file until it is first changed.
    pub fn new(folders: &Folders) -> (Self, Vec<OwnedReply>) {
        DraftFile::of(folders.free_name(NEW_NAME), None, None, "")
    }

    /// As `new`. The file need not exist yet, but its folder must.
    pub fn open(path: &Path) -> Result<(Self, Vec<OwnedReply>)> {
        let read = || {
            ensure!(path.is_file() || !path.exists(), "it is not a file");
            ensure!(
                place::resolve(path).parent().is_some_and(Path::is_dir),
                "there is no such folder"
            );
            let known = Disk.read(path, LEVELS_LIMIT_MIB)?;
            let text = decode(known.as_deref().unwrap_or_default())?;
            Draft::read(&text)?;
            Ok((known, text))
        };
        let (known, text) = read().with_context(|| format!("cannot edit {}", path.display()))?;
        let file = SetFile::at(path);
        Ok(DraftFile::of(file.name.clone(), Some(file), known, &text))
    }

    pub const fn file(&self) -> Option<&SetFile> {
        self.file.as_ref()
    }

    pub const fn has_unwritten(&self) -> bool {
        self.unwritten.is_some()
    }

    pub fn write(&mut self, text: String, folders: &Folders) -> Option<OwnedReply> {
        // A script without a data folder stores nothing.
        self.unwritten = Some(text).filter(|_| self.file.is_some() || folders.has_own());
        self.retry(folders)
    }

    pub fn retry(&mut self, folders: &Folders) -> Option<OwnedReply> {
        let text = self.unwritten.take()?;
        let stored = self.store(text.as_bytes(), folders);
        let was_failing = mem::replace(&mut self.is_failing, stored.is_err());
        let Ok(file) = stored else {
            self.unwritten = Some(text);
            return stored
                .err()
                .filter(|_| !was_failing)
                .map(|error| OwnedReply::DraftNotSaved(report(&error)));
        };
        let is_renamed = mem::replace(&mut self.name, file.name.clone()) != file.name;
        (self.file, self.known) = (Some(file), Some(text.into()));
        match is_renamed {
            true => Some(OwnedReply::DraftCopied(self.name.clone())),
            false => was_failing.then_some(OwnedReply::DraftSaved),
        }
    }

    /// The last chance for what is unwritten is the system's folder for temporary files.
    pub fn close(mut self, folders: &Folders) {
        self.retry(folders);
        let Some(text) = self.unwritten else { return };
        let rescue = || {
            let mut file = tempfile::Builder::new()
                .prefix("tricade-levels-")
                .tempfile()?;
            file.write_all(text.as_bytes())?;
            anyhow::Ok(file.keep()?.1)
        };
        match rescue() {
            Ok(path) => console::warn(format_args!(
                "`{}` could not be saved, and is in {}",
                self.name,
                path.display()
            )),
            Err(error) => console::error(format_args!(
                "`{}` could not be saved anywhere: {error}",
                self.name
            )),
        }
    }

    fn of(
        name: String,
        file: Option<SetFile>,
        known: Option<Vec<u8>>,
        text: &str,
    ) -> (Self, Vec<OwnedReply>) {
        let replies = OwnedReply::Draft(name.clone()).after_text(text);
        (
            DraftFile {
                name,
                file,
                known,
                unwritten: None,
                is_failing: false,
            },
            replies,
        )
    }

    /// Gives the file that it went to.
    fn store(&self, bytes: &[u8], folders: &Folders) -> Result<SetFile> {
        ensure!(
            bytes.len() as u64 <= LEVELS_LIMIT_MIB << 20,
            "a set may have {LEVELS_LIMIT_MIB} MiB at most"
        );
        let Some(file) = &self.file else {
            return folders.add(NEW_NAME, bytes, false);
        };
        let Err(error) = self
            .replace(&file.path, bytes)
            .with_context(|| format!("cannot write {}", file.path.display()))
        else {
            return Ok(file.clone());
        };
        let name = format!("{} copy", file.name);
        let beside = || {
            let path = file.path.with_file_name(&name);
            let is_made = !folders::is_installed(&place::resolve(&path))
                && disk::create(&path, bytes).ok()?;
            is_made.then(|| SetFile::at(&path))
        };
        let Some(copy) = folders.add(&name, bytes, false).ok().or_else(beside) else {
            return Err(error);
        };
        console::warn(format_args!(
            "{error:#}; it is saved as {}",
            copy.path.display()
        ));
        Ok(copy)
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        ensure!(
            !folders::is_installed(&place::resolve(path)),
            "it belongs to an installed game"
        );
        ensure!(
            !fs::metadata(path).is_ok_and(|about| about.permissions().readonly()),
            "it is read-only"
        );
        let there = Disk.read(path, LEVELS_LIMIT_MIB)?;
        ensure!(
            there.is_none() || there == self.known,
            "something else has changed it"
        );
        Ok(disk::write_then_rename(path, bytes)?)
    }
}
