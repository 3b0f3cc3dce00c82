//! What outlasts a game: the results against each opponent, and the puzzles that are solved.

use super::{puzzles::Solved, solver::Skill};

/// For the person.
#[derive(Clone, Copy)]
pub enum GameResult {
    Won,
    Drawn,
    Lost,
}

/// How many games had each `GameResult`.
pub type Tally = [u16; 3];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Against each of `Skill::ALL`.
    pub tallies: [Tally; 3],
    pub solved: Solved,
}

impl Progress {
    pub const fn tally(&self, skill: Skill) -> Tally {
        self.tallies[skill as usize]
    }

    pub const fn count(&mut self, skill: Skill, result: GameResult) {
        let count = &mut self.tallies[skill as usize][result as usize];
        *count = count.saturating_add(1);
    }

    pub fn strongest_beaten(&self) -> Option<Skill> {
        Skill::ALL
            .iter()
            .copied()
            .rfind(|&skill| self.tally(skill)[GameResult::Won as usize] > 0)
    }

    /// With all that another copy of the program has added, in going from `before` to `after`.
    pub fn with_gains(mut self, before: Progress, after: Progress) -> Self {
        let gains = after
            .tallies
            .as_flattened()
            .iter()
            .zip(before.tallies.as_flattened());
        for (count, (after, before)) in self.tallies.as_flattened_mut().iter_mut().zip(gains) {
            *count = count.saturating_add(after.saturating_sub(*before));
        }
        self.solved.0 |= after.solved.0;
        self
    }
}
