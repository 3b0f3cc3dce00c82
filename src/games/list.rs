//! A list of games as a type: one game, or a pair of lists.
//!
//! It gives the arcade a place for whichever of them is being played, and no room for any other.

use super::{
    GameId,
    catalog::{PerGame, Validators, joined, only},
    common::{
        About, ChunkFormat, Demo, Game, OwnRecords, Persistent, Records, Report, SetUp, Setup,
        SetupError, Store,
    },
};
use crate::engine::{
    platform::{Kit, Platform},
    widgets::Topic,
};
use bytemuck::{Pod, Zeroable};
use serde::ser::SerializeMap;

/// What a game's folder exports. The registry implements it.
pub trait Entry: 'static {
    const ID: GameId;
    const ABOUT: &'static About;
    const FORMAT: ChunkFormat;
    const HELP: &'static [Topic];
    const COMPUTER: Kit;
    type Game: Game + SetUp + Store + Persistent + Report;
    type Demo: Demo;
    /// As many bytes as its chunk can need.
    type Room: Pod;
}

/// Each method that takes an id must be given one of the list's own.
pub trait GameList: 'static {
    const ABOUTS: PerGame<&'static About>;
    const VALIDATORS: Validators;
    const HELPS: PerGame<&'static [Topic]>;
    const COMPUTERS: PerGame<Kit>;
    /// Any one of the games.
    type Game;
    /// Any one of their demos.
    type Demo;
    /// Each game's bookmark, as it was when the game was last put away.
    type Bookmarks;
    /// What the arcade keeps for these games alone.
    type Records: OwnRecords + Default;
    /// As many bytes as all their chunks can need.
    type Room: Pod;

    fn first_bookmarks(platform: Platform, seed: u64) -> Self::Bookmarks;
    fn update(bookmarks: &mut Self::Bookmarks, game: &Self::Game);
    fn check(id: GameId, bookmarks: &Self::Bookmarks, setup: &Setup) -> Result<(), SetupError>;

    /// Hands the game on. Returning it would copy it once for each pair that it is in.
    fn new_game<R>(
        id: GameId,
        platform: Platform,
        bookmarks: &Self::Bookmarks,
        take: impl FnOnce(Self::Game) -> R,
    ) -> R;
    fn game(game: &Self::Game) -> &dyn Game;
    fn game_mut(game: &mut Self::Game) -> &mut dyn Game;
    fn to_set_up(game: &mut Self::Game) -> &mut dyn SetUp;
    fn store(game: &Self::Game) -> &dyn Store;
    fn store_mut(game: &mut Self::Game) -> &mut dyn Store;
    fn report<M: SerializeMap>(
        game: &Self::Game,
        records: &Records,
        fields: &mut M,
    ) -> Result<(), M::Error>;

    fn new_demo<R>(
        id: GameId,
        platform: Platform,
        seed: u64,
        take: impl FnOnce(Self::Demo) -> R,
    ) -> R;
    fn demo(demo: &Self::Demo) -> &dyn Demo;
    fn demo_mut(demo: &mut Self::Demo) -> &mut dyn Demo;
}

impl<E: Entry> GameList for E {
    const ABOUTS: PerGame<&'static About> = only(E::ID, E::ABOUT);
    const VALIDATORS: Validators = only(E::ID, E::FORMAT.is_valid);
    const HELPS: PerGame<&'static [Topic]> = only(E::ID, E::HELP);
    const COMPUTERS: PerGame<Kit> = only(E::ID, E::COMPUTER);
    type Game = E::Game;
    type Demo = E::Demo;
    type Bookmarks = <E::Game as Persistent>::Bookmark;
    type Records = <E::Game as Persistent>::Records;
    type Room = E::Room;

    fn first_bookmarks(platform: Platform, seed: u64) -> Self::Bookmarks {
        E::Game::first_bookmark(platform, seed)
    }

    fn update(bookmark: &mut Self::Bookmarks, game: &E::Game) {
        *bookmark = game.bookmark();
    }

    fn check(_: GameId, bookmark: &Self::Bookmarks, setup: &Setup) -> Result<(), SetupError> {
        E::Game::check(bookmark, setup)
    }

    #[inline(never)] // So that only this one game passes through the stack.
    fn new_game<R>(
        _: GameId,
        platform: Platform,
        bookmark: &Self::Bookmarks,
        take: impl FnOnce(E::Game) -> R,
    ) -> R {
        take(E::Game::new(platform, bookmark))
    }

    fn game(game: &E::Game) -> &dyn Game {
        game
    }

    fn game_mut(game: &mut E::Game) -> &mut dyn Game {
        game
    }

    fn to_set_up(game: &mut E::Game) -> &mut dyn SetUp {
        game
    }

    fn store(game: &E::Game) -> &dyn Store {
        game
    }

    fn store_mut(game: &mut E::Game) -> &mut dyn Store {
        game
    }

