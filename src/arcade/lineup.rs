//! The types that choose what a build holds.

use super::{
    catalog::{Listing, MOST_CHUNKS, MOST_GAMES},
    list::{Either, GameList, One},
};
use crate::{
    engine::{
        canvas::{FEW_CELLS, Look, MANY_CELLS},
        device::Device,
        metrics::Alphabet,
        platform::{Build, Extras, Platform},
        screen::{Colors, Screen},
        skin,
        widgets::Topic,
    },
    game::{Calendar, ChunkFormat, Game},
};
use bytemuck::Pod;
use core::marker::PhantomData;

/// What an [`Arcade`](crate::Arcade) holds. Each [game](crate::game::Game) is one, and so are the types of [`lineup`](crate::lineup).
pub trait Lineup: Contents {}

impl<L: Contents> Lineup for L {}

/// Every game, with the demo, the computer players, the music and the daily games.
#[derive(Debug)]
pub enum Everything {}

/// The lineup `L`, without the launcher's demo.
#[derive(Debug)]
pub struct WithoutDemo<L>(PhantomData<L>);

/// The lineup `L`, without opponents, hints, puzzles or autoplay. The demo and the daily games need them, and go too.
#[derive(Debug)]
pub struct WithoutComputer<L>(PhantomData<L>);

/// The lineup `L`, without any game's campaign. The daily games need it, and go too.
#[derive(Debug)]
pub struct WithoutCampaign<L>(PhantomData<L>);

/// The lineup `L`, without the daily games or their calendar: for a board that does not know the date.
#[derive(Debug)]
pub struct WithoutDaily<L>(PhantomData<L>);

/// The lineup `L`, without music or its setting. The sound effects stay.
#[derive(Debug)]
pub struct WithoutMusic<L>(PhantomData<L>);

/// The lineup `L`, without the pages of Help in the pause menu.
#[derive(Debug)]
pub struct WithoutHelp<L>(PhantomData<L>);

/// The lineup `L`, with room to follow the changes on a screen of 128x64 and no more.
///
/// A [`Port`](crate::Port) then needs 4 KiB less RAM. A larger screen still shows the same picture,
/// but is sent more pixels for each change.
#[derive(Debug)]
pub struct SmallScreen<L>(PhantomData<L>);

/// One game or several, with nothing left out of them. The games' own module says what `Everything` is.
pub trait Selection: 'static {
    type List: GameList;
    /// Without the daily games.
    type Ordinary: GameList;
    /// One calendar if it has daily games, and otherwise what the `Rest` of the lineup needs.
    type Calendars<Rest: Calendars>: Calendars;
}

/// An array of one calendar, or of none.
pub trait Calendars: AsRef<[Calendar]> + AsMut<[Calendar]> + Default {}

impl Calendars for [Calendar; 0] {}
impl Calendars for [Calendar; 1] {}

impl<G: Game> Selection for G {
    type List = One<G>;
    type Ordinary = One<G>;
    type Calendars<Rest: Calendars> = Rest;
}

impl<A: Selection, B: Selection> Selection for (A, B) {
    type List = Either<A::List, B::List>;
    type Ordinary = Either<A::Ordinary, B::Ordinary>;
    type Calendars<Rest: Calendars> = A::Calendars<B::Calendars<Rest>>;
}

impl<A: Selection, B: Selection, C: Selection> Selection for (A, B, C) {
    type List = <(A, (B, C)) as Selection>::List;
    type Ordinary = <(A, (B, C)) as Selection>::Ordinary;
    type Calendars<Rest: Calendars> = <(A, (B, C)) as Selection>::Calendars<Rest>;
}

