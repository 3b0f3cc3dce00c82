//! The numbered puzzles, and the daily ones.

mod page;

pub use page::{Outcome, PuzzlePage};

use super::{
    round::Position,
    rules::{Row, Side},
};
use crate::engine::date::Date;

/// Each one's row with green to move, and its depth. `selection.rs` makes it.
static TABLE: [(Row, u8); COUNT] = include!(concat!(env!("OUT_DIR"), "/puzzles.rs"));
pub const COUNT: usize = 60;
/// The same for each day of some weeks, from a Monday, without the depths.
static DAILY: &[Row] = &include!(concat!(env!("OUT_DIR"), "/daily.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    index: u8,
}

impl Puzzle {
    pub fn all() -> impl Iterator<Item = Puzzle> + Clone {
        (0..COUNT as u8).map(|index| Puzzle { index })
    }

    pub fn numbered(number: u32) -> Option<Self> {
        Puzzle::all().nth((number as usize).checked_sub(1)?)
    }

    /// From 1.
    pub const fn number(self) -> u8 {
        self.index + 1
    }

    /// How many of the player's own moves it takes.
    pub fn depth(self) -> u8 {
        TABLE[usize::from(self.index)].1
    }

    /// The player has each colour in turn.
    pub fn position(self) -> Position {
        in_turn(TABLE[usize::from(self.index)].0, self.index.into())
    }
}

pub fn of_the_day(date: Date) -> Position {
    let day = usize::from(date.number());
    in_turn(DAILY[day % DAILY.len()], day / 2)
}

/// Of a `row` in which green is to move. For an even `turn`, the colours are swapped.
fn in_turn(row: Row, turn: usize) -> Position {
    match turn % 2 {
        0 => Position {
            row: row.sides().map(Side::other).collect(),
            player: Side::Blue,
        },
        _ => Position {
            row,
            player: Side::Green,
        },
    }
}

/// A set of puzzles, as a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Solved(pub u64);

impl Solved {
    pub const fn has(self, puzzle: Puzzle) -> bool {
        self.0 >> puzzle.index & 1 == 1
    }

    pub const fn add(&mut self, puzzle: Puzzle) {
        self.0 |= 1 << puzzle.index;
    }

    pub const fn count(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// The first that is unsolved `after` one, round the end. With all solved, it is simply the next.
    pub fn next(self, after: Option<Puzzle>) -> Puzzle {
        let first = Puzzle {
            index: after.map_or(0, |it| it.number() % COUNT as u8),
        };
        let mut in_turn = Puzzle::all().cycle().skip(first.index.into()).take(COUNT);
        in_turn.find(|&puzzle| !self.has(puzzle)).unwrap_or(first)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::connect4::solver::Verdict;
    use std::collections::HashSet;

    #[test]
    fn they_all_differ_and_rise_in_depth_with_few_ways_to_win() {
        let mut keys = HashSet::new();
        for puzzle in Puzzle::all() {
            let position @ Position { row, player } = puzzle.position();
            assert!(row.is_valid() && row.is_balanced() && row.win(player).is_none());
            assert!(keys.insert(row.key(player)), "{puzzle:?}");
            assert!(
                matches!(position.verdict(), Verdict::Win(plies) if plies.div_ceil(2) == puzzle.depth())
            );
            let verdicts = row.moves(player).map(|play| {
                position
                    .after(play)
                    .map_or_else(|ended| ended, |next| next.verdict().earlier())
            });
            assert!(
                verdicts.filter(|verdict| verdict.merit() > 0).count() <= 2,
                "{puzzle:?}"
            );
        }
        let depths: Vec<u8> = Puzzle::all().map(Puzzle::depth).collect();
        assert!(depths.is_sorted());
        assert_eq!(
            [1, 2, 3, 4, 5].map(|depth| depths.iter().filter(|&&it| it == depth).count()),
            [8, 20, 18, 9, 5]
        );
    }

    #[test]
    fn the_daily_ones_grow_through_the_week_and_none_comes_twice_in_a_year_or_is_numbered() {
        let key = |Position { row, player }| row.key(player);
        for year in [2027, 2028, 2060] {
            let mut keys: HashSet<_> = Puzzle::all().map(Puzzle::position).map(key).collect();
            for days in 0..366 {
                let date = Date::new(year, 3, 1).unwrap().plus(days).unwrap();
                let plies = [1, 3, 3, 5, 5, 7, 9][usize::from(date.number() % 7)];
                assert_eq!(of_the_day(date).verdict(), Verdict::Win(plies), "{date}");
                assert!(keys.insert(key(of_the_day(date))), "{date}");
            }
        }
    }

    /// Players on different releases must get the same puzzles.
    #[test]
    fn the_daily_ones_never_change() {
        let bytes = DAILY
            .iter()
            .flat_map(|row| (row.green_bits() | 1 << row.size()).to_le_bytes());
        assert_eq!(
            crate::engine::random::digest(0, &Vec::from_iter(bytes)),
            1_017_509_477_242_681_992
        );
    }

    #[test]
    fn the_next_is_the_first_unsolved_round_the_end() {
        let next = |solved, after| Solved(solved).next(Puzzle::numbered(after)).number();
        assert_eq!(
            [next(0, 0), next(0b011, 0), next(0b100, 2), next(0b001, 60)],
            [1, 3, 4, 2]
        );
        assert_eq!(
            [next((1 << COUNT) - 1, 7), next((1 << COUNT) - 1, 60)],
            [8, 1]
        );
    }
}
