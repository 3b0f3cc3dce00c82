//! Turns an older chunk of Connect Four into today's.
//!
//! Up to version 3, each added to the end of one game: a save of format 1 stops before the computer, version 1
//! before the marks and the progress, and version 2 before the rival. None knows of hints, or of a game that waits.

use super::{
    history::REMEMBERED_MOVES,
    rival::Opponent,
    round::Position,
    save::{
        StoredComputer, StoredHelp, StoredMarks, StoredOpponent, StoredPosition, StoredProgress,
        StoredRound, StoredSession,
    },
};
use crate::game::{Chunk, Decoder, Encoder};
use heapless::Vec;

pub const VERSION: u8 = 4;

pub fn to_newest(old: Chunk, encoder: &mut Encoder) -> Option<()> {
    let decoder = &mut Decoder::new(old.bytes);
    decoder.copy::<StoredRound>(encoder)?;
    let history: Vec<StoredPosition, REMEMBERED_MOVES> = decoder.list(|it| it)?;
    encoder.list(history.iter()).ok()?;
    decoder.copy::<StoredSession>(encoder)?;
    let computer: StoredComputer = match decoder.is_at_end() {
        true => StoredComputer::default(),
        false => decoder.read()?,
    };
    let (marks, progress): (StoredMarks, StoredProgress) = match old.version {
        1 => Default::default(),
        _ => decoder.read()?,
    };
    // The opponent is the rival if its side has moved.
    let has_moved = |side| history.iter().any(|&it| Position::from(it).player == side);
    let rival: Option<StoredOpponent> = match old.version {
        ..3 => computer
            .opponent
            .filter(|&it| has_moved(Opponent::from(it).side)),
        _ => decoder.read()?,
    };
    let last_opponent = match marks.numbered {
        Some((_, _, chosen)) => chosen,
        None => computer
            .opponent
            .filter(|_| !computer.is_puzzle)
            .map(|it| it.0),
    };
    let help = StoredHelp {
        unaided: progress.solved,
        ..StoredHelp::default()
    };
    encoder.write(&(computer, marks, rival, false)).ok()?;
    encoder
        .write(&(progress, help, last_opponent, false))
        .ok()?;
    decoder.is_at_end().then_some(())
}
