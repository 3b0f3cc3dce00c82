//! All the games: at most one in memory, or else a demo, and the others at rest.

use super::{
    catalog::MOST_GAMES,
    lineup::{Contents, Lineup},
    list::GameList,
    services::{Call, Services},
    shelf::{Key, Shelf},
};
use crate::{
    engine::{
        canvas::Canvas, platform::Platform, rect::Rect, scheduler::Wake, text::Label, widgets::Item,
    },
    game::{
        Calendar, Context, Cover, Edition, Effects, Encoder, Event, Game, Leaderboard,
        LevelLibrary, Status, TooLarge,
    },
};
use serde::ser::SerializeMap;

type Kept<L> = <<L as Contents>::Games as GameList>::Kept;

enum Active<G: GameList> {
    Nothing,
    Game(G),
    Demo(G::Demo),
}

/// Where a game's chunk comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// It is known to have none. A build that never enters a game in another way links no reader.
    Nothing,
    /// It is as it was put away, if it ever was.
    Shelf,
    /// It has just been put on the shelf, from a save.
    Save,
}

/// What must be known of a game without making it.
#[derive(Clone, Copy, Default)]
struct Summary {
    cover: Option<Cover>,
    /// As it was when the game was put away.
    is_unfinished: bool,
}

pub struct Games<L: Lineup> {
    active: Active<L::Games>,
    /// Of the game that is active, or whose demo is.
    index: u8,
    /// What the active game said after its last event.
    status: Status,
    wake: Wake,
    kept: Kept<L>,
    pub shelf: Shelf<<L::Games as GameList>::Room>,
    summaries: [Summary; MOST_GAMES],
    calendars: L::Calendars,
}

impl<L: Lineup> Games<L> {
    #[inline(never)] // So that it is built in its place, and not on the stack.
    pub fn new(platform: &Platform, seed: u64, edition: Edition) -> Self {
        Games {
            active: Active::Nothing,
            index: 0,
            status: Status::new(platform),
            wake: Wake::Never,
            summaries: Default::default(),
            kept: L::Games::new_kept(platform, seed, edition, L::EXTRAS),
            shelf: Shelf::new(),
            calendars: Default::default(),
        }
    }

    /// Unless the lineup has no daily games.
    pub fn calendar(&self) -> Option<&Calendar> {
        self.calendars.as_ref().first()
    }

    pub fn calendar_mut(&mut self) -> Option<&mut Calendar> {
        self.calendars.as_mut().first_mut()
    }

    /// The active game's index.
    pub fn active(&self) -> Option<usize> {
        self.game().map(|(index, _)| index)
    }

    /// The active game's.
    pub fn status(&self) -> Option<&Status> {
        self.game().map(|_| &self.status)
    }

    /// When the active game's picture next changes by itself.
    pub const fn wake(&self) -> Wake {
        self.wake
    }

    /// Whether the first move of the active game will lose an unfinished one.
    pub fn would_replace(&self) -> bool {
        self.active()
            .is_some_and(|index| self.summaries[index].cover == Some(Cover::Replaces))
    }

    /// Whether a game that is put away has an unfinished one to come back to.
    pub const fn is_waiting(&self, index: usize) -> bool {
        self.summaries[index].is_unfinished || self.summaries[index].cover.is_some()
    }

    pub fn best(&self, index: usize, services: &Services, is_short: bool) -> Option<Label> {
        L::Games::best(index, &self.kept, services, is_short)
    }

    pub fn kept<G: Game>(&self) -> Option<&G::Kept> {
        L::Games::kept::<G>(&self.kept)
    }

    pub fn kept_mut<G: Game>(&mut self) -> Option<&mut G::Kept> {
        L::Games::kept_mut::<G>(&mut self.kept)
    }

    /// The active game, if it is a `G`.
    pub fn playing<G: Game>(&self) -> Option<&G> {
        self.game()?.1.as_any().downcast_ref()
    }

    /// Has `change` work on the active game, if it is a `G`.
    pub fn change<G: Game, R>(
        &mut self,
        services: &mut Services,
        levels: &dyn LevelLibrary,
        change: impl FnOnce(&mut G, &mut Context<G::Kept>) -> R,
    ) -> Option<R> {
        let (game, kept, call) = self.borrow(services, levels)?;
        let mut context = call.context::<G>(L::Games::kept_mut::<G>(kept)?);
        let result = change(game.as_any_mut().downcast_mut()?, &mut context);
        self.send(Event::Refresh, services, levels);
        Some(result)
    }

