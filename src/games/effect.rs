//! What the games ask a host to do, and what the host answers.

use super::{
    bricks::{Ranking, Record},
    twenty48::Board,
};
use crate::engine::recent::Recent;
use heapless::Deque;

/// Work for the host. A host may ignore any of it, and the games go on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// Write this, and a line end, to the console.
    Print(&'static str),
    /// Write this 2048 board to the output file, and answer with [`Reply::BoardSaved`] or
    /// [`Reply::BoardNotSaved`].
    SaveBoard(Board),
    /// Add this finished brick game to the ranking file, and answer with [`Reply::Ranking`] or
    /// [`Reply::ScoreNotSaved`].
    RecordScore(Record),
    /// A life or a level has ended, which is a good moment to [save](crate::Arcade::save).
    Checkpoint,
}

/// How an [`Effect`] went.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Reply<'a> {
    /// The board is in its file.
    BoardSaved,
    /// The board is not in its file, for this reason.
    BoardNotSaved(&'a str),
    /// The ranking file as it is now. Send this at the start too.
    Ranking(&'a Ranking),
    /// The score is not in the ranking file, for this reason.
    ScoreNotSaved(&'a str),
    /// The games in progress cannot be stored, for this reason.
    CannotSave(&'a str),
    /// What was stored could not be used, for this reason, and has been set aside.
    SaveSetAside(&'a str),
}

/// The effects that the host has yet to take. One input or one tick never fills it.
#[derive(Default)]
pub struct Effects(Deque<Effect, 4>);

impl Effects {
    /// Makes room by dropping the oldest, since a host that lets them pile up has no use for them.
    pub fn push(&mut self, effect: Effect) {
        self.0.push_recent(effect);
    }

    pub fn take(&mut self) -> Option<Effect> {
        self.0.pop_front()
    }
}
