//! How the game takes a host's choices.

use super::{
    game::Connect4,
    kept::{Context, Kept},
    puzzles::{self, Puzzle},
    rules::SIZES,
};
use crate::{
    game::{Cover, Game},
    games::setup::{SetUp, Setup, SetupError},
};

impl SetUp for Connect4 {
    fn check(kept: &Kept, setup: &Setup) -> Result<(), SetupError> {
        check_setup(setup, kept.playfield.has_computer()).map(drop)
    }

    fn set_up(&mut self, setup: &Setup, context: &mut Context) -> Result<(), SetupError> {
        let (size, puzzle) = check_setup(setup, self.platform.has_computer())?;
        if (size.is_some() || puzzle.is_some()) && self.playfield.play().is_worth_keeping() {
            context.cover(&self.save(), Cover::Replaces);
        }
        self.puzzles = None;
        if let Some(size) = size {
            self.playfield.start(size);
        }
        if let Some(skill) = setup.opponent {
            self.enter_bonus();
            self.playfield.play_against(skill);
        }
        if let Some(puzzle) = puzzle {
            self.enter_bonus();
            self.playfield.start_puzzle(puzzle);
        }
        Ok(())
    }
}

impl Connect4 {
    fn enter_bonus(&mut self) {
        if !self.playfield.play().is_bonus() {
            self.playfield.toggle_bonus(&self.platform);
        }
    }
}

fn check_setup(
    setup: &Setup,
    has_computer: bool,
) -> Result<(Option<u8>, Option<Puzzle>), SetupError> {
    if !has_computer && (setup.opponent.is_some() || setup.puzzle.is_some()) {
        return Err(SetupError::LeftOut("the computer players"));
    }
    let size = |asked| {
        SIZES
            .step_by(2)
            .find(|&size| u32::from(size) == asked)
            .ok_or(SetupError::RowSize(asked))
    };
    let puzzle = |asked| {
        Puzzle::numbered(asked).ok_or(SetupError::Puzzle {
            asked,
            last: puzzles::COUNT as u32,
        })
    };
    Ok((
        setup.size.map(size).transpose()?,
        setup.puzzle.map(puzzle).transpose()?,
    ))
}
