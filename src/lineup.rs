//! Types that choose what a build holds. What a lineup leaves out takes no flash and no RAM.
//!
//! A lineup is one [game](crate::game::Game), [`Everything`], which is the default, or a tuple of those. Any of those can
//! be wrapped in [`WithoutDemo`], [`WithoutComputer`], [`WithoutCampaign`], [`WithoutDaily`], [`WithoutMusic`],
//! [`WithoutHelp`] and [`SmallScreen`]. Only `Everything` has the daily games. One game with no demo has no use for the
//! launcher, so that goes too, and the arcade opens on the game. A driver or a port does so at its first step.
//!
//! ```
//! use tricade::lineup::{Bricks, Twenty48, WithoutComputer};
//! use tricade::{Device, GameId, Port, Screen, Setup};
//!
//! type Pocket = WithoutComputer<(Twenty48, Bricks)>;
//!
//! let mut port = Port::<Pocket>::with_lineup(Screen::Square, Device::Board, 7);
//! assert!(port.open(GameId::Twenty48, &Setup::default()).is_ok());
//! assert!(port.open(GameId::Connect4, &Setup::default()).is_err());
//! assert!(size_of::<Port<Pocket>>() < size_of::<Port>());
//! ```

pub use crate::{
    arcade::lineup::{
        Everything, Lineup, SmallScreen, WithoutCampaign, WithoutComputer, WithoutDaily,
        WithoutDemo, WithoutHelp, WithoutMusic,
    },
    games::{bricks::Bricks, connect4::Connect4, twenty48::Twenty48},
};
