//! What the arcade gives a game to work with, for the length of one call.

use super::{
    chunk::Chunk,
    effect::{Effect, Effects},
    levels::Levels,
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
}

pub struct Context<'a> {
    pub held: &'a Held,
    pub budget: SearchBudget,
    pub effects: &'a mut Effects,
    pub records: &'a mut Records,
    /// Shown over the game, until it times out or a menu opens.
    pub notice: &'a mut Notice,
    pub levels: Levels<'a>,
    pub replacement: &'a mut Option<Replacement>,
    /// This game as it was last put away.
    pub stored: Option<Chunk<'a>>,
}

impl<'a> Context<'a> {
    /// Says that a move has been made, so that a game which was set up replaces the unfinished one.
    pub fn commit(&mut self) {
        if let Some(record) = self.replacement.take().and_then(|it| it.record) {
            self.record(record);
        }
    }

    /// Calls off a replacement that is waiting for its first move, and gives the unfinished game.
    pub fn cancel_replacement(&mut self) -> Option<Chunk<'a>> {
        self.replacement.take().and(self.stored)
    }

    /// Adds a finished game to the ranking.
    pub fn record(&mut self, record: Record) {
        self.records.ranking.add(&record);
        self.effects.push(Effect::RecordScore(record));
    }
}
