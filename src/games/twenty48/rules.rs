//! The grid, and how tiles slide, merge and spawn.

use crate::engine::{input::Direction, random::Random};
use core::ops::RangeInclusive;

pub const SIZES: RangeInclusive<u8> = 2..=10;
pub const SIZE_COUNT: usize = (*SIZES.end() - *SIZES.start() + 1) as usize;
pub const MOST_CELLS: usize = (*SIZES.end() as usize).pow(2);

/// A tile as its power of two; 0 is an empty cell.
pub type Rank = u8;
pub const WINNING_RANK: Rank = 11;
pub const HIGHEST_RANK: Rank = 30;

pub const fn value(rank: Rank) -> u32 {
    if rank == 0 { 0 } else { 1 << rank }
}

/// Cells are numbered row by row, from the top left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(super) size: u8,
    pub(super) ranks: [Rank; MOST_CELLS],
}

/// Where one tile went in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Journey {
    pub from: usize,
    pub to: usize,
    /// Whether it joined the tile that got there first.
    pub merges: bool,
}

impl Grid {
    pub const fn empty(size: u8) -> Self {
        let ranks = [0; MOST_CELLS];
        Grid { size, ranks }
    }

    pub const fn size(&self) -> usize {
        self.size as usize
    }

    pub fn cells(&self) -> &[Rank] {
        &self.ranks[..self.size().pow(2)]
    }

    pub fn cells_mut(&mut self) -> &mut [Rank] {
        let count = self.size().pow(2);
        &mut self.ranks[..count]
    }

    pub fn highest(&self) -> Rank {
        self.cells().iter().copied().max().unwrap_or(0)
    }

    /// The next tile to play for. A grid has room to make a tile of one rank more than it has cells.
    pub fn goal(&self) -> Rank {
        let cells = self.cells().len() as Rank;
        (self.highest() + 1).clamp(WINNING_RANK.min(cells), HIGHEST_RANK.min(cells + 1))
    }

    pub fn has_won(&self) -> bool {
        self.highest() >= WINNING_RANK
    }

    pub fn is_stuck(&self) -> bool {
        Direction::ALL
            .iter()
            .all(|&way| self.slid(way, |_| {}).is_none())
    }

    /// The grid after a move and before the spawn, with the points gained; `None` if nothing moves.
    pub fn slid(&self, toward: Direction, mut watch: impl FnMut(Journey)) -> Option<(Grid, u64)> {
        self.slid_watched(toward, &mut watch)
    }

    /// One copy serves every caller.
    fn slid_watched(
        &self,
        toward: Direction,
        watch: &mut dyn FnMut(Journey),
    ) -> Option<(Grid, u64)> {
        let (mut next, mut points) = (Grid::empty(self.size), 0);
        slide(
            self.cells(),
            next.cells_mut(),
            self.size(),
            toward,
            |journey| {
                if journey.merges {
                    points += u64::from(value(self.ranks[journey.from] + 1));
                }
                watch(journey);
            },
        )
        .then_some((next, points))
    }

    /// Puts a 2, or one time in ten a 4, on an empty cell, and says which.
    pub fn spawn(&mut self, random: &mut Random) -> Option<usize> {
        let mut empty = (0..self.cells().len()).filter(|&cell| self.ranks[cell] == 0);
        let count = empty.clone().count();
        let cell = empty.nth(random.index(count.max(1)))?;
        self.ranks[cell] = if random.one_in(10) { 2 } else { 1 };
        Some(cell)
    }
}

/// Slides the `size` by `size` tiles of `before` into the empty `after`, and says whether any moved.
#[inline(always)] // The search calls it with a constant size, and the loops then unroll.
pub fn slide(
    before: &[Rank],
    after: &mut [Rank],
    size: usize,
    toward: Direction,
    mut watch: impl FnMut(Journey),
) -> bool {
    let (along, across) = if toward.is_horizontal() {
        (1, size)
    } else {
        (size, 1)
    };
    let (wall, step) = match toward.sign() {
        ..0 => (0, along),
        _ => ((size - 1) * along, along.wrapping_neg()),
    };
    let mut moved = false;
    for line in 0..size {
        let mut from = wall + line * across;
        let mut to = from.wrapping_sub(step);
        // The rank of the last tile placed, while that tile can still take a merge.
        let mut open = 0;
        for _ in 0..size {
            let rank = before[from];
            if rank != 0 {
                let merges = rank == open;
                to = if merges { to } else { to.wrapping_add(step) };
                after[to] = rank + Rank::from(merges);
                open = if merges || rank == HIGHEST_RANK {
                    0
                } else {
                    rank
                };
                moved |= to != from;
                watch(Journey { from, to, merges });
            }
            from = from.wrapping_add(step);
        }
    }
    moved
}

