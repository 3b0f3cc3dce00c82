//! 2048's chunk of a save. These types are the format, so they change only with its version.
//!
//! It holds the chosen size, a list of the rounds that have a move in them from the smallest grid
//! up, and a list of the moves since each.

use super::{
    board::Board,
    journal::{Journal, Moves},
    round::{Round, Standing},
    rules::{Grid, HIGHEST_RANK, SIZE_COUNT, SIZES},
};
use crate::{
    engine::random::{Random, RandomState},
    games::common::{Chunk, ChunkFormat, Decoder, Encoder, TooLarge, stored_enum},
};
use core::num::NonZeroU16;
use heapless::Vec;
use serde::{Deserialize, Serialize};

pub const FORMAT: ChunkFormat = ChunkFormat::new(*b"2048", 3, 819, |chunk| {
    Saved::read(chunk).is_some_and(|saved| saved.is_valid())
});

// Version 1 has only the first two, as a `bool`.
stored_enum!(StoredStanding for Standing { Unranked, Own, Helped, Loaded });

/// Where a game stood at the oldest move that can be undone.
#[derive(Serialize, Deserialize)]
struct StoredRound<'a> {
    /// Each tile's power of two, row by row.
    cells: &'a [u8],
    score: u64,
    random: RandomState,
    standing: StoredStanding,
}

/// A save of format 1 has none. From version 2 on, each is followed by which of its moves is the
/// first that the computer made, as an `Option<u8>`. From version 3 on, that is followed by the
/// round's count of moves, as a `u32`, and by its id in the top ten or else 0, in two bytes, the low one first.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct StoredMoves {
    count: u8,
    /// Two bits each, the oldest lowest.
    bits: u64,
}

/// A chunk that has been read through once. Its games are decoded again as they are asked for.
pub struct Saved<'a> {
    version: u8,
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
        (0..move_count)
            .try_for_each(|_: usize| read_moves(&mut decoder, chunk.version).map(drop))?;
        decoder.is_at_end().then_some(Saved {
            version: chunk.version,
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
        let mut games = (0..self.count).map_while(|_| {
            Some((
                rounds.read::<StoredRound>()?,
                read_moves(&mut moves, self.version)?,
            ))
        });
        let (round, since) = games.find(|(round, _)| round.cells.len() == grid.cells().len())?;
        if round.cells.iter().any(|&rank| rank > HIGHEST_RANK) {
            return None;
        }
        grid.cells_mut().copy_from_slice(round.cells);
        let board = Board {
            grid,
            score: round.score,
        };
        let mut start = Round::loaded(board, Random::from_state(round.random));
        start.standing = round.standing.into();

        start.move_count = since
            .move_count
            .unwrap_or_else(|| start.board.moves_to_reach());
        Some(Journal {
            start,
            moves: since.moves,
            id: NonZeroU16::new(since.id),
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

/// What follows the rounds, for one of them.
struct Since {
    moves: Moves,
    move_count: Option<u32>,
    id: u16,
}

fn read_moves(decoder: &mut Decoder, version: u8) -> Option<Since> {
    let StoredMoves { count, bits } = decoder.read_or_default()?;
    let first_helped: Option<u8> = if version >= 2 { decoder.read()? } else { None };
    let (move_count, id) = if version >= 3 {
        (Some(decoder.read()?), u16::from_le_bytes(decoder.read()?))
    } else {
        (None, 0)
    };
    let moves = Moves {
        count,
        bits,
        first_helped,
    };
    first_helped
        .is_none_or(|index| index < count)
        .then_some(Since {
            moves,
            move_count,
            id,
        })
}

/// `size` is the chosen one, and `journals` are the begun games from the smallest grid up.
pub fn write(
    size: u8,
    journals: impl Iterator<Item = Journal> + Clone,
    space: &mut [u8],
) -> Result<usize, TooLarge> {
    let moves = journals.clone().map(|journal| {
        let Moves {
            count,
            bits,
            first_helped,
        } = journal.moves;
        (
            StoredMoves { count, bits },
            first_helped,
            journal.start.move_count,
            journal.id.map_or(0, NonZeroU16::get).to_le_bytes(),
        )
    });
    let (moves, mut encoder): (Vec<_, SIZE_COUNT>, _) = (moves.collect(), Encoder::new(space));
    encoder.write(&(size, moves.len() as u32))?;
    for Journal { start, .. } in journals {
        encoder.write(&StoredRound {
            cells: start.board.grid.cells(),
            score: start.board.score,
            random: start.random.state(),
            standing: start.standing.into(),
        })?;
    }
    encoder.write(&moves)?;
    Ok(encoder.length())
}

/// The longest chunk that play can lead to: at every size, the highest score and a long undo.
#[cfg(test)]
pub fn largest() -> std::vec::Vec<u8> {
    use crate::engine::input::Direction;

    let journals = SIZES.map(|size| {
        let mut start = Round::new(size, Random::stream(1, "test"));
        (start.board.score, start.begun) = (u64::MAX, true);
        start.move_count = u32::MAX;
        let mut journal = Journal::new(start.clone());
        journal.id = Some(NonZeroU16::MAX);
        let toward = Direction::ALL
            .into_iter()
            .find(|&toward| start.play(toward, |_| {}).is_some());
        journal.add(toward.unwrap(), true);
        // Undone moves keep their bits.
        journal.moves.bits |= u64::MAX << 2;
        journal
    });
    let mut space = [0; 4096];
    let length = write(10, journals, &mut space).unwrap();
    space[..length].to_vec()
}
