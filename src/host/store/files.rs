//! The few things that a store asks of a disk, or of a browser's storage.

use std::{
    format,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    prelude::rust_2024::*,
};

/// Named files, which several copies of the program may share. The text of an error is shown to the player.
pub trait Files {
    /// It lasts until it is dropped, or its program dies.
    type Lock;

    /// `None` if there is no such file. One that fails [`check_size`] need not be read.
    fn read(&self, path: &Path, limit_mib: u64) -> io::Result<Option<Vec<u8>>>;

    /// Leaves `path` with either all of `bytes` or all that it had before. It makes the folder if need be.
    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Takes the file away.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// The files in `folder`, in any order. A folder that cannot be read has none.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    /// Waits until no other copy has `path` locked. The holder may read and replace it.
    fn lock(&self, path: &Path) -> io::Result<Self::Lock>;
}

/// Refuses a file of this many `bytes` if it is past its limit.
pub fn check_size(bytes: u64, limit_mib: u64) -> io::Result<()> {
    let refusal = || {
        let cause = format!("it is larger than the limit of {limit_mib} MiB");
        io::Error::new(ErrorKind::FileTooLarge, cause)
    };
    (bytes <= limit_mib << 20).then_some(()).ok_or_else(refusal)
}
