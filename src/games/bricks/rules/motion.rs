//! Where the rows of bricks are, which need not be where the grid has them.
//!
//! A row moves a unit at a time. Once it is far enough along, its bricks move on to the next cells, so
//! that neighbours in the grid are always neighbours on the court.

use super::{BRICK_HEIGHT, BRICK_WIDTH, COURT, Cell, ROWS};
use crate::engine::rect::Rect;
use embedded_graphics::geometry::Point;

/// Rows that sink are this high, so that the grid reaches down to the paddle.
pub const SINKING_HEIGHT: i32 = 12;
/// A sliding row is never further than this from its cells.
pub const MOST_DRIFT: i8 = BRICK_WIDTH as i8 / 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Motion {
    #[default]
    Still,
    /// What leaves at one side comes in at the other.
    Sliding {
        /// A bit for each row that goes left, and for each that goes right.
        rows: [u16; 2],
        drift: i8,
    },
    /// The first row comes out from above the court. The rows take each unit in turn, from the
    /// lowest up, since a board could not redraw them all in one frame.
    Sinking {
        depth: u8,
        /// How many of the lowest rows are a unit deeper already.
        ahead: u8,
    },
}

impl Motion {
    pub fn is_valid(self) -> bool {
        match self {
            Motion::Still => true,
            Motion::Sliding {
                rows: [left, right],
                drift,
            } => left & right == 0 && (-MOST_DRIFT..MOST_DRIFT).contains(&drift),
            Motion::Sinking { depth, ahead } => {
                i32::from(depth) < SINKING_HEIGHT && usize::from(ahead) < ROWS
            }
        }
    }

    pub const fn is_sinking(self) -> bool {
        matches!(self, Motion::Sinking { .. })
    }

    /// -1 for a row that slides left, 1 for one that slides right, and otherwise 0.
    pub const fn way(self, row: u8) -> i32 {
        match self {
            Motion::Sliding {
                rows: [left, right],
                ..
            } => (right as i32 >> row & 1) - (left as i32 >> row & 1),
            _ => 0,
        }
    }

    /// In a sliding row, a part of it may lie beyond a wall, and is then at the other wall.
    pub const fn area(self, cell: Cell) -> Rect {
        match self {
            Motion::Still => cell.area(),
            Motion::Sliding { drift, .. } => {
                cell.area().moved(self.way(cell.row) * drift as i32, 0)
            }
            Motion::Sinking { depth, ahead } => Rect {
                y: (cell.row as i32 - 1) * SINKING_HEIGHT
                    + depth as i32
                    + (cell.row + ahead >= ROWS as u8) as i32,
                height: SINKING_HEIGHT,
                ..cell.area()
            },
        }
    }

    pub fn cell_at(self, point: Point) -> Option<Cell> {
        if !COURT.contains(point) {
            return None;
        }
        let first = |row: i32| {
            self.area(Cell {
                column: 0,
                row: row as u8,
            })
        };
        let row = match self {
            Motion::Sinking { depth, .. } => {
                let row = (point.y + SINKING_HEIGHT - i32::from(depth)) / SINKING_HEIGHT;
                row - i32::from(row > 0 && point.y < first(row).y)
            }
            _ => point.y / BRICK_HEIGHT,
        };
        let first = first(row);
        let x = match point.x - first.x {
            x @ ..0 => x + COURT.width,
            x if x >= COURT.width => x - COURT.width,
            x => x,
        };
        (row < ROWS as i32 && first.rows().contains(&point.y)).then_some(Cell {
            column: (x / BRICK_WIDTH) as u8,
            row: row as u8,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cell_at_a_point_is_the_one_whose_area_holds_it() {
        let sliding = [-8, -1, 0, 7].map(|drift| Motion::Sliding {
            rows: [0b0110, 0b1001],
            drift,
        });
        let sinking = [(0, 0), (0, 17), (5, 9), (11, 17)]
            .map(|(depth, ahead)| Motion::Sinking { depth, ahead });
        for motion in sliding.into_iter().chain(sinking).chain([Motion::Still]) {
            for (x, y) in (0..COURT.width)
                .step_by(3)
                .flat_map(|x| COURT.rows().map(move |y| (x, y)))
            {
                let holds = |&cell: &Cell| {
                    [-1, 0, 1].iter().any(|lap| {
                        motion
                            .area(cell)
                            .contains(Point::new(x + lap * COURT.width, y))
                    })
                };
                assert_eq!(
                    motion.cell_at(Point::new(x, y)),
                    Cell::all().find(holds),
                    "{motion:?} at {x}, {y}"
                );
            }
        }
    }
}