    /// Gives `event` to the active game, if there is one.
    pub fn send(&mut self, event: Event, services: &mut Services, levels: &dyn LevelLibrary) {
        let mut status = Status::new(&services.platform);
        if let Some((game, kept, call)) = self.borrow(services, levels) {
            let wake = game.update(kept, event, call);
            game.status(&mut status);
            (self.wake, self.status) = (wake, status);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, services: &Services) {
        if let Some((_, game)) = self.game() {
            game.draw(&self.kept, canvas, services);
        }
    }

    pub fn menu_item(&self, id: u8) -> Option<Item> {
        self.game()?.1.menu_item(id)
    }

    #[inline(always)] // So that the page is linked only for a game that has one.
    pub fn top_ten(&self) -> Option<&Leaderboard<u32>> {
        self.game()?.1.top_ten(&self.kept)
    }

    /// Adds the active game's fields to a script's `state`.
    pub fn report<M: SerializeMap>(
        &self,
        services: &Services,
        fields: &mut M,
    ) -> Result<(), M::Error> {
        self.game().map_or(Ok(()), |(_, game)| {
            game.report(&self.kept, services, fields)
        })
    }

    /// Makes a game the active one. None may be active yet.
    pub fn enter(&mut self, index: usize, origin: Origin, services: &mut Services) {
        let (cover, covering) = (&mut self.summaries[index].cover, Key::Covering(index as u8));
        // A game with no move in it is the first thing to go when the shelf is full.
        let is_uncovered = cover
            .take_if(|_| self.shelf.get(covering).is_none())
            .is_some();
        let key = cover.map_or(Key::Saved(index as u8), |_| covering);
        let is_restoring = origin == Origin::Save || is_uncovered;
        let call = Call {
            services,
            levels: &(),
            cover,
            shelf: self.shelf.open_at(key),
            calendar: self.calendars.as_mut().first_mut(),
            is_restoring,
        };
        self.index = index as u8;
        L::Games::make(
            index,
            &mut self.kept,
            call,
            origin == Origin::Nothing,
            |game| self.active = Active::Game(game),
        );
        self.shelf.remove(covering);
        self.send(Event::Refresh, services, &());
    }

    /// Suspends the active game and leaves only its chunk and what is kept for it, or ends the demo.
    pub fn put_away(&mut self, services: &mut Services) {
        self.send(Event::Suspend, services, &());
        if let Active::Game(game) = &mut self.active {
            let summary = &mut self.summaries[usize::from(self.index)];
            summary.is_unfinished = self.status.is_unfinished;
            let key = summary
                .cover
                .map_or(Key::Saved(self.index), |_| Key::Covering(self.index));
            self.shelf.put(key, &|encoder| game.encode(encoder));
            game.put_away(&mut self.kept);
        }
        self.active = Active::Nothing;
    }

    /// Has `work` done with a game as the active one, and leaves whatever is active now as it is.
    #[cfg(feature = "script")]
    pub fn aside(
        &mut self,
        index: usize,
        services: &mut Services,
        work: impl FnOnce(&mut Self, &mut Services),
    ) {
        let shown = (
            core::mem::replace(&mut self.active, Active::Nothing),
            self.index,
        );
        self.enter(index, Origin::Shelf, services);
        work(self, services);
        self.put_away(services);
        (self.active, self.index) = shown;
        self.send(Event::Refresh, services, &());
    }

    /// Writes a game's chunk for a save. One that has never been made has none.
    pub fn encode(&self, index: usize, encoder: &mut Encoder) -> Result<(), TooLarge> {
        match self.game() {
            Some((active, game)) if active == index && self.summaries[index].cover.is_none() => {
                game.encode(encoder)
            }
            _ => encoder.bytes(self.shelf.get(Key::Saved(index as u8)).unwrap_or_default()),
        }
    }

    /// The index of the game whose demo is running.
    pub fn demo(&self) -> Option<usize> {
        match self.active {
            Active::Demo(_) if L::HAS_DEMO => Some(self.index.into()),
            _ => None,
        }
    }

    /// No game may be active.
    pub fn start_demo(&mut self, index: usize, platform: &Platform, seed: u64) {
        if L::HAS_DEMO {
            self.index = index as u8;
            L::Games::make_demo(index, platform, seed, |demo| {
                self.active = Active::Demo(demo)
            });
        }
    }

    /// Says whether its play has come to an end.
    pub fn tick_demo(&mut self, services: &mut Services) -> bool {
        let (Active::Demo(demo), true) = (&mut self.active, L::HAS_DEMO) else {
            return false;
        };
        // Only its sounds reach the host.
        let mut asked = Effects::default();
        let is_finished = L::Games::tick_demo(demo, services.budget, &mut asked);
        services.effects.play(asked.take_sound());
        is_finished
    }

    /// Gives the place for the line that says that it is a demo, if one is running.
    pub fn draw_demo(&self, canvas: &mut Canvas) -> Option<Rect> {
        match &self.active {
            Active::Demo(demo) if L::HAS_DEMO => Some(L::Games::draw_demo(demo, canvas)),
            _ => None,
        }
    }

    fn game(&self) -> Option<(usize, &L::Games)> {
        match &self.active {
            Active::Game(game) => Some((usize::from(self.index), game)),
            _ => None,
        }
    }

    fn borrow<'a>(
        &'a mut self,
        services: &'a mut Services,
        levels: &'a dyn LevelLibrary,
    ) -> Option<(&'a mut L::Games, &'a mut Kept<L>, Call<'a>)> {
        let Active::Game(game) = &mut self.active else {
            return None;
        };
        let call = Call {
            services,
            levels,
            cover: &mut self.summaries[usize::from(self.index)].cover,
            shelf: self.shelf.open_at(Key::Saved(self.index)),
            calendar: self.calendars.as_mut().first_mut(),
            is_restoring: false,
        };
        Some((game, &mut self.kept, call))
    }
}
