//! What outlasts a run: the grid size, and each size's game.

use super::{
    Board, SIZE_COUNT, Twenty48,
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

pub fn is_possible(bytes: &[u8]) -> bool {
    stored::read(bytes).is_some_and(|Stored { size, rounds }| {
        SIZES.contains(&size)
            && rounds.is_sorted_by(|a, b| a.cells.len() < b.cells.len())
            && rounds.iter().all(|round| round.to_round().is_some())
    })
}

impl Twenty48 {
    pub(super) fn write_stored(&self, space: &mut [u8]) -> usize {
        if self.displaced.is_some() {
            return 0;
        }
        let begun = self
            .tables
            .iter()
            .map(|table| &table.round)
            .filter(|round| round.begun);
        let rounds = begun.map(|round| StoredRound {
            cells: round.board.grid.cells().iter().copied().collect(),
            score: round.board.score,
            random: round.random.clone(),
            ranked: round.ranked,
        });
        stored::write(
            &Stored {
                size: self.size,
                rounds: rounds.collect(),
            },
            space,
        )
    }

    pub(super) fn read_stored(&mut self, bytes: &[u8]) {
        if let Some(Stored { size, rounds }) = stored::read(bytes) {
            rounds
                .iter()
                .filter_map(StoredRound::to_round)
                .for_each(|round| self.begin(round));
            self.show_size(size);
        }
    }
}
