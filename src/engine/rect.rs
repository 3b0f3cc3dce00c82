//! Rectangles for layout: signed throughout, so that arithmetic on them needs no casts.

use core::ops::Range;
use embedded_graphics::{
    geometry::{Point, Size},
    primitives::Rectangle,
};

/// Covers `x..right()` and `y..bottom()`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Rect {
            x,
            y,
            width,
            height,
        }
    }

    pub const fn around(center: Point, width: i32, height: i32) -> Self {
        Rect::new(center.x - width / 2, center.y - height / 2, width, height)
    }

    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub const fn top_left(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub const fn center(self) -> Point {
        Point::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    /// The y of each row.
    pub const fn rows(self) -> Range<i32> {
        self.y..self.bottom()
    }

    /// The same columns in the one row at `y`.
    pub const fn row(self, y: i32) -> Rect {
        Rect::new(self.x, y, self.width, 1)
    }

    pub const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    pub const fn contains(self, point: Point) -> bool {
        self.x <= point.x && point.x < self.right() && self.y <= point.y && point.y < self.bottom()
    }

    pub const fn overlaps(self, other: Rect) -> bool {
        self.y < other.bottom()
            && other.y < self.bottom()
            && self.x < other.right()
            && other.x < self.right()
    }

    pub const fn encloses(self, other: Rect) -> bool {
        self.x <= other.x
            && other.right() <= self.right()
            && self.y <= other.y
            && other.bottom() <= self.bottom()
    }

    pub fn intersection(self, other: Rect) -> Rect {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let right = self.right().min(other.right());
        let bottom = self.bottom().min(other.bottom());
        Rect::new(x, y, right - x, bottom - y)
    }

    /// The smallest that covers both.
    pub fn union(self, other: Rect) -> Rect {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Rect::new(
            x,
            y,
            self.right().max(other.right()) - x,
            self.bottom().max(other.bottom()) - y,
        )
    }

    /// Smaller by `x` on the left and the right, and by `y` at the top and the bottom.
    pub const fn inset(self, x: i32, y: i32) -> Rect {
        let (width, height) = (self.width - 2 * x, self.height - 2 * y);
        Rect::new(self.x + x, self.y + y, width, height)
    }

    pub const fn moved(self, x: i32, y: i32) -> Rect {
        Rect::new(self.x + x, self.y + y, self.width, self.height)
    }

    /// Moved as little as it must be to lie in `outer`.
    pub fn kept_within(self, outer: Rect) -> Rect {
        let x = self.x.min(outer.right() - self.width).max(outer.x);
        let y = self.y.min(outer.bottom() - self.height).max(outer.y);
        Rect { x, y, ..self }
    }

    /// Its outermost rows and columns.
    pub const fn sides(self) -> [Rect; 4] {
        [
            self.top_rows(1),
            self.bottom_rows(1),
            self.left_columns(1),
            self.right_columns(1),
        ]
    }

    /// The top `height` rows, and what lies below them.
    pub const fn split_top(self, height: i32) -> (Rect, Rect) {
        let rest = Rect::new(self.x, self.y + height, self.width, self.height - height);
        (Rect { height, ..self }, rest)
    }

    /// The left `width` columns, and what lies to their right.
    pub const fn split_left(self, width: i32) -> (Rect, Rect) {
        let rest = Rect::new(self.x + width, self.y, self.width - width, self.height);
        (Rect { width, ..self }, rest)
    }

    /// All but the last `height` rows.
    pub const fn above(self, height: i32) -> Rect {
        self.top_rows(self.height - height)
    }

    /// All but the first `height` rows.
    pub const fn below(self, height: i32) -> Rect {
        self.split_top(height).1
    }

    pub const fn top_rows(self, height: i32) -> Rect {
        self.split_top(height).0
    }

    pub const fn bottom_rows(self, height: i32) -> Rect {
        self.split_top(self.height - height).1
    }

    pub const fn left_columns(self, width: i32) -> Rect {
        self.split_left(width).0
    }

    pub const fn right_columns(self, width: i32) -> Rect {
        self.split_left(self.width - width).1
    }
}

impl From<Rect> for Rectangle {
    fn from(rect: Rect) -> Self {
        let size = Size::new(rect.width.max(0) as u32, rect.height.max(0) as u32);
        Rectangle::new(rect.top_left(), size)
    }
}

impl From<Rectangle> for Rect {
    fn from(Rectangle { top_left, size }: Rectangle) -> Self {
        let (width, height) = (size.width as i32, size.height as i32);
        Rect::new(top_left.x, top_left.y, width, height)
    }
}
