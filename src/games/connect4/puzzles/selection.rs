//! Chooses the puzzles from the solution. Only the build script runs this.

use crate::rules::{Row, Side};
use std::collections::BTreeMap;

/// In the order of play: the mover's moves to win, the row's size, and how many such puzzles.
/// Below 18 pieces there are hardly any deep wins to choose from.
#[rustfmt::skip]
const PLAN: [(u8, u8, usize); 16] = [
    (1, 8, 2), (1, 10, 2), (1, 12, 2), (1, 14, 1), (1, 16, 1),
    (2, 10, 2), (2, 16, 3), (2, 18, 8), (2, 20, 7),
    (3, 16, 6), (3, 18, 6), (3, 20, 6),
    (4, 18, 5), (4, 20, 4),
    (5, 18, 3), (5, 20, 2),
];

/// A row in which green is to move and can force a win.
struct Candidate {
    row: Row,
    depth: u8,
    winning_moves: usize,
}

/// Each puzzle's row, with green to move, and its depth. `lost` is the solution.
pub fn choose(lost: &BTreeMap<u32, u8>) -> Vec<(Row, u8)> {
    let mut by_size = BTreeMap::new();
    let mut chosen = Vec::new();
    for (depth, size, count) in PLAN {
        let all: &Vec<_> = by_size
            .entry(size)
            .or_insert_with(|| candidates(size, lost));
        let with_at_most = |most| -> Vec<_> {
            all.iter()
                .filter(|it| it.depth == depth && it.winning_moves <= most)
                .collect()
        };
        // One way to win, or two where there are too few of those.
        let pool = [1, 2]
            .map(with_at_most)
            .into_iter()
            .find(|pool| pool.len() >= count);
        let pool = pool.expect("the plan asks for no more than there are");
        // Rows that are near in this order look alike, so it takes them far apart.
        chosen.extend(
            (0..count).map(|index| (pool[(2 * index + 1) * pool.len() / (2 * count)].row, depth)),
        );
    }
    // The candidates all lean one way, so every other one is turned round.
    for (row, _) in chosen.iter_mut().step_by(2) {
        *row = row.sides().collect::<Vec<_>>().into_iter().rev().collect();
    }
    chosen
}

/// Of a row and its mirror image, only one.
fn candidates(size: u8, lost: &BTreeMap<u32, u8>) -> Vec<Candidate> {
    let rows = (0..1 << size).map(|bits| Row::from_bits(bits, size));
    let rows = rows.filter(|row| {
        row.is_balanced()
            && row.key(Side::Green) == 1 << size | row.green_bits()
            && row.win(Side::Green).is_none()
    });
    let candidate = |row: Row| {
        let depths = row.moves(Side::Green).filter_map(|play| {
            let next = row.after(play);
            match next.winner(Side::Green) {
                Some(side) => (side == Side::Green).then_some(1),
                None => lost.get(&next.key(Side::Blue)).map(|plies| plies / 2 + 1),
            }
        });
        let depths: Vec<u8> = depths.collect();
        Some(Candidate {
            row,
            depth: *depths.iter().min()?,
            winning_moves: depths.len(),
        })
    };
    rows.filter_map(candidate).collect()
}
