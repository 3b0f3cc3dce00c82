//! All the games: at most one in memory, or else a demo, and the others at rest.

use super::{
    services::Services,
    shelf::{Key, Shelf},
};
use crate::{
    engine::{platform::Platform, widgets::Notice},
    games::{
        AnyDemo, AnyGame, Bookmarks, GameId,
        common::{
            Chunk, Context, Game, LevelLibrary, Levels, Replacement, Setup, SetupError, TooLarge,
            copy,
        },
    },
};

#[allow(clippy::large_enum_variant, reason = "there is no heap to box one on")]
enum Active {
    Nothing,
    Game(AnyGame),
    Demo(AnyDemo),
}

/// What must be known of a game without loading it.
#[derive(Default)]
struct Summary {
    replacement: Option<Replacement>,
    levels_in_use: Option<u64>,
}

pub struct Games {
    platform: Platform,
    active: Active,
    shelf: Shelf,
    bookmarks: Bookmarks,
    summaries: [Summary; GameId::ALL.len()],
}

impl Games {
    pub fn new(platform: Platform, seed: u64) -> Self {
        Games {
            platform,
            active: Active::Nothing,
            shelf: Shelf::new(),
            bookmarks: Bookmarks::new(platform, seed),
            summaries: core::array::from_fn(|_| Summary::default()),
        }
    }

    pub const fn active(&self) -> Option<&AnyGame> {
        match &self.active {
            Active::Game(game) => Some(game),
            _ => None,
        }
    }

    pub fn active_id(&self) -> Option<GameId> {
        self.active().map(AnyGame::id)
    }

    /// The active game, with the context for one call to it.
    pub fn borrow<'a>(
        &'a mut self,
        services: &'a mut Services,
        lent: &'a dyn LevelLibrary,
    ) -> Option<(&'a mut dyn Game, Context<'a>)> {
        let Active::Game(game) = &mut self.active else {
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
            levels: Levels {
                kept: &mut services.levels,
                lent,
            },
            replacement: &mut self.summaries[game.id() as usize].replacement,
            saved: self.shelf.saved_game(game.id()),
        };
        Some((game.get_mut(), context))
    }

    pub const fn demo(&self) -> Option<&AnyDemo> {
        match &self.active {
            Active::Demo(demo) => Some(demo),
            _ => None,
        }
    }

    pub const fn demo_mut(&mut self) -> Option<&mut AnyDemo> {
        match &mut self.active {
            Active::Demo(demo) => Some(demo),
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
        GameId::ALL.iter().find_map(|&id| match self.active() {
            Some(game) if game.id() == id => game.get().levels_in_use(),
            _ => self.summaries[id as usize].levels_in_use,
        })
    }

    pub const fn has_overflowed(&self) -> bool {
        self.shelf.has_overflowed()
    }

    pub fn start_demo(&mut self, id: GameId, seed: u64) {
        self.put_away();
        self.active = Active::Demo(AnyDemo::new(id, self.platform, seed));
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
        if self.active_id() != Some(id) {
            self.bookmarks.check(id, setup)?;
            services.notice = Notice::default();
            self.enter(id, services);
        }
        // If it is about to be covered, this is the game that goes on being saved.
        if self.summaries[id as usize].replacement.is_none() {
            self.shelve(Key::Saved(id));
        }
        if let Some((game, mut context)) = self.borrow(services, &setup.lent_levels) {
            let new = game.set_up(setup, &mut context)?;
            *context.replacement = context.replacement.take().or(new);
        }
        Ok(())
    }

    /// Suspends the active game and leaves only its chunk and its bookmark, or ends the demo.
    pub fn put_away(&mut self) {
        if let Active::Game(game) = &mut self.active {
            game.get_mut().suspend();
            self.bookmarks.update(game);
            let (id, summary) = (game.id(), &mut self.summaries[game.id() as usize]);
            summary.levels_in_use = game.get().levels_in_use();
            let key = if summary.replacement.is_some() {
                Key::Draft(id)
            } else {
                Key::Saved(id)
            };
            self.shelve(key);
        }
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

    /// Keeps the chunks that this release does not know, if there is room for them.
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
        match (self.active(), self.shelf.get(Key::Saved(id))) {
            (Some(game), _) if game.id() == id && !is_draft => game.get().store(space),
            (_, Some(chunk)) => copy(chunk.bytes, space),
            (_, None) => self.store_unvisited(id, space),
        }
    }

    /// It must equal what a visit that changes nothing would leave, or a merge would see a change.
    #[cold]
    fn store_unvisited(&self, id: GameId, space: &mut [u8]) -> Result<usize, TooLarge> {
        AnyGame::new(id, self.platform, &self.bookmarks)
            .get()
            .store(space)
    }

    fn shelve(&mut self, key: Key) {
        if let Active::Game(game) = &self.active {
            self.shelf.put(key, &|space| game.get().store(space));
        }
    }
}

impl Active {
    #[inline(never)] // The new game passes through the stack, and must be off it before a chunk is read.
    fn start(&mut self, id: GameId, platform: Platform, bookmarks: &Bookmarks) {
        *self = Active::Game(AnyGame::new(id, platform, bookmarks));
    }

    fn load(&mut self, chunk: Option<Chunk>) {
        if let (Active::Game(game), Some(chunk)) = (self, chunk) {
            game.get_mut().load(chunk);
        }
    }

    fn after_restore(&mut self, chunk: Option<Chunk>, services: &mut Services) {
        if let (Active::Game(game), Some(chunk)) = (self, chunk) {
            game.get_mut()
                .after_restore(chunk, &mut services.records, services.edition);
        }
    }
}
