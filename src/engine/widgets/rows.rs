//! Where the items of a list are, and which part of a long one is in view.

use crate::engine::{
    canvas::Canvas,
    input::{Action, Direction},
    metrics::Length,
    platform::Platform,
    rect::Rect,
    theme::Surface,
};
use core::ops::Range;
use embedded_graphics::geometry::Point;

/// Beside a list that scrolls, for its arrows.
const GUTTER: Length = Length([7, 7, 12, 18]);
const TOUCH_GUTTER: Length = Length([0, 0, 24, 32]);
const ARROW_LENGTH: Length = Length([3, 3, 4, 6]);

#[derive(Clone, Copy)]
pub struct Rows {
    /// The first that is in view.
    pub first: Rect,
    /// From one to the next: down, or to the right.
    pub step: Point,
    pub count: usize,
    /// How many are in view.
    pub room: usize,
    /// Where the arrows for going back and on are, if it scrolls.
    pub ends: [Rect; 2],
}

impl Rows {
    /// From the top of `area`. If they do not all fit, they leave a gutter on the right.
    pub fn column(area: Rect, height: i32, pitch: i32, count: usize, platform: &Platform) -> Self {
        let room = count.min(((area.height - height) / pitch + 1) as usize);
        let gutter = match platform.device.has_touch() {
            _ if room == count => 0,
            true => platform.px(TOUCH_GUTTER),
            false => platform.px(GUTTER),
        };
        let span = area.top_rows((room as i32 - 1) * pitch + height);
        let (list, gutter) = span.split_left(area.width - gutter);
        Rows {
            first: list.top_rows(height),
            step: Point::new(0, pitch),
            count,
            room,
            ends: gutter.split_top(gutter.height / 2).into(),
        }
    }

    /// The one that is this far into the view.
    pub const fn slot(&self, position: usize) -> Rect {
        self.first
            .moved(self.step.x * position as i32, self.step.y * position as i32)
    }
}

/// How far a list has scrolled.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scroll {
    first: usize,
}

impl Scroll {
    /// The list may have become shorter since it scrolled.
    pub fn in_view(self, rows: &Rows) -> Range<usize> {
        let first = self.first.min(rows.count - rows.room);
        first..first + rows.room
    }

    /// Each item that is in view, with its place.
    pub fn items(self, rows: &Rows) -> impl Iterator<Item = (usize, Rect)> {
        let slots = (0..rows.room).map(|position| rows.slot(position));
        self.in_view(rows).zip(slots)
    }

    pub fn item_at(self, at: Point, rows: &Rows) -> Option<(usize, Rect)> {
        self.items(rows).find(|(_, area)| area.contains(at))
    }

    /// Moves as little as it must to show the item at `index`.
    pub fn follow(&mut self, index: usize, rows: &Rows) {
        let least = (index + 1).saturating_sub(rows.room.max(1));
        self.first = self.in_view(rows).start.clamp(least, index);
    }

    pub fn move_by(&mut self, items: i32, rows: &Rows) {
        self.first = self
            .in_view(rows)
            .start
            .saturating_add_signed(items as isize);
        self.first = self.in_view(rows).start;
    }

    /// With three buttons, Left and Right scroll a page at a time. Says whether it moved: at an end they are free
    /// to turn to another list.
    pub fn leaf(&mut self, action: Action, rows: &Rows, platform: &Platform) -> bool {
        let before = self.in_view(rows).start;
        self.move_by(
            action.only_way(platform.device).unwrap_or(0) * rows.room as i32,
            rows,
        );
        self.first != before
    }

    /// Follows a click on an arrow, a swipe, the wheel, Page Up or Page Down. Says whether `action` was one of those.
    pub fn act(&mut self, action: Action, rows: &Rows) -> bool {
        let items = match action {
            _ if rows.room == rows.count => return false,
            Action::Click(at) if rows.ends[0].contains(at) => -(rows.room as i32),
            Action::Click(at) if rows.ends[1].contains(at) => rows.room as i32,
            Action::Swipe { from, last, to } => {
                let pitch = rows.step.x + rows.step.y;
                // The first item goes by at half its pitch, so that the list answers early.
                let passed = |at: Point| (2 * (at.y - from.y) + pitch).div_euclid(2 * pitch);
                passed(last) - passed(to)
            }
            _ => match action.scrolls(rows.room as i32) {
                Some(items) => items,
                None => return false,
            },
        };
        self.move_by(items, rows);
        true
    }

    /// An arrow at each end that has more beyond it.
    pub fn draw(self, canvas: &mut Canvas, rows: &Rows) {
        let (platform, in_view) = (canvas.platform, self.in_view(rows));
        if in_view.len() == rows.count {
            return;
        }
        let length = platform.px(ARROW_LENGTH);
        let [back, on] = rows.ends;
        let ends = match rows.step.y {
            0 => [(back, back, Direction::Left), (on, on, Direction::Right)],
            pitch => [
                (back, back.top_rows(pitch.min(back.height)), Direction::Up),
                (on, on.bottom_rows(pitch.min(on.height)), Direction::Down),
            ],
        };
        for ((end, tip, toward), has_more) in ends
            .into_iter()
            .zip([in_view.start > 0, in_view.end < rows.count])
        {
            if has_more && platform.device.has_touch() {
                canvas.surface(end.inset(1, 1).split_left(1).1, 3, Surface::Button);
                canvas.arrow(end.center(), length + 2, toward, platform.theme.accent);
                canvas.control(end);
            } else if has_more {
                canvas.arrow(tip.center(), length, toward, platform.theme.accent);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With room for three, and a gutter from x = 88.
    fn rows(count: usize) -> Rows {
        Rows::column(Rect::new(0, 0, 100, 60), 18, 20, count, &Platform::PLAIN)
    }

    #[test]
    fn it_moves_only_when_the_cursor_leaves_the_view() {
        let mut scroll = Scroll::default();
        let firsts = [2, 3, 4, 2, 1, 4, 0].map(|cursor| {
            scroll.follow(cursor, &rows(5));
            scroll.in_view(&rows(5)).start
        });
        assert_eq!(firsts, [0, 1, 2, 2, 1, 2, 0]);
    }

    #[test]
    fn a_click_in_the_gutter_turns_a_page_as_far_as_the_list_goes() {
        let mut scroll = Scroll::default();
        let firsts = [(95, 50), (95, 50), (50, 5), (95, 5), (95, 5)].map(|at| {
            scroll.act(Action::Click(at.into()), &rows(8));
            scroll.in_view(&rows(8)).start
        });
        assert_eq!(firsts, [3, 5, 5, 2, 0]);
        assert!(
            !scroll.act(Action::Click((95, 50).into()), &rows(3)),
            "a short list has no gutter"
        );
    }

    #[test]
    fn the_list_goes_with_a_finger_and_comes_back_with_it() {
        let (mut scroll, at) = (Scroll::default(), |y| Point::new(9, y));
        let firsts = [(50, 42), (42, 35), (35, 5), (5, 50)].map(|(last, to)| {
            scroll.act(
                Action::Swipe {
                    from: at(50),
                    last: at(last),
                    to: at(to),
                },
                &rows(8),
            );
            scroll.in_view(&rows(8)).start
        });
        assert_eq!(firsts, [0, 1, 2, 0]);
    }
}
