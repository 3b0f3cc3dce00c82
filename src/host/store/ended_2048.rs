//! The games of 2048 that have ended in a data folder, so that an import does not bring one back.

use crate::{
    arcade::Save,
    game::{Chunk, Encoder, Game, Stored},
    games::twenty48::{Trace, Twenty48},
};
use serde::{Deserialize, Serialize};
use std::{prelude::rust_2024::*, vec};

type Saved = <Twenty48 as Game>::Saved;

/// So many others would have to end between an export and its import, for a game to come back.
const MOST_ENDED: usize = 64;

/// Each as it was last saved unfinished, the latest last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<Trace>")]
pub struct Ended2048(Vec<Trace>);

impl From<Vec<Trace>> for Ended2048 {
    fn from(mut games: Vec<Trace>) -> Self {
        games.drain(..games.len().saturating_sub(MOST_ENDED));
        Ended2048(games)
    }
}

impl Ended2048 {
    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Notes each game that is unfinished in the `earlier` save, and does not go on in the `later`.
    pub fn note(&mut self, earlier: &Save, later: &Save) {
        let (mut ended, going_on) = (unfinished(earlier), unfinished(later));
        ended.retain(|game| !is_among(game, &going_on) && !self.0.contains(game));
        *self = [&self.0[..], &ended].concat().into();
    }

    /// Takes in another folder's, as older than its own.
    pub fn add_unknown(&mut self, other: &Ended2048) {
        let unknown = other.0.iter().filter(|game| !self.0.contains(game));
        *self = Vec::from_iter(unknown.chain(&self.0).copied()).into();
    }

    /// The `foreign` save without the games that have ended here at least as far on. A game that goes on in
    /// this folder's `own` save has had its end undone, and stays. The new chunk is written to `space`.
    pub fn remove_from<'a>(
        &self,
        foreign: Save<'a>,
        own: &Save,
        space: &'a mut Vec<u8>,
    ) -> Save<'a> {
        let Some(mut saved) = read(&foreign) else {
            return foreign;
        };
        let going_on = unfinished(own);
        for game in unfinished(&foreign) {
            let is_its_end = |end: &Trace| game.score <= end.score && game.leads_to(end);
            if self.0.iter().any(is_its_end) && !is_among(&game, &going_on) {
                saved.remove(game.size);
            }
        }
        *space = vec![0; size_of::<<Saved as Stored>::Room>()];
        let mut encoder = Encoder::new(space);
        saved
            .encode(&mut encoder)
            .expect("every chunk fits its room");
        let length = encoder.written().len();
        let chunk = Chunk {
            version: Saved::VERSION,
            bytes: &space[..length],
        };
        foreign.with(Twenty48::ABOUT.tag, Some(chunk))
    }
}

fn read(save: &Save) -> Option<Saved> {
    Saved::from_chunk(save.get(Twenty48::ABOUT.tag)?)
}

fn unfinished(save: &Save) -> Vec<Trace> {
    let saved = read(save).unwrap_or(Saved::EMPTY);
    let games = saved.journals().filter(|game| game.is_unfinished());
    games.filter_map(|game| Trace::of(&game)).collect()
}

/// Whether one of the `games` is this `game`, as it stood earlier or later.
fn is_among(game: &Trace, games: &[Trace]) -> bool {
    games
        .iter()
        .any(|other| game.leads_to(other) || other.leads_to(game))
}
