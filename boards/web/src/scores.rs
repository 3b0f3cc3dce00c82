//! The finished brick games, which a browser keeps in the save's note in the place of a ranking file.

use serde::{Deserialize, Serialize};
use std::ops::Not;
use tricade::{Ranking, Record, Save};

#[derive(Clone, Serialize, Deserialize)]
struct Line {
    game: Option<u32>,
    name: String,
    score: u64,
    /// The id of the level set that it was played on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    set: Option<u64>,
    #[serde(default, skip_serializing_if = "Not::not")]
    is_unfinished: bool,
}

impl Line {
    fn of(record: &Record) -> Self {
        Line {
            game: id(record),
            name: record.name().to_owned(),
            score: record.score(),
            set: record.level_set(),
            is_unfinished: false,
        }
    }

    /// A finished line counts for more even if it is lower, since restarting a level takes points back.
    const fn weight(&self) -> (bool, u64) {
        (!self.is_unfinished, self.score)
    }
}

/// In the order that they came. A game has one line, however many tabs have played it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Scores {
    games: Vec<Line>,
}

impl Scores {
    pub fn of(save: &Save) -> Self {
        serde_json::from_slice(save.note()).unwrap_or_default()
    }

    pub fn add_finished(&mut self, record: &Record) {
        self.add_line(Line::of(record));
    }

    /// For a game that another has pushed out of the save, and that some tab may yet finish.
    pub fn add_displaced(&mut self, record: &Record) {
        self.add_line(Line {
            is_unfinished: true,
            ..Line::of(record)
        });
    }

    /// The games that only `other` has go after its own.
    pub fn add_all(&mut self, other: &Scores) {
        other
            .games
            .iter()
            .for_each(|line| self.add_line(line.clone()));
    }

    /// Of all games, or of those on one `set`, with the place of the `latest` if it is given.
    pub fn ranking(&self, set: Option<u64>, latest: Option<&Record>) -> Ranking {
        let games = self
            .games
            .iter()
            .filter(|line| set.is_none() || line.set == set);
        // Another tab may have taken the same game further, and then its line stands.
        let is_latest =
            |line: &Line| latest.is_some_and(|it| (id(it), it.score()) == (line.game, line.score));
        let latest = latest.filter(|_| games.clone().any(is_latest));
        let others = games.filter(|line| !is_latest(line));
        Ranking::from_scores(others.map(|line| (&line.name, line.score)), latest)
    }

    fn add_line(&mut self, new: Line) {
        match self.games.iter_mut().rfind(|line| line.game == new.game) {
            Some(line) if line.weight() < new.weight() => *line = new,
            Some(_) => {}
            None => self.games.push(new),
        }
    }
}

pub fn id(record: &Record) -> Option<u32> {
    record.game_id().map(u32::from)
}
