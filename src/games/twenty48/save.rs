//! 2048's chunk of a save. These types are the format, so they change only with its version.

use super::{
    board::Board,
    journal::{Journal, Moves},
    play::Play,
    round::Round,
    rules::{Grid, HIGHEST_RANK, SIZE_COUNT, SIZES},
};
use crate::{
    engine::random::{Random, RandomState},
    games::common::{Chunk, ChunkFormat, TooLarge, encode},
};
use heapless::Vec;
use serde::{Deserialize, Serialize};

pub const FORMAT: ChunkFormat = ChunkFormat {
    tag: *b"2048",
    version: 1,
    capacity: 740,
    is_valid: |chunk| Saved::read(chunk).is_some_and(|saved| saved.is_valid()),
};

#[derive(Serialize, Deserialize)]
struct StoredGames<'a> {
    size: u8,
    /// Only those with a move in them, from the smallest grid up.
    #[serde(borrow)]
    rounds: Vec<StoredRound<'a>, SIZE_COUNT>,
}

/// Where a game stood at the oldest move that can be undone.
#[derive(Serialize, Deserialize)]
struct StoredRound<'a> {
    /// Each tile's power of two, row by row.
    cells: &'a [u8],
    score: u64,
    random: RandomState,
    ranked: bool,
}

/// The moves since one of the rounds. A list of them follows the games, except in a save of format 1.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct StoredMoves {
    count: u8,
    /// Two bits each, the oldest lowest.
    bits: u64,
}

pub struct Saved<'a> {
    games: StoredGames<'a>,
    moves: Vec<StoredMoves, SIZE_COUNT>,
}

impl<'a> Saved<'a> {
    pub fn read(chunk: Chunk<'a>) -> Option<Self> {
        let (games, rest) = chunk.split()?;
        Some(Saved {
            games,
            moves: rest.decode_or_default()?,
        })
    }

    /// The grid size that was chosen.
    pub const fn size(&self) -> u8 {
        self.games.size
    }

    /// The game on the grid of this size, if one is begun.
    pub fn journal(&self, size: u8) -> Option<Journal> {
        let mut grid = Grid::empty(size);
        let mut rounds = self.games.rounds.iter().enumerate();
        let (index, round) = rounds.find(|(_, round)| round.cells.len() == grid.cells().len())?;
        if round.cells.iter().any(|&rank| rank > HIGHEST_RANK) {
            return None;
        }
        grid.cells_mut().copy_from_slice(round.cells);
        let board = Board {
            grid,
            score: round.score,
        };
        let mut start = Round::loaded(board, Random::from_state(round.random));
        start.ranked = round.ranked;
        let StoredMoves { count, bits } = self.moves.get(index).copied().unwrap_or_default();
        Some(Journal {
            start,
            moves: Moves { count, bits },
        })
    }

    /// Whether each round is of a size of its own, and its moves can be played.
    fn is_valid(&self) -> bool {
        let playable = SIZES.filter_map(|size| self.journal(size)?.replay());
        SIZES.contains(&self.size()) && playable.count() == self.games.rounds.len()
    }
}

pub fn write(play: &Play, space: &mut [u8]) -> Result<usize, TooLarge> {
    let begun = play.journals().iter().filter(|journal| journal.is_begun());
    let rounds = begun.clone().map(|Journal { start, .. }| StoredRound {
        cells: start.board.grid.cells(),
        score: start.board.score,
        random: start.random.state(),
        ranked: start.ranked,
    });
    let moves = begun.map(
        |&Journal {
             moves: Moves { count, bits },
             ..
         }| StoredMoves { count, bits },
    );
    let games = StoredGames {
        size: play.size(),
        rounds: rounds.collect(),
    };
    encode(&(games, moves.collect::<Vec<_, SIZE_COUNT>>()), space)
}

/// The longest chunk that play can lead to: at every size, the highest score and a long undo.
#[cfg(test)]
pub fn largest() -> std::vec::Vec<u8> {
    let play = Play::new(10, |size| {
        let mut start = Round::new(size, Random::stream(1, "test"));
        (start.board.score, start.begun) = (u64::MAX, true);
        // Undone moves keep their bits.
        Journal {
            start,
            moves: Moves {
                count: 0,
                bits: u64::MAX,
            },
        }
    });
    let mut space = [0; 4096];
    let length = write(&play, &mut space).unwrap();
    space[..length].to_vec()
}
