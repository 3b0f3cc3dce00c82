//! What outlasts a run: the grid size, and each size's game.

use super::{
    Board, SIZE_COUNT, Twenty48,
    journal::{Journal, Moves},
    round::Round,
    rules::{Grid, HIGHEST_RANK, MOST_CELLS, Rank, SIZES},
};
use crate::{engine::random::Random, games::stored};
use heapless::Vec;
use serde::{Deserialize, Serialize};

/// Tells this game's best scores from the others'.
pub const BESTS_TABLE: u64 = 2048;

#[derive(Serialize, Deserialize)]
struct Stored {
    size: u8,
    /// Only those with a move in them: a fresh deal must not outlast `--seed`.
    rounds: Vec<StoredRound, SIZE_COUNT>,
}

/// Added in version 2: the moves made since each of the `rounds`.
type Since = Vec<Moves, SIZE_COUNT>;

#[derive(Serialize, Deserialize)]
struct StoredRound {
    cells: Vec<Rank, MOST_CELLS, u8>,
    score: u64,
    random: Random,
    ranked: bool,
}

impl StoredRound {
    fn to_round(&self) -> Option<Round> {
        let size = SIZES
            .into_iter()
            .find(|&size| usize::from(size).pow(2) == self.cells.len())?;
        let mut grid = Grid::empty(size);
        grid.cells_mut().copy_from_slice(&self.cells);
        let possible = self.cells.iter().all(|&rank| rank <= HIGHEST_RANK);
        possible.then(|| {
            let mut round = Round::loaded(
                Board {
                    grid,
                    score: self.score,
                },
                self.random.clone(),
            );
            round.ranked = self.ranked;
            round
        })
    }
}

fn journals(rounds: &[StoredRound], since: &[Moves]) -> impl Iterator<Item = Option<Journal>> {
    rounds.iter().enumerate().map(move |(index, round)| {
        let moves = since.get(index).copied().unwrap_or_default();
        Some(Journal {
            start: round.to_round()?,
            moves,
        })
    })
}

pub fn is_possible(bytes: &[u8]) -> bool {
    stored::read_grown(bytes).is_some_and(|(Stored { size, rounds }, since): (_, Since)| {
        SIZES.contains(&size)
            && rounds.is_sorted_by(|a, b| a.cells.len() < b.cells.len())
            && journals(&rounds, &since).all(|journal| journal.and_then(|it| it.replay()).is_some())
    })
}

impl Twenty48 {
    pub(super) fn write_stored(&self, space: &mut [u8]) -> usize {
        if self.displaced.is_some() {
            return 0;
        }
        let journals = self.tables.iter().map(|table| &table.journal);
        let begun = journals.filter(|journal| journal.is_begun());
        let rounds = begun.clone().map(|Journal { start, .. }| StoredRound {
            cells: start.board.grid.cells().iter().copied().collect(),
            score: start.board.score,
            random: start.random.clone(),
            ranked: start.ranked,
        });
        let stored = Stored {
            size: self.size,
            rounds: rounds.collect(),
        };
        let since: Since = begun.map(|journal| journal.moves).collect();
        stored::write(&(&stored, &since), space)
    }

    pub(super) fn read_stored(&mut self, bytes: &[u8]) {
        if let Some((Stored { size, rounds }, since)) = stored::read_grown::<_, Since>(bytes) {
            for journal in journals(&rounds, &since).flatten() {
                self.begin(journal);
            }
            self.show_size(size);
        }
    }
}
