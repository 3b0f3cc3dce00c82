//! The best of anything: ten, unless it says otherwise.

use core::ops::Deref;
use heapless::Vec;
use serde::{Deserialize, Serialize};

pub const PLACES: usize = 10;

/// A line of a [`Leaderboard`].
pub trait Ranked {
    fn score(&self) -> u64;

    /// Whether both are for one game, which can end twice: after an undo, or in two copies of the program.
    fn is_same_game(&self, _other: &Self) -> bool {
        false
    }
}

impl Ranked for u32 {
    fn score(&self) -> u64 {
        (*self).into()
    }
}

/// `MOST` lines at most, from the highest score down, with ties in the order that they came.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Leaderboard<Line, const MOST: usize = PLACES>(Vec<Line, MOST>);

impl<Line, const MOST: usize> Default for Leaderboard<Line, MOST> {
    fn default() -> Self {
        Leaderboard(Vec::new())
    }
}

impl<Line, const MOST: usize> Deref for Leaderboard<Line, MOST> {
    type Target = [Line];

    fn deref(&self) -> &[Line] {
        &self.0
    }
}

impl<Line: Ranked, const MOST: usize> Leaderboard<Line, MOST> {
    /// The place that a new game with this `score` would take, from 1.
    pub fn place_for(&self, score: u64) -> Option<usize> {
        let ahead = self.iter().take_while(|line| line.score() >= score).count();
        (ahead < MOST).then_some(ahead + 1)
    }

    /// Gives the place that it has taken. Of two lines for one game, the higher stays.
    pub fn add(&mut self, new: Line) -> Option<usize> {
        let place = self.place_for(new.score())?;
        match self.iter().position(|line| line.is_same_game(&new)) {
            Some(row) if row + 1 < place => return None,
            Some(row) => _ = self.0.remove(row),
            None => self.0.truncate(MOST - 1),
        }
        self.0.insert(place - 1, new).ok().and(Some(place))
    }

    /// The place of the first line that `is_it`, from 1.
    pub fn place(&self, is_it: impl Fn(&Line) -> bool) -> Option<usize> {
        Some(self.iter().position(is_it)? + 1)
    }

    pub fn withdraw(&mut self, is_outdated: impl Fn(&Line) -> bool) {
        self.0.retain(|line| !is_outdated(line));
    }
}

impl<Line: Ranked, const MOST: usize> Extend<Line> for Leaderboard<Line, MOST> {
    fn extend<I: IntoIterator<Item = Line>>(&mut self, lines: I) {
        lines.into_iter().for_each(|line| _ = self.add(line));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A game's id, and its score.
    impl Ranked for (u8, u8) {
        fn score(&self) -> u64 {
            self.1.into()
        }

        fn is_same_game(&self, other: &Self) -> bool {
            self.0 == other.0
        }
    }

    fn ids(board: &Leaderboard<(u8, u8)>) -> std::vec::Vec<u8> {
        board.iter().map(|line| line.0).collect()
    }

    #[test]
    fn the_ten_highest_stay_and_a_tie_goes_to_the_earlier() {
        let mut board = Leaderboard::default();
        board.extend((1..=12).map(|id| (id, id / 2)));
        assert_eq!(board.add((13, 1)), None);
        assert_eq!(ids(&board), [12, 10, 11, 8, 9, 6, 7, 4, 5, 2]);
        assert_eq!(board.add((14, 5)), Some(4));
        assert_eq!(board.place(|line| line.0 == 5), Some(10));
    }

    #[test]
    fn a_game_that_ends_again_has_one_place_with_its_higher_score() {
        let mut board: Leaderboard<_> = Leaderboard::default();
        let places = [(1, 50), (2, 70), (1, 90), (1, 90), (1, 10)].map(|line| board.add(line));
        assert_eq!(places, [Some(1), Some(1), Some(1), None, None]);
        assert_eq!(*board, [(1, 90), (2, 70)]);
    }
}
