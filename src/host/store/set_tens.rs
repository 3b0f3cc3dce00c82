//! The ten best games on each version of each level set.

use crate::game::{Leaderboard, Ranked, Record};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, prelude::rust_2024::*};

/// A game's id, name and score.
pub type Line = (u32, String, u64);

impl Ranked for Line {
    fn score(&self) -> u64 {
        self.2
    }

    fn is_same_game(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

/// By the id of each set that has been chosen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SetTens(BTreeMap<u64, Leaderboard<Line>>);

impl SetTens {
    /// Whether the set with this id has ever been chosen, and so may have scores here or in the save.
    pub fn has(&self, set: u64) -> bool {
        self.0.contains_key(&set)
    }

    pub fn note_chosen(&mut self, set: u64) {
        self.0.entry(set).or_default();
    }

    /// A game that was not on a loaded set is left out.
    pub fn add_record(&mut self, game: &Record) {
        if let Some((set, id)) = game.level_set().zip(game.game_id()) {
            self.add(set, (id.into(), game.name().to_owned(), game.score()));
        }
    }

    pub fn add(&mut self, set: u64, line: Line) {
        self.0.entry(set).or_default().add(line);
    }

    pub fn add_all(&mut self, other: &SetTens) {
        for (&set, lines) in &other.0 {
            self.0.entry(set).or_default().extend(lines.iter().cloned());
        }
    }

    /// The top ten of all these `versions` of a set together.
    pub fn ten(&self, versions: &[u64]) -> Leaderboard<Line> {
        let mut ten = Leaderboard::default();
        let tens = versions.iter().filter_map(|set| self.0.get(set));
        ten.extend(tens.flat_map(|lines| lines.iter().cloned()));
        ten
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_set_keeps_ten_with_ties_in_order_and_one_line_for_each_game() {
        let line = |game, score| (game, format!("p{game}"), score);
        let (mut tens, mut other) = (SetTens::default(), SetTens::default());
        (1..=12).for_each(|id| tens.add(u64::MAX, line(id, u64::from(id / 2))));
        for (set, game, score) in [(u64::MAX, 9, 7), (u64::MAX, 12, 1), (5, 1, 99)] {
            other.add(set, line(game, score));
        }
        tens.add_all(&other);
        let tens: SetTens = serde_json::from_str(&serde_json::to_string(&tens).unwrap()).unwrap();
        let games = |sets: &[u64]| Vec::from_iter(tens.ten(sets).iter().map(|line| line.0));
        assert_eq!(games(&[u64::MAX]), [9, 12, 10, 11, 8, 6, 7, 4, 5, 2]);
        assert_eq!(games(&[u64::MAX, 5]), [1, 9, 12, 10, 11, 8, 6, 7, 4, 5]);
    }
}
