//! The few things that saving asks of a disk, so that a test can put a faulty one in its place.

use anyhow::Result;
use std::path::Path;

pub trait FileSystem {
    type Locked: LockedFile;

    /// `None` if there is no such file.
    fn read(&self, path: &Path, limit_mib: u64) -> Result<Option<Vec<u8>>>;

    /// Leaves `path` with either all of `bytes` or all that it had before.
    fn replace(&self, path: &Path, bytes: &[u8]) -> Result<()>;

    fn rename(&self, from: &Path, to: &Path) -> Result<()>;

    /// Makes the file and its folder if need be, and waits until nobody else has it locked.
    fn lock(&self, path: &Path) -> Result<Self::Locked>;

    /// As `lock`, for a file that others may read meanwhile, and that the holder may replace.
    fn lock_against_writers(&self, path: &Path) -> Result<Self::Locked> {
        self.lock(path)
    }

    /// Whether a running program has the file locked.
    fn is_locked(&self, path: &Path) -> bool;

    /// Removes each file in `folder` whose name starts with `prefix`, unless it is locked.
    fn remove_unlocked(&self, folder: &Path, prefix: &str);
}

/// The lock lasts until it is dropped, or its program dies.
pub trait LockedFile {
    fn read(&mut self, limit_mib: u64) -> Result<Vec<u8>>;

    /// Writes `bytes` after the first `length`. On an error the file ends at `length`.
    fn append(&mut self, length: u64, bytes: &[u8]) -> Result<()>;
}
