//! Expectimax, deepened for as long as its budget lasts, and able to stop and go on at any spawn.
//!
//! It keeps no grids, only how far each ply has got. To go on it walks down the same path again,
//! so it needs no more memory on a 10x10 grid than on a 2x2.

mod square;
#[cfg(test)]
mod tests;
mod worth;

use super::rules::{Grid, Rank, slide};
use crate::engine::{input::Direction, search::SearchBudget};
use core::mem;
use square::Square;
use worth::{STUCK, worth};

const DEEPEST: usize = 6;
/// Of more empty cells than this, an even spread is tried.
const MOST_SPAWNS: usize = 8;
/// Past the first ply a 4 is tried only in a grid this full: elsewhere it changes little.
const CROWDED: usize = 2;

/// How far the choice of a move has got.
#[derive(Clone, Copy, Default)]
struct Choice {
    tried: u8,
    best: Option<(i32, Direction)>,
}

/// How far the average over the spawns after that move has got.
#[derive(Clone, Copy, Default)]
struct Average {
    tried: u8,
    weight: u8,
    sum: i64,
}

#[derive(Clone, Copy, Default)]
pub struct Search {
    plies: [(Choice, Average); DEEPEST + 1],
    depth: usize,
    stuck: i32,
    /// In nodes of 16 cells, so that a budget takes as long on any grid.
    spent: u32,
    pause_at: u32,
    /// What had been spent when each of the last two depths was done.
    milestones: [u32; 2],
    best: Option<Direction>,
}

impl Search {
    /// Searches for a tick. Always give it the same `grid`, which must not be stuck.
    pub fn think(&mut self, grid: &Grid, budget: SearchBudget) -> Option<Direction> {
        match <&[Rank; 16]>::try_from(grid.cells()) {
            Ok(small) => self.deepen(small, budget),
            Err(_) => self.deepen(grid, budget),
        }
    }

    fn deepen(&mut self, square: &impl Square, budget: SearchBudget) -> Option<Direction> {
        self.stuck = worth(square) - STUCK;
        self.pause_at = self
            .spent
            .saturating_add(budget.nodes_per_tick)
            .min(budget.nodes_per_move);
        while let Some(choice) = self.choose(square, 0) {
            self.best = choice.best.map(|(_, toward)| toward);
            let [older, last] = self.milestones;
            self.milestones = [last, self.spent];
            // Each depth costs about as many times the last as that did the one before. The guess
            // is a little hopeful, since giving up half way loses only time.
            let cost = self.spent - last;
            let next = cost.saturating_mul(cost / (last - older).max(1) * 2 / 3);
            if self.depth == DEEPEST || self.spent.saturating_add(next) > budget.nodes_per_move {
                return self.best;
            }
            self.depth += 1;
        }
        self.best.filter(|_| self.spent >= budget.nodes_per_move)
    }

    /// `None` if it has paused.
    fn choose(&mut self, square: &impl Square, ply: usize) -> Option<Choice> {
        while let Some(&toward) = Direction::ALL.get(usize::from(self.plies[ply].0.tried)) {
            let mut next = square.clone();
            next.ranks_mut().fill(0);
            if slide(
                square.ranks(),
                next.ranks_mut(),
                square.size(),
                toward,
                |_| {},
            ) {
                let value = match ply == self.depth {
                    true => worth(&next),
                    false => self.average(&next, ply)?,
                };
                self.spent += square.ranks().len().div_ceil(16) as u32;
                let best = &mut self.plies[ply].0.best;
                if best.is_none_or(|(most, _)| value > most) {
                    *best = Some((value, toward));
                }
            }
            self.plies[ply].0.tried += 1;
        }
        Some(mem::take(&mut self.plies[ply].0))
    }

    fn average(&mut self, square: &impl Square, ply: usize) -> Option<i32> {
        let empty = square.ranks().iter().filter(|&&rank| rank == 0).count();
        let spawns: &[(Rank, u8)] = match ply == 0 || empty <= CROWDED {
            true => &[(1, 9), (2, 1)],
            false => &[(1, 9)],
        };
        let (mut owed, mut index) = (0, 0);
        for (cell, _) in square
            .ranks()
            .iter()
            .enumerate()
            .filter(|cell| *cell.1 == 0)
        {
            owed += MOST_SPAWNS.min(empty);
            if owed < empty {
                continue;
            }
            owed -= empty;
            for &(rank, weight) in spawns {
                index += 1;
                if index <= self.plies[ply].1.tried {
                    continue;
                }
                let mut next = square.clone();
                next.ranks_mut()[cell] = rank;
                let best = self.choose(&next, ply + 1)?.best;
                let value = best.map_or(self.stuck, |(value, _)| value);
                let average = &mut self.plies[ply].1;
                average.sum += i64::from(value * i32::from(weight));
                (average.tried, average.weight) = (index, average.weight + weight);
                if self.spent >= self.pause_at {
                    return None;
                }
            }
        }
        let Average { sum, weight, .. } = mem::take(&mut self.plies[ply].1);
        Some((sum / i64::from(weight)) as i32)
    }
}
