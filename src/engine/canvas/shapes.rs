//! The shapes that a canvas offers.

use super::Canvas;
use crate::engine::{color::Color, input::Direction, rect::Rect};
use embedded_graphics::{
    prelude::*,
    primitives::{Circle, ContainsPoint},
};

/// For each radius, how far in the rows of a corner start. Chosen by eye: true arcs look ragged
/// at this size.
const CORNERS: [&[i32]; 5] = [&[], &[1], &[2, 1], &[3, 1, 1], &[4, 2, 1, 1]];

/// Tells apart shapes with the same bounds and colour.
#[derive(Hash)]
enum Shape {
    Rounded(usize),
    Bevelled,
    Disc,
    Arrow(Direction),
    Dim,
    Checker,
}

impl Canvas<'_> {
    pub fn clear(&mut self, color: Color) {
        self.fill(self.platform.screen, color);
    }

    /// Clears the screen but for `hole`, which is about to be covered anyway.
    pub fn fill_around(&mut self, hole: Rect, color: Color) {
        let (above, rest) = self.platform.screen.split_top(hole.y);
        let (beside, below) = rest.split_top(hole.height);
        let (left, right) = (
            beside.left_columns(hole.x),
            beside.split_left(hole.right()).1,
        );
        for area in [above, below, left, right] {
            self.fill(area, color);
        }
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        self.mark(area, (Shape::Rounded(0), color), |strip| {
            strip.fill(area, color);
        });
    }

    /// A filled rectangle with corners of `radius` 0 to 4, or less where there is no room.
    pub fn rounded(&mut self, area: Rect, radius: usize, color: Color) {
        self.mark(area, (Shape::Rounded(radius), color), |strip| {
            let radius = radius.min(area.width.min(area.height) as usize / 2);
            for (row, &indent) in (0..).zip(CORNERS[radius]) {
                let band = area.inset(indent, row);
                strip.fill(band.top_rows(1), color);
                strip.fill(band.bottom_rows(1), color);
            }
            strip.fill(area.inset(0, radius as i32), color);
        });
    }

    /// A rounded rectangle with an outline of one pixel.
    pub fn outlined(&mut self, area: Rect, radius: usize, fill: Color, outline: Color) {
        self.rounded(area, radius, outline);
        self.rounded(area.inset(1, 1), radius.saturating_sub(1), fill);
    }

    /// A block that is lit from the top left.
    pub fn bevelled(&mut self, area: Rect, face: Color, light: Color, shade: Color) {
        self.mark(area, (Shape::Bevelled, face, light, shade), |strip| {
            strip.each_row(area, |at, row| {
                let color = match at.y {
                    y if y == area.y => light,
                    y if y == area.bottom() - 1 => shade,
                    _ => face,
                };
                row.fill(color.into_storage());
                if at.x == area.x && color == face {
                    row[0] = light.into_storage();
                }
                if at.x + row.len() as i32 == area.right() && color == face {
                    row[row.len() - 1] = shade.into_storage();
                }
            });
        });
    }

    /// The circle that fills the square `area`.
    pub fn disc(&mut self, area: Rect, color: Color) {
        self.mark(area, (Shape::Disc, color), |strip| {
            let circle = Circle::new(area.top_left(), area.width as u32);
            // Drawing it whole would work out every row again for every strip.
            for y in strip.bounding_box().rows() {
                let outside = |&indent: &i32| !circle.contains(Point::new(area.x + indent, y));
                let indent = (0..area.width).take_while(outside).count() as i32;
                strip.fill(
                    Rect {
                        y,
                        height: 1,
                        ..area
                    }
                    .inset(indent, 0),
                    color,
                );
            }
        });
    }

    /// A triangle `length` pixels from its base to its tip.
    pub fn arrow(&mut self, center: Point, length: i32, toward: Direction, color: Color) {
        let area = if toward.is_horizontal() {
            Rect::around(center, length, 2 * length - 1)
        } else {
            Rect::around(center, 2 * length - 1, length)
        };
        self.mark(area, (Shape::Arrow(toward), color), |strip| {
            for step in 0..length {
                let slice = match toward {
                    Direction::Up => area.inset(step, 0).bottom_rows(step + 1),
                    Direction::Down => area.inset(step, 0).top_rows(step + 1),
                    Direction::Left => area.inset(0, step).right_columns(step + 1),
                    Direction::Right => area.inset(0, step).left_columns(step + 1),
                };
                strip.fill(slice, color);
            }
        });
    }

    /// Every other pixel, to blend two flat colours.
    pub fn checker(&mut self, area: Rect, color: Color) {
        self.mark(area, (Shape::Checker, color), |strip| {
            strip.each_row(area, |at, row| {
                let pixels = row.iter_mut().skip((at.x + at.y) as usize % 2);
                pixels
                    .step_by(2)
                    .for_each(|pixel| *pixel = color.into_storage());
            });
        });
    }

    /// Halves the brightness of what is already drawn.
    pub fn dim(&mut self, area: Rect) {
        self.mark(area, Shape::Dim, |strip| strip.dim(area));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{canvas::ascii, color::WHITE};

    #[test]
    #[rustfmt::skip]
    fn a_rounded_rectangle() {
        assert_eq!(ascii(7, 5, |canvas| canvas.rounded(Rect::new(0, 0, 7, 5), 2, WHITE)), [
            "..###..",
            ".#####.",
            "#######",
            ".#####.",
            "..###..",
        ]);
    }

    #[test]
    #[rustfmt::skip]
    fn arrows() {
        let picture = ascii(9, 5, |canvas| {
            canvas.arrow(Point::new(1, 2), 3, Direction::Right, WHITE);
            canvas.arrow(Point::new(6, 2), 3, Direction::Up, WHITE);
        });
        assert_eq!(picture, [
            "#........",
            "##....#..",
            "###..###.",
            "##..#####",
            "#........",
        ]);
    }

    #[test]
    fn shapes_are_clipped_to_the_strip_and_empty_ones_draw_nothing() {
        let picture = ascii(3, 2, |canvas| {
            canvas.fill(Rect::new(-5, -5, 7, 6), WHITE);
            canvas.rounded(Rect::new(2, 1, -1, -1), 4, WHITE);
        });
        assert_eq!(picture, ["##.", "..."]);
    }
}
