//! Replaces a file whole or not at all, by way of a hidden draft beside it.

use super::{device, same};
use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::Path,
    thread,
    time::{Duration, Instant},
};
use tempfile::NamedTempFile;

/// On Windows, how long a reader may keep a file from being replaced. Virus scanners do it too.
const READER_PATIENCE: Duration = Duration::from_secs(1);
const BETWEEN_TRIES: Duration = Duration::from_millis(10);
/// A draft's name is a dot, its file's name, this, and some random letters.
const DRAFT_MARK: &str = ".draft-";
const RANDOM_LETTERS: usize = 6;

/// A link is followed, and a device or a pipe is simply written to.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Opening the old file shows whether we may change it; a rename would not ask.
    let permissions = match device::open(path) {
        Ok(file) if !file.metadata()?.is_file() => return device::write(file, bytes),
        Ok(old) => Some(old.metadata()?.permissions()),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = same::resolve(path);
    let (folder, name) = (
        target.parent().unwrap_or(&target),
        target.file_name().unwrap_or_default(),
    );
    // Made by `create_new` and not by `tempfile`, so that it gets the usual permissions.
    let mut draft = tempfile::Builder::new()
        .prefix(&format!(".{:.40}{DRAFT_MARK}", name.to_string_lossy()))
        .rand_bytes(RANDOM_LETTERS)
        .make_in(folder, |path| File::create_new(path))?;
    // The lock tells it from a draft whose writer has been killed.
    draft.as_file().try_lock().ok();
    draft.as_file_mut().write_all(bytes)?;
    permissions.map_or(Ok(()), |it| draft.as_file().set_permissions(it))?;
    draft.as_file().sync_all()?;
    rename_over(draft, &target)?;
    // So that the rename outlasts a power cut, on the systems that can promise it.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

/// Removes the drafts in `folder` that a kill or a power cut has left.
pub fn remove_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_a_draft = name.rsplit_once(DRAFT_MARK).is_some_and(|(file, letters)| {
            file.starts_with('.') && letters.len() == RANDOM_LETTERS
        });
        let is_abandoned = || File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok());
        if is_a_draft && entry.file_type().is_ok_and(|kind| kind.is_file()) && is_abandoned() {
            fs::remove_file(entry.path()).ok();
        }
    }
}

fn rename_over(mut draft: NamedTempFile, target: &Path) -> io::Result<()> {
    // On Windows the lock would keep readers out of the file that it becomes.
    if cfg!(windows) {
        draft.as_file().unlock().ok();
    }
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
