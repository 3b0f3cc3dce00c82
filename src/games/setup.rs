//! How a host asks for a game to begin.

use super::{
    bricks::mode::{Difficulty, Mode},
    connect4::Skill,
};
use crate::{
    engine::date::Date,
    game::{Board, Context, Game, LevelSet, NameError},
};

/// A game that a host can open with choices of its own.
pub trait SetUp: Game {
    /// The error that `set_up` would give, found while the game is put away.
    fn check(kept: &Self::Kept, setup: &Setup) -> Result<(), SetupError>;

    /// Takes what it can use from `setup`. On an error nothing has changed.
    fn set_up(
        &mut self,
        setup: &Setup,
        context: &mut Context<Self::Kept>,
    ) -> Result<(), SetupError>;
}

/// Choices that a game opens with. Each game reads the ones that it has a use for.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Setup<'a> {
    /// The day whose daily game to open, in the ordinary one's place. That has no use for any other choice.
    pub daily: Option<Date>,
    /// Connect Four's number of pieces, or the side of 2048's grid.
    pub size: Option<u32>,
    /// Connect Four's opponent. The game opens in bonus mode, and an unfinished one goes on.
    pub opponent: Option<Skill>,
    /// The puzzle of Connect Four to open, from 1. The `size` and the `opponent` are for the games after it.
    pub puzzle: Option<u32>,
    /// A 2048 position to go on from. It wins over `size`.
    pub board: Option<Board>,
    /// The brick player's name. With a `level` too, the game opens ready to serve.
    pub name: Option<&'a str>,
    /// The brick level to start on, from 0.
    pub level: Option<u32>,
    /// The brick game's mode. Without it, a `level` or a level set means Classic. Endless has no levels, so there
    /// a `name` alone opens the game.
    pub mode: Option<Mode>,
    /// The brick game's difficulty. Without it, the last one played stays.
    pub difficulty: Option<Difficulty>,
    /// Brick levels to play instead of the built-in six. The host keeps the set, and
    /// [lends](crate::Arcade::input_with) it with each input.
    pub lent_levels: Option<LevelSet<&'a [u8]>>,
}

/// A choice in a [`Setup`] that the game does not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// Not a size of Connect Four.
    #[error("the size must be an even number from 6 to 20, not {0}")]
    RowSize(u32),
    /// Not a size of 2048.
    #[error("the size must be from 2 to 10, not {0}")]
    GridSize(u32),
    /// A size of 2048 whose numbers could not be read on this screen.
    #[error("on this screen the size must be from 2 to {largest}, not {asked}")]
    GridTooLarge {
        /// The size that was asked for, or the board's.
        asked: u32,
        /// The largest that this screen offers.
        largest: u32,
    },
    /// Not a level of the set.
    #[error("the level must be from 0 to {last}, not {asked}")]
    Level {
        /// The level that was asked for.
        asked: u32,
        /// The set's last level.
        last: u32,
    },
    /// Not a name that the ranking takes.
    #[error("the name {0}")]
    Name(NameError),
    /// The [lineup](crate::lineup) leaves this out: a game, by its title, the computer players, the campaign or the daily games.
    #[error("this build does not have {0}")]
    LeftOut(&'static str),
    /// Not one of Connect Four's puzzles.
    #[error("the puzzle must be from 1 to {last}, not {asked}")]
    Puzzle {
        /// The puzzle that was asked for.
        asked: u32,
        /// The last one's number.
        last: u32,
    },
    /// A daily game was asked for, by a host that has no date.
    #[error("a daily game needs the date: give `--date`, or a `date` line in a script")]
    NoDate,
    /// A level set was given with a mode that has levels of its own.
    #[error("a level set cannot be played in {} mode", .0.name())]
    ModeWithLevels(Mode),
}

// Not derived, which would also make it the `source` and so print its words twice.
impl From<NameError> for SetupError {
    fn from(error: NameError) -> Self {
        SetupError::Name(error)
    }
}
