//! Which versions each level set has had, so that it keeps its scores when it is edited.
//!
//! A set's id is a hash of its letters. So a renamed or moved set is known by its id, an edited one by
//! its file, and one that is both by the levels that it still has.

use super::set_tens::SetTens;
use serde::{Deserialize, Serialize};
use std::prelude::rust_2024::*;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// The file's key, until another set takes that name.
    pub file: Option<String>,
    /// The ids, the latest last.
    pub versions: Vec<u64>,
    /// A hash of each of the first levels of the latest.
    pub levels: Vec<u32>,
    /// Whether it began as a copy of a set that stayed. It has that set's scores, and gives none back.
    pub is_copy: bool,
}

/// A set as it has been found in a file, or written to one.
#[derive(Clone, Debug, Default)]
pub struct Sighting {
    pub file: String,
    pub origin: Origin,
    pub id: u64,
    pub levels: Vec<u32>,
}

/// How a set has come to be in its file.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Origin {
    /// Anything may have edited or moved it.
    #[default]
    Unknown,
    /// We have made the file.
    New,
    /// Our editor has changed the file.
    Edited,
    /// Our editor has made the file as a changed copy of this other one.
    CopyOf(String),
}

/// Says whether the file with this key is no longer there.
pub type IsGone<'a> = &'a dyn Fn(&str) -> bool;

/// Only sets that have been chosen for play have an entry.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SetHistory(pub Vec<Entry>);

impl Entry {
    fn is_at(&self, file: &str) -> bool {
        self.file.as_deref() == Some(file)
    }

    fn shares_a_version_with(&self, other: &Entry) -> bool {
        self.versions.iter().any(|id| other.versions.contains(id))
    }

    /// Whether `found` is one of its versions, or has half of its levels.
    fn resembles(&self, found: &Sighting) -> bool {
        self.versions.contains(&found.id) || keeps_half(&self.levels, &found.levels)
    }

    /// The same the other way round, for a set that was `seen` before this one's latest version.
    fn may_follow(&self, seen: &Sighting) -> bool {
        self.versions.contains(&seen.id) || keeps_half(&seen.levels, &self.levels)
    }
}

fn keeps_half(earlier: &[u32], later: &[u32]) -> bool {
    let shared = earlier.iter().filter(|level| later.contains(level)).count();
    shared > 0 && 2 * shared >= earlier.len()
}

impl SetHistory {
    pub fn has(&self, file: &str) -> bool {
        self.0.iter().any(|entry| entry.is_at(file))
    }

    /// Adds the sets of another folder's history that this one has never met.
    pub fn add_unknown(&mut self, other: &SetHistory) {
        for entry in &other.0 {
            let latest = entry.versions.last();
            if self
                .0
                .iter()
                .all(|own| latest.is_none_or(|id| !own.versions.contains(id)))
            {
                let file = entry.file.clone().filter(|file| !self.has(file));
                self.0.push(Entry {
                    file,
                    ..entry.clone()
                });
            }
        }
    }

    /// Every version that has led to the set with this `id`, and at last that id.
    pub fn versions(&self, id: u64) -> Vec<u64> {
        self.versions_through(id, |_| false)
    }

    /// As `versions`, for a set that it may not have been told of yet.
    pub fn versions_of(&self, seen: &Sighting, is_gone: IsGone) -> Vec<u64> {
        self.versions_from(&self.own_entries(seen, is_gone), seen)
    }

    fn versions_from(&self, own: &[Entry], seen: &Sighting) -> Vec<u64> {
        let is_copied =
            |entry: &Entry| matches!(&seen.origin, Origin::CopyOf(file) if entry.is_at(file));
        self.versions_through(seen.id, |entry| own.contains(entry) || is_copied(entry))
    }

    /// The files that have had the set with this `id`, the latest first.
    pub fn files_of(&self, id: u64) -> impl Iterator<Item = &str> {
        let entries = self
            .0
            .iter()
            .rev()
            .filter(move |entry| entry.versions.contains(&id));
        entries.filter_map(|entry| entry.file.as_deref())
    }

