//! The data folder's save file, which several copies of the game take turns on.

use crate::{
    console,
    files::{disk::draft_prefix, file_system::FileSystem},
};
use anyhow::{Context, Result, anyhow};
use std::path::{Path, PathBuf};
use tricade::{Save, SaveError};

pub const SAVE_FILE: &str = "games.save";
/// A file of its own, since the save file is replaced and a lock would not follow it.
pub const LOCK_FILE: &str = "games.lock";
/// A copy holds a file of this name, with its id after it, locked for as long as it runs.
const RUNNING_PREFIX: &str = "games.running-";
const LIMIT_MIB: u64 = 16;

pub struct SaveFile<D: FileSystem> {
    pub disk: D,
    folder: PathBuf,
    running: Option<D::Locked>,
    /// Why the file was set aside, until that has been told.
    pub set_aside: Option<String>,
}

impl<D: FileSystem> SaveFile<D> {
    pub fn new(disk: D, folder: &Path) -> Self {
        SaveFile {
            disk,
            folder: folder.to_owned(),
            running: None,
            set_aside: None,
        }
    }

    /// No other copy changes the file while the result is held.
    pub fn lock(&self) -> Result<D::Locked> {
        let lock = self.disk.lock(&self.folder.join(LOCK_FILE));
        let lock = lock.with_context(|| format!("cannot write {}", self.path().display()))?;
        for leftovers in [&draft_prefix(&self.path()), RUNNING_PREFIX] {
            self.disk.remove_unlocked(&self.folder, leftovers);
        }
        Ok(lock)
    }

    pub fn exists(&self) -> bool {
        !matches!(self.disk.read(&self.path(), 0), Ok(None))
    }

    /// A save that parses, or no bytes if there is none.
    pub fn read(&mut self) -> Result<Vec<u8>> {
        let path = self.path();
        let read = self.disk.read(&path, LIMIT_MIB);
        let Some(bytes) = read.with_context(|| format!("cannot read {}", path.display()))? else {
            return Ok(Vec::new());
        };
        match Save::parse(&bytes) {
            Ok(_) => Ok(bytes),
            Err(newer @ SaveError::Newer) => {
                Err(anyhow!(newer).context(format!("{} is left alone", path.display())))
            }
            Err(why) => self
                .salvage(&bytes, why)
                .with_context(|| format!("{}: {why}, and cannot be set aside", path.display())),
        }
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        self.disk.replace(&self.path(), bytes)
    }

    /// From now on, other copies can tell that this `copy` is running.
    pub fn announce(&mut self, copy: u64) -> Result<()> {
        if self.running.is_none() {
            self.running = Some(self.disk.lock(&self.running_file(copy))?);
        }
        Ok(())
    }

    /// Other copies will take this one to have gone. Says whether it had been announced.
    pub fn withdraw(&mut self) -> bool {
        self.running.take().is_some()
    }

    pub fn is_running(&self, copy: u64) -> bool {
        self.disk.is_locked(&self.running_file(copy))
    }

    fn path(&self) -> PathBuf {
        self.folder.join(SAVE_FILE)
    }

    fn running_file(&self, copy: u64) -> PathBuf {
        self.folder.join(format!("{RUNNING_PREFIX}{copy:016x}"))
    }

    /// Keeps the file as it is under another name, and goes on with the chunks of it that are good.
    fn salvage(&mut self, bytes: &[u8], why: SaveError) -> Result<Vec<u8>> {
        let (path, rest) = (self.path(), Save::salvage(bytes));
        let mut names = (1..=9999).map(|number| path.with_extension(format!("damaged-{number}")));
        // An earlier try may have got as far as the copy.
        let is_usable = |name: &PathBuf| {
            self.disk
                .read(name, LIMIT_MIB)
                .is_ok_and(|old| old.is_none_or(|old| old == bytes))
        };
        let aside = names.find(is_usable).context("no name is free")?;
        if rest.is_empty() {
            self.disk.rename(&path, &aside)?;
            console::warn(format_args!(
                "{}: {why}; it is now {}",
                path.display(),
                aside.display()
            ));
            self.set_aside = Some(why.to_string());
            return Ok(Vec::new());
        }
        let (nothing, mut space) = (Save::default(), vec![0; bytes.len() + Save::CAPACITY]);
        let good = nothing
            .merge(&nothing, &rest, rest.note(), &mut space)
            .context("it is too large")?;
        self.disk.replace(&aside, bytes)?;
        self.write(good)?;
        console::warn(format_args!(
            "{}: {}; the file as it was is now {}",
            path.display(),
            Save::SALVAGED,
            aside.display()
        ));
        self.set_aside = Some(Save::SALVAGED.to_owned());
        Ok(good.to_vec())
    }
}
