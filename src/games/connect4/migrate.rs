//! Turns an older chunk of Connect Four into today's.
//!
//! Each version has added to the end. A save of format 1 stops before the computer, version 1 before the marks
//! and the progress, and version 2 before the rival.

use super::{
    history::History,
    rival::Opponent,
    save::{
        StoredComputer, StoredMarks, StoredPosition, StoredProgress, StoredRound, StoredSession,
    },
};
use crate::game::{Chunk, Decoder, Encoder};

pub const VERSION: u8 = 3;

pub fn to_newest(old: Chunk, encoder: &mut Encoder) -> Option<()> {
    encoder.bytes(old.bytes).ok()?;
    let mut decoder = Decoder::new(old.bytes);
    decoder.read::<StoredRound>()?;
    let history = History::new(decoder.list(|it: StoredPosition| it.into())?);
    decoder.read::<StoredSession>()?;
    let mut computer = StoredComputer::default();
    match decoder.is_at_end() {
        true => encoder.write(&computer).ok()?,
        false => computer = decoder.read()?,
    }
    if old.version == 1 {
        encoder
            .write(&(StoredMarks::default(), StoredProgress::default()))
            .ok()?;
    }
    // The opponent is the rival if its side has moved.
    let has_moved = |side| history.positions().iter().any(|it| it.player == side);
    let rival = computer
        .opponent
        .filter(|&it| has_moved(Opponent::from(it).side));
    encoder.write(&rival).ok()
}
