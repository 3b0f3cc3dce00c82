//! All the games: at most one in memory, or else a demo, and the others at rest.

use super::{
    services::Services,
    shelf::{Key, Shelf},
};
use crate::{
    engine::{platform::Platform, widgets::Notice},
    games::{
        GameId, GameList,
        bricks::workshop::Workshop,
        common::{
            CardFacts, Chunk, Context, Demo, Game, LevelLibrary, Records, Replacement, Setup,
            SetupError, Store, TooLarge, copy,
        },
        lineup::Lineup,
    },
};
use serde::ser::SerializeMap;

enum Active<G: GameList> {
    Nothing,
    Game(GameId, G::Game),
    Demo(GameId, G::Demo),
}

/// What must be known of a game without loading it.
#[derive(Default)]
struct Summary {
    replacement: Option<Replacement>,
    levels_in_use: Option<u64>,
    card_facts: CardFacts,
}

pub struct Games<L: Lineup> {
    platform: Platform,
    active: Active<L::Games>,
    /// While it is open, it takes the place of the active game.
    pub workshop: Workshop,
    shelf: Shelf<<L::Games as GameList>::Room>,
    bookmarks: <L::Games as GameList>::Bookmarks,
    summaries: [Summary; GameId::ALL.len()],
}

impl<L: Lineup> Games<L> {
    #[inline(never)] // So that it is built in its place, and not on the stack.
    pub fn new(platform: Platform, seed: u64) -> Self {
        Games {
            platform,
            summaries: Default::default(),
            bookmarks: L::Games::first_bookmarks(platform, seed),
            active: Active::first(L::SOLE_GAME, platform, seed),
            workshop: Workshop::new(platform),
            shelf: Shelf::new(),
        }
    }

    pub fn active(&self) -> Option<&dyn Game> {
        match &self.active {
            Active::Game(_, game) => self.workshop.shown().or(Some(L::Games::game(game))),
            _ => None,
        }
    }

    pub const fn active_id(&self) -> Option<GameId> {
        match self.active {
            Active::Game(id, _) => Some(id),
            _ => None,
        }
    }

    /// Adds the active game's fields to a script's `state`.
    pub fn report<M: SerializeMap>(
        &self,
        records: &Records,
        fields: &mut M,
    ) -> Result<(), M::Error> {
        match &self.active {
            Active::Game(_, game) => self
                .workshop
                .report(L::Games::game(game), records, fields)
                .unwrap_or_else(|| L::Games::report(game, records, fields)),
            _ => Ok(()),
        }
    }

