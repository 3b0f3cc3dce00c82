//! A game as where it stood some moves ago, and the moves since. That is undo in a few bytes, and
//! since the spawns are replayed too, the same move again spawns the same tile.

use super::round::Round;
use crate::engine::input::Direction;

const UNDO_DEPTH: u8 = 32;

#[derive(Clone, Debug)]
pub struct Journal {
    pub start: Round,
    pub moves: Moves,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Moves {
    pub count: u8,
    /// Two bits each, the oldest lowest.
    pub bits: u64,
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
        Some(round)
    }

    pub fn add(&mut self, toward: Direction) {
        let Moves {
            mut count,
            mut bits,
        } = self.moves;
        if count == UNDO_DEPTH {
            self.start.play(self.moves.get(0), |_| {});
            (count, bits) = (count - 1, bits >> 2);
        }
        bits = bits & !(u64::MAX << (2 * count)) | (toward as u64) << (2 * count);
        self.moves = Moves {
            count: count + 1,
            bits,
        };
    }

    /// Says whether there was a move to take back.
    pub fn undo(&mut self) -> bool {
        let count = self.moves.count;
        self.moves.count = count.saturating_sub(1);
        count > 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::random::Random;

    #[test]
    fn undo_goes_back_through_the_last_32_boards() {
        let mut round = Round::new(6, Random::stream(1, "test"));
        let (mut journal, mut boards) = (Journal::new(round.clone()), Vec::new());
        for &toward in Direction::ALL.iter().cycle().step_by(3).take(70) {
            let before = round.board.clone();
            if round.play(toward, |_| {}).is_some() {
                journal.add(toward);
                boards.push(before);
            }
        }
        for board in boards.iter().rev().take(32) {
            assert!(journal.undo());
            assert_eq!(&journal.replay().unwrap().board, board);
        }
        assert!(!journal.undo());
    }
}
