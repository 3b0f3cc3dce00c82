//! The grid that bricks stand in.

use crate::engine::rect::Rect;

pub const COLUMNS: usize = 14;
pub const ROWS: usize = 18;
pub const BRICK_WIDTH: i32 = 16;
pub const BRICK_HEIGHT: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub column: u8,
    pub row: u8,
}

impl Cell {
    /// Row by row.
    pub fn all() -> impl Iterator<Item = Cell> {
        (0..ROWS as u8).flat_map(|row| (0..COLUMNS as u8).map(move |column| Cell { column, row }))
    }

    /// Where it is while its row stands still.
    pub const fn area(self) -> Rect {
        let (x, y) = (
            self.column as i32 * BRICK_WIDTH,
            self.row as i32 * BRICK_HEIGHT,
        );
        Rect::new(x, y, BRICK_WIDTH, BRICK_HEIGHT)
    }
}

/// A bit for each cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet(pub [u16; ROWS]);

impl CellSet {
    pub fn around(cell: Cell) -> Self {
        let mut set = CellSet::default();
        set.insert_neighbours(cell);
        set
    }

    pub fn is_valid(&self) -> bool {
        self.0.iter().all(|bits| bits >> COLUMNS == 0)
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[usize::from(cell.row)] |= 1 << cell.column;
    }

    pub fn insert_neighbours(&mut self, cell: Cell) {
        let around =
            |middle: u8, count: usize| middle.saturating_sub(1)..(middle + 2).min(count as u8);
        for row in around(cell.row, ROWS) {
            let cells = around(cell.column, COLUMNS).map(|column| Cell { column, row });
            cells
                .filter(|&other| other != cell)
                .for_each(|other| self.insert(other));
        }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[usize::from(cell.row)] >> cell.column & 1 == 1
    }

    /// Moves a row's cells this many columns to the right, round the end.
    pub fn rotate(&mut self, row: usize, columns: usize) {
        let bits = u32::from(self.0[row]) << columns;
        self.0[row] = ((bits | bits >> COLUMNS) % (1 << COLUMNS)) as u16;
    }

    pub fn for_each(self, visit: &mut dyn FnMut(Cell)) {
        for (row, mut bits) in (0..).zip(self.0) {
            while bits != 0 {
                let column = bits.trailing_zeros() as u8;
                bits &= bits - 1;
                visit(Cell { column, row });
            }
        }
    }
}
