//! The games, and what the arcade asks of each.

pub mod bricks;
pub mod connect4;
mod effect;
mod setup;
pub mod stored;
pub mod twenty48;

pub use effect::{Effect, Effects, Reply};
pub use setup::{Setup, SetupError};

use crate::engine::{
    canvas::Canvas,
    input::{Action, Held},
    rect::Rect,
    scheduler::Wake,
    search::SearchBudget,
    widgets::{HintBar, Item, Pick, Topic},
};
use heapless::Vec;
use serde::ser::SerializeMap;
use stored::Best;

/// What never changes about a game.
pub struct About {
    /// In scripts and in `state`.
    pub name: &'static str,
    pub title: &'static str,
    pub blurb: &'static str,
    /// Draws the launcher's picture.
    pub picture: fn(&mut Canvas, Rect),
    pub help: &'static [Topic],
    /// Whether `Game::store` could have written these bytes.
    pub is_possible: fn(&[u8]) -> bool,
}

/// A game's own lines in the pause menu.
pub type Options = Vec<Item, 5>;

/// What a game or its pause menu asks of the arcade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Pause,
    Resume,
    Restart,
    Leave,
}

/// What it would mean to restart now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restart {
    Impossible,
    Harmless,
    /// The player is asked first.
    Costly,
}

pub trait Game {
    /// Takes what it can use from `setup`.
    fn set_up(&mut self, setup: &Setup) -> Result<(), SetupError>;

    fn act(&mut self, action: Action, effects: &mut Effects) -> Option<Request>;

    /// Whether `action` opens the pause menu, in which case `act` never sees it.
    fn pauses_on(&self, action: Action) -> bool {
        action.is_menu()
    }

    /// Whether letters are text at the moment, and not shortcuts.
    fn wants_text(&self) -> bool {
        false
    }

    fn tick(&mut self, held: &Held, budget: SearchBudget, effects: &mut Effects);

    /// Until then, ticks must change nothing that can be seen.
    fn wake(&self, held: &Held) -> Wake;

    fn hear(&mut self, _reply: Reply) {}

    /// A menu has opened over the game. It gets no ticks until `resume` or `leave`.
    fn suspend(&mut self) {}

    fn resume(&mut self) {}

    fn leave(&mut self) {}

    fn restart_would_be(&self) -> Restart;

    fn restart(&mut self);

    fn options(&self) -> Options;

    /// The player picked this one of the `options`. Choosing also closes the menu.
    fn pick(&mut self, option: usize, pick: Pick, effects: &mut Effects);

    /// Writes all that should outlast this run, and gives its length. Nothing at all asks that
    /// what was stored before be kept.
    fn store(&self, space: &mut [u8]) -> usize;

    /// Takes bytes that have passed `About::is_possible`.
    fn restore(&mut self, stored: &[u8]);

    fn list_bests(&self, _list: &mut dyn FnMut(Best)) {}

    /// Is offered every stored best score, other games' too.
    fn recall_best(&mut self, _best: Best) {}

    /// Whether even a short stall would cost the player something.
    fn is_urgent(&self) -> bool {
        false
    }

    /// Whether the game on screen was set up over an unfinished one, which its first move replaces.
    fn would_replace(&self) -> bool;

    fn hints(&self) -> HintBar;

    /// The line that a warning may cover.
    fn spare_line(&self) -> Rect {
        self.hints().area
    }

    fn draw(&self, canvas: &mut Canvas);

    /// Adds this game's fields to a script's `state`.
    fn report<M: SerializeMap>(&self, fields: &mut M) -> Result<(), M::Error>
    where
        Self: Sized;
}

/// A game that the computer plays for show. It is never stored and gets no input.
pub trait Exhibit {
    /// Comes once, before all else. It is apart from making one to spare a board's stack.
    fn begin_show(&mut self);

    fn step(&mut self, budget: SearchBudget, effects: &mut Effects);

    /// Whether play has come to an end, so that the demo may move on.
    fn is_finished(&self) -> bool;

    fn show(&self, canvas: &mut Canvas);
}
