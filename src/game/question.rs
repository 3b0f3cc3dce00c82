//! What the player is asked before something that cannot be undone.

use super::event::Event;

/// A game's [question](super::Context::confirm). Its first answer is the harmless one, so that two stray keys do
/// no more harm than one.
#[derive(Debug, PartialEq, Eq)]
pub struct Question {
    /// In large letters, of which the smallest screen holds about 16.
    pub title: &'static str,
    /// What would be lost, in about 26 letters.
    pub note: &'static str,
    /// The words for no, and for yes.
    pub answers: [&'static str; 2],
    /// What the game gets on a yes.
    pub event: Event,
}

impl Question {
    /// Before a [costly](super::Restart::Costly) restart.
    pub(crate) const NEW_GAME: Question = Question {
        title: "New game?",
        note: "This game will be lost.",
        answers: ["No, keep playing", "Yes, start again"],
        event: Event::Restart,
    };
}
