//! What the arcade asks of each game, as one small trait for each concern.

use super::{
    about::CardFacts,
    chunk::{Chunk, TooLarge},
    context::{Context, Replacement},
    edition::Edition,
    effect::Effects,
    options::AnyOptions,
    records::{OwnRecords, Records},
    setup::{Setup, SetupError},
};
use crate::engine::{
    canvas::Canvas,
    input::{Action, Held},
    platform::Platform,
    rect::Rect,
    scheduler::Wake,
    search::SearchBudget,
    widgets::{HintBar, NoticePlace},
};
use core::any::Any;
use embedded_graphics::{geometry::Point, primitives::Rectangle};
use serde::ser::SerializeMap;

/// A game in play. Whatever has the other traits has this one.
pub trait Game: Controls + Timed + Lifecycle + AnyOptions + Appearance + Any {}

impl<T: Controls + Timed + Lifecycle + AnyOptions + Appearance + Any> Game for T {}

/// What a game or its pause menu asks of the arcade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Pause,
    Resume,
    Restart,
    Leave,
    /// The picker of level sets, to play one.
    PickSet,
    /// The same, to edit one.
    EditSets,
}

/// Asks a host to hide the pointer and to keep it in the window, while it steers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PointerGrab {
    /// Where to put the pointer as the grab begins, so that nothing jumps when it next moves.
    pub home: Point,
    /// Where moving it has an effect. A host that adds up relative motion should keep within this.
    pub area: Rectangle,
}

/// How a game takes input.
pub trait Controls {
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Request>;

    /// Whether `action` opens the pause menu, in which case `act` never sees it.
    fn pauses_on(&self, action: Action) -> bool {
        action.is_menu()
    }

    /// Whether letters are text at the moment, and not shortcuts.
    fn wants_text(&self) -> bool {
        false
    }

    fn pointer_grab(&self) -> Option<PointerGrab> {
        None
    }
}

/// How a game runs, stops and goes on.
pub trait Timed {
    fn tick(&mut self, context: &mut Context);

    /// Until then, ticks must change nothing that can be seen.
    fn wake(&self, held: &Held) -> Wake;

    /// Something has taken the game's place on screen, and it gets no ticks meanwhile.
    fn suspend(&mut self) {}

    /// The pause menu has closed.
    fn resume(&mut self, _context: &mut Context) {}

    /// Whether even a short stall would cost the player something.
    fn is_urgent(&self) -> bool {
        false
    }
}

/// What it would mean to restart now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restart {
    Impossible,
    Harmless,
    /// The player is asked first.
    Costly,
}

/// How a host opens a game. It is apart from [`Game`], so that a build which never does need not link it.
pub trait SetUp {
    /// Takes what it can use from `setup`, and says if that covers an unfinished game.
    /// On an error nothing has changed.
    fn set_up(
        &mut self,
        setup: &Setup,
        context: &mut Context,
    ) -> Result<Option<Replacement>, SetupError>;
}

/// How a game begins again, and is left.
pub trait Lifecycle {
    fn restart_would_be(&self) -> Restart;

    fn restart(&mut self, context: &mut Context);

    /// The player has come from the launcher.
    fn enter(&mut self, _context: &mut Context) {}

    /// The player is leaving for the launcher.
    fn leave(&mut self) {}
}

/// How a game looks.
pub trait Appearance {
    fn draw(&self, canvas: &mut Canvas, records: &Records);

    fn hints(&self) -> HintBar;

    /// The line that a warning may cover, if this page has one.
    fn warning_line(&self) -> Option<Rect>;

    /// Draws a warning of its own, if it has one, on that line.
    fn draw_warning(&self, _canvas: &mut Canvas, _line: Rect) {}

    /// Where a notice hides the least, and never a title.
    fn notice_place(&self, platform: &Platform) -> NoticePlace {
        NoticePlace::foot(platform)
    }
}

/// A game's chunk as another copy of the program has changed it.
#[cfg(feature = "script")]
#[derive(Clone, Copy)]
pub struct News<'a> {
    /// What this copy would save.
    pub old: Chunk<'a>,
    pub new: Chunk<'a>,
    /// Whether the game is the one on screen.
    pub is_shown: bool,
}

/// How a game goes into its chunk of a save, and comes out of it. It is apart from [`Game`], so that a
/// build which never puts a game away does not link it.
pub trait Store {
    /// Writes all that should outlast this run, and gives its length.
    fn store(&self, space: &mut [u8]) -> Result<usize, TooLarge>;

    /// Takes up the game where `chunk` has it. The chunk is valid.
    fn load(&mut self, chunk: Chunk);

    /// Follows `load` when `chunk` comes from a save, and so is not the one that the bookmark was
    /// made with.
    fn after_restore(&mut self, _chunk: Chunk, _records: &mut Records, _edition: Edition) {}

    /// Takes up what another copy of the program has played, and leaves all else as it is. If a new game
    /// covers the saved one, the new one stays, and only its `Replacement` changes. Says whether the
    /// game has left its page, so that a menu over that page must close.
    #[cfg(feature = "script")]
    fn take_up(&mut self, news: News, context: &mut Context) -> bool;

    fn card_facts(&self) -> CardFacts;

    /// The id of the level set that its unfinished game was begun on.
    fn levels_in_use(&self) -> Option<u64> {
        None
    }
}

/// How a game is put away and taken out again. Only one is in memory at a time, and each of the
/// others is just its chunk and its bookmark.
pub trait Persistent: Sized {
    /// The little that is kept until the end of the run but never saved, such as random streams
    /// and cursors.
    type Bookmark;
    /// What the arcade keeps for this game alone.
    type Records: OwnRecords + Default;

    fn first_bookmark(platform: Platform, seed: u64) -> Self::Bookmark;

    fn bookmark(&self) -> Self::Bookmark;

    /// The game as it is with nothing stored. If there is a chunk, `load` follows.
    fn new(platform: Platform, bookmark: &Self::Bookmark) -> Self;

    /// The error that `set_up` would give, found without loading the game.
    fn check(_bookmark: &Self::Bookmark, _setup: &Setup) -> Result<(), SetupError> {
        Ok(())
    }
}

/// How a game shows in a script's `state`.
pub trait Report {
    fn report<M: SerializeMap>(&self, records: &Records, fields: &mut M) -> Result<(), M::Error>;
}

/// A game that the computer plays for show. It is never stored and gets no input.
pub trait Demo {
    fn new(platform: Platform, seed: u64) -> Self
    where
        Self: Sized;

    fn tick(&mut self, budget: SearchBudget, effects: &mut Effects);

    /// Whether play has come to an end, so that the next game may have its turn.
    fn is_finished(&self) -> bool;

    fn draw(&self, canvas: &mut Canvas);

    /// The line that says that this is a demo.
    fn warning_line(&self) -> Rect;
}
