//! Writes a level set that has been added or edited. Whatever goes wrong with its file, the work goes somewhere.

use super::{
    files::{Files, check_size},
    folder::{Folder, name_of},
};
use crate::host::{report::Failure, sets::SetSource};
use std::{
    format,
    path::{Path, PathBuf},
    prelude::rust_2024::*,
};

pub struct SetWriter {
    pub path: PathBuf,
    /// What the file held when it was last read or written. `None` for a set that has no file yet.
    known: Option<Vec<u8>>,
    pub unwritten: Option<Vec<u8>>,
}

/// The format has no name for a whole set, so it is its file's.
pub fn set_name(file: &Path) -> String {
    match file.extension() {
        Some(end) if end.eq_ignore_ascii_case("txt") => name_of(&file.with_extension("")),
        _ => name_of(file),
    }
}

/// The files in `folder` that a new set of this `name` could have, in order.
pub fn candidates(folder: &Path, name: &str) -> impl Iterator<Item = PathBuf> {
    // The picker would not list a hidden file, and a file system takes no name of any length.
    let name = Some(name.trim_start_matches('.')).filter(|name| !name.is_empty());
    let name = name.unwrap_or("Levels");
    (1..).map(move |number| match number {
        1 => folder.join(format!("{name:.60}")),
        _ => folder.join(format!("{name:.60} {number}")),
    })
}

/// `name` as every system's files may have it, since a data folder moves between them.
pub fn without_forbidden(name: &str) -> String {
    let is_forbidden = |it: char| it.is_control() || r#"/\:*?"<>|"#.contains(it);
    let name = name.trim_matches(['.', ' ']).replace(is_forbidden, "_");
    let stem = name
        .split('.')
        .next()
        .unwrap_or_default()
        .to_ascii_uppercase();
    let is_a_device = matches!(
        stem.as_bytes(),
        b"CON"
            | b"PRN"
            | b"AUX"
            | b"NUL"
            | [b'C', b'O', b'M', b'0'..=b'9']
            | [b'L', b'P', b'T', b'0'..=b'9']
    );
    if is_a_device {
        format!("_{name}")
    } else {
        name
    }
}

impl SetWriter {
    pub const fn new(path: PathBuf, known: Option<Vec<u8>>) -> Self {
        SetWriter {
            path,
            known,
            unwritten: None,
        }
    }

    /// The set as it now is, if it has been begun.
    pub fn bytes(&self) -> Option<&[u8]> {
        self.unwritten.as_deref().or(self.known.as_deref())
    }

    /// Writes what is unwritten to its own file, or failing that to a copy, which is its file from then on.
    pub fn write(&mut self, folder: &Folder<impl Files>) -> Result<(), Failure> {
        let Some(bytes) = &self.unwritten else {
            return Ok(());
        };
        // A set outside the data folder can be edited even if that cannot be locked.
        let _lock = folder.places.data.is_some().then(|| folder.lock());
        if let Err(failure) = replace(&self.path, self.known.as_deref(), bytes, folder) {
            let name = match self.known {
                Some(_) => format!("{} copy", set_name(&self.path)),
                None => set_name(&self.path),
            };
            let places = folder
                .places
                .own_sets()
                .into_iter()
                .chain(self.path.parent().map(PathBuf::from));
            let mut copies =
                places.filter_map(|place| candidates(&place, &name).find(|it| !folder.exists(it)));
            let Some(copy) = copies.find(|copy| replace(copy, None, bytes, folder).is_ok()) else {
                return Err(failure);
            };
            folder.warn(format_args!("{failure}; it is saved as {}", copy.display()));
            self.path = copy;
        }
        self.known = self.unwritten.take();
        Ok(())
    }
}

fn replace(
    file: &Path,
    known: Option<&[u8]>,
    bytes: &[u8],
    folder: &Folder<impl Files>,
) -> Result<(), Failure> {
    check_size(bytes.len() as u64, SetSource::LIMIT_MIB)
        .map_err(|error| Failure::of("write", file, &error))?;
    match folder.read(file, SetSource::LIMIT_MIB)? {
        Some(there) if Some(&there[..]) != known => {
            Err(Failure::new("write", file, "something else has changed it"))
        }
        _ => folder.write(file, bytes),
    }
}
