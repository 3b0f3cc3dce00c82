//! How the game takes a host's choices.

use super::{
    game::Twenty48,
    journal::Journal,
    kept::{Context, Kept},
    round::Round,
    rules::SIZES,
};
use crate::{
    game::{Cover, Game},
    games::setup::{SetUp, Setup, SetupError},
};

impl SetUp for Twenty48 {
    fn check(kept: &Kept, setup: &Setup) -> Result<(), SetupError> {
        size_in(setup, kept.largest_size).map(drop)
    }

    fn set_up(&mut self, setup: &Setup, context: &mut Context) -> Result<(), SetupError> {
        let round = match (&setup.board, size_in(setup, self.largest_size)?) {
            (Some(board), _) => Round::loaded(board.into(), context.kept.random.fork()),
            (None, Some(size)) => Round::new(size, context.kept.random.fork()),
            (None, None) => return Ok(()),
        };
        let before = context.covered().unwrap_or_else(|| self.save());
        self.park(context);
        // An unfinished game of another size is not lost, but it stays the one that is reopened.
        let [replaces, was_playing] =
            [round.size(), self.round().size()].map(|size| self.grids.get(size).is_unfinished());
        if replaces || was_playing {
            context.cover(&before, Cover::replacing(replaces));
        }
        self.lay_out(Journal::new(round), context);
        Ok(())
    }
}

/// A board wins over a size.
fn size_in(setup: &Setup, largest: u8) -> Result<Option<u8>, SetupError> {
    let of_the_board = setup.board.as_ref().map(|board| board.side.into());
    let Some(asked) = of_the_board.or(setup.size) else {
        return Ok(None);
    };
    match (*SIZES.start()..=largest).find(|&size| u32::from(size) == asked) {
        Some(size) => Ok(Some(size)),
        None if largest == *SIZES.end() => Err(SetupError::GridSize(asked)),
        None => Err(SetupError::GridTooLarge {
            asked,
            largest: largest.into(),
        }),
    }
}
