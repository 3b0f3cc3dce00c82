//! What the arcade gives a game to work with, for the length of one call.

use super::{
    chunk::{Chunk, TooLarge},
    edition::Edition,
    effect::{Effect, Effects},
    levels::LevelLibrary,
    mode::Category,
    record::Record,
    records::Records,
};
use crate::engine::{input::Held, search::SearchBudget, widgets::Notice};

/// A game that was set up over an unfinished one. The arcade goes on saving the unfinished game
/// until the new one's first move.
#[derive(Clone, Debug)]
pub struct Replacement {
    /// Whether that move loses the unfinished game, which the screen then warns of.
    pub is_destructive: bool,
    /// The unfinished game's line of the ranking, which that move records.
    pub record: Option<Record>,
    /// Whose top ten that line is for, besides the ranking.
    pub category: Option<Category>,
}

/// Where the arcade keeps the copy of a game that is saved while a new one covers it.
pub trait SavedGame {
    fn get(&self) -> Option<Chunk<'_>>;

    /// `store` writes the game's chunk, and gives its length.
    fn put(&mut self, store: &dyn Fn(&mut [u8]) -> Result<usize, TooLarge>);
}

pub struct Context<'a> {
    pub edition: Edition,
    pub held: &'a Held,
    pub budget: SearchBudget,
    pub effects: &'a mut Effects,
    pub records: &'a mut Records,
    /// Shown over the game, until it times out or a menu opens.
    pub notice: &'a mut Notice,
    pub levels: &'a dyn LevelLibrary,
    pub replacement: &'a mut Option<Replacement>,
    pub saved: &'a mut dyn SavedGame,
    /// Tells this run's games from those of any other.
    pub run_id: u64,
}

impl Context<'_> {
    /// Says that a new game is about to cover the unfinished one that `store` writes. If one is covered
    /// already, that one stays.
    pub fn begin_replacement(&mut self, store: &dyn Fn(&mut [u8]) -> Result<usize, TooLarge>) {
        if self.replacement.is_none() {
            self.saved.put(store);
            *self.replacement = Some(Replacement {
                is_destructive: true,
                record: None,
                category: None,
            });
        }
    }

    /// Says that a move has been made, so that a game which was set up replaces the unfinished one.
    pub fn commit(&mut self) {
        if let Some(Replacement {
            record: Some(record),
            category,
            ..
        }) = self.replacement.take()
        {
            self.record(record, category);
        }
    }

    /// Calls off a replacement that is waiting for its first move, and gives the unfinished game.
    pub fn cancel_replacement(&mut self) -> Option<Chunk<'_>> {
        self.replacement.take().and(self.saved.get())
    }

    /// Adds a finished game to the ranking, and to the top ten of its `category`'s mode.
    pub fn record(&mut self, record: Record, category: Option<Category>) {
        if let Some((records, category)) = self.records.own.bricks_mut().zip(category) {
            records.tens.add(&record, category);
        }
        self.records.ranking.add(&record);
        self.effects.push(Effect::RecordScore(record));
    }
}
