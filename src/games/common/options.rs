//! A game's own lines in the pause menu.

use super::{context::Context, edition::Edition};
use crate::engine::widgets::{Item, Pick};
use heapless::Vec;

const MOST_LINES: usize = 5;

/// What each line means, and how it looks.
pub type Lines<Line> = Vec<(Line, Item), MOST_LINES>;

/// What decides a game's lines, besides the game.
#[derive(Clone, Copy)]
pub struct Offer {
    pub edition: Edition,
    /// Whether W, A, S and D are directions, so that the menu must offer what those keys did.
    pub has_wasd: bool,
}

pub trait Options {
    /// An enum of the lines that this game can offer.
    type Line: Copy;

    /// The lines that it offers now. Those that are [added](Item::added) come last, and go after Help.
    fn lines(&self, offer: Offer) -> Lines<Self::Line>;

    /// The player has picked `line`. Choosing one also closes the menu, and stepping does not.
    fn pick(&mut self, line: Self::Line, pick: Pick, context: &mut Context);
}

/// [`Options`] as the pause menu sees them, which knows no game's enum.
pub trait AnyOptions {
    fn items(&self, offer: Offer) -> Vec<Item, MOST_LINES>;

    /// Picks the one of `items` that is at `position`.
    fn pick_item(&mut self, offer: Offer, position: usize, pick: Pick, context: &mut Context);
}

impl<T: Options> AnyOptions for T {
    fn items(&self, offer: Offer) -> Vec<Item, MOST_LINES> {
        self.lines(offer)
            .into_iter()
            .map(|(_, item)| item)
            .collect()
    }

    fn pick_item(&mut self, offer: Offer, position: usize, pick: Pick, context: &mut Context) {
        if let Some(&(line, _)) = self.lines(offer).get(position) {
            self.pick(line, pick, context);
        }
    }
}
