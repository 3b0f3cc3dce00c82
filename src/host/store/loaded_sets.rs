//! The level sets that this copy has loaded, and the copy of one that the data folder keeps for an unfinished game.

use super::{
    files::Files,
    folder::{Folder, KEPT_LEVELS, name_of},
    set_in_file::SetInFile,
    set_list,
    set_scores::SetScores,
    set_writer::set_name,
};
use crate::{
    game::{LevelSet, Record},
    host::{reply::OwnedReply, report::Failure, sets::SetSource},
};
use std::{
    collections::{BTreeMap, BTreeSet},
    format,
    path::PathBuf,
    prelude::rust_2024::*,
};

/// For a set that is inline in a script, or whose file is not known.
const NAMELESS: &str = "Level set";

#[derive(Default)]
pub struct LoadedSets {
    /// By id, each with its name.
    sets: BTreeMap<u64, (String, LevelSet<Vec<u8>>)>,
    /// The ids that have been looked for in vain.
    missing: BTreeSet<u64>,
    /// The set whose top ten the session was given last, and so shows.
    pub shown: Option<u64>,
}

impl LoadedSets {
    pub fn add(&mut self, name: Option<String>, set: LevelSet<Vec<u8>>) {
        self.sets
            .insert(set.id(), (name.unwrap_or(NAMELESS.to_owned()), set));
    }

    /// The replies that give a session the set with this `id`, for its unfinished game.
    pub fn resume(
        &mut self,
        id: u64,
        scores: &SetScores,
        folder: &Folder<impl Files>,
    ) -> Vec<OwnedReply> {
        let Some(set) = self.find(id, scores, folder) else {
            return Vec::new();
        };
        let mut replies = OwnedReply::ResumedSet.after_text(&String::from_utf8_lossy(set.text()));
        replies.push(self.scores(id, None, scores));
        replies
    }

    pub fn has(&self, id: u64) -> bool {
        self.sets.contains_key(&id)
    }

    /// See [`SetScores::reply`].
    pub fn scores(&mut self, id: u64, latest: Option<&Record>, scores: &SetScores) -> OwnedReply {
        self.shown = Some(id);
        scores.reply(
            id,
            self.sets.get(&id).map_or(NAMELESS, |set| &set.0),
            latest,
        )
    }

    /// The set with this `id`: from memory, from the kept copy, or for a save that has none, from any file.
    pub fn find(
        &mut self,
        id: u64,
        scores: &SetScores,
        folder: &Folder<impl Files>,
    ) -> Option<&LevelSet<Vec<u8>>> {
        if !self.has(id) {
            let known = Vec::from_iter(scores.history.files_of(id).map(|file| folder.path(file)));
            let is_new = self.missing.insert(id);
            let listed = is_new
                .then_some(folder)
                .into_iter()
                .flat_map(set_list::find_sets);
            let mut files = [kept(id, folder)]
                .into_iter()
                .chain(known.iter().cloned())
                .chain(listed);
            let found = files.find_map(|file| {
                let bytes = folder.read(&file, 2 * SetSource::LIMIT_MIB).ok()??;
                SetInFile::parse(&file, &bytes, folder.codec, drop)
                    .ok()
                    .filter(|it| it.set.id() == id)
            })?;
            let file = Some(&found.path)
                .filter(|&file| *file != kept(id, folder))
                .or(known.first());
            self.add(file.map(|file| set_name(file)), found.set);
        }
        self.sets.get(&id).map(|set| &set.1)
    }

    /// Makes sure that the data folder has a copy of the set with this `id`, if it can be found at all.
    pub fn keep(
        &mut self,
        id: u64,
        scores: &SetScores,
        folder: &Folder<impl Files>,
    ) -> Result<(), Failure> {
        let (file, set) = (kept(id, folder), self.find(id, scores, folder));
        match set.filter(|_| !folder.exists(&file)) {
            Some(set) => folder.write(&file, set.text()),
            None => Ok(()),
        }
    }
}

/// Removes the kept copies of all sets but the one that is `needed`.
pub fn remove_unneeded(needed: Option<u64>, folder: &Folder<impl Files>) {
    let needed = needed.map(kept_name);
    for file in folder.files.list(&folder.path("")) {
        if name_of(&file).starts_with(KEPT_LEVELS) && Some(name_of(&file)) != needed {
            folder.files.remove(&file).ok();
        }
    }
}

fn kept(id: u64, folder: &Folder<impl Files>) -> PathBuf {
    folder.path(&kept_name(id))
}

pub fn kept_name(id: u64) -> String {
    format!("{KEPT_LEVELS}{id:016x}")
}