    pub fn note(&mut self, seen: &Sighting, tens: &SetTens, is_gone: IsGone) {
        let own = self.own_entries(seen, is_gone);
        let mut versions = self.versions_from(&own, seen);
        // Each stroke in the editor makes a version, and one that nobody has played has no scores.
        versions.retain(|&id| id == seen.id || tens.has(id));
        let has_a_twin =
            self.files_of(seen.id).any(|file| file != seen.file) && !is_gone(&seen.file);
        let is_copy = match &own[..] {
            [] => has_a_twin || matches!(seen.origin, Origin::CopyOf(_)),
            [.., here] if here.is_at(&seen.file) => here.is_copy,
            own => own.iter().all(|entry| entry.is_copy),
        };
        // It has been moved on since it was seen, and another copy of the program may have met it there.
        if seen.origin == Origin::Unknown && tens.has(seen.id) && is_gone(&seen.file) {
            let is_later = |entry: &&mut Entry| {
                entry.may_follow(seen) && !entry.is_copy && !own.contains(entry)
            };
            if let Some(later) = self.0.iter_mut().rfind(is_later) {
                let new = Vec::from_iter(
                    versions
                        .iter()
                        .copied()
                        .filter(|id| !later.versions.contains(id)),
                );
                later.versions.splice(..0, new);
            }
        }
        // A file that seems to be gone may only be out of reach, so its entry stays.
        self.0
            .retain(|entry| !(own.contains(entry) && entry.is_at(&seen.file)));
        for displaced in self.0.iter_mut().filter(|entry| entry.is_at(&seen.file)) {
            displaced.file = None;
        }
        if versions.iter().any(|&id| tens.has(id)) {
            self.0.push(Entry {
                file: Some(seen.file.clone()),
                versions,
                levels: seen.levels.clone(),
                is_copy,
            });
        }
    }

    /// Those of the set that was `seen`: that of its file, and those of the files that it has left.
    fn own_entries(&self, seen: &Sighting, is_gone: IsGone) -> Vec<Entry> {
        let is_known = self.0.iter().any(|entry| entry.versions.contains(&seen.id));
        let here = self.0.iter().find(|entry| entry.is_at(&seen.file));
        let here = here.filter(|entry| match seen.origin {
            // A file that now has another known set has been replaced, and not edited.
            Origin::Unknown => !is_known || entry.resembles(seen),
            Origin::Edited => true,
            Origin::New | Origin::CopyOf(_) => false,
        });
        let is_related = |(index, entry): &(usize, &Entry)| match here {
            // Two copies of the program may each have seen it under another name.
            Some(here) => (here.is_copy || !entry.is_copy) && entry.shares_a_version_with(here),
            None => {
                entry.versions.contains(&seen.id)
                    || (entry.resembles(seen) && !self.has_reappeared(*index, is_gone))
            }
        };
        let has_left = |entry: &&Entry| {
            let is_elsewhere = entry
                .file
                .as_deref()
                .is_some_and(|file| file == seen.file || !is_gone(file));
            !is_elsewhere && !matches!(seen.origin, Origin::CopyOf(_))
        };
        let related = self
            .0
            .iter()
            .enumerate()
            .filter(is_related)
            .map(|(_, entry)| entry);
        related.filter(has_left).chain(here).cloned().collect()
    }

    /// Whether the set of the entry at `index` has since been seen in a file that is still there.
    fn has_reappeared(&self, index: usize, is_gone: IsGone) -> bool {
        self.0[index + 1..].iter().any(|later| {
            !later.is_copy
                && later.shares_a_version_with(&self.0[index])
                && later.file.as_deref().is_some_and(|file| !is_gone(file))
        })
    }

    /// Takes all the versions of each entry that `is_whole`, and of any other those before `id`.
    fn versions_through(&self, id: u64, is_whole: impl Fn(&Entry) -> bool) -> Vec<u64> {
        let mut versions = Vec::new();
        for entry in &self.0 {
            let count = match is_whole(entry) {
                true => entry.versions.len(),
                false => entry
                    .versions
                    .iter()
                    .position(|&old| old == id)
                    .unwrap_or(0),
            };
            for &old in &entry.versions[..count] {
                versions.extend(Some(old).filter(|old| *old != id && !versions.contains(old)));
            }
        }
        versions.push(id);
        versions
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::vec;

    #[test]
    fn a_version_that_is_noted_late_still_leads_to_the_set_that_it_has_become() {
        let seen = |file: &str, id, levels| Sighting {
            file: file.into(),
            origin: Origin::Unknown,
            id,
            levels,
        };
        let (mut history, mut tens) = (SetHistory::default(), SetTens::default());
        let is_gone = |file: &str| file == "old";
        tens.note_chosen(2);
        history.note(&seen("new", 2, vec![10, 21, 30, 40, 50]), &tens, &is_gone);
        tens.note_chosen(1);
        history.note(&seen("old", 1, vec![10, 20]), &tens, &is_gone);
        assert_eq!(history.versions(2), [1, 2]);
    }
}
