//! Renames and removes the sets in the data folder.

use super::{
    files::Files,
    folder::Folder,
    open_sets::OpenSets,
    set_list::find_sets,
    set_writer::{set_name, without_forbidden},
};
use crate::host::{report::Failure, sets::SetSource};
use std::{
    path::{Path, PathBuf},
    prelude::rust_2024::*,
};

/// Gives its new file. The old one goes only once that is written.
pub fn rename(
    file: &Path,
    name: &str,
    open: &mut OpenSets,
    folder: &Folder<impl Files>,
) -> Result<PathBuf, Failure> {
    let refuse = |cause| Err(Failure::new("rename", file, cause));
    let new = file.with_file_name(name);
    let _lock = folder.lock();
    match name {
        "" => return refuse("the name may not be empty"),
        _ if name == set_name(file) => return Ok(file.to_owned()),
        _ if without_forbidden(name) != name => {
            return refuse("not every system lets a file have that name");
        }
        _ if open.is_taken(&new, folder) => return refuse("that name is taken"),
        _ => {}
    }
    folder.write(&new, &open.read(file, SetSource::LIMIT_MIB, folder)?)?;
    if let Err(failure) = delete(file, open, folder) {
        folder.files.remove(&new).ok();
        return Err(failure.during("rename"));
    }
    Ok(new)
}

/// Gives the id of the set that it had, unless another file has that set too.
pub fn remove(
    file: &Path,
    open: &mut OpenSets,
    folder: &Folder<impl Files>,
) -> Result<Option<u64>, Failure> {
    let _lock = folder.lock();
    let id = id_in(file, open, folder);
    delete(file, open, folder)?;
    let mut others = find_sets(folder)
        .into_iter()
        .filter(|it| folder.places.is_own_set(it));
    Ok(id.filter(|&id| others.all(|it| id_in(&it, open, folder) != Some(id))))
}

fn id_in(file: &Path, open: &OpenSets, folder: &Folder<impl Files>) -> Option<u64> {
    Some(open.read_set(file, folder).ok()?.set.id())
}

fn delete(file: &Path, open: &mut OpenSets, folder: &Folder<impl Files>) -> Result<(), Failure> {
    if !folder.places.is_own_set(file) {
        return Err(Failure::new("remove", file, "it is not in the data folder"));
    }
    if folder.exists(file) {
        folder
            .files
            .remove(file)
            .map_err(|error| Failure::of("remove", file, &error))?;
    }
    open.forget(file);
    Ok(())
}
