//! One copy's view of the level sets' scores: those that it has last read, with what it has learnt since.

use super::{
    files::Files,
    folder::Folder,
    ledger::{self, Ledger},
    set_history::{Origin, SetHistory, Sighting},
    set_tens::SetTens,
};
use crate::{game::Record, host::reply::OwnedReply};
use std::{path::Path, prelude::rust_2024::*};

#[derive(Default)]
pub struct SetScores {
    pub tens: SetTens,
    pub history: SetHistory,
    /// What the save has yet to be told.
    unstored: Vec<Sighting>,
}

impl SetScores {
    pub const fn has_unstored(&self) -> bool {
        !self.unstored.is_empty()
    }

    pub fn note(&mut self, seen: Sighting, folder: &Folder<impl Files>) {
        let before = self.history.clone();
        self.history
            .note(&seen, &self.tens, &|file| folder.lacks(file));
        // Another copy may meanwhile drop a version that it does not know to have been played.
        if self.history != before || self.tens.has(seen.id) {
            self.unstored.push(seen);
        }
    }

    /// Says that `file` no longer holds the set that it did.
    pub fn vacate(&mut self, file: &Path, folder: &Folder<impl Files>) {
        let nothing = Sighting {
            file: folder.key(file),
            origin: Origin::New,
            ..Sighting::default()
        };
        self.note(nothing, folder);
    }

    /// Brings `ledger` and this view to the same state.
    pub fn exchange(&mut self, ledger: &mut Ledger, folder: &Folder<impl Files>) {
        ledger.set_tens.add_all(&self.tens);
        for seen in &self.unstored {
            ledger
                .set_files
                .note(seen, &ledger.set_tens, &|file| folder.lacks(file));
        }
        (self.tens, self.history) = (ledger.set_tens.clone(), ledger.set_files.clone());
    }

    /// The ledger of the last `exchange` has been stored.
    pub fn note_stored(&mut self) {
        self.unstored.clear();
    }

    /// The top ten of the set with this `id` and `name`, on which the `latest` game may just have ended.
    pub fn reply(&self, id: u64, name: &str, latest: Option<&Record>) -> OwnedReply {
        let ten = self.tens.ten(&self.history.versions(id));
        let place = ten.place(|line| Some(line.0) == latest.and_then(ledger::id));
        OwnedReply::SetScores {
            id,
            name: name.to_owned(),
            top: ten
                .iter()
                .map(|(_, name, score)| Record::new(name, *score).to_string())
                .collect(),
            place,
        }
    }
}
