//! The real disk: reading within a limit, and writing so that a failure loses nothing.

use super::{
    device,
    file_system::{FileSystem, LockedFile},
    place,
};
use anyhow::{Context, Result, ensure};
use std::{
    fs::{self, File, OpenOptions, TryLockError},
    io::{self, ErrorKind, Read, Write},
    path::Path,
};

pub struct Disk;

impl FileSystem for Disk {
    type Locked = File;

    fn read(&self, path: &Path, limit_mib: u64) -> Result<Option<Vec<u8>>> {
        match File::open(path) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(None)
            }
            file => read_limited(&file?, limit_mib).map(Some),
        }
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        write_then_rename(path, bytes).with_context(|| format!("cannot write {}", path.display()))
    }

    fn rename(&self, from: &Path, to: &Path) -> Result<()> {
        Ok(fs::rename(from, to)?)
    }

    fn lock(&self, path: &Path) -> Result<File> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        loop {
            let file = OpenOptions::new()
                .read(true)
                .append(true)
                .create(true)
                .open(path)?;
            file.lock()?;
            // Whoever had the lock may have converted the file, which puts a longer one in its place.
            if file.metadata()?.len() == fs::metadata(path)?.len() {
                return Ok(file);
            }
        }
    }

    fn is_locked(&self, path: &Path) -> bool {
        File::open(path).is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
    }

    fn remove_unlocked(&self, folder: &Path, prefix: &str) {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            if entry.file_name().to_string_lossy().starts_with(prefix)
                && !self.is_locked(&entry.path())
            {
                fs::remove_file(entry.path()).ok();
            }
        }
    }
}

impl LockedFile for File {
    fn read(&mut self, limit_mib: u64) -> Result<Vec<u8>> {
        read_limited(self, limit_mib)
    }

    fn append(&mut self, length: u64, bytes: &[u8]) -> Result<()> {
        if self.metadata()?.len() > length {
            self.set_len(length)?;
        }
        let written = self.write_all(bytes).and_then(|()| self.sync_data());
        // Half a line could read as a lower score.
        Ok(written.inspect_err(|_| drop(self.set_len(length)))?)
    }
}

/// Reads to the end, unless there is too much: the file may be a device that never ends.
pub fn read_limited(file: &File, limit_mib: u64) -> Result<Vec<u8>> {
    let limit = limit_mib << 20;
    let mut bytes = Vec::new();
    let known_size = file.metadata()?.len();
    if known_size <= limit {
        file.take(limit + 1).read_to_end(&mut bytes)?;
    }
    let size = known_size.max(bytes.len() as u64);
    ensure!(
        size <= limit,
        "it is larger than the limit of {limit_mib} MiB"
    );
    Ok(bytes)
}

fn write_then_rename(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Opening the old file shows whether we may change it; a rename would not ask.
    let permissions = match device::open(path) {
        Ok(file) if !file.metadata()?.is_file() => return device::write(file, bytes),
        Ok(old) => Some(old.metadata()?.permissions()),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = place::resolve(path);
    let folder = target.parent().unwrap_or(&target);
    // Made by `create_new` and not by `tempfile`, so that it gets the usual permissions.
    let mut new = tempfile::Builder::new()
        .prefix(&draft_prefix(&target))
        .make_in(folder, |path| File::create_new(path))?;
    new.as_file_mut().write_all(bytes)?;
    if let Some(permissions) = permissions {
        new.as_file().set_permissions(permissions)?;
    }
    new.as_file().sync_all()?;
    new.persist(&target)?;
    // So that the rename outlasts a power cut, on the systems that can promise it.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

/// How the names begin of the files that `replace` writes first, and that a killed writer leaves.
pub fn draft_prefix(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    format!(".{name:.40}.draft-")
}
