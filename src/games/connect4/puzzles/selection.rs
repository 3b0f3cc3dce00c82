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

/// The moves to win on each day, from Monday.
const DAILY_DEPTHS: [u8; 7] = [1, 2, 2, 3, 3, 4, 5];
/// More than a year has.
const DAILY_WEEKS: usize = 53;
/// It has no factor in common with a count of weeks, and so steps through all the rows of one depth.
const DAILY_STRIDE: usize = 23;

/// A row in which green is to move and can force a win.
struct Candidate {
    row: Row,
    depth: u8,
    winning_moves: usize,
}

/// The numbered puzzles and the daily ones. `lost` is the solution.
pub fn choose(lost: &BTreeMap<u32, u8>) -> (Vec<(Row, u8)>, Vec<Row>) {
    let sizes = (8..=20).step_by(2);
    let by_size = sizes.map(|size| (size, candidates(size, lost))).collect();
    let numbered = choose_numbered(&by_size);
    let daily = choose_daily(&by_size, &numbered);
    (numbered, daily)
}

/// Each puzzle's row, with green to move, and its depth.
fn choose_numbered(by_size: &BTreeMap<u8, Vec<Candidate>>) -> Vec<(Row, u8)> {
    let mut chosen = Vec::new();
    for (depth, size, count) in PLAN {
        let all = &by_size[&size];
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
        *row = turned_round(*row);
    }
    chosen
}

/// A row for each day of some weeks, from a Monday, with green to move. Every release must choose the same.
fn choose_daily(by_size: &BTreeMap<u8, Vec<Candidate>>, numbered: &[(Row, u8)]) -> Vec<Row> {
    let is_new = |it: &&Candidate| {
        let key = it.row.key(Side::Green);
        numbered.iter().all(|(row, _)| row.key(Side::Green) != key)
    };
    let mut pools: BTreeMap<u8, Vec<Row>> = BTreeMap::new();
    for days in DAILY_DEPTHS.chunk_by(u8::eq) {
        let (depth, count) = (days[0], days.len() * DAILY_WEEKS);
        // Monday's have one way to win, and there are enough of those in the shorter rows.
        let (longest, most) = if depth == 1 { (16, 1) } else { (20, 2) };
        let all = by_size.range(12..=longest).flat_map(|(_, all)| all);
        let fits = |it: &&Candidate| it.depth == depth && it.winning_moves <= most;
        let pool: Vec<_> = all.filter(fits).filter(is_new).collect();
        assert!(pool.len() >= count, "too few wins in {depth}");
        let spread =
            (0..count).map(|index| pool[index * DAILY_STRIDE % count * pool.len() / count].row);
        pools.insert(depth, spread.collect());
    }
    let days = DAILY_DEPTHS
        .iter()
        .cycle()
        .take(DAILY_DEPTHS.len() * DAILY_WEEKS);
    let rows = days.filter_map(|depth| pools.get_mut(depth)?.pop());
    let turns = [turned_round, |row| row].into_iter().cycle();
    rows.zip(turns).map(|(row, turn)| turn(row)).collect()
}

fn turned_round(row: Row) -> Row {
    row.sides().collect::<Vec<_>>().into_iter().rev().collect()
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
