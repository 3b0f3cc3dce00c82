//! Turns an older chunk of 2048 into today's.
//!
//! Only the lists of moves differ. A save of format 1 has none. In version 1 each has only its count and its
//! bits, and version 2 adds which move is the first that the computer made. A round's standing was a `bool`
//! in version 1, which reads as the first two of today's. Version 3 lacks only the standing for a hint.

use super::{
    rules::{HIGHEST_RANK, value},
    save::{StoredMoves, StoredRound},
};
use crate::game::{Chunk, Decoder, Encoder};

pub const VERSION: u8 = 4;

pub fn to_newest(old: Chunk, encoder: &mut Encoder) -> Option<()> {
    if old.version == 3 {
        return encoder.bytes(old.bytes).ok();
    }
    let mut decoder = Decoder::new(old.bytes);
    let (size, games): (u8, usize) = decoder.read()?;
    let mut rounds = decoder.clone();
    encoder.write(&(size, games)).ok()?;
    (0..games).try_for_each(|_| decoder.copy::<StoredRound>(encoder))?;
    let has_moves = old.version > 1 || !decoder.is_at_end();
    if has_moves {
        decoder.read().filter(|&lists: &usize| lists == games)?;
    }
    encoder.write(&games).ok()?;
    for _ in 0..games {
        let (count, bits) = if has_moves { decoder.read()? } else { (0, 0) };
        let first_helped = if old.version > 1 {
            decoder.read()?
        } else {
            None
        };
        let earlier = moves_to_reach(&rounds.read()?).unwrap_or(0);
        encoder
            .write(&StoredMoves {
                count,
                bits,
                first_helped,
                earlier,
                id: [0; 2],
            })
            .ok()?;
    }
    decoder.is_at_end().then_some(())
}

/// Each move spawned one tile, and each 4 that was spawned is four points that the score lacks. `None` if no
/// game could have led here.
fn moves_to_reach(round: &StoredRound) -> Option<u32> {
    let (mut twos, mut points) = (0, 0);
    for &rank in round
        .cells
        .iter()
        .filter(|rank| (1..=HIGHEST_RANK).contains(rank))
    {
        twos += u64::from(value(rank)) / 2;
        points += u64::from(value(rank)) * u64::from(rank - 1);
    }
    let fours = points.checked_sub(round.score)? / 4;
    twos.checked_sub(fours + 2)?.try_into().ok()
}
