//! Finds the level sets that the picker lists.

use super::{files::Files, folder::Folder, set_writer::set_name};
use crate::host::{list::SetList, sets::SetSource};
use std::{path::PathBuf, prelude::rust_2024::*};

/// In no order.
pub fn find_sets(folder: &Folder<impl Files>) -> Vec<PathBuf> {
    let files = folder
        .places
        .set_folders()
        .flat_map(|place| folder.files.list(&place));
    files
        .filter(|file| !set_name(file).starts_with('.'))
        .collect()
}

/// In the picker's order, with those that are `unwritten`. Only namesakes are opened, so a long list is quick.
pub fn list_sets(
    unwritten: impl Iterator<Item = PathBuf>,
    folder: &Folder<impl Files>,
) -> Vec<PathBuf> {
    let sets = unwritten
        .chain(find_sets(folder))
        .map(|file| (set_name(&file), file));
    let mut sets = Vec::from_iter(sets);
    sets.sort_by_cached_key(|(name, _)| (SetList::order(name), name.clone()));
    // LBreakout2 and LBreakoutHD come with many of the same sets.
    let own = folder.places.own_sets();
    let is_twin = |a: &PathBuf, b: &PathBuf| {
        let is_foreign = [a, b].iter().all(|file| file.parent() != own.as_deref());
        a == b
            || (is_foreign
                && folder.read(a, SetSource::LIMIT_MIB) == folder.read(b, SetSource::LIMIT_MIB))
    };
    sets.dedup_by(|a, b| a.0 == b.0 && is_twin(&a.1, &b.1));
    sets.into_iter()
        .take(SetList::LONGEST)
        .map(|(_, file)| file)
        .collect()
}
