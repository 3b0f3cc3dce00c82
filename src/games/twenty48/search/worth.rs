//! How good a grid looks without searching on: the higher the better.

use super::square::Square;
use crate::games::twenty48::rules::Rank;

const EMPTY_CELL: i32 = 24;
const MERGEABLE_PAIR: i32 = 60;
/// How much worse it is to be stuck than to stay as one is.
pub const STUCK: i32 = 130_000;

/// For each rank: how far out of order it can be, and what it costs to have it unmerged. They grow
/// as its 4th and 3.5th powers, and past 65536 more slowly, so that no sum overflows.
const WEIGHTS: [[i32; 2]; 32] = {
    let mut weights = [[0; 2]; 32];
    let mut rank = 0_i64;
    while rank < 32 {
        let steepness = if rank < 16 { rank } else { 16 };
        let height = 4 * steepness.pow(3) * rank;
        let bulk = 9 * steepness.pow(5).isqrt() * rank / 10;
        weights[rank as usize] = [height as i32, bulk as i32];
        rank += 1;
    }
    weights
};

#[inline(never)]
pub fn worth(square: &impl Square) -> i32 {
    let (size, ranks) = (square.size(), square.ranks());
    let mut total = 0;
    for line in 0..size {
        total += line_worth(ranks, size, line * size, 1) + line_worth(ranks, size, line, size);
    }
    total
}

/// A line is good if it is sorted either way, has room, and has merges waiting.
#[inline(always)]
fn line_worth(ranks: &[Rank], size: usize, first: usize, step: usize) -> i32 {
    let weights = |rank: Rank| WEIGHTS[usize::from(rank) % WEIGHTS.len()];
    let start = weights(ranks[first])[0];
    let (mut total, mut rises, mut last_height, mut last_tile) = (0, 0, start, 0);
    for index in 0..size {
        let rank = ranks[first + index * step];
        let [height, bulk] = weights(rank);
        rises += (height - last_height).max(0);
        last_height = height;
        total += match rank {
            0 => EMPTY_CELL,
            _ if rank == last_tile => MERGEABLE_PAIR - bulk,
            _ => -bulk,
        };
        last_tile = if rank == 0 { last_tile } else { rank };
    }
    let falls = rises - (last_height - start);
    total - rises.min(falls)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(top_row: [Rank; 4]) -> i32 {
        let mut ranks = [0; 16];
        ranks[..4].copy_from_slice(&top_row);
        worth(&ranks)
    }

    #[test]
    fn order_pairs_and_merging_all_pay() {
        assert_eq!(of([5, 4, 3, 1]), of([1, 3, 4, 5]));
        assert!(of([5, 4, 3, 1]) > of([4, 5, 1, 3]));
        assert!(of([5, 3, 3, 1]) > of([5, 3, 1, 3]));
        assert!(of([9, 0, 0, 0]) > of([8, 8, 0, 0]));
    }
}
