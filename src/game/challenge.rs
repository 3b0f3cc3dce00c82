//! What a game implements to have a daily game.

use super::{
    about::About, context::Context, event::Event, kept::Kept, outcome::Outcome, status::Status,
    stored::Stored,
};
use crate::engine::{canvas::Canvas, date::Date, platform::Platform, scheduler::Wake};
use serde::ser::SerializeMap;

/// Which try is being played.
#[derive(Clone, Copy)]
pub struct Occasion {
    pub date: Date,
    pub is_practice: bool,
    /// Of the try that counted, once there is one.
    pub counted: Option<Outcome>,
}

impl Occasion {
    pub const fn title(self) -> &'static str {
        if self.is_practice {
            "Practice"
        } else {
            "Daily"
        }
    }
}

/// One try at a day's game. It must follow from the date alone, in every release.
///
/// The arcade makes a [`Game`](super::Game) of it, and sees to which try counts, the card at its end and the calendar.
/// What is not explained here is as in that trait.
pub trait Challenge: Sized + 'static {
    /// Made by [`About::daily`].
    const ABOUT: About;

    type Saved: Stored;
    type Kept: Kept;

    fn new(date: Date, saved: Option<Self::Saved>, context: &Context<Self::Kept>) -> Self;
    fn update(&mut self, event: Event, context: &mut Context<Self::Kept>) -> Wake;
    fn draw(&self, canvas: &mut Canvas, occasion: Occasion);
    fn save(&self) -> Self::Saved;
    fn status(&self, status: &mut Status, platform: &Platform);
    fn report<M: SerializeMap>(&self, fields: &mut M) -> Result<(), M::Error>;
    fn resize(&mut self, platform: &Platform);

    /// It is 0 until there is anything to come back to, and grows with play.
    fn progress(&self) -> u32;

    /// Whether play itself has brought it to its end.
    fn is_over(&self) -> bool;

    /// What it would count as if it ended now.
    fn outcome(&self) -> Outcome;
}
