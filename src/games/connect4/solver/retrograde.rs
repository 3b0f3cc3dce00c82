//! Solves the game at every size. Only the build script runs this.

use crate::rules::{Row, SIZES, Side};
use std::collections::BTreeMap;

/// For each unfinished, balanced position that the mover loses: its key, and the plies that the
/// best defence lasts. Sorted by key.
pub fn lost_positions() -> Vec<(u32, u8)> {
    SIZES.step_by(2).flat_map(solve).collect()
}

fn solve(size: u8) -> BTreeMap<u32, u8> {
    let side = |bit: u32| {
        if bit & 1 == 1 {
            Side::Green
        } else {
            Side::Blue
        }
    };
    let mut open: Vec<Row> = (0..1_u32 << size)
        .filter(|bits| 2 * bits.count_ones() == size.into())
        .map(|bits| (0..size).map(|index| side(bits >> index)).collect())
        .filter(|row: &Row| row.win(Side::Blue).is_none())
        .collect();

    // Each pass finds what ends in one ply more than the last, so the depths are exact.
    let (mut won, mut lost) = (BTreeMap::new(), BTreeMap::new());
    for plies in 1.. {
        let wins = |next: Row| match next.winner(Side::Blue) {
            Some(side) => Some(side == Side::Blue),
            None if lost.contains_key(&next.key(Side::Green)) => Some(true),
            None => won.contains_key(&next.key(Side::Green)).then_some(false),
        };
        let mut decided = Vec::new();
        open.retain(|row| {
            let mut results = row.moves(Side::Blue).map(|play| wins(row.after(play)));
            let is_won = results.clone().any(|result| result == Some(true));
            let is_decided = is_won || results.all(|result| result.is_some());
            decided.extend(is_decided.then_some((row.key(Side::Blue), is_won)));
            !is_decided
        });
        if decided.is_empty() {
            break;
        }
        for (key, is_won) in decided {
            if is_won { &mut won } else { &mut lost }.insert(key, plies);
        }
    }
    lost
}
