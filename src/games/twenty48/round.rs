//! One game on one grid.

use super::{
    Board,
    rules::{Grid, Journey},
};
use crate::engine::{input::Direction, random::Random};

#[derive(Clone, Debug)]
pub struct Round {
    pub board: Board,
    pub random: Random,
    pub over: bool,
    /// Whether there is anything to lose by starting again.
    pub begun: bool,
    /// A game that was loaded sets no best score.
    pub ranked: bool,
}

/// What a move did besides sliding.
pub struct Moved {
    pub points: u64,
    pub spawned: Option<usize>,
}

impl Round {
    pub fn new(size: u8, mut random: Random) -> Self {
        let mut grid = Grid::empty(size);
        grid.spawn(&mut random);
        grid.spawn(&mut random);
        Round {
            board: Board { grid, score: 0 },
            random,
            over: false,
            begun: false,
            ranked: true,
        }
    }

    pub fn loaded(board: Board, random: Random) -> Self {
        Round {
            over: board.grid.is_stuck(),
            board,
            random,
            begun: true,
            ranked: false,
        }
    }

    pub const fn is_unfinished(&self) -> bool {
        self.begun && !self.over
    }

    /// `None` if the move changes nothing, and then nothing spawns.
    pub fn play(&mut self, toward: Direction, watch: impl FnMut(Journey)) -> Option<Moved> {
        let (mut grid, points) = self.board.grid.slid(toward, watch)?;
        let spawned = grid.spawn(&mut self.random);
        (self.over, self.begun) = (grid.is_stuck(), true);
        let score = self.board.score.saturating_add(points);
        self.board = Board { grid, score };
        Some(Moved { points, spawned })
    }
}
