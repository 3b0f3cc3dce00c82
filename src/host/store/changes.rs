//! What this copy has played and the save does not have yet, and how it is laid over other copies' play.

use super::{
    ledger::id,
    stored::{self, Stored},
};
use crate::{arcade::Save, game::Record};
use std::prelude::rust_2024::*;

/// From one save of the arcade to a later one.
struct Change {
    before: Vec<u8>,
    after: Vec<u8>,
    /// The brick games that have ended between the two.
    ended: Vec<Record>,
}

#[derive(Default)]
pub struct Changes {
    /// The arcade's latest save.
    latest: Vec<u8>,
    /// There is more than one only if the arcade has taken up news while an earlier one waited.
    waiting: Vec<Change>,
    /// Games that have gone straight to the ranking, while the save could not be written.
    ranked: Vec<Record>,
    /// The saves of other data folders, of which the arcade knows nothing yet.
    imported: Vec<Stored>,
}

impl Changes {
    pub fn latest(&self) -> &[u8] {
        &self.latest
    }

    pub const fn is_empty(&self) -> bool {
        self.waiting.is_empty() && self.ranked.is_empty() && !self.has_imports()
    }

    pub const fn has_imports(&self) -> bool {
        !self.imported.is_empty()
    }

    pub fn import(&mut self, other: Stored) {
        self.imported.push(other);
    }

    /// The arcade now stands at `save`, by no play of its own.
    pub fn begin_from(&mut self, save: Vec<u8>) {
        self.latest = save;
    }

    pub fn add(&mut self, save: Vec<u8>, ended: Option<Record>) {
        if save == self.latest && ended.is_none() {
            return;
        }
        let before = core::mem::replace(&mut self.latest, save.clone());
        match self.waiting.last_mut().filter(|last| last.after == before) {
            Some(last) => {
                last.after = save;
                last.ended.extend(ended);
            }
            None => self.waiting.push(Change {
                before,
                after: save,
                ended: Vec::from_iter(ended),
            }),
        }
    }

    /// The games that have ended here, and that neither the save nor the ranking has yet.
    pub fn ended(&self) -> impl Iterator<Item = &Record> {
        self.waiting.iter().flat_map(|change| &change.ended)
    }

    /// The first of the `ended` games has gone straight to the ranking.
    pub fn note_ranked(&mut self) {
        let change = self
            .waiting
            .iter_mut()
            .find(|change| !change.ended.is_empty());
        self.ranked
            .extend(change.map(|change| change.ended.remove(0)));
    }

    /// For a copy that stores no games.
    pub fn keep_only_ended(&mut self) {
        self.waiting.retain(|change| !change.ended.is_empty());
        self.ranked.clear();
    }

    pub fn clear(&mut self) {
        self.waiting.clear();
        self.imported.clear();
        self.ranked.clear();
    }

    /// Adds them to `stored`, with debts to the `ranking` of this key. Says whether each game that has ended gets a line.
    pub fn apply(&self, stored: &mut Stored, ranking: &str) -> bool {
        for game in &self.ranked {
            stored.ledger.note_recorded(game);
        }
        let results = self
            .waiting
            .iter()
            .map(|change| change.apply(stored, ranking));
        let are_all_owed = results.fold(true, |all, each| all & each);
        self.imported
            .iter()
            .for_each(|other| stored.absorb(other, ranking));
        are_all_owed
    }
}

impl Change {
    fn apply(&self, stored: &mut Stored, ranking: &str) -> bool {
        let Stored { games, ledger } = stored;
        let [mut ours, before, mut theirs] =
            [&self.after, &self.before, &*games].map(|it| Save::salvage(it));
        let start = before.unfinished_game();
        let has_moved = |game: &Record| {
            start
                .as_ref()
                .is_none_or(|it| (id(it), it) != (id(game), game))
        };

        let mut are_all_owed = true;
        for game in &self.ended {
            match theirs
                .unfinished_game()
                .filter(|other| id(other) == id(game))
            {
                // It is not over just because a stale copy of it has ended.
                Some(other) if has_moved(&other) && other.score() > game.score() => {
                    are_all_owed = false;
                    continue;
                }
                Some(_) => theirs = theirs.without_unfinished_game(),
                None => {}
            }
            are_all_owed &= ledger.owe(game, ranking);
        }
        // Nor does a stale copy bring back a game that has ended further on.
        let stored_id = theirs.unfinished_game().as_ref().and_then(id);
        if ours
            .unfinished_game()
            .is_some_and(|game| ledger.has_recorded(&game) && id(&game) != stored_id)
        {
            ours = ours.without_unfinished_game();
        }

        let (merged, overtaken) = stored::merge(&ours, &before, &theirs);
        overtaken
            .iter()
            .for_each(|game| _ = ledger.owe(game, ranking));
        ledger.ended_2048.note(&theirs, &Save::salvage(&merged));
        *games = merged;
        are_all_owed
    }
}
