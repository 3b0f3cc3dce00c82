//! Turns the list of games into the types that stand for any one of them.

macro_rules! register {
    ($($(#[$doc:meta])* $module:ident :: $game:ident),* $(,)?) => {
        use common::{About, Demo, Game, Persistent, Report, Setup, SetupError};
        use $crate::engine::{device::Device, platform::{Platform, Skins}, screen::{Colors, Screen}};

        /// With each game's art for this screen. Inlined, so that a constant screen links no other.
        #[inline(always)]
        pub const fn platform(screen: Screen, device: Device) -> Platform {
            static FULL: Skins = &[$(&$module::skin::FULL),*];
            static MONO: Skins = &[$(&$module::skin::MONO),*];
            let skins = match screen.colors() {
                Colors::Full => FULL,
                Colors::Mono => MONO,
            };
            Platform::new(screen, device, skins)
        }

        /// One of the games.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum GameId {
            $($(#[$doc])* $game,)*
        }

        impl GameId {
            /// In the launcher's order.
            pub const ALL: &[GameId] = &[$(GameId::$game),*];

            /// What the command line, scripts and `state` call it.
            pub const fn name(self) -> &'static str {
                self.about().name
            }

            /// What the launcher calls it.
            pub const fn title(self) -> &'static str {
                self.about().title
            }

            /// Those at the start of `ALL` that `edition` has.
            pub(crate) fn of_edition(edition: common::Edition) -> &'static [GameId] {
                &GameId::ALL[..GameId::ALL.partition_point(|id| id.about().since <= edition)]
            }

            pub(crate) const fn about(self) -> &'static About {
                match self {
                    $(GameId::$game => &$module::ABOUT,)*
                }
            }
        }

        /// Each game's bookmark, as it was when the game was last put away.
        pub struct Bookmarks {
            $($module: <$module::$game as Persistent>::Bookmark,)*
        }

        impl Bookmarks {
            pub fn new(platform: Platform, seed: u64) -> Self {
                Bookmarks {
                    $($module: $module::$game::first_bookmark(platform, seed),)*
                }
            }

            pub fn update(&mut self, game: &AnyGame) {
                match game {
                    $(AnyGame::$game(game) => self.$module = game.bookmark(),)*
                }
            }

            pub fn check(&self, id: GameId, setup: &Setup) -> Result<(), SetupError> {
                match id {
                    $(GameId::$game => $module::$game::check(&self.$module, setup),)*
                }
            }
        }

        #[allow(clippy::large_enum_variant, reason = "there is no heap to box one on")]
        pub enum AnyGame {
            $($game($module::$game),)*
        }

        impl AnyGame {
            pub fn new(id: GameId, platform: Platform, bookmarks: &Bookmarks) -> Self {
                match id {
                    $(GameId::$game => {
                        AnyGame::$game($module::$game::new(platform, &bookmarks.$module))
                    })*
                }
            }

            pub const fn id(&self) -> GameId {
                match self {
                    $(AnyGame::$game(_) => GameId::$game,)*
                }
            }

            pub const fn get(&self) -> &dyn Game {
                match self {
                    $(AnyGame::$game(game) => game,)*
                }
            }

            pub const fn get_mut(&mut self) -> &mut dyn Game {
                match self {
                    $(AnyGame::$game(game) => game,)*
                }
            }
        }

        impl Report for AnyGame {
            fn report<M: serde::ser::SerializeMap>(
                &self,
                records: &common::Records,
                fields: &mut M,
            ) -> Result<(), M::Error> {
                match self {
                    $(AnyGame::$game(game) => game.report(records, fields),)*
                }
            }
        }

        #[allow(clippy::large_enum_variant, reason = "there is no heap to box one on")]
        pub enum AnyDemo {
            $($game($module::Demo),)*
        }

        impl AnyDemo {
            pub fn new(id: GameId, platform: Platform, seed: u64) -> Self {
                match id {
                    $(GameId::$game => AnyDemo::$game($module::Demo::new(platform, seed)),)*
                }
            }

            pub const fn id(&self) -> GameId {
                match self {
                    $(AnyDemo::$game(_) => GameId::$game,)*
                }
            }

            pub const fn get(&self) -> &dyn Demo {
                match self {
                    $(AnyDemo::$game(demo) => demo,)*
                }
            }

            pub const fn get_mut(&mut self) -> &mut dyn Demo {
                match self {
                    $(AnyDemo::$game(demo) => demo,)*
                }
            }
        }
    };
}

pub(super) use register;
