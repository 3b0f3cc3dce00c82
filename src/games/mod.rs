//! The games, and what the arcade asks of each.

pub mod bricks;
pub mod connect4;
mod effect;
mod setup;
pub mod twenty48;

pub use effect::{Effect, Effects, Reply};
pub use setup::{Setup, SetupError};

use crate::engine::{
    canvas::Canvas,
    input::{Action, Held},
    rect::Rect,
    scheduler::Wake,
    widgets::{HintBar, Item, Pick, Topic},
};
use heapless::Vec;
use serde::ser::SerializeMap;

/// What never changes about a game.
pub struct About {
    /// In scripts and in `state`.
    pub name: &'static str,
    pub title: &'static str,
    pub blurb: &'static str,
    /// Draws the launcher's picture.
    pub picture: fn(&mut Canvas, Rect),
    pub help: &'static [Topic],
}

/// A game's own lines in the pause menu.
pub type Options = Vec<Item, 3>;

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

    fn tick(&mut self, held: &Held, effects: &mut Effects);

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

    fn hints(&self) -> HintBar;

    fn draw(&self, canvas: &mut Canvas);

    /// Adds this game's fields to a script's `state`.
    fn report<M: SerializeMap>(&self, fields: &mut M) -> Result<(), M::Error>
    where
        Self: Sized;
}
