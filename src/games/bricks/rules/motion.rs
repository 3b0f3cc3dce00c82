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
pub struct Motion {
    /// A bit for each row that slides left, and for each that slides right. What leaves at one side comes in at
    /// the other.
    pub sliding: [u32; 2],
    /// How far those rows are from their cells.
    pub drift: i8,
    pub sinking: Option<Sinking>,
}

/// The first row comes out from above the court. The rows take each unit in turn, from the lowest up, since a board
/// could not redraw them all in one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sinking {
    pub depth: u8,
    /// How many of the lowest rows are a unit deeper already.
    pub ahead: u8,
}

impl Motion {
    pub fn is_valid(self) -> bool {
        let [left, right] = self.sliding;
        left & right == 0
            && (left | right) >> ROWS == 0
            && (-MOST_DRIFT..MOST_DRIFT).contains(&self.drift)
            && self.sinking.is_none_or(|Sinking { depth, ahead }| {
                i32::from(depth) < SINKING_HEIGHT && usize::from(ahead) < ROWS
            })
    }

    pub const fn is_sinking(self) -> bool {
        self.sinking.is_some()
    }

    /// -1 for a row that slides left, 1 for one that slides right, and otherwise 0.
    pub const fn way(self, row: u8) -> i32 {
        let [left, right] = self.sliding;
        (right as i32 >> row & 1) - (left as i32 >> row & 1)
    }

    /// By the `mark` that a row begins with in a level: `<`, `>`, or `|` if it stands still.
    pub fn set_way(&mut self, row: u8, mark: u8) {
        for (rows, way) in self.sliding.iter_mut().zip(*b"<>") {
            *rows = *rows & !(1 << row) | u32::from(mark == way) << row;
        }
    }

    /// In a sliding row, a part of it may lie beyond a wall, and is then at the other wall.
    pub const fn area(self, cell: Cell) -> Rect {
        let area = cell.area().moved(self.way(cell.row) * self.drift as i32, 0);
        match self.sinking {
            None => area,
            Some(Sinking { depth, ahead }) => Rect {
                y: (cell.row as i32 - 1) * SINKING_HEIGHT
                    + depth as i32
                    + (cell.row + ahead >= ROWS as u8) as i32,
                height: SINKING_HEIGHT,
                ..area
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
        let row = match self.sinking {
            Some(Sinking { depth, .. }) => {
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
        let sinking = [(0, 0), (0, 17), (5, 9), (11, 17)]
            .map(|(depth, ahead)| Some(Sinking { depth, ahead }));
        let drifts = [-8, -1, 0, 7].into_iter().cycle();
        for (sinking, drift) in [None; 4].into_iter().chain(sinking).zip(drifts) {
            let motion = Motion {
                sliding: [0b0110, 0b1001],
                drift,
                sinking,
            };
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
