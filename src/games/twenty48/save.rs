//! 2048's chunk of a save. The stored types are the format, so they change only with its version.
//!
//! It holds the chosen size, a list of the rounds that have a move in them from the smallest grid
//! up, and a list of the moves since each.

use super::{
    journal::{Journal, Moves},
    play::FIRST_SIZE,
    round::{Position, Round, Standing},
    rules::{Grid, HIGHEST_RANK, Rank, SIZE_COUNT, SIZES},
};
use crate::{
    engine::random::{Random, RandomState},
    game::{Decoder, Encoder, TooLarge, stored_enum},
};
use core::{num::NonZeroU16, ops::Range};
use serde::{Deserialize, Serialize};

stored_enum!(StoredStanding for Standing { Unranked, Own, Helped, Loaded, Hinted });

/// Where a game stood at the oldest move that can be undone.
#[derive(Serialize, Deserialize)]
pub struct StoredRound<'a> {
    /// Each tile's power of two, row by row.
    pub cells: &'a [u8],
    pub score: u64,
    random: RandomState,
    standing: StoredStanding,
}

#[derive(Serialize, Deserialize)]
pub struct StoredMoves {
    pub count: u8,
    /// Two bits each, the oldest lowest.
    pub bits: u64,
    /// Which of them is the first that the computer made.
    pub first_helped: Option<u8>,
    /// How many the round had before them.
    pub earlier: u32,
    /// In the top ten, or else 0. Its low byte is first.
    pub id: [u8; 2],
}

/// A game that has a move in it, less its cells.
#[derive(Clone)]
struct Parked {
    score: u64,
    random: Random,
    standing: Standing,
    move_count: u32,
    moves: Moves,
    id: Option<NonZeroU16>,
}

/// The games that are begun, one for each size at most.
#[derive(Clone)]
pub struct Saved {
    /// The one that was chosen.
    pub size: u8,
    parked: [Option<Parked>; SIZE_COUNT],
    /// Each size's, one after another, since a `Grid` is always as large as the largest.
    cells: [Rank; cells_of(*SIZES.end()).end],
}

impl Saved {
    pub const EMPTY: Saved = Saved {
        size: FIRST_SIZE,
        parked: [const { None }; _],
        cells: [0; _],
    };

    pub fn of(size: u8, journals: impl Iterator<Item = Journal>) -> Self {
        let mut saved = Saved {
            size,
            ..Saved::EMPTY
        };
        journals.for_each(|journal| saved.keep(&journal));
        saved
    }

    /// The game on the grid of this size, if one is begun.
    pub fn journal(&self, size: u8) -> Option<Journal> {
        let Parked {
            score,
            random,
            standing,
            move_count,
            moves,
            id,
        } = self.parked[index(size)].clone()?;
        let mut grid = Grid::empty(size);
        grid.cells_mut()
            .copy_from_slice(&self.cells[cells_of(size)]);
        let start = Round {
            standing,
            move_count,
            ..Round::loaded(Position { grid, score }, random)
        };
        Some(Journal { start, moves, id })
    }

    pub fn journals(&self) -> impl Iterator<Item = Journal> {
        SIZES.filter_map(|size| self.journal(size))
    }

    /// Makes `journal` the game of its size. If it is not begun, that size has none.
    pub fn keep(&mut self, journal: &Journal) {
        let Journal { start, moves, id } = journal;
        self.cells[cells_of(start.size())].copy_from_slice(start.position.grid.cells());
        self.parked[index(start.size())] = journal.is_begun().then(|| Parked {
            score: start.position.score,
            random: start.random.clone(),
            standing: start.standing,
            move_count: start.move_count,
            moves: *moves,
            id: *id,
        });
    }

    #[cfg(feature = "script")]
    pub const fn remove(&mut self, size: u8) {
        self.parked[index(size)] = None;
    }

    /// Whether each tile and each move could have been played.
    pub fn can_be_played(&self) -> bool {
        let is_playable = |journal: Journal| {
            let Moves {
                count,
                first_helped,
                ..
            } = journal.moves;
            first_helped.is_none_or(|index| index < count) && journal.replay().is_some()
        };
        SIZES.contains(&self.size)
            && self.cells.iter().all(|&rank| rank <= HIGHEST_RANK)
            && self.journals().all(is_playable)
    }

    pub fn write(&self, encoder: &mut Encoder) -> Result<(), TooLarge> {
        let games = SIZES
            .zip(&self.parked)
            .filter_map(|(size, game)| Some((size, game.as_ref()?)));
        encoder.write(&self.size)?;
        encoder.list(games.clone().map(|(size, game)| StoredRound {
            cells: &self.cells[cells_of(size)],
            score: game.score,
            random: game.random.state(),
            standing: game.standing.into(),
        }))?;
        encoder.list(games.map(|(_, game)| StoredMoves {
            count: game.moves.count,
            bits: game.moves.bits,
            first_helped: game.moves.first_helped,
            earlier: game.move_count,
            id: game.id.map_or(0, NonZeroU16::get).to_le_bytes(),
        }))
    }

    pub fn read(bytes: &[u8]) -> Option<Self> {
        let decoder = &mut Decoder::new(bytes);
        let mut saved = Saved::EMPTY;
        saved.size = decoder.read()?;
        let games = decoder.read()?;
        let mut rounds = decoder.clone();
        decoder.skip::<StoredRound>(games)?;
        decoder.read().filter(|&lists: &usize| lists == games)?;
        for _ in 0..games {
            let round: StoredRound = rounds.read()?;
            let StoredMoves {
                count,
                bits,
                first_helped,
                earlier,
                id,
            } = decoder.read()?;
            let is_free = |&size: &u8| saved.parked[index(size)].is_none();
            let size = SIZES
                .filter(is_free)
                .find(|&size| cells_of(size).len() == round.cells.len())?;
            saved.cells[cells_of(size)].copy_from_slice(round.cells);
            saved.parked[index(size)] = Some(Parked {
                score: round.score,
                random: Random::from_state(round.random),
                standing: round.standing.into(),
                move_count: earlier,
                moves: Moves {
                    count,
                    bits,
                    first_helped,
                },
                id: NonZeroU16::new(u16::from_le_bytes(id)),
            });
        }
        if decoder.is_at_end() {
            Some(saved)
        } else {
            None
        }
    }
}

/// Where the cells of a grid of `size` come among those of all sizes.
const fn cells_of(size: u8) -> Range<usize> {
    /// 2 squared, 3 squared and so on, up to `last` squared.
    const fn squares_to(last: usize) -> usize {
        last * (last + 1) * (2 * last + 1) / 6 - 1
    }
    squares_to(size as usize - 1)..squares_to(size as usize)
}

/// Where a grid of `size` comes among the sizes.
pub const fn index(size: u8) -> usize {
    (size - *SIZES.start()) as usize
}

/// The longest chunk that play can lead to: at every size, the highest score and a long undo.
#[cfg(test)]
pub fn largest() -> Saved {
    use crate::engine::input::Direction;

    let journals = SIZES.map(|size| {
        let mut start = Round::new(size, Random::stream(1, "test"));
        (start.position.score, start.begun) = (u64::MAX, true);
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
    Saved::of(10, journals)
}
