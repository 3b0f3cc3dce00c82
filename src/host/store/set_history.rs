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
}

/// A set as it has been found in a file, or written to one.
#[derive(Clone, Debug, Default)]
pub struct Sighting {
    pub file: String,
    /// The file that held the version before it.
    pub edited_from: Option<String>,
    pub id: u64,
    pub levels: Vec<u32>,
}

/// Only sets that have been chosen for play have an entry.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SetHistory(pub Vec<Entry>);

impl SetHistory {
    /// The file that the set which was `found` has most likely been edited from.
    pub fn origin(&self, found: &Sighting, is_gone: impl Fn(&str) -> bool) -> Option<String> {
        let here = self.at(&found.file);
        // A file that now has another known set has been replaced, and not edited.
        if self
            .0
            .iter()
            .any(|entry| entry.versions.contains(&found.id))
        {
            return here
                .filter(|entry| entry.versions.contains(&found.id))?
                .file
                .clone();
        }
        let has_moved_here = |entry: &&Entry| {
            let shared = entry
                .levels
                .iter()
                .filter(|level| found.levels.contains(level));
            let count = shared.count();
            count > 0
                && 2 * count >= entry.levels.len()
                && entry.file.as_deref().is_some_and(&is_gone)
        };
        here.or_else(|| self.0.iter().find(has_moved_here))?
            .file
            .clone()
    }

    /// Every version that led to the set with this `id`, and at last that id.
    pub fn versions(&self, id: u64, edited_from: Option<&str>) -> Vec<u64> {
        let known = self.0.iter().filter(|entry| entry.versions.contains(&id));
        let known = known.flat_map(|entry| entry.versions.iter().take_while(|&&old| old != id));
        let edited = edited_from.and_then(|file| self.at(file));
        let mut versions = Vec::new();
        for &old in known.chain(edited.iter().flat_map(|entry| &entry.versions)) {
            if old != id && !versions.contains(&old) {
                versions.push(old);
            }
        }
        versions.push(id);
        versions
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

    pub fn note(&mut self, seen: &Sighting, tens: &SetTens) {
        let mut versions = self.versions(seen.id, seen.edited_from.as_deref());
        // Each stroke in the editor makes a version, and one that nobody has played has no scores.
        versions.retain(|&id| id == seen.id || tens.has(id));
        let file = Some(seen.file.clone());
        if seen.edited_from == file {
            self.0.retain(|entry| entry.file != file);
        }
        for displaced in self.0.iter_mut().filter(|entry| entry.file == file) {
            displaced.file = None;
        }
        self.0
            .retain(|entry| entry.file.is_some() || entry.versions.len() > 1);
        if versions.iter().any(|&id| tens.has(id)) {
            self.0.push(Entry {
                file,
                versions,
                levels: seen.levels.clone(),
            });
        }
    }

    pub fn at(&self, file: &str) -> Option<&Entry> {
        self.0
            .iter()
            .find(|entry| entry.file.as_deref() == Some(file))
    }
}
