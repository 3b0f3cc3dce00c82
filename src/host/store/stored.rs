//! A save as a store holds it in memory: the games, and the ledger out of its note.

use super::ledger::Ledger;
use crate::{
    arcade::Save,
    game::{Calendar, Game, Record, Stored as _},
    games::bricks::Bricks,
};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use std::{prelude::rust_2024::*, vec};

#[derive(Clone, Default, PartialEq)]
pub struct Stored {
    /// A save that parses and has no note, or no bytes.
    pub games: Vec<u8>,
    pub ledger: Ledger,
}

impl Stored {
    /// Takes in the save of another data folder. A game that it overtakes is owed to the `ranking` with this key.
    pub fn absorb(&mut self, other: &Stored, ranking: &str) {
        let (mut our_space, mut their_space) = (Vec::new(), Vec::new());
        let ours = other.remove_ended_from(&self.games, &mut our_space);
        let theirs = self.remove_ended_from(&other.games, &mut their_space);
        // A merge keeps the daily results of its second save, and this folder's must stand.
        let days = Calendar::FORMAT.tag;
        let (first, second) = (
            ours.with(days, theirs.get(days)),
            theirs.with(days, ours.get(days)),
        );
        let (games, overtaken) = merge(&first, &Save::default(), &second);
        self.ledger.absorb(&other.ledger);
        for earlier in [ours, theirs] {
            self.ledger
                .ended_2048
                .note(&earlier, &Save::salvage(&games));
        }
        self.games = games;
        overtaken
            .iter()
            .for_each(|game| _ = self.ledger.owe(game, ranking));
    }

    /// A game that has ended here is over, though the `foreign` save still has it.
    fn remove_ended_from<'a>(&self, foreign: &'a [u8], space: &'a mut Vec<u8>) -> Save<'a> {
        let (foreign, own) = (Save::salvage(foreign), Save::salvage(&self.games));
        let save = self.ledger.ended_2048.remove_from(foreign, &own, space);
        match save.unfinished_game() {
            Some(game) if self.ledger.has_recorded(&game) => save.without_unfinished_game(),
            _ => save,
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let note = serde_json::to_vec(&self.ledger).expect("its keys are numbers or strings");
        with_note(&Save::salvage(&self.games), &note)
    }
}

/// The id of the loaded set that the unfinished game of `save` is on.
pub fn levels_of(save: &[u8]) -> Option<u64> {
    Save::salvage(save).unfinished_game()?.level_set()
}

/// The id of the loaded set that was picked last in `save`.
pub fn chosen_set(save: &[u8]) -> Option<u64> {
    <Bricks as Game>::Saved::from_chunk(Save::salvage(save).get(Bricks::ABOUT.tag)?)?.chosen_set
}

impl Save<'_> {
    /// The line that the unfinished brick game would get in the ranking if it ended now. Its score may be 0, and
    /// then it would get none.
    pub(super) fn unfinished_game(&self) -> Option<Record> {
        <Bricks as Game>::Saved::from_chunk(self.get(Bricks::ABOUT.tag)?)?.unfinished()
    }

    /// Without the chunk that holds that game, so that a merge takes the other side's.
    pub(super) fn without_unfinished_game(self) -> Self {
        self.without(Bricks::ABOUT.tag)
    }
}

/// See [`Save::merge`]. With the result come the games that have been overtaken.
pub fn merge(ours: &Save, before: &Save, theirs: &Save) -> (Vec<u8>, Vec<Record>) {
    let mut space = vec![0; ours.bytes().len() + theirs.bytes().len() + Save::LARGEST];
    let mut overtaken = Vec::new();
    let merged = ours.merge(before, theirs, &mut |game| overtaken.push(game), &mut space);
    (
        merged
            .expect("no chunk grows by more than its capacity")
            .to_vec(),
        overtaken,
    )
}

pub fn with_note(save: &Save, note: &[u8]) -> Vec<u8> {
    let mut space = vec![0; save.bytes().len() + note.len() + Save::LARGEST];
    let written = save.with_note(note, &mut space);
    written
        .expect("it has the space that is promised to do")
        .to_vec()
}

/// A save's note, read one field at a time, so that a bad field costs only itself.
pub struct Note {
    fields: Map<String, Value>,
    is_unreadable: bool,
}

impl Note {
    /// A board's save has an empty one.
    pub fn parse(bytes: &[u8]) -> Self {
        let fields = serde_json::from_slice(bytes);
        Note {
            is_unreadable: fields.is_err() && !bytes.is_empty(),
            fields: fields.unwrap_or_default(),
        }
    }

    /// The field of this `name`, or an empty value where there is none to use.
    pub fn take<T: DeserializeOwned + Default>(&mut self, name: &str) -> T {
        let value = self
            .fields
            .remove(name)
            .map(serde_json::from_value)
            .transpose();
        self.is_unreadable |= value.is_err();
        value.ok().flatten().unwrap_or_default()
    }

    /// Says that something which was taken makes no sense.
    pub const fn reject(&mut self) {
        self.is_unreadable = true;
    }

    /// Whether all of it has been taken and understood. If not, the file must be kept as it is.
    pub fn is_all_read(&self) -> bool {
        !self.is_unreadable && self.fields.is_empty()
    }

    pub fn take_ledger(&mut self) -> Ledger {
        Ledger {
            debts: self.take("debts"),
            recorded_games: self.take("recorded_games"),
            ended_2048: self.take("ended_2048"),
            set_tens: self.take("set_tens"),
            set_files: self.take("set_files"),
            imported: self.take("imported"),
        }
    }
}
