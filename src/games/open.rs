//! Opens one of the three games by its id.

use super::{
    bricks::{Bricks, DailyLevel},
    connect4::{Connect4, DailyPuzzle},
    setup::{SetUp, Setup, SetupError},
    twenty48::{DailyGrid, Twenty48},
};
use crate::{
    arcade::{Arcade, Daily, lineup::Lineup},
    engine::date::Date,
    game::{Challenge, Game},
    port::Port,
};

/// One of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
#[non_exhaustive]
pub enum GameId {
    /// One-Dimensional Connect Four.
    Connect4,
    /// 2048.
    Twenty48,
    /// The brick breaker.
    Bricks,
}

impl GameId {
    /// In the launcher's order. A [lineup](crate::lineup) may have fewer.
    pub const ALL: &[GameId] = strum::VariantArray::VARIANTS;

    // Each of these copies one field at compile time, and so links nothing else of a game.

    /// What the command line, scripts and `state` call it.
    pub const fn name(self) -> &'static str {
        (const {
            [
                Connect4::ABOUT.name,
                Twenty48::ABOUT.name,
                Bricks::ABOUT.name,
            ]
        })[self as usize]
    }

    /// What the launcher calls it.
    pub const fn title(self) -> &'static str {
        (const {
            [
                Connect4::ABOUT.title,
                Twenty48::ABOUT.title,
                Bricks::ABOUT.title,
            ]
        })[self as usize]
    }
}

impl<L: Lineup> Arcade<L> {
    /// Goes straight to a game, and suspends the one that it leaves. On an error nothing has changed.
    ///
    /// If the `setup` begins a new game over an unfinished one, the unfinished one is what is saved, until the
    /// first move.
    pub fn open(&mut self, game: GameId, setup: &Setup) -> Result<(), SetupError> {
        if let Some(date) = setup.daily {
            let opened = match game {
                GameId::Connect4 => self.open_daily::<DailyPuzzle>(date),
                GameId::Twenty48 => self.open_daily::<DailyGrid>(date),
                GameId::Bricks => self.open_daily::<DailyLevel>(date),
            };
            return opened.ok_or(SetupError::LeftOut("the daily games"));
        }
        let result = match game {
            GameId::Connect4 => self.set_up::<Connect4>(setup),
            GameId::Twenty48 => self.set_up::<Twenty48>(setup),
            GameId::Bricks => self.set_up::<Bricks>(setup),
        };
        result.unwrap_or(Err(SetupError::LeftOut(game.title())))
    }

    /// `None` if the lineup leaves it out.
    fn open_daily<C: Challenge>(&mut self, date: Date) -> Option<()> {
        L::index_of::<Daily<C>>()?;
        self.go_to::<Daily<C>>();
        self.change(&(), |daily: &mut Daily<C>, context| {
            daily.open(date, context)
        })
    }

    /// `None` if the lineup leaves the game out.
    fn set_up<G: SetUp>(&mut self, setup: &Setup) -> Option<Result<(), SetupError>> {
        L::index_of::<G>()?;
        if self.playing::<G>().is_none() {
            if let Err(error) = G::check(self.kept::<G>()?, setup) {
                return Some(Err(error));
            }
            self.go_to::<G>();
        }
        let result = self.change(&setup.lent_levels, |game: &mut G, context| {
            game.set_up(setup, context)
        })?;
        Some(result.map(|()| self.go_to::<G>()))
    }
}

impl<L: Lineup> Port<L> {
    /// Goes straight to a game, as [`Arcade::open`] does. To boot into one, call it after
    /// [restoring](crate::FlashStore::restore) and before the first step.
    pub fn open(&mut self, game: GameId, setup: &Setup) -> Result<(), SetupError> {
        self.driver.arcade_mut().open(game, setup)
    }
}
