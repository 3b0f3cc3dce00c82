//! How the game takes a host's choices.

use super::{
    game::{Connect4, Page},
    kept::{Context, Kept},
    puzzles::{self, Puzzle},
    rules::SIZES,
};
use crate::{
    game::Cover,
    games::setup::{SetUp, Setup, SetupError},
};

impl SetUp for Connect4 {
    fn check(kept: &Kept, setup: &Setup) -> Result<(), SetupError> {
        check_setup(setup, kept.playfield.has_computer()).map(drop)
    }

    fn set_up(&mut self, setup: &Setup, context: &mut Context) -> Result<(), SetupError> {
        let (size, puzzle) = check_setup(setup, self.platform.has_computer())?;
        let (table, platform) = (&mut self.table, context.platform);
        let (play, keeps_both) = (
            table.playfield.play(),
            table.playfield.rules().keeps_game_and_puzzle,
        );
        let changes_opponent = setup.opponent.is_some()
            && (play.is_puzzle() || setup.opponent != table.playfield.chosen_opponent());
        if (size.is_some() || (puzzle.is_some() && !keeps_both)) && table.has_a_game_to_lose() {
            table.cover(Cover::Replaces, context);
        } else if changes_opponent && keeps_both && play.is_unfinished() {
            table.cover(Cover::Keeps, context);
        }
        self.page = Page::Play;
        if let Some(size) = size {
            table.start(size, platform);
        }
        if let Some(skill) = setup.opponent {
            table.play_against(skill, platform);
        }
        if let Some(puzzle) = puzzle {
            table.open_puzzle(puzzle, context);
        }
        Ok(())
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
