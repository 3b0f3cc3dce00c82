//! What has been played, and what of that the data folder must hold in the end.

use super::{copy::Copy, disk::FaultyDisk};
use crate::{GameId, Record};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

/// A 2048 game at one moment: its score, and its grid with its count of moves.
pub type Position = (u64, String);

pub fn position(state: &Value) -> Position {
    let text = format!("{} {}", state["moves"], state["grid"]);
    (state["score"].as_u64().unwrap(), text)
}

/// What one copy has played since it last knew all to be stored.
#[derive(Default)]
pub struct Played {
    pub games: Vec<Record>,
    pub positions: Vec<Position>,
    pub level_names: Vec<String>,
}

#[derive(Default)]
pub struct Expected {
    /// Each score that each brick game has had in any copy, by its id.
    seen: BTreeSet<(u32, String, u64)>,
    /// The highest that has been stored, with the game's name.
    pub safe: BTreeMap<u32, (String, u64)>,
    /// By a game's name, the set that it was begun on.
    pub sets: BTreeMap<String, usize>,
    /// The positions from which each one has been reached.
    pub parents: BTreeMap<Position, Vec<Position>>,
    safe_positions: BTreeSet<Position>,
    /// Of the levels that have been made in the editor and stored.
    pub level_names: Vec<String>,
}

impl Expected {
    pub fn see(&mut self, game: &Record) {
        self.seen.insert((
            game.game_id().unwrap().get(),
            game.name().to_owned(),
            game.score(),
        ));
    }

    pub fn note_stored(&mut self, played: Played) {
        for game in played.games.iter().filter(|game| game.score() > 0) {
            let safe = self.safe.entry(game.game_id().unwrap().get()).or_default();
            *safe = (game.name().to_owned(), game.score().max(safe.1));
        }
        self.safe_positions.extend(played.positions);
        self.level_names.extend(played.level_names);
    }

    /// A game has a second line only if two copies have really played it apart, and so `may_fork`.
    pub fn check_ranking(&self, disk: &FaultyDisk, may_fork: bool) {
        let text = String::from_utf8(disk.get("ranking.txt").unwrap_or_default()).unwrap();
        let lines = text.lines().map(|line| line.split_once(' ').unwrap());
        let mut lines =
            Vec::from_iter(lines.map(|(name, score)| (name, score.parse::<u64>().unwrap())));
        for line in &lines {
            let games = self
                .seen
                .iter()
                .filter(|(_, name, score)| (&**name, *score) == *line);
            let count = lines.iter().filter(|&other| other == line).count();
            assert!(count <= games.count(), "{line:?} is doubled:\n{text}");
        }
        let games = BTreeSet::from_iter(
            self.seen
                .iter()
                .filter(|game| game.2 > 0)
                .map(|game| game.0),
        );
        assert!(
            may_fork || lines.len() == games.len(),
            "there are {} games:\n{text}",
            games.len()
        );

        lines.sort_by_key(|line| line.1);
        for (name, score) in self.safe.values() {
            let line = lines
                .iter()
                .position(|line| line.0 == name && line.1 >= *score);
            lines.remove(line.unwrap_or_else(|| panic!("{name} {score} is lost:\n{text}")));
        }
    }

    /// Each stored position has led to the game that is on the table, or to one in the top ten.
    pub fn check_2048(&self, last: &mut Copy, may_fork: bool) {
        last.open(GameId::Twenty48, None);
        let state = last.state();
        let ten = Vec::from_iter(
            state["top_ten"]
                .as_array()
                .unwrap()
                .iter()
                .map(|line| line[0].as_u64().unwrap()),
        );
        let all = BTreeSet::from_iter(self.parents.keys().cloned());
        for score in &ten {
            let count = ten.iter().filter(|&other| other == score).count();
            assert!(
                count <= all.iter().filter(|it| it.0 == *score).count(),
                "{score} is doubled: {ten:?}"
            );
        }
        assert!(may_fork || ten.is_empty(), "no game has ended: {ten:?}");
        let lowest = ten.get(9).copied().unwrap_or(0);
        let ends = all
            .into_iter()
            .filter(|it| ten.contains(&it.0))
            .chain([position(&state)]);
        let (mut ahead, mut led_there) = (Vec::from_iter(ends), BTreeSet::new());
        while let Some(position) = ahead.pop() {
            let parents = self
                .parents
                .get(&position)
                .filter(|_| led_there.insert(position));
            ahead.extend(parents.into_iter().flatten().cloned());
        }
        for safe in &self.safe_positions {
            assert!(
                safe.0 <= lowest || led_there.contains(safe),
                "{safe:?} is lost: {ten:?}, {state}"
            );
            assert!(
                safe.0 <= position(&state).0.min(state["best"].as_u64().unwrap()),
                "{safe:?} is overwritten"
            );
        }
    }
}
