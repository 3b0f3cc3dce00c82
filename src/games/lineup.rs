//! Types that choose what a build holds. What a lineup leaves out takes no flash and no RAM.
//!
//! A lineup is one game, a tuple of games, or [`Everything`], which is the default. Any of those can
//! be wrapped in [`WithoutDemo`], [`WithoutComputer`], [`WithoutHelp`] and [`SmallScreen`]. One game with no demo has no
//! use for the launcher, so that goes too, and the arcade opens on the game.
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

pub use super::entries::*;

use super::{
    AllGames, Catalog, GameId,
    list::{Entry, GameList},
};
use crate::engine::{
    canvas::{FEW_CELLS, Look, MANY_CELLS},
    device::Device,
    metrics::Alphabet,
    platform::{Build, Platform},
    screen::Screen,
    skin,
};
use bytemuck::Pod;
use core::marker::PhantomData;

/// What an [`Arcade`](crate::Arcade) holds. Only the types of [this module](self) implement it.
pub trait Lineup: sealed::Contents {}

impl<L: sealed::Contents> Lineup for L {}

/// Every game, the demo and the computer players.
#[derive(Debug)]
pub enum Everything {}

/// The lineup `L`, without the launcher's demo.
#[derive(Debug)]
pub struct WithoutDemo<L>(PhantomData<L>);

/// The lineup `L`, without opponents, hints, puzzles or autoplay. The demo needs them, and goes too.
#[derive(Debug)]
pub struct WithoutComputer<L>(PhantomData<L>);

/// The lineup `L`, without the pages of Help in the pause menu.
#[derive(Debug)]
pub struct WithoutHelp<L>(PhantomData<L>);

/// The lineup `L`, with room to follow the changes on a screen of 128x64 and no more.
///
/// A [`Port`](crate::Port) then needs 4 KiB less RAM. A larger screen still shows the same picture,
/// but is sent more pixels for each change.
#[derive(Debug)]
pub struct SmallScreen<L>(PhantomData<L>);

mod sealed {
    use super::*;

    pub trait Contents: 'static {
        type Games: GameList;
        /// A fingerprint for each cell of the screen.
        type Cells: Pod;
        const HAS_COMPUTER: bool = true;
        const HAS_DEMO: bool = true;
        const HAS_HELP: bool = true;
        const CATALOG: Catalog = Catalog(&Self::Games::ABOUTS);
        /// The game that takes the launcher's place.
        const SOLE_GAME: Option<GameId> = if Self::HAS_DEMO {
            None
        } else {
            Self::CATALOG.only_game()
        };

        /// Inlined, so that a constant screen links only its own art.
        #[inline(always)]
        fn look(screen: Screen, device: Device) -> Look {
            Look {
                platform: Platform::new(screen, device, &const { build::<Self>() }),
                skin: skin::of(screen.colors()),
            }
        }
    }

    const fn build<L: Contents + ?Sized>() -> Build {
        Build {
            computers: if L::HAS_COMPUTER {
                &L::Games::COMPUTERS
            } else {
                &[]
            },
            has_launcher: L::SOLE_GAME.is_none(),
            alphabet: if L::CATALOG.shows_names() {
                Alphabet::Latin1
            } else {
                Alphabet::Ascii
            },
        }
    }

    impl Contents for Everything {
        type Games = AllGames;
        type Cells = [u32; MANY_CELLS];
    }

    impl<A: Entry> Contents for A {
        type Games = A;
        type Cells = [u32; MANY_CELLS];
    }

    impl<A: Entry, B: Entry> Contents for (A, B) {
        type Games = (A, B);
        type Cells = [u32; MANY_CELLS];
    }

    impl<A: Entry, B: Entry, C: Entry> Contents for (A, B, C) {
        type Games = (A, (B, C));
        type Cells = [u32; MANY_CELLS];
    }

    impl<L: Contents> Contents for SmallScreen<L> {
        type Games = L::Games;
        type Cells = [u32; FEW_CELLS];
        const HAS_COMPUTER: bool = L::HAS_COMPUTER;
        const HAS_DEMO: bool = L::HAS_DEMO;
        const HAS_HELP: bool = L::HAS_HELP;
    }

    impl<L: Contents> Contents for WithoutHelp<L> {
        type Games = L::Games;
        type Cells = L::Cells;
        const HAS_COMPUTER: bool = L::HAS_COMPUTER;
        const HAS_DEMO: bool = L::HAS_DEMO;
        const HAS_HELP: bool = false;
    }

    impl<L: Contents> Contents for WithoutDemo<L> {
        type Games = L::Games;
        type Cells = L::Cells;
        const HAS_COMPUTER: bool = L::HAS_COMPUTER;
        const HAS_DEMO: bool = false;
        const HAS_HELP: bool = L::HAS_HELP;
    }

    impl<L: Contents> Contents for WithoutComputer<L> {
        type Games = L::Games;
        type Cells = L::Cells;
        const HAS_COMPUTER: bool = false;
        const HAS_DEMO: bool = false;
        const HAS_HELP: bool = L::HAS_HELP;
    }
}

#[cfg(any(test, feature = "script"))]
pub(crate) fn full_look(screen: Screen, device: Device) -> Look {
    <Everything as sealed::Contents>::look(screen, device)
}
