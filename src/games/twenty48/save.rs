//! 2048's chunk of a save. These types are the format, so they change only with its version.
//!
//! It holds the chosen size, a list of the rounds that have a move in them from the smallest grid
//! up, and a list of the moves since each.

use super::{
    board::Board,
    journal::{Journal, Moves},
    round::Round,
    rules::{Grid, HIGHEST_RANK, SIZE_COUNT, SIZES},
};
use crate::{
    engine::random::{Random, RandomState},
    games::common::{Chunk, ChunkFormat, Decoder, Encoder, TooLarge},
};
use heapless::Vec;
use serde::{Deserialize, Serialize};

pub const FORMAT: ChunkFormat = ChunkFormat {
    tag: *b"2048",
    version: 1,
    capacity: 740,
    is_valid: |chunk| Saved::read(chunk).is_some_and(|saved| saved.is_valid()),
};

/// Where a game stood at the oldest move that can be undone.
#[derive(Serialize, Deserialize)]
struct StoredRound<'a> {
    /// Each tile's power of two, row by row.
    cells: &'a [u8],
    score: u64,
    random: RandomState,
    ranked: bool,
}

/// A save of format 1 has none.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct StoredMoves {
    count: u8,
    /// Two bits each, the oldest lowest.
    bits: u64,
}

/// A chunk that has been read through once. Its games are decoded again as they are asked for.
pub struct Saved<'a> {
    size: u8,
    count: usize,
    /// At the first round.
    rounds: Decoder<'a>,
    /// At the first round's moves.
    moves: Decoder<'a>,
}

impl<'a> Saved<'a> {
    pub fn read(chunk: Chunk<'a>) -> Option<Self> {
        let mut decoder = chunk.decoder();
        let (size, count): (u8, usize) = decoder.read()?;
        let rounds = decoder.clone();
        decoder.skip::<StoredRound>(count)?;
        let move_count = decoder.read_or_default()?;
        let moves = decoder.clone();
        decoder.skip::<StoredMoves>(move_count)?;
        decoder.is_at_end().then_some(Saved {
            size,
            count,
            rounds,
            moves,
        })
    }

    /// The grid size that was chosen.
    pub const fn size(&self) -> u8 {
        self.size
    }

    /// The game on the grid of this size, if one is begun.
    pub fn journal(&self, size: u8) -> Option<Journal> {
        let mut grid = Grid::empty(size);
        let (mut rounds, mut moves) = (self.rounds.clone(), self.moves.clone());
        let mut games = (0..self.count)
            .map_while(|_| Some((rounds.read::<StoredRound>()?, moves.read_or_default()?)));
        let (round, StoredMoves { count, bits }) =
            games.find(|(round, _)| round.cells.len() == grid.cells().len())?;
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

        Some(Journal {
            start,
            moves: Moves { count, bits },
        })
    }

    pub fn journals(&self) -> impl Iterator<Item = Journal> + Clone {
        SIZES.filter_map(|size| self.journal(size))
    }

    /// Whether each round is of a size of its own, and its moves can be played.
    fn is_valid(&self) -> bool {
        let playable = self.journals().filter_map(|journal| journal.replay());
        SIZES.contains(&self.size()) && playable.count() == self.count
    }
}

/// `size` is the chosen one, and `journals` are the begun games from the smallest grid up.
pub fn write(
    size: u8,
    journals: impl Iterator<Item = Journal> + Clone,
    space: &mut [u8],
) -> Result<usize, TooLarge> {
    let moves = journals.clone().map(
        |Journal {
             moves: Moves { count, bits },
             ..
         }| StoredMoves { count, bits },
    );
    let (moves, mut encoder): (Vec<_, SIZE_COUNT>, _) = (moves.collect(), Encoder::new(space));
    encoder.write(&(size, moves.len() as u32))?;
    for Journal { start, .. } in journals {
        encoder.write(&StoredRound {
            cells: start.board.grid.cells(),
            score: start.board.score,
            random: start.random.state(),
            ranked: start.ranked,
        })?;
    }
    encoder.write(&moves)?;
    Ok(encoder.length())
}

/// The longest chunk that play can lead to: at every size, the highest score and a long undo.
#[cfg(test)]
pub fn largest() -> std::vec::Vec<u8> {
    let journals = SIZES.map(|size| {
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
    let length = write(10, journals, &mut space).unwrap();
    space[..length].to_vec()
}
