//! One game on one grid.

use super::rules::{Grid, Journey, Rank};
use crate::engine::{input::Direction, random::Random};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub grid: Grid,
    pub score: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub position: Position,
    pub random: Random,
    pub over: bool,
    /// Whether there is anything to lose by starting again.
    pub begun: bool,
    pub standing: Standing,
    /// Since the deal, or since the board was loaded.
    pub move_count: u32,
}

/// Whether a game can set a best score, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Own,
    /// The player's own, but a hint has been shown in it.
    Hinted,
    /// The computer has played in it.
    Helped,
    /// It came from a file.
    Loaded,
    /// Helped or loaded, where its save does not say which.
    Unranked,
}

/// What a move did besides sliding.
pub struct Moved {
    pub points: u64,
    pub spawned: Option<usize>,
}

/// A round before its first move, in far fewer bytes.
#[derive(Clone)]
pub struct Deal {
    /// Each with its cell.
    tiles: [(u8, Rank); 2],
    random: Random,
    standing: Standing,
}

impl Deal {
    /// `None` once the round is begun.
    pub fn of(round: &Round) -> Option<Self> {
        let cells = (0..).zip(round.position.grid.cells().iter().copied());
        let mut tiles = cells.filter(|&(_, rank)| rank != 0 && !round.begun);
        Some(Deal {
            tiles: [tiles.next()?, tiles.next()?],
            random: round.random.clone(),
            standing: round.standing,
        })
    }

    pub fn to_round(&self, size: u8) -> Round {
        let mut grid = Grid::empty(size);
        for (cell, rank) in self.tiles {
            grid.cells_mut()[usize::from(cell)] = rank;
        }
        Round {
            position: Position { grid, score: 0 },
            random: self.random.clone(),
            over: false,
            begun: false,
            move_count: 0,
            standing: self.standing,
        }
    }
}

impl Round {
    pub fn new(size: u8, mut random: Random) -> Self {
        let mut grid = Grid::empty(size);
        grid.spawn(&mut random);
        grid.spawn(&mut random);
        Round {
            position: Position { grid, score: 0 },
            random,
            over: false,
            begun: false,
            move_count: 0,
            standing: Standing::Own,
        }
    }

    pub fn loaded(position: Position, random: Random) -> Self {
        Round {
            over: position.grid.is_stuck(),
            position,
            random,
            begun: true,
            move_count: 0,
            standing: Standing::Loaded,
        }
    }

    pub const fn size(&self) -> u8 {
        self.position.grid.size() as u8
    }

    pub const fn is_ranked(&self) -> bool {
        matches!(self.standing, Standing::Own | Standing::Hinted)
    }

    pub const fn mark_hinted(&mut self) {
        if self.is_ranked() {
            self.standing = Standing::Hinted;
        }
    }

    pub const fn mark_helped(&mut self) {
        if self.is_ranked() {
            self.standing = Standing::Helped;
        }
    }

    pub const fn is_unfinished(&self) -> bool {
        self.begun && !self.over
    }

    /// `None` if the move changes nothing, and then nothing spawns.
    pub fn play(&mut self, toward: Direction, watch: impl FnMut(Journey)) -> Option<Moved> {
        let (mut grid, points) = self.position.grid.slid(toward, watch)?;
        let spawned = grid.spawn(&mut self.random);
        (self.over, self.begun) = (grid.is_stuck(), true);
        let score = self.position.score.saturating_add(points);
        (self.position, self.move_count) =
            (Position { grid, score }, self.move_count.saturating_add(1));
        Some(Moved { points, spawned })
    }
}
