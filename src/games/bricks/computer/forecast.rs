//! Where a ball will go, judged as a player judges it: by straight lines and the side walls.

use crate::{
    engine::fixed::Fixed,
    games::bricks::rules::{Ball, COURT, Cell, Field, Heading, ROWS},
};
use embedded_graphics::geometry::Point;

/// How far across a ball goes for each pixel up or down.
pub fn slope(heading: Heading) -> Fixed {
    let (across, down) = heading.travel(Fixed::whole(1));
    Fixed::ratio((across * 1000).round(), (down * 1000).round().abs())
}

/// Where a ball's centre is, if but for the side walls it would be at `x`.
pub const fn folded(mut x: i32) -> i32 {
    let (left, right) = (Ball::SIZE / 2, COURT.width - Ball::SIZE / 2);
    while x < left || x > right {
        x = 2 * if x < left { left } else { right } - x;
    }
    x
}

/// Whether the first brick on a rising ball's way is one that it can break.
pub fn meets_a_target(field: &Field, from: Point, heading: Heading) -> bool {
    let slope = slope(heading);
    let mut bricks = (0..ROWS as u8).rev().filter_map(|row| {
        let y = Cell { column: 0, row }.area().bottom() - 1;
        let x = folded(from.x + (slope * (from.y - y)).round());
        field.get(Cell::at(Point::new(x, y))?)
    });
    bricks.next().is_some_and(|brick| brick.kind.is_breakable())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_folds_at_each_wall() {
        assert_eq!([100, -7, 231, 449].map(folded), [100, 13, 211, 13]);
        assert_eq!((slope(Heading::new(-45, true)) * 100).round(), -100);
    }
}
