//! Maps the court's units to the screen's pixels, so that the rules need know nothing of the screen.

use super::rules::{BRICK_HEIGHT, BRICK_WIDTH, COLUMNS, COURT, Cell, Field, Motion, ROWS};
use crate::engine::rect::Rect;
use embedded_graphics::geometry::Point;

/// With fewer rows of pixels, a brick and its joint would leave no room for a pattern.
const LEAST_ROW_PITCH: i32 = 3;
/// The built-in levels end here or above, so that their mapping never changes in play.
pub const LEAST_ROWS_OF_BRICKS: u8 = 11;
/// Slopes are in 256ths of a pixel for each unit.
const SLOPE_BITS: u32 = 8;

/// Each cell is a whole number of pixels each way, so all bricks are of one size.
///
/// The court takes the pitch that comes nearest to the rows that it is given, and three at least. Where
/// that makes it too high, the open space under the lowest brick is squeezed into what is left.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Court {
    pub area: Rect,
    /// From one cell to the next, across and down.
    pub pitch: Point,
    /// In units: where the squeezed part begins.
    knee: i32,
    /// Of the squeezed part.
    slope: i32,
}

impl Court {
    /// The pitch of a court that is at most so wide, and about so high.
    pub fn pitch_within(width: i32, height: i32) -> Point {
        Point::new(
            width / COLUMNS as i32,
            ((height * BRICK_HEIGHT + COURT.height / 2) / COURT.height).max(LEAST_ROW_PITCH),
        )
    }

    /// With its top left corner at that of `space`, whose height it keeps within.
    pub fn new(space: Rect, pitch: Point) -> Self {
        let height = (COURT.height * pitch.y + BRICK_HEIGHT / 2) / BRICK_HEIGHT;
        let area = Rect {
            width: pitch.x * COLUMNS as i32,
            height: height.min(space.height),
            ..space
        };
        let whole = Court {
            area,
            pitch,
            knee: i32::MAX,
            slope: 0,
        };
        match height > space.height {
            true => whole.squeezed_below(LEAST_ROWS_OF_BRICKS),
            false => whole,
        }
    }

    /// With room for every brick of `field`.
    pub fn holding(&self, field: &Field) -> Self {
        if self.slope != 0 && field.motion.is_sinking() {
            return self.squeezed_below(0);
        }
        let mut low_rows = (LEAST_ROWS_OF_BRICKS..ROWS as u8)
            .rev()
            .take_while(|_| self.slope != 0);
        let lowest = low_rows.find(|&row| field.row(row).next().is_some());
        lowest.map_or(*self, |row| self.squeezed_below(row + 1))
    }

    pub const fn point(&self, at: Point) -> Point {
        let y = match at.y > self.knee {
            true => {
                self.knee * self.pitch.y / BRICK_HEIGHT
                    + (((at.y - self.knee) * self.slope) >> SLOPE_BITS)
            }
            false => at.y * self.pitch.y / BRICK_HEIGHT,
        };
        Point::new(self.area.x + self.width(at.x), self.area.y + y)
    }

    pub const fn width(&self, units: i32) -> i32 {
        units * self.pitch.x / BRICK_WIDTH
    }

    /// Its size does not depend on its place, so a thing that moves does not waver. It is `least`
    /// pixels high or more.
    pub fn rect(&self, area: Rect, least: i32) -> Rect {
        let (at, height) = (
            self.point(area.top_left()),
            area.height * self.pitch.y / BRICK_HEIGHT,
        );
        let placed = Rect::new(at.x, at.y, self.width(area.width).max(1), height.max(least));
        Rect {
            y: placed.y.min(self.area.bottom() - placed.height),
            ..placed
        }
    }

    /// A pixel short of its cell each way, which leaves the joints.
    pub const fn brick(&self, Cell { column, row }: Cell) -> Rect {
        let Point { x, y } = self.pitch;
        Rect::new(
            self.area.x + column as i32 * x,
            self.area.y + row as i32 * y,
            x - 1,
            y - 1,
        )
    }

    /// As `brick`, for one whose row may be in `motion`.
    pub fn moving_brick(&self, cell: Cell, motion: Motion) -> Rect {
        let area = motion.area(cell);
        let slid = self
            .brick(cell)
            .moved(self.width(area.x - cell.area().x), 0);
        match motion.sinking {
            Some(_) => Rect {
                y: self.point(area.top_left()).y,
                height: self.point(Point::new(0, area.height)).y - self.area.y - 1,
                ..slid
            },
            None => slid,
        }
    }

    /// The side of something round that is so many units wide. It is two pixels at least.
    pub fn side(&self, units: i32) -> i32 {
        let (across, down) = (
            units * self.pitch.x * BRICK_HEIGHT,
            units * self.pitch.y * BRICK_WIDTH,
        );
        let whole = BRICK_WIDTH * BRICK_HEIGHT;
        ((across.min(down) + whole * 5 / 8) / whole).max(2)
    }

    /// The unit under this column of the screen.
    pub const fn unit_at(&self, x: i32) -> i32 {
        ((x - self.area.x) * BRICK_WIDTH + self.pitch.x - 1).div_euclid(self.pitch.x)
    }

    fn squeezed_below(self, rows: u8) -> Self {
        let knee = i32::from(rows) * BRICK_HEIGHT;
        let left = self.area.height - i32::from(rows) * self.pitch.y;
        Court {
            knee,
            slope: (left << SLOPE_BITS) / (COURT.height - knee),
            ..self
        }
    }
}
