//! The part of a long list that is in view, with arrows that show where there is more.

use crate::engine::{canvas::Canvas, color::GOLD, input::Direction, rect::Rect};
use core::ops::Range;
use embedded_graphics::geometry::Point;

const ARROW_LENGTH: i32 = 4;

#[derive(Clone, Copy)]
pub struct Scroll {
    first: usize,
    in_view: usize,
    count: usize,
}

impl Scroll {
    /// At the top of `count` items, of which there is `room` for so many.
    pub fn new(count: usize, room: usize) -> Self {
        Scroll {
            first: 0,
            in_view: count.min(room),
            count,
        }
    }

    pub const fn in_view(self) -> Range<usize> {
        self.first..self.first + self.in_view
    }

    /// Moves as little as it must to show the item at `index`.
    pub fn follow(&mut self, index: usize) {
        self.first = self
            .first
            .clamp((index + 1).saturating_sub(self.in_view), index);
    }

    /// The hidden item that a click at `at` asks for: the upper half of the `gutter` goes up, and
    /// the lower half down.
    pub fn item_at(self, at: Point, gutter: Rect) -> Option<usize> {
        let [above, below] = self.neighbours();
        if at.y < gutter.center().y {
            above
        } else {
            below
        }
        .filter(|_| gutter.contains(at))
    }

    pub fn draw(self, canvas: &mut Canvas, gutter: Rect) {
        let ends = [
            (gutter.top_rows(4 * ARROW_LENGTH), Direction::Up),
            (gutter.bottom_rows(4 * ARROW_LENGTH), Direction::Down),
        ];
        for ((end, toward), neighbour) in ends.into_iter().zip(self.neighbours()) {
            if neighbour.is_some() {
                canvas.arrow(end.center(), ARROW_LENGTH, toward, GOLD);
            }
        }
    }

    /// The nearest hidden items, above and below.
    fn neighbours(self) -> [Option<usize>; 2] {
        let Range { start, end } = self.in_view();
        [start.checked_sub(1), (end < self.count).then_some(end)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_moves_only_when_the_cursor_leaves_the_view() {
        let mut scroll = Scroll::new(5, 3);
        let firsts = [2, 3, 4, 2, 1, 4, 0].map(|cursor| {
            scroll.follow(cursor);
            scroll.in_view().start
        });
        assert_eq!(firsts, [0, 1, 2, 2, 1, 2, 0]);
    }

    #[test]
    fn a_click_in_the_gutter_asks_for_the_next_hidden_item() {
        let gutter = Rect::new(100, 0, 8, 50);
        let clicks = |scroll: Scroll| {
            [(104, 5), (104, 45), (50, 45)].map(|at| scroll.item_at(at.into(), gutter))
        };
        let mut long = Scroll::new(5, 3);
        long.follow(3);
        assert_eq!(clicks(long), [Some(0), Some(4), None]);
        assert_eq!(clicks(Scroll::new(3, 3)), [None; 3]);
    }
}