#[cfg(test)]
mod tests {
    use super::*;
    use Direction::{Down, Left, Right, Up};

    fn grid<const N: usize>(rows: [[u32; N]; N]) -> Grid {
        let mut grid = Grid::empty(N as u8);
        for (cell, value) in grid.cells_mut().iter_mut().zip(rows.as_flattened()) {
            *cell = value.checked_ilog2().unwrap_or(0) as Rank;
        }
        grid
    }

    fn slide(row: [u32; 4], toward: Direction) -> Option<([u32; 4], u64)> {
        let (next, points) = grid([row, [0; 4], [0; 4], [0; 4]]).slid(toward, |_| {})?;
        Some((
            core::array::from_fn(|cell| value(next.cells()[cell])),
            points,
        ))
    }

    #[test]
    fn a_tile_merges_once_a_move() {
        assert_eq!(slide([2, 2, 4, 0], Left), Some(([4, 4, 0, 0], 4)));
        assert_eq!(slide([4, 2, 2, 0], Left), Some(([4, 4, 0, 0], 4)));
    }

    #[test]
    fn four_equal_tiles_make_two_pairs() {
        assert_eq!(slide([2, 2, 2, 2], Left), Some(([4, 4, 0, 0], 8)));
    }

    #[test]
    fn the_pair_nearest_the_wall_merges_first() {
        assert_eq!(slide([2, 2, 2, 0], Right), Some(([0, 0, 2, 4], 4)));
        assert_eq!(slide([2, 0, 2, 2], Left), Some(([4, 2, 0, 0], 4)));
    }

    #[test]
    fn columns_slide_as_rows_do() {
        let start = grid([[2, 0, 0], [2, 4, 0], [2, 0, 0]]);
        let after = |toward| start.slid(toward, |_| {}).unwrap().0;
        assert_eq!(after(Up), grid([[4, 4, 0], [2, 0, 0], [0, 0, 0]]));
        assert_eq!(after(Down), grid([[0, 0, 0], [2, 0, 0], [4, 4, 0]]));
    }

    #[test]
    fn the_highest_tiles_do_not_merge() {
        let (half, top) = (1 << 29, 1 << 30);
        assert_eq!(
            slide([half, half, 0, 0], Left),
            Some(([top, 0, 0, 0], top.into()))
        );
        assert_eq!(slide([top, top, 0, 0], Left), None);
        assert!(grid([[top; 2]; 2]).is_stuck());
    }

    #[test]
    fn a_full_grid_is_stuck_only_if_no_merge_remains_anywhere() {
        let stuck = grid([[2, 4, 8], [16, 32, 64], [128, 256, 512]]);
        assert!(stuck.is_stuck());
        let across = [0, 1, 3, 4, 6, 7].map(|cell| (cell, cell + 1));
        for (cell, neighbour) in across
            .into_iter()
            .chain((0..6).map(|cell| (cell, cell + 3)))
        {
            let mut grid = stuck.clone();
            grid.ranks[neighbour] = grid.ranks[cell];
            assert!(!grid.is_stuck(), "cells {cell} and {neighbour}");
        }
    }

    #[test]
    fn spawns_are_even_over_the_empty_cells_and_one_in_ten_is_a_four() {
        let mut random = Random::stream(1, "test");
        let (mut per_cell, mut fours) = ([0; 4], 0);
        for _ in 0..30_000 {
            let mut grid = grid([[0, 8], [0, 0]]);
            let cell = grid.spawn(&mut random).unwrap();
            per_cell[cell] += 1;
            fours += i32::from(grid.ranks[cell] == 2);
        }
        assert_eq!(per_cell.map(|count| (count + 500) / 1000), [10, 0, 10, 10]);
        assert!((2800..3200).contains(&fours), "{fours}");
    }
}
