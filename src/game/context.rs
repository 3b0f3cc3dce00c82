//! What the arcade gives a game to work with, for the length of one call.

use super::{
    bests::Bests,
    calendar::Calendar,
    chunk::{Encoder, TooLarge},
    effect::{Effect, Effects},
    levels::LevelLibrary,
    question::Question,
    ranking::Ranking,
    record::Record,
    stored::Stored,
};
use crate::engine::{
    input::Held, platform::Platform, random::Random, search::SearchBudget, widgets::Notice,
};

/// What a game may change besides itself. `K` is its [`Kept`](super::Game::Kept).
pub struct Context<'a, K> {
    /// What the arcade keeps for this game.
    pub kept: &'a mut K,
    /// Numbers that follow from the arcade's seed alone.
    pub random: &'a mut Random,
    pub(crate) platform: &'a Platform,
    pub(crate) held: &'a Held,
    pub(crate) budget: SearchBudget,
    pub(crate) effects: &'a mut Effects,
    pub(crate) bests: &'a mut Bests,
    pub(crate) ranking: &'a mut Ranking,
    /// Unless the lineup has no daily games.
    pub(crate) calendar: Option<&'a mut Calendar>,
    /// Shown over the game, until it times out or a menu opens.
    pub(crate) notice: &'a mut Notice,
    pub(crate) levels: &'a dyn LevelLibrary,
    pub(crate) request: &'a mut Option<Request>,
    /// Tells this run's games from those of any other.
    pub(crate) run_id: u64,
    /// Whether the game that is being made was saved by an earlier run, and so is not the one that was put away.
    pub(crate) is_restoring: bool,
    /// While a new game covers an unfinished one.
    pub(crate) cover: &'a mut Option<Cover>,
    pub(crate) shelf: &'a mut dyn Shelved,
    /// The game's own [`give_up`](super::Game::give_up), for the bytes that are covered.
    pub(crate) give_up: fn(&[u8], &mut K) -> Option<Record>,
}

/// What a game asks of the arcade, in answer to an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Restart,
    Leave,
    Confirm(&'static Question),
    Calendar,
}

/// What a new game's first move does to the unfinished game that it covers. Until that move, the arcade goes
/// on saving the unfinished one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    /// It is given up, which the screen warns of.
    Replaces,
    /// Nothing is lost that is worth a warning, or the game gives its own.
    Keeps,
}

impl Cover {
    pub const fn replacing(replaces: bool) -> Self {
        if replaces {
            Cover::Replaces
        } else {
            Cover::Keeps
        }
    }
}

/// The game's chunk as it was last put away, or covered.
pub trait Shelved {
    fn get(&self) -> Option<&[u8]>;

    fn put(&mut self, write: &dyn Fn(&mut Encoder) -> Result<(), TooLarge>);
}

impl<K> Context<'_, K> {
    /// Has the arcade put `question` to the player, in answer to an input or to a line of the pause menu.
    pub const fn confirm(&mut self, question: &'static Question) {
        self.ask(Request::Confirm(question));
    }

    /// Whether the first move will cost an unfinished game that this one covers.
    pub(crate) fn would_replace(&self) -> bool {
        *self.cover == Some(Cover::Replaces)
    }

    pub(crate) const fn records(&self) -> Records<'_, K> {
        Records {
            kept: self.kept,
            bests: self.bests,
            ranking: self.ranking,
        }
    }

    pub(crate) const fn ask(&mut self, request: Request) {
        *self.request = Some(request);
    }

    /// Says that a new game is about to cover the `unfinished` one. If one is covered already, that one stays.
    pub(crate) fn cover(&mut self, unfinished: &impl Stored, cover: Cover) {
        if self.cover.is_none() {
            self.shelf.put(&|encoder| unfinished.encode(encoder));
            *self.cover = Some(cover);
        }
    }

    /// The game that is covered, if any is.
    pub(crate) fn covered<S: Stored>(&self) -> Option<S> {
        S::decode(self.cover.and(self.shelf.get())?)
    }

    /// Gives back the game that is covered, which then no longer is.
    pub(crate) fn uncover<S: Stored>(&mut self) -> Option<S> {
        S::decode(self.cover.take().and(self.shelf.get())?)
    }

    /// Says that a move has been made, so that a game which is covered is given up.
    pub(crate) fn commit(&mut self) {
        if self.cover.take() == Some(Cover::Replaces)
            && let Some(bytes) = self.shelf.get()
            && let Some(record) = (self.give_up)(bytes, self.kept)
        {
            self.rank(record);
        }
    }

    /// Adds a game that has ended to the ranking, and has the host add it to its file.
    pub(crate) fn rank(&mut self, record: Record) {
        self.ranking.add(&record);
        self.effects.push(Effect::RecordScore(record));
    }
}

/// What a game may show besides itself. `K` is its [`Kept`](super::Game::Kept).
pub struct Records<'a, K> {
    /// What the arcade keeps for this game.
    pub kept: &'a K,
    pub(crate) bests: &'a Bests,
    pub(crate) ranking: &'a Ranking,
}

impl<'a, K> Records<'a, K> {
    /// With only a `part` of what is kept.
    pub(crate) fn of<P>(&self, part: impl FnOnce(&'a K) -> &'a P) -> Records<'a, P> {
        Records {
            kept: part(self.kept),
            bests: self.bests,
            ranking: self.ranking,
        }
    }
}
