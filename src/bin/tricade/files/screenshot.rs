//! Where screenshots go.

use directories::UserDirs;
use std::{
    fs::{self, File},
    io::{ErrorKind, Write},
    path::{self, PathBuf},
};
use tricade::host::Failure;

/// In the pictures folder, or else the current one, under the first number that is free.
pub fn save_screenshot(png: &[u8]) -> Result<PathBuf, Failure> {
    let pictures = UserDirs::new().and_then(|user| user.picture_dir().map(PathBuf::from));
    let folder = pictures
        .filter(|folder| folder.is_dir())
        .or_else(|| path::absolute(".").ok())
        .unwrap_or_default();
    let mut number = 0_u64;
    loop {
        number += 1;
        let path = folder.join(format!("tricade-{number}.png"));
        let written = match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
            Err(error) => Err(error),
            Ok(mut file) => file
                .write_all(png)
                .inspect_err(|_| drop(fs::remove_file(&path))),
        };
        written.map_err(|error| Failure::of("write", &path, &error))?;
        return Ok(path);
    }
}
