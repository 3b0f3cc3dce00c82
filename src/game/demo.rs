//! A game that the computer plays for show.

use super::effect::Effects;
use crate::engine::{canvas::Canvas, platform::Platform, rect::Rect, search::SearchBudget};

/// It gets no input and no context, so it cannot touch a save.
pub trait Demo: Sized {
    /// Whether it takes a turn in the launcher's demo.
    const IS_SHOWN: bool = true;

    fn new(platform: &Platform, seed: u64) -> Self;

    /// Says whether play has come to an end, so that the next game may have its turn.
    fn tick(&mut self, budget: SearchBudget, effects: &mut Effects) -> bool;

    /// Gives the place for the line that says that this is a demo.
    fn draw(&self, canvas: &mut Canvas) -> Rect;
}

/// For a game that has none.
impl Demo for () {
    const IS_SHOWN: bool = false;

    fn new(_: &Platform, _: u64) {}

    fn tick(&mut self, _: SearchBudget, _: &mut Effects) -> bool {
        true
    }

    fn draw(&self, _: &mut Canvas) -> Rect {
        Rect::default()
    }
}
