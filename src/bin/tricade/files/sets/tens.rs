//! The ten best games on each level set.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tricade::{Ranking, Record};

const PLACES: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetGame {
    set: u64,
    game: u32,
    name: String,
    score: u64,
}

impl SetGame {
    /// `None` unless the game was on a loaded set.
    pub fn of(record: &Record) -> Option<Self> {
        Some(SetGame {
            set: record.level_set()?,
            game: record.game_id()?.into(),
            name: record.name().to_owned(),
            score: record.score(),
        })
    }
}

/// By the set's id: each game's id, name and score, from the highest down and with ties as they came.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SetTens(BTreeMap<u64, Vec<(u32, String, u64)>>);

impl SetTens {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Of two lines for one game, the higher stays.
    pub fn add(
        &mut self,
        SetGame {
            set,
            game,
            name,
            score,
        }: SetGame,
    ) {
        let ten = self.0.entry(set).or_default();
        if !ten.iter().any(|line| line.0 == game && line.2 >= score) {
            ten.retain(|line| line.0 != game);
            ten.insert(
                ten.partition_point(|line| line.2 >= score),
                (game, name, score),
            );
            ten.truncate(PLACES);
        }
    }

    pub fn add_all(&mut self, other: &SetTens) {
        for (&set, ten) in &other.0 {
            for (game, name, score) in ten.iter().cloned() {
                self.add(SetGame {
                    set,
                    game,
                    name,
                    score,
                });
            }
        }
    }

    pub fn ranking(&self, set: u64) -> Ranking {
        Ranking::from_scores(self.ten(set).iter().map(|line| (&line.1, line.2)), None)
    }

    /// From 1, if the game is among the ten.
    pub fn place(&self, game: &SetGame) -> Option<usize> {
        self.ten(game.set)
            .iter()
            .position(|line| line.0 == game.game)
            .map(|index| index + 1)
    }

    fn ten(&self, set: u64) -> &[(u32, String, u64)] {
        self.0.get(&set).map_or(&[], Vec::as_slice)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_set_keeps_ten_with_ties_in_order_and_one_line_for_each_game() {
        let game = |set, game, score| SetGame {
            set,
            game,
            name: format!("p{game}"),
            score,
        };
        let (mut tens, mut other) = (SetTens::default(), SetTens::default());
        (1..=12).for_each(|id| tens.add(game(u64::MAX, id, u64::from(id / 2))));
        [game(u64::MAX, 9, 7), game(u64::MAX, 12, 1), game(5, 1, 99)]
            .into_iter()
            .for_each(|it| other.add(it));
        tens.add_all(&other);
        let tens: SetTens = serde_json::from_str(&serde_json::to_string(&tens).unwrap()).unwrap();
        let games = |set| Vec::from_iter(tens.ten(set).iter().map(|line| line.0));
        assert_eq!(
            (games(u64::MAX), games(5)),
            (vec![9, 12, 10, 11, 8, 6, 7, 4, 5, 2], vec![1])
        );
        assert_eq!(
            [12, 1].map(|id| tens.place(&game(u64::MAX, id, 0))),
            [Some(2), None]
        );
    }
}