pub trait Contents: 'static {
    type Games: GameList;
    /// Without the daily games.
    type Ordinary: GameList;
    type Calendars: Calendars;
    /// A fingerprint for each cell of the screen.
    type Cells: Pod;

    const EXTRAS: Extras = Extras::ALL;

    const HAS_DEMO: bool = Self::EXTRAS.demo && Self::Games::CATALOG.names_and_demos().1;
    const CARDS: usize = Self::Games::CATALOG.cards();
    const HAS_DAILY: bool = Self::CARDS < Self::Games::CATALOG.count;
    /// Without it, the arcade is always in its one game.
    const HAS_LAUNCHER: bool = Self::EXTRAS.demo || Self::Games::CATALOG.count > 1;
    const LISTINGS: &[Option<Listing>; MOST_GAMES] = &Self::Games::CATALOG.listings();
    const HELPS: &[&[Topic]; MOST_GAMES] = &Self::Games::CATALOG.helps();
    const FORMATS: &[Option<ChunkFormat>; MOST_CHUNKS] = &Self::Games::CATALOG.formats();
    const FULL_BUILD: &Build = &Build {
        extras: Self::EXTRAS,
        has_launcher: Self::HAS_LAUNCHER,
        alphabet: match Self::Games::CATALOG.names_and_demos().0 {
            true => Alphabet::Latin1,
            false => Alphabet::Ascii,
        },
        skins: &Self::Games::CATALOG.skins(Colors::Full),
    };
    const MONO_BUILD: &Build = &Build {
        skins: &Self::Games::CATALOG.skins(Colors::Mono),
        ..*Self::FULL_BUILD
    };

    /// Inlined, so that a constant screen links only its own typefaces, theme and skins.
    #[inline(always)]
    fn look(screen: Screen, device: Device) -> Look {
        let build = match screen.colors() {
            Colors::Full => Self::FULL_BUILD,
            Colors::Mono => Self::MONO_BUILD,
        };
        Look {
            platform: Platform::new(screen, device, build),
            skin: skin::of(screen.colors()),
        }
    }

    fn listing(index: usize) -> Option<&'static Listing> {
        Self::LISTINGS
            .iter()
            .flatten()
            .find(|game| game.index == index)
    }

    /// For a daily game's `index`, that of the game on whose card it is. Any other stays as it is.
    fn card_of(index: usize) -> usize {
        let game = Self::listing(index).filter(|_| Self::HAS_DAILY);
        let is_its_card = |it: &&Listing| game.is_some_and(|game| game.about.name == it.about.name);
        let card = Self::LISTINGS.iter().flatten().find(is_its_card);
        card.map_or(index, |card| card.index)
    }

    /// In the launcher's order.
    fn daily_games() -> impl Iterator<Item = &'static Listing> {
        Self::LISTINGS[Self::CARDS..].iter().flatten()
    }

    /// The daily game on the card of the game with this `index`.
    fn daily_of(index: usize) -> Option<&'static Listing> {
        Self::daily_games().find(|daily| Self::card_of(daily.index) == index)
    }

    /// The index of the game `G`, unless it is left out.
    fn index_of<G: Game>() -> Option<usize> {
        const { Self::Games::CATALOG.find(G::ABOUT.tag) }
    }
}

impl<S: Selection> Contents for S {
    type Games = S::List;
    type Ordinary = S::Ordinary;
    type Calendars = S::Calendars<[Calendar; 0]>;
    type Cells = [u32; MANY_CELLS];
}

impl<L: Contents> Contents for SmallScreen<L> {
    type Games = L::Games;
    type Ordinary = L::Ordinary;
    type Calendars = L::Calendars;
    type Cells = [u32; FEW_CELLS];
    const EXTRAS: Extras = L::EXTRAS;
}

impl<L: Contents> Contents for WithoutHelp<L> {
    type Games = L::Games;
    type Ordinary = L::Ordinary;
    type Calendars = L::Calendars;
    type Cells = L::Cells;
    const EXTRAS: Extras = Extras {
        help: false,
        ..L::EXTRAS
    };
}

impl<L: Contents> Contents for WithoutDemo<L> {
    type Games = L::Games;
    type Ordinary = L::Ordinary;
    type Calendars = L::Calendars;
    type Cells = L::Cells;
    const EXTRAS: Extras = Extras {
        demo: false,
        ..L::EXTRAS
    };
}

impl<L: Contents> Contents for WithoutComputer<L> {
    type Games = L::Ordinary;
    type Ordinary = L::Ordinary;
    type Calendars = [Calendar; 0];
    type Cells = L::Cells;
    const EXTRAS: Extras = Extras {
        computer: false,
        demo: false,
        ..L::EXTRAS
    };
}

impl<L: Contents> Contents for WithoutCampaign<L> {
    type Games = L::Ordinary;
    type Ordinary = L::Ordinary;
    type Calendars = [Calendar; 0];
    type Cells = L::Cells;
    const EXTRAS: Extras = Extras {
        campaign: false,
        ..L::EXTRAS
    };
}

impl<L: Contents> Contents for WithoutMusic<L> {
    type Games = L::Games;
    type Ordinary = L::Ordinary;
    type Calendars = L::Calendars;
    type Cells = L::Cells;
    const EXTRAS: Extras = Extras {
        music: false,
        ..L::EXTRAS
    };
}

impl<L: Contents> Contents for WithoutDaily<L> {
    type Games = L::Ordinary;
    type Ordinary = L::Ordinary;
    type Calendars = [Calendar; 0];
    type Cells = L::Cells;
    const EXTRAS: Extras = L::EXTRAS;
}
