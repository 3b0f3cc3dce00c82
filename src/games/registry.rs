//! Turns the list of games into their ids, and into the types that name them in a lineup.

macro_rules! register {
    ($($(#[$doc:meta])* $module:ident :: $game:ident),* $(,)?) => {
        use common::{About, ChunkFormat};

        /// One of the games.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum GameId {
            $($(#[$doc])* $game,)*
        }

        impl GameId {
            /// In the launcher's order. A [lineup](crate::lineup) may have fewer.
            pub const ALL: &[GameId] = &[$(GameId::$game),*];

            // Each of these copies one field at compile time, and so links nothing else of a game.

            /// What the command line, scripts and `state` call it.
            pub const fn name(self) -> &'static str {
                (const { [$($module::ABOUT.name),*] })[self as usize]
            }

            /// What the launcher calls it.
            pub const fn title(self) -> &'static str {
                (const { [$($module::ABOUT.title),*] })[self as usize]
            }

            pub(crate) const fn chunk(self) -> ChunkFormat {
                (const { [$($module::FORMAT),*] })[self as usize]
            }
        }

        mod entries {
            use super::*;

            $(
                $(#[$doc])*
                #[derive(Debug)]
                pub enum $game {}

                impl list::Entry for $game {
                    const ID: GameId = GameId::$game;
                    const ABOUT: &'static About = &$module::ABOUT;
                    const FORMAT: ChunkFormat = $module::FORMAT;
                    const HELP: &'static [Topic] = &$module::HELP;
                    const COMPUTER: Kit = &$module::COMPUTER;
                    type Game = $module::$game;
                    type Demo = $module::Demo;
                    type Room = [u8; $module::FORMAT.capacity];
                }
            )*
        }

        type AllGames = registry::pairs!($(entries::$game),*);
    };
}

/// `A, B, C` as `(A, (B, C))`.
macro_rules! pairs {
    ($only:ty) => { $only };
    ($first:ty, $($rest:ty),+) => { ($first, registry::pairs!($($rest),+)) };
}

pub(super) use {pairs, register};
