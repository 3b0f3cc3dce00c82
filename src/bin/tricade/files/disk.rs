//! Reading within a limit, and writing so that a failure loses nothing.

use anyhow::{Context, Result, ensure};
use std::{
    fs::{self, File, OpenOptions},
    io::{self, ErrorKind, Read, Write},
    path::Path,
};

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

/// `None` if there is no such file yet.
pub fn read_if_present(path: &Path, limit_mib: u64) -> Result<Option<Vec<u8>>> {
    match File::open(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        file => read_limited(&file?, limit_mib).map(Some),
    }
}

/// Whether `path` is a file with just these `bytes`.
pub fn holds(path: &Path, bytes: &[u8]) -> bool {
    let is_as_long =
        fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() == bytes.len() as u64);
    is_as_long && fs::read(path).is_ok_and(|contents| contents == bytes)
}

/// Leaves `path` with either all of `bytes` or all that it had before.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    write_then_rename(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

fn write_then_rename(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Opening the old file shows whether we may change it; a rename would not ask.
    let (target, permissions) = match OpenOptions::new().write(true).open(path) {
        Ok(mut device) if !device.metadata()?.is_file() => return device.write_all(bytes),
        Ok(old) => (fs::canonicalize(path)?, Some(old.metadata()?.permissions())),
        Err(error) if error.kind() == ErrorKind::NotFound => (std::path::absolute(path)?, None),
        Err(error) => return Err(error),
    };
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

/// Removes the drafts of `path` that killed writers left. Nobody else may be writing it.
pub fn remove_leftovers(path: &Path) {
    let entries = path.parent().and_then(|folder| fs::read_dir(folder).ok());
    for entry in entries.into_iter().flatten().flatten() {
        if entry
            .file_name()
            .to_string_lossy()
            .starts_with(&draft_prefix(path))
        {
            fs::remove_file(entry.path()).ok();
        }
    }
}

fn draft_prefix(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    format!(".{name:.40}.draft-")
}
