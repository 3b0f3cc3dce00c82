//! A file that copies of the program take turns to add to.

use super::{disk::read_limited, file_system::LockedFile, place};
use anyhow::Result;
use std::{
    fs::{self, File, OpenOptions},
    io::{self, Write},
    path::{Path, PathBuf},
};

pub struct Lock {
    path: PathBuf,
    _held: File,
}

impl Lock {
    /// Locks the file itself.
    pub fn on(path: &Path) -> io::Result<Self> {
        loop {
            let file = open(path)?;
            file.lock()?;
            // Whoever had the lock may have converted the file, which puts a longer one in its place.
            if file.metadata()?.len() == fs::metadata(path)?.len() {
                return Ok(Lock {
                    path: path.to_owned(),
                    _held: file,
                });
            }
        }
    }

    /// Locks an empty file beside it, and does not hold the file itself open.
    pub fn beside(path: &Path) -> io::Result<Self> {
        open(path)?;
        let path = place::resolve(path);
        let name = path.file_name().unwrap_or_default().display();
        let lock = Lock::on(&path.with_file_name(format!(".{name}.lock")))?;
        Ok(Lock { path, ..lock })
    }

    /// Windows would refuse this to a handle that appends.
    fn cut(&self, length: u64) -> io::Result<()> {
        let file = OpenOptions::new().write(true).open(&self.path)?;
        file.set_len(length)
    }
}

impl LockedFile for Lock {
    fn read(&mut self, limit_mib: u64) -> Result<Vec<u8>> {
        read_limited(&open(&self.path)?, limit_mib)
    }

    fn append(&mut self, length: u64, bytes: &[u8]) -> Result<()> {
        let mut file = open(&self.path)?;
        if file.metadata()?.len() > length {
            self.cut(length)?;
        }
        let written = file.write_all(bytes).and_then(|()| file.sync_data());
        // Half a line could read as a lower score.
        Ok(written.inspect_err(|_| drop(self.cut(length)))?)
    }
}

/// Makes the file and its folder if need be.
fn open(path: &Path) -> io::Result<File> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    OpenOptions::new()
        .read(true)
        .append(true)
        .create(true)
        .open(path)
}
