//! The real disk: reading within a limit, and writing so that a failure loses nothing.

use super::{device, file_system::FileSystem, lock::Lock, place};
use anyhow::{Context, Result, ensure};
use std::{
    fs::{self, File, Permissions, TryLockError},
    io::{self, ErrorKind, Read, Write},
    path::Path,
    thread,
    time::{Duration, Instant},
};
use tempfile::NamedTempFile;

/// On Windows, how long a reader may keep a file from being replaced. Virus scanners do it too.
const READER_PATIENCE: Duration = Duration::from_secs(1);
const BETWEEN_TRIES: Duration = Duration::from_millis(10);

pub struct Disk;

impl FileSystem for Disk {
    type Locked = Lock;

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

    fn lock(&self, path: &Path) -> Result<Lock> {
        Ok(Lock::on(path)?)
    }

    fn lock_against_writers(&self, path: &Path) -> Result<Lock> {
        // On Windows a lock keeps readers out too, and a file that is open cannot be replaced.
        let lock = if cfg!(windows) {
            Lock::beside
        } else {
            Lock::on
        };
        Ok(lock(path)?)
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

pub fn write_then_rename(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Opening the old file shows whether we may change it; a rename would not ask.
    let permissions = match device::open(path) {
        Ok(file) if !file.metadata()?.is_file() => return device::write(file, bytes),
        Ok(old) => Some(old.metadata()?.permissions()),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = place::resolve(path);
    rename_over(write_draft(&target, bytes, permissions)?, &target)?;
    sync_folder_of(&target);
    Ok(())
}

/// Makes a new file, whole or not at all. Says whether it did: one that is there already stays.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<bool> {
    match write_draft(path, bytes, None)?.persist_noclobber(path) {
        Ok(_) => sync_folder_of(path),
        Err(refusal) if refusal.error.kind() == ErrorKind::AlreadyExists => return Ok(false),
        Err(refusal) => return Err(refusal.error),
    }
    Ok(true)
}

/// Beside `target`, so that renaming can put it there.
fn write_draft(
    target: &Path,
    bytes: &[u8],
    permissions: Option<Permissions>,
) -> io::Result<NamedTempFile> {
    // Made by `create_new` and not by `tempfile`, so that it gets the usual permissions.
    let mut new = tempfile::Builder::new()
        .prefix(&draft_prefix(target))
        .make_in(target.parent().unwrap_or(target), |path| {
            File::create_new(path)
        })?;
    new.as_file_mut().write_all(bytes)?;
    if let Some(permissions) = permissions {
        new.as_file().set_permissions(permissions)?;
    }
    new.as_file().sync_all()?;
    Ok(new)
}

fn rename_over(mut draft: NamedTempFile, target: &Path) -> io::Result<()> {
    let started = Instant::now();
    while let Err(refusal) = draft.persist(target) {
        if !cfg!(windows) || started.elapsed() > READER_PATIENCE {
            return Err(refusal.error);
        }
        draft = refusal.file;
        thread::sleep(BETWEEN_TRIES);
    }
    Ok(())
}

/// So that a rename outlasts a power cut, on the systems that can promise it.
fn sync_folder_of(file: &Path) {
    File::open(file.parent().unwrap_or(file))
        .and_then(|folder| folder.sync_all())
        .ok();
}

/// How the names begin of the files that `replace` writes first, and that a killed writer leaves.
pub fn draft_prefix(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    format!(".{name:.40}.draft-")
}
