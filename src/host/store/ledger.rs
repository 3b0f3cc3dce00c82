//! What a store keeps beside the games, in the save's note, so that the two change at one stroke.

use super::{ended_2048::Ended2048, set_history::SetHistory, set_tens::SetTens};
use crate::game::Record;
use serde::{Deserialize, Serialize};
use std::prelude::rust_2024::*;

/// A copy would have to sit on a game while this many others ended, for it to be recorded twice.
const MOST_RECORDED: usize = 256;

/// A game that has ended, and may not be in its ranking file yet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Debt {
    /// The file's key.
    pub ranking: String,
    pub name: String,
    pub score: u64,
    /// How many such lines the file has once it is paid. `None` until the file could be read.
    pub count_when_paid: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Ledger {
    pub debts: Vec<Debt>,
    /// The id and the score of each game that is owed or has been paid, the latest last.
    pub recorded_games: Vec<(u32, u64)>,
    #[serde(skip_serializing_if = "Ended2048::is_empty")]
    pub ended_2048: Ended2048,
    pub set_tens: SetTens,
    pub set_files: SetHistory,
    /// The checksum of a browser's save of an earlier release, once that has been taken in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub imported: Option<u32>,
}

impl Ledger {
    /// Whether this game has been recorded with at least its score.
    pub fn has_recorded(&self, game: &Record) -> bool {
        let is_it = |&(known, score): &(u32, u64)| Some(known) == id(game) && score >= game.score();
        self.recorded_games.iter().any(is_it)
    }

    /// Takes in all that another folder's ledger knows, but for its debts.
    pub fn absorb(&mut self, other: &Ledger) {
        let games = &mut self.recorded_games;
        let unknown = other
            .recorded_games
            .iter()
            .filter(|game| !games.contains(game));
        games.splice(..0, Vec::from_iter(unknown.copied()));
        games.drain(..games.len().saturating_sub(MOST_RECORDED));
        self.ended_2048.add_unknown(&other.ended_2048);
        self.set_tens.add_all(&other.set_tens);
        self.set_files.add_unknown(&other.set_files);
    }

    /// Notes that `game` is due in the `ranking` with this key. Says whether that is news.
    pub fn owe(&mut self, game: &Record, ranking: &str) -> bool {
        let is_new = self.note_recorded(game);
        self.debts.extend(is_new.then(|| Debt::of(game, ranking)));
        is_new
    }

    /// Notes that `game` needs no line any more. Says whether that is news.
    pub fn note_recorded(&mut self, game: &Record) -> bool {
        if game.score() == 0 || self.has_recorded(game) {
            return false;
        }
        let games = &mut self.recorded_games;
        games.extend(id(game).map(|id| (id, game.score())));
        games.drain(..games.len().saturating_sub(MOST_RECORDED));
        self.set_tens.add_record(game);
        true
    }
}

impl Debt {
    pub fn of(game: &Record, ranking: &str) -> Self {
        Debt {
            ranking: ranking.to_owned(),
            name: game.name().to_owned(),
            score: game.score(),
            count_when_paid: None,
        }
    }
}

pub fn id(game: &Record) -> Option<u32> {
    game.game_id().map(u32::from)
}
