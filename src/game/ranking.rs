//! The top ten.

use super::leaderboard::{Leaderboard, PLACES};
use super::record::{NAME_BYTES, Record};
use heapless::Vec;
use serde::{Deserialize, Serialize};

/// The ten best games of a ranking of any length, and where the latest game stands in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ranking {
    top: Leaderboard<Record>,
    /// The latest game's place, from 1, where that is known.
    place: Option<usize>,
}

impl Ranking {
    /// Folds the names and scores of a ranking file, in its order, and then the `latest` game if one has just ended.
    pub fn from_scores(
        scores: impl IntoIterator<Item = (impl AsRef<str>, u64)>,
        latest: Option<&Record>,
    ) -> Self {
        let (mut ranking, mut ahead) = (Ranking::default(), 0);
        for (name, score) in scores {
            ranking.insert(name.as_ref(), score);
            ahead += usize::from(latest.is_some_and(|latest| score >= latest.score()));
        }
        if let Some(latest) = latest {
            ranking.insert(latest.name(), latest.score());
            ranking.place = Some(ahead + 1);
        }
        ranking
    }

    /// The best games, the highest first.
    pub fn top(&self) -> &[Record] {
        &self.top
    }

    /// The latest game's place, from 1, where that is known.
    pub const fn place(&self) -> Option<usize> {
        self.place
    }

    /// With `place` as the latest game's, to repeat a ranking that was seen before.
    #[cfg(feature = "script")]
    pub(crate) const fn with_place(mut self, place: Option<usize>) -> Self {
        self.place = place;
        self
    }

    /// A new game has begun, so the latest is no longer the one to mark.
    pub(crate) const fn forget_place(&mut self) {
        self.place = None;
    }

    /// Adds a game that has just ended. Without the file, a place is known only in the top ten.
    pub(crate) fn add(&mut self, latest: &Record) {
        self.place = self.insert(latest.name(), latest.score());
    }

    /// Gives the place that it took.
    fn insert(&mut self, name: &str, score: u64) -> Option<usize> {
        // Most lines of a long file take none, and need no record.
        self.top.place_for(score)?;
        self.top.add(Record::new(name, score))
    }
}

/// The top ten in a save, for a board, which has no ranking file.
#[derive(Serialize, Deserialize)]
pub struct StoredRanking<'a>(#[serde(borrow)] Vec<(&'a str, u64), PLACES>);

impl<'a> StoredRanking<'a> {
    /// The count, and each name with its length and the longest score.
    pub const CAPACITY: usize = 1 + PLACES * (1 + NAME_BYTES + 10);

    pub fn of(ranking: &'a Ranking) -> Self {
        let lines = ranking
            .top
            .iter()
            .map(|record| (record.name(), record.score()));
        StoredRanking(lines.collect())
    }

    pub fn is_valid(&self) -> bool {
        self.0.is_sorted_by(|a, b| a.1 >= b.1)
            && self.0.iter().all(|line| line.0.len() <= NAME_BYTES)
    }

    pub fn to_ranking(&self) -> Ranking {
        Ranking::from_scores(self.0.iter().copied(), None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(ranking: &Ranking) -> std::vec::Vec<String> {
        ranking.top.iter().map(Record::to_string).collect()
    }

    #[test]
    fn the_highest_come_first_and_ties_keep_the_files_order() {
        let ranking = Ranking::from_scores([("a", 5), ("b", 9), ("c", 5), ("d", 9)], None);
        assert_eq!(lines(&ranking), ["b 9", "d 9", "a 5", "c 5"]);
        assert_eq!(ranking.place, None);
    }

    #[test]
    fn the_latest_game_has_its_place_even_below_the_top_ten() {
        let file = (1..=30).map(|score| ("p", score));
        let with = |score| Ranking::from_scores(file.clone(), Some(&Record::new("me", score)));
        assert_eq!(
            (with(28).place, lines(&with(28))[3].as_str()),
            (Some(4), "me 28")
        );
        assert_eq!(
            (with(6).place, lines(&with(6))[9].as_str()),
            (Some(26), "p 21")
        );
    }
}
