//! The one trait that a game implements.

use super::{
    about::About,
    context::{Context, Records},
    event::Event,
    kept::Kept,
    record::Record,
    status::Status,
    stored::Stored,
};
use crate::engine::{canvas::Canvas, scheduler::Wake, widgets::Item};
use serde::ser::SerializeMap;

/// A game that the arcade can hold.
///
/// Only the game on screen is in memory. The arcade saves it when the player leaves, and makes it anew
/// when they come back, so a game that is left and one that is found after a reboot take the same path.
///
/// ```
/// use tricade::{Arcade, Device, Screen, Wake, embedded_graphics::prelude::*, game::*, lineup::Everything};
///
/// /// Any input switches it.
/// struct Lamp(bool);
///
/// impl Game for Lamp {
///     const ABOUT: About = About::new(*b"LAMP", "Lamp", "On and off", |_, _| {});
///     type Saved = bool;
///     type Kept = ();
///
///     fn new(saved: Option<bool>, _: &mut Context<()>) -> Self {
///         Lamp(saved == Some(true))
///     }
///
///     fn update(&mut self, event: Event, _: &mut Context<()>) -> Wake {
///         self.0 ^= matches!(event, Event::Input(_));
///         Wake::Never
///     }
///
///     fn draw(&self, canvas: &mut Canvas, _: Records<()>) {
///         let theme = canvas.theme();
///         let Ok(()) = canvas.clear(if self.0 { theme.accent } else { theme.background });
///     }
///
///     fn save(&self) -> bool {
///         self.0
///     }
/// }
///
/// let arcade = Arcade::<(Lamp, Everything)>::with_lineup(Screen::Wide, Device::Board, 7);
/// ```
pub trait Game: Sized + 'static {
    /// Its names, and its card in the launcher.
    const ABOUT: About;

    /// All that outlasts a reboot: any type that serde can write and read, and that takes 1,024 bytes at most
    /// in postcard's encoding. A save that no longer reads as this type is set aside.
    type Saved: Stored;

    /// What stays in memory while other games are played: a [`TopTen`](super::TopTen), or `()`.
    type Kept: Kept;

    /// The game as it was `saved`, or a new one.
    fn new(saved: Option<Self::Saved>, context: &mut Context<Self::Kept>) -> Self;

    /// Takes one event, and says when the picture next changes by itself. Until then the host may sleep.
    fn update(&mut self, event: Event, context: &mut Context<Self::Kept>) -> Wake;

    /// Draws every pixel of the screen. It is called several times for one frame, and must draw the same each
    /// time: that is how the arcade finds what has changed.
    fn draw(&self, canvas: &mut Canvas, records: Records<Self::Kept>);

    /// What [`new`](Self::new) would need to go on from here.
    fn save(&self) -> Self::Saved;

    /// Changes whatever is unusual in its `status`. It is asked after each event.
    fn status(&self, _status: &mut Status) {}

    /// What the pause menu shows for its [own line](super::Line::Own) with this id, if that is offered now.
    fn menu_item(&self, _id: u8) -> Option<Item> {
        None
    }

    /// It is leaving memory, and moves into `kept` whatever should last until a reboot and no longer.
    fn put_away(&mut self, _kept: &mut Self::Kept) {}

    /// Adds its own fields to the arcade's [state](crate::Arcade::state).
    fn report<M: SerializeMap>(
        &self,
        _records: Records<Self::Kept>,
        _fields: &mut M,
    ) -> Result<(), M::Error> {
        Ok(())
    }

    /// The screen has another size. A game that asks its canvas for the size has nothing to do.
    #[doc(hidden)]
    fn resize(&mut self, _context: &mut Context<Self::Kept>) {}

    /// An unfinished game has been replaced, by one that was set up over it or by another copy's. This
    /// enters it in its own tables as it stood, and gives its line of the ranking.
    #[doc(hidden)]
    fn give_up(_saved: &Self::Saved, _kept: &mut Self::Kept) -> Option<Record> {
        None
    }

    /// What stays when two copies of the program have both changed its save.
    #[doc(hidden)]
    fn merge(_conflict: &Conflict<Self::Saved>, _kept: &mut Self::Kept) -> Resolution<Self::Saved> {
        Resolution::Ours
    }

    /// Takes up what another copy of the program has played. Says whether it has left the page that it was
    /// on, so that a menu over that page must close.
    #[doc(hidden)]
    fn take_up(&mut self, news: News<Self::Saved>, context: &mut Context<Self::Kept>) -> bool {
        *self = Self::new(Some(news.new), context);
        true
    }
}

/// What this copy has, what it had when it last saved, and what another copy has stored since.
#[derive(Clone, Copy)]
pub struct Conflict<T> {
    pub ours: T,
    pub before: Option<T>,
    pub theirs: T,
}

pub enum Resolution<T> {
    Ours,
    Theirs,
    Combined(T),
}

/// A game's save as another copy of the program has changed it.
pub struct News<T> {
    /// What this copy would have saved.
    pub old: T,
    pub new: T,
    /// Whether the game is the one on screen.
    pub is_shown: bool,
}
