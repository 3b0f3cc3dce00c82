//! Where screenshots go.

use anyhow::{Context, Result};
use directories::UserDirs;
use std::{
    fs::{self, File},
    io::{ErrorKind, Write},
    path::{self, PathBuf},
};

/// In the pictures folder, or else the current one, under the first number that is free.
pub fn save_screenshot(png: &[u8]) -> Result<PathBuf> {
    let pictures = UserDirs::new().and_then(|user| user.picture_dir().map(PathBuf::from));
    let folder = pictures
        .filter(|folder| folder.is_dir())
        .map_or_else(|| path::absolute("."), Ok)?;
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
        written.with_context(|| format!("cannot write {}", path.display()))?;
        return Ok(path);
    }
}
