//! A game as where it stood some moves ago, and the moves since. That is undo in a few bytes, and
//! since the spawns are replayed too, the same move again spawns the same tile.

use super::round::Round;
use crate::engine::input::Direction;
use core::num::NonZeroU16;

const UNDO_DEPTH: u8 = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Journal {
    pub start: Round,
    pub moves: Moves,
    /// Its id in the top ten, once it has ended. Undo leaves this, so that a game has one place.
    pub id: Option<NonZeroU16>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moves {
    pub count: u8,
    /// Two bits each, the oldest lowest.
    pub bits: u64,
    /// Which of them is the first that the computer made.
    pub first_helped: Option<u8>,
}

impl Moves {
    fn get(self, index: u8) -> Direction {
        Direction::ALL[(self.bits >> (2 * index)) as usize % 4]
    }
}

impl Journal {
    pub fn new(start: Round) -> Self {
        Journal {
            start,
            moves: Moves::default(),
            id: None,
        }
    }

    pub const fn is_begun(&self) -> bool {
        self.start.begun || self.moves.count > 0
    }

    pub fn is_unfinished(&self) -> bool {
        self.replay().is_some_and(|round| round.is_unfinished())
    }

    /// Where the game stands now. `None` if a move is impossible, as only a stored one can be.
    pub fn replay(&self) -> Option<Round> {
        let mut round = self.start.clone();
        for index in 0..self.moves.count {
            let toward = (index < UNDO_DEPTH).then(|| self.moves.get(index))?;
            round.play(toward, |_| {})?;
        }
        if self.moves.first_helped.is_some() {
            round.mark_helped();
        }
        Some(round)
    }

    pub fn add(&mut self, toward: Direction, is_helped: bool) {
        let moves = &mut self.moves;
        if moves.count == UNDO_DEPTH {
            self.start.play(moves.get(0), |_| {});
            if moves.first_helped == Some(0) {
                self.start.mark_helped();
            }
            moves.first_helped = moves.first_helped.and_then(|index| index.checked_sub(1));
            (moves.count, moves.bits) = (moves.count - 1, moves.bits >> 2);
        }
        let shift = 2 * moves.count;
        moves.bits = moves.bits & !(u64::MAX << shift) | (toward as u64) << shift;
        moves.first_helped = moves.first_helped.or(is_helped.then_some(moves.count));
        moves.count += 1;
    }

    /// Says whether there was a move to take back.
    pub fn undo(&mut self) -> bool {
        let count = self.moves.count;
        self.moves.count = count.saturating_sub(1);
        self.moves
            .first_helped
            .take_if(|index| *index >= self.moves.count);
        count > 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::random::Random;

    #[test]
    fn help_is_lifted_by_undoing_it_unless_undo_no_longer_reaches_it() {
        for (later_moves, can_be_lifted) in [(0, true), (31, true), (32, false)] {
            let mut journal = Journal::new(Round::new(8, Random::stream(1, "test")));
            for (index, &toward) in Direction::ALL
                .iter()
                .cycle()
                .step_by(3)
                .take(3 + later_moves)
                .enumerate()
            {
                journal.add(toward, index == 2);
            }
            for _ in 0..=later_moves {
                assert!(!journal.replay().unwrap().is_ranked());
                journal.undo();
            }
            assert_eq!(journal.replay().unwrap().is_ranked(), can_be_lifted);
        }
    }

    #[test]
    fn undo_goes_back_through_the_last_32_boards() {
        let mut round = Round::new(6, Random::stream(1, "test"));
        let (mut journal, mut boards) = (Journal::new(round.clone()), Vec::new());
        for &toward in Direction::ALL.iter().cycle().step_by(3).take(70) {
            let before = round.position.clone();
            if round.play(toward, |_| {}).is_some() {
                journal.add(toward, false);
                boards.push(before);
            }
        }
        for board in boards.iter().rev().take(32) {
            assert!(journal.undo());
            assert_eq!(&journal.replay().unwrap().position, board);
        }
        assert!(!journal.undo());
    }
}
