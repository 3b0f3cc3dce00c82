//! The list of games. A new game is one more entry at the bottom of this file.

use crate::{
    engine::platform::Platform,
    games::{About, Exhibit, Game, bricks, connect4, twenty48},
};
use serde::ser::SerializeMap;

macro_rules! register {
    ($($(#[$doc:meta])* $module:ident :: $game:ident),* $(,)?) => {
        /// One of the games.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum GameId {
            $($(#[$doc])* $game,)*
        }

        impl GameId {
            /// In the launcher's order.
            pub const ALL: &[GameId] = &[$(GameId::$game),*];

            pub(super) fn about(self) -> &'static About {
                match self {
                    $(GameId::$game => &$module::ABOUT,)*
                }
            }
        }

        /// Every game, each as it was left.
        pub struct Games {
            $(pub(super) $module: $module::$game,)*
        }

        /// One game's demo.
        #[allow(clippy::large_enum_variant, reason = "there is no heap to box one on")]
        pub enum AnyDemo {
            $($game($module::Demo),)*
        }

        impl AnyDemo {
            /// Fills `place`, since a demo is too large to pass round a board's stack.
            pub fn make(place: &mut Option<Self>, id: GameId, platform: Platform, seed: u64) {
                let make: fn(&mut Option<Self>, Platform, u64) = match id {
                    $(GameId::$game => |place, platform, seed| {
                        *place = Some(AnyDemo::$game($module::Demo::new(platform, seed)));
                    },)*
                };
                // Called through a pointer, so that each has a stack frame of its own.
                core::hint::black_box(make)(place, platform, seed);
            }

            pub fn get(&self) -> &dyn Exhibit {
                match self {
                    $(AnyDemo::$game(game) => game,)*
                }
            }

            pub fn get_mut(&mut self) -> &mut dyn Exhibit {
                match self {
                    $(AnyDemo::$game(game) => game,)*
                }
            }
        }

        impl Games {
            #[inline(never)] // So that they are made in their place, and not copied there.
            pub fn new(platform: Platform, seed: u64) -> Self {
                Games {
                    $($module: $module::$game::new(platform, seed),)*
                }
            }

            pub fn get(&self, id: GameId) -> &dyn Game {
                match id {
                    $(GameId::$game => &self.$module,)*
                }
            }

            pub fn get_mut(&mut self, id: GameId) -> &mut dyn Game {
                match id {
                    $(GameId::$game => &mut self.$module,)*
                }
            }

            pub fn report<M: SerializeMap>(&self, id: GameId, fields: &mut M) -> Result<(), M::Error> {
                match id {
                    $(GameId::$game => self.$module.report(fields),)*
                }
            }
        }
    };
}

impl GameId {
    /// What the command line, scripts and `state` call it.
    pub fn name(self) -> &'static str {
        self.about().name
    }
}

register! {
    /// One-Dimensional Connect Four.
    connect4::Connect4,
    /// 2048.
    twenty48::Twenty48,
    /// The brick breaker.
    bricks::Bricks,
}