    /// The active game, with the context for one call to it.
    pub fn borrow<'a>(
        &'a mut self,
        services: &'a mut Services,
        lent: &'a dyn LevelLibrary,
    ) -> Option<(&'a mut dyn Game, Context<'a>)> {
        let (game, workshop, context) = self.with_context(services, lent)?;
        Some((
            workshop.shown_mut().unwrap_or(L::Games::game_mut(game)),
            context,
        ))
    }

    fn with_context<'a>(
        &'a mut self,
        services: &'a mut Services,
        lent: &'a dyn LevelLibrary,
    ) -> Option<(
        &'a mut <L::Games as GameList>::Game,
        &'a mut Workshop,
        Context<'a>,
    )> {
        let Active::Game(id, game) = &mut self.active else {
            return None;
        };
        let context = Context {
            edition: services.edition,
            run_id: services.run_id,
            held: &services.held,
            budget: services.budget,
            effects: &mut services.effects,
            records: &mut services.records,
            notice: &mut services.notice,
            levels: lent,
            replacement: &mut self.summaries[*id as usize].replacement,
            saved: self.shelf.saved_game(*id),
        };
        Some((game, &mut self.workshop, context))
    }

    pub fn demo(&self) -> Option<(GameId, &dyn Demo)> {
        match &self.active {
            Active::Demo(id, demo) if L::HAS_DEMO => Some((*id, L::Games::demo(demo))),
            _ => None,
        }
    }

    pub fn demo_mut(&mut self) -> Option<(GameId, &mut dyn Demo)> {
        match &mut self.active {
            Active::Demo(id, demo) if L::HAS_DEMO => Some((*id, L::Games::demo_mut(demo))),
            _ => None,
        }
    }

    /// Whether the first move of the active game will lose an unfinished one.
    pub fn would_replace(&self) -> bool {
        let replacement = self
            .active_id()
            .and_then(|id| self.summaries[id as usize].replacement.as_ref());
        replacement.is_some_and(|it| it.is_destructive)
    }

    /// The id of the level set that an unfinished game was begun on.
    pub fn levels_in_use(&self) -> Option<u64> {
        GameId::ALL.iter().find_map(|&id| match self.in_memory(id) {
            Some(game) => game.levels_in_use(),
            None => self.summaries[id as usize].levels_in_use,
        })
    }

    /// Of a game that is put away.
    pub const fn card_facts(&self, id: GameId) -> CardFacts {
        self.summaries[id as usize].card_facts
    }

    pub const fn has_overflowed(&self) -> bool {
        self.shelf.has_overflowed()
    }

    pub fn start_demo(&mut self, id: GameId, seed: u64) {
        if L::HAS_DEMO {
            self.put_away();
            L::Games::new_demo(id, self.platform, seed, |demo| {
                self.active = Active::Demo(id, demo)
            });
        }
    }

    /// Makes `id` the active game, as it was left.
    pub fn enter(&mut self, id: GameId, services: &mut Services) {
        self.put_away();
        let (draft, saved) = (
            self.shelf.get(Key::Draft(id)),
            self.shelf.get(Key::Saved(id)),
        );
        self.active.start(id, self.platform, &self.bookmarks);
        self.active.load(draft.or(saved));
        let replacement = &mut self.summaries[id as usize].replacement;
        // A draft has no move in it, so it is the first thing to go when the shelf is full.
        if replacement.take_if(|_| draft.is_none()).is_some() {
            self.active.after_restore(saved, services);
        }
        self.shelf.remove(Key::Draft(id));
    }

    /// Makes `id` the active game, and sets it up. On an error nothing has changed.
    pub fn set_up(
        &mut self,
        id: GameId,
        setup: &Setup,
        services: &mut Services,
    ) -> Result<(), SetupError> {
        if !L::CATALOG.has(id) {
            return Err(SetupError::LeftOut(id.title()));
        }
        if self.active_id() != Some(id) {
            L::Games::check(id, &self.bookmarks, setup)?;
            services.notice = Notice::default();
            self.enter(id, services);
        }
        // If it is about to be covered, this is the game that goes on being saved.
        if self.summaries[id as usize].replacement.is_none() {
            self.shelve(Key::Saved(id));
        }
        if let Some((game, workshop, mut context)) = self.with_context(services, &setup.lent_levels)
        {
            let new = L::Games::to_set_up(game).set_up(setup, &mut context)?;
            *context.replacement = context.replacement.take().or(new);
            workshop.close();
        }
        Ok(())
    }

    /// Suspends the active game and leaves only its chunk and its bookmark, or ends the demo.
    pub fn put_away(&mut self) {
        if let &mut Active::Game(id, ref mut game) = &mut self.active {
            L::Games::game_mut(game).suspend();
            L::Games::update(&mut self.bookmarks, game);
            let summary = &mut self.summaries[id as usize];
            summary.levels_in_use = L::Games::store(game).levels_in_use();
            summary.card_facts = L::Games::store(game).card_facts();
            summary.card_facts.is_waiting |= summary.replacement.is_some();
            let key = if summary.replacement.is_some() {
                Key::Draft(id)
            } else {
                Key::Saved(id)
            };
            self.shelve(key);
        }
        self.workshop.close();
        self.active = Active::Nothing;
    }

    /// Takes up a game's `chunk` of a save. It is encoded afresh, in the newest version.
    pub fn restore(&mut self, id: GameId, chunk: Option<Chunk>, services: &mut Services) {
        self.put_away();
        self.active.start(id, self.platform, &self.bookmarks);
        self.active.load(chunk.or(self.shelf.get(Key::Saved(id))));
        self.active.after_restore(chunk, services);
        self.put_away();
    }

    /// Takes up another copy's `chunk` of a game, and leaves whatever is active in its place. Says whether
    /// the game on screen has left its page.
    #[cfg(feature = "script")]
    pub fn take_up(&mut self, id: GameId, chunk: Chunk, services: &mut Services) -> bool {
        use crate::{arcade::save::Part, games::common::News};
        use core::mem;
        use std::vec;

        let is_shown = self.active_id() == Some(id);
        let shown = (!is_shown).then(|| {
            let workshop = mem::replace(&mut self.workshop, Workshop::new(self.platform));
            let active = mem::replace(&mut self.active, Active::Nothing);
            self.enter(id, services);
            (active, workshop)
        });
        let mut space = vec![0; id.chunk().capacity];
        let length = self.store(id, &mut space).expect("it has its capacity");
        let old = Chunk {
            version: Part::Game(id).version(),
            bytes: &space[..length],
        };
        // The shelf holds only the newest version, so the chunk passes through a game.
        L::Games::new_game(id, self.platform, &self.bookmarks, |mut game| {
            L::Games::store_mut(&mut game).load(chunk);
            let store = |space: &mut [u8]| L::Games::store(&game).store(space);
            self.shelf.put(Key::Saved(id), &store);
        });
        let news = News {
            old,
            new: chunk,
            is_shown,
        };
        let has_left = self
            .with_context(services, &())
            .is_some_and(|(game, _, mut context)| {
                L::Games::store_mut(game).take_up(news, &mut context)
            });
        if let Some(shown) = shown {
            self.put_away();
            (self.active, self.workshop) = shown;
        }
        has_left && is_shown
    }

    /// Keeps the chunks that this build has no use for, if there is room for them.
    pub fn carry(&mut self, write: &dyn Fn(&mut [u8]) -> Result<usize, TooLarge>) {
        self.shelf.put(Key::Unknown, write);
    }

    pub fn carried(&self) -> &[u8] {
        self.shelf
            .get(Key::Unknown)
            .map_or(&[], |chunk| chunk.bytes)
    }

    /// Writes a game's chunk for a save, and gives its length.
    pub fn store(&self, id: GameId, space: &mut [u8]) -> Result<usize, TooLarge> {
        let is_draft = self.summaries[id as usize].replacement.is_some();
        match (self.in_memory(id), self.shelf.get(Key::Saved(id))) {
            (Some(game), _) if !is_draft => game.store(space),
            (_, Some(chunk)) => copy(chunk.bytes, space),
            (_, None) => self.store_unvisited(id, space),
        }
    }

    /// It must equal what a visit that changes nothing would leave, or a merge would see a change.
    #[cold]
    fn store_unvisited(&self, id: GameId, space: &mut [u8]) -> Result<usize, TooLarge> {
        L::Games::new_game(id, self.platform, &self.bookmarks, |game| {
            L::Games::store(&game).store(space)
        })
    }

    fn in_memory(&self, id: GameId) -> Option<&dyn Store> {
        match &self.active {
            Active::Game(active, game) if *active == id => Some(L::Games::store(game)),
            _ => None,
        }
    }

    fn shelve(&mut self, key: Key) {
        if let Active::Game(_, game) = &self.active {
            self.shelf
                .put(key, &|space| L::Games::store(game).store(space));
        }
    }
}

impl<G: GameList> Active<G> {
    #[inline(never)] // So that it is built in its place, and not on the stack.
    fn first(game: Option<GameId>, platform: Platform, seed: u64) -> Self {
        match game {
            Some(id) => G::new_game(id, platform, &G::first_bookmarks(platform, seed), |game| {
                Active::Game(id, game)
            }),
            None => Active::Nothing,
        }
    }

    fn start(&mut self, id: GameId, platform: Platform, bookmarks: &G::Bookmarks) {
        G::new_game(id, platform, bookmarks, |game| {
            *self = Active::Game(id, game)
        });
    }

    fn load(&mut self, chunk: Option<Chunk>) {
        if let (Active::Game(_, game), Some(chunk)) = (self, chunk) {
            G::store_mut(game).load(chunk);
        }
    }

    fn after_restore(&mut self, chunk: Option<Chunk>, services: &mut Services) {
        if let (Active::Game(_, game), Some(chunk)) = (self, chunk) {
            G::store_mut(game).after_restore(chunk, &mut services.records, services.edition);
        }
    }
}
