//! What outlasts a game: the results against each opponent, and the puzzles that are solved.

use super::{
    puzzles::{Puzzle, Solved},
    solver::Skill,
};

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
    /// How many of the wins against each had a hint.
    pub helped_wins: [u16; 3],
    pub solved: Solved,
    /// Those that have been solved without a hint.
    pub unaided: Solved,
}

impl Progress {
    pub const fn tally(&self, skill: Skill) -> Tally {
        self.tallies[skill as usize]
    }

    pub const fn count(&mut self, skill: Skill, result: GameResult, was_hinted: bool) {
        let count = &mut self.tallies[skill as usize][result as usize];
        *count = count.saturating_add(1);
        if was_hinted && matches!(result, GameResult::Won) {
            let helped = &mut self.helped_wins[skill as usize];
            *helped = helped.saturating_add(1);
        }
    }

    pub const fn solve(&mut self, puzzle: Puzzle, was_hinted: bool) {
        self.solved.add(puzzle);
        if !was_hinted {
            self.unaided.add(puzzle);
        }
    }

    /// Whether this opponent has been beaten, but never without a hint.
    pub const fn needed_help_against(&self, skill: Skill) -> bool {
        let helped = self.helped_wins[skill as usize];
        helped > 0 && helped >= self.tally(skill)[GameResult::Won as usize]
    }

    /// Whether this puzzle has been solved, but never without a hint.
    pub const fn needed_help_with(&self, puzzle: Puzzle) -> bool {
        self.solved.has(puzzle) && !self.unaided.has(puzzle)
    }

    pub fn strongest_beaten(&self) -> Option<Skill> {
        Skill::ALL
            .iter()
            .copied()
            .rfind(|&skill| self.tally(skill)[GameResult::Won as usize] > 0)
    }

    /// The lower of each of their counts, which both may have from one source.
    pub fn shared_with(mut self, other: Progress) -> Self {
        let ours = self
            .tallies
            .iter_mut()
            .flatten()
            .chain(&mut self.helped_wins);
        let theirs = other.tallies.iter().flatten().chain(&other.helped_wins);
        ours.zip(theirs)
            .for_each(|(our, their)| *our = (*our).min(*their));
        self
    }

    /// With all that another copy of the program has added, in going from `before` to `after`.
    pub fn with_gains(mut self, before: Progress, after: Progress) -> Self {
        let add_gains = |counts: &mut [u16], before: &[u16], after: &[u16]| {
            for (count, (before, after)) in counts.iter_mut().zip(before.iter().zip(after)) {
                *count = count.saturating_add(after.saturating_sub(*before));
            }
        };
        add_gains(
            self.tallies.as_flattened_mut(),
            before.tallies.as_flattened(),
            after.tallies.as_flattened(),
        );
        add_gains(
            &mut self.helped_wins,
            &before.helped_wins,
            &after.helped_wins,
        );
        self.solved.0 |= after.solved.0;
        self.unaided.0 |= after.unaided.0;
        self
    }
}