    fn report<M: SerializeMap>(
        game: &E::Game,
        records: &Records,
        fields: &mut M,
    ) -> Result<(), M::Error> {
        game.report(records, fields)
    }

    #[inline(never)]
    fn new_demo<R>(_: GameId, platform: Platform, seed: u64, take: impl FnOnce(E::Demo) -> R) -> R {
        take(E::Demo::new(platform, seed))
    }

    fn demo(demo: &E::Demo) -> &dyn Demo {
        demo
    }

    fn demo_mut(demo: &mut E::Demo) -> &mut dyn Demo {
        demo
    }
}

pub enum Either<A, B> {
    First(A),
    Second(B),
}

/// The bytes of both, with no gap between them.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed)]
pub struct Both<A, B>(pub A, pub B);

const fn has<L: GameList>(id: GameId) -> bool {
    L::ABOUTS[id as usize].is_some()
}

impl<A: GameList, B: GameList> GameList for (A, B) {
    const ABOUTS: PerGame<&'static About> = joined(A::ABOUTS, B::ABOUTS);
    const VALIDATORS: Validators = joined(A::VALIDATORS, B::VALIDATORS);
    const HELPS: PerGame<&'static [Topic]> = joined(A::HELPS, B::HELPS);
    const COMPUTERS: PerGame<Kit> = joined(A::COMPUTERS, B::COMPUTERS);
    type Game = Either<A::Game, B::Game>;
    type Demo = Either<A::Demo, B::Demo>;
    type Bookmarks = (A::Bookmarks, B::Bookmarks);
    type Records = (A::Records, B::Records);
    type Room = Both<A::Room, B::Room>;

    fn first_bookmarks(platform: Platform, seed: u64) -> Self::Bookmarks {
        (
            A::first_bookmarks(platform, seed),
            B::first_bookmarks(platform, seed),
        )
    }

    fn update(bookmarks: &mut Self::Bookmarks, game: &Self::Game) {
        match game {
            Either::First(game) => A::update(&mut bookmarks.0, game),
            Either::Second(game) => B::update(&mut bookmarks.1, game),
        }
    }

    fn check(id: GameId, bookmarks: &Self::Bookmarks, setup: &Setup) -> Result<(), SetupError> {
        match has::<A>(id) {
            true => A::check(id, &bookmarks.0, setup),
            false => B::check(id, &bookmarks.1, setup),
        }
    }

    fn new_game<R>(
        id: GameId,
        platform: Platform,
        bookmarks: &Self::Bookmarks,
        take: impl FnOnce(Self::Game) -> R,
    ) -> R {
        match has::<A>(id) {
            true => A::new_game(id, platform, &bookmarks.0, |game| take(Either::First(game))),
            false => B::new_game(id, platform, &bookmarks.1, |game| {
                take(Either::Second(game))
            }),
        }
    }

    fn game(game: &Self::Game) -> &dyn Game {
        match game {
            Either::First(game) => A::game(game),
            Either::Second(game) => B::game(game),
        }
    }

    fn game_mut(game: &mut Self::Game) -> &mut dyn Game {
        match game {
            Either::First(game) => A::game_mut(game),
            Either::Second(game) => B::game_mut(game),
        }
    }

    fn to_set_up(game: &mut Self::Game) -> &mut dyn SetUp {
        match game {
            Either::First(game) => A::to_set_up(game),
            Either::Second(game) => B::to_set_up(game),
        }
    }

    fn store(game: &Self::Game) -> &dyn Store {
        match game {
            Either::First(game) => A::store(game),
            Either::Second(game) => B::store(game),
        }
    }

    fn store_mut(game: &mut Self::Game) -> &mut dyn Store {
        match game {
            Either::First(game) => A::store_mut(game),
            Either::Second(game) => B::store_mut(game),
        }
    }

    fn report<M: SerializeMap>(
        game: &Self::Game,
        records: &Records,
        fields: &mut M,
    ) -> Result<(), M::Error> {
        match game {
            Either::First(game) => A::report(game, records, fields),
            Either::Second(game) => B::report(game, records, fields),
        }
    }

    fn new_demo<R>(
        id: GameId,
        platform: Platform,
        seed: u64,
        take: impl FnOnce(Self::Demo) -> R,
    ) -> R {
        match has::<A>(id) {
            true => A::new_demo(id, platform, seed, |demo| take(Either::First(demo))),
            false => B::new_demo(id, platform, seed, |demo| take(Either::Second(demo))),
        }
    }

    fn demo(demo: &Self::Demo) -> &dyn Demo {
        match demo {
            Either::First(demo) => A::demo(demo),
            Either::Second(demo) => B::demo(demo),
        }
    }

    fn demo_mut(demo: &mut Self::Demo) -> &mut dyn Demo {
        match demo {
            Either::First(demo) => A::demo_mut(demo),
            Either::Second(demo) => B::demo_mut(demo),
        }
    }
}
