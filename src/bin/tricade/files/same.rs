//! Which file a path means, however it is spelt.

use same_file::Handle;
use soft_canonicalize::soft_canonicalize;
use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
};

/// The whole path with every link followed, even to a file or a folder that does not exist yet.
pub fn resolve(path: &Path) -> PathBuf {
    soft_canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

/// Whether `file` is the one that is at `path` now.
pub fn is_open_file(file: &File, path: &Path) -> io::Result<bool> {
    Ok(Handle::from_file(file.try_clone()?)? == Handle::from_path(path)?)
}

/// Whether writing to one would change the other. Devices and pipes hold nothing to lose.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    match (a.exists(), b.exists()) {
        (true, true) => {
            a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false)
        }
        _ => resolve(a) == resolve(b),
    }
}

/// Whether standard input is read from the file at `path`.
pub fn is_standard_input(path: &Path) -> bool {
    let both = || Some((Handle::stdin().ok()?, Handle::from_path(path).ok()?));
    path.is_file() && both().is_some_and(|(input, file)| input == file)
}
