//! The list of level sets that the picker shows.

use super::{
    files::Files, folder::Folder, open_sets::OpenSets, set_history::Origin, set_scores::SetScores,
    set_writer::set_name,
};
use crate::host::{
    list::{SetCard, SetList},
    sets::SetSource,
};
use std::{
    collections::BTreeMap,
    ops::Range,
    path::{Path, PathBuf},
    prelude::rust_2024::*,
};

#[derive(Default)]
pub struct ListedSets {
    pub files: Vec<PathBuf>,
    /// Of the sets that have been shown, by their places.
    cards: BTreeMap<usize, SetCard>,
}

impl ListedSets {
    pub fn find(open: &OpenSets, folder: &Folder<impl Files>) -> Self {
        ListedSets {
            files: list_sets(open.unwritten_files(), folder),
            cards: BTreeMap::new(),
        }
    }

    /// It reads only the sets at the `places` whose cards are wanted.
    pub fn part(
        &mut self,
        places: Range<usize>,
        open: &OpenSets,
        scores: &SetScores,
        folder: &Folder<impl Files>,
    ) -> SetList {
        let names = Vec::from_iter(self.files.iter().map(|file| set_name(file)));
        let mut list = SetList::of(names.iter().map(String::as_str));
        list.first = places.start;
        for (place, file) in places.clone().zip(self.files.iter().skip(places.start)) {
            let card = self
                .cards
                .entry(place)
                .or_insert_with(|| card(file, open, scores, folder));
            list.cards.push(SetCard {
                is_own: folder.places.is_own_set(file),
                ..card.clone()
            });
        }
        if self.files.is_empty() {
            list.folder.clone_from(&folder.places.sets_in_words);
        }
        list
    }
}

fn card(file: &Path, open: &OpenSets, scores: &SetScores, folder: &Folder<impl Files>) -> SetCard {
    let found = match open.read_set(file, folder) {
        Ok(found) => found,
        Err(failure) => return SetCard::faulty(&set_name(file), failure.cause().to_owned()),
    };
    let SetScores { tens, history, .. } = scores;
    let seen = found.sighting(Origin::Unknown, folder);
    let mut versions = history.versions_of(&seen, &|file| folder.lacks(file));
    let best = tens.ten(&versions).first().map_or(0, |line| line.2);
    versions.pop();
    SetCard {
        best,
        earlier: versions,
        ..SetCard::of(&set_name(file), &found.source, &found.set)
    }
}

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
fn list_sets(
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
