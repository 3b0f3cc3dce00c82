//! The real disk, as a store uses it.

use super::{places, replace, same};
use std::{
    fs::{self, File, OpenOptions},
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
};
use tricade::host::{Files, check_size};

pub struct Disk;

impl Files for Disk {
    type Lock = File;

    fn read(&self, path: &Path, limit_mib: u64) -> io::Result<Option<Vec<u8>>> {
        match fs::metadata(path) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(None)
            }
            Err(error) => Err(error),
            // Reading a pipe or a device might never end.
            Ok(about) if !about.is_file() => {
                Err(io::Error::new(ErrorKind::InvalidInput, "it is not a file"))
            }
            Ok(about) => {
                check_size(about.len(), limit_mib)?;
                read_limited(path, limit_mib).map(Some)
            }
        }
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if places::is_installed(&same::resolve(path)) {
            return Err(io::Error::other("it belongs to an installed game"));
        }
        // An administrator could write it all the same.
        if fs::metadata(path).is_ok_and(|about| about.permissions().readonly()) {
            return Err(io::Error::other("it is read-only"));
        }
        make_folder_of(path)?;
        replace::replace(path, bytes)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let files = entries.filter(|entry| entry.file_type().is_ok_and(|kind| !kind.is_dir()));
        files.map(|entry| entry.path()).collect()
    }

    fn lock(&self, path: &Path) -> io::Result<File> {
        make_folder_of(path)?;
        let path = match cfg!(windows) && path.extension().is_none_or(|end| end != "lock") {
            // There a lock keeps readers out too, and a file that is open cannot be replaced.
            true => lock_beside(&same::resolve(path)),
            false => path.to_owned(),
        };
        loop {
            let file = OpenOptions::new()
                .read(true)
                .append(true)
                .create(true)
                .open(&path)?;
            file.lock()?;
            // Whoever had the lock may have put another file in its place.
            if same::is_open_file(&file, &path)? {
                return Ok(file);
            }
        }
    }
}

/// Reads to the end, unless there is too much: the file may be a device that never ends.
pub fn read_limited(path: &Path, limit_mib: u64) -> io::Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    check_size(file.metadata()?.len(), limit_mib)?;
    file.take((limit_mib << 20) + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64, limit_mib).map(|()| bytes)
}

fn make_folder_of(file: &Path) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)
}

fn lock_beside(file: &Path) -> PathBuf {
    let name = file.file_name().unwrap_or_default().display();
    file.with_file_name(format!(".{name}.lock"))
}
