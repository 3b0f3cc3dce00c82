//! A cursor over a column of items.

use crate::engine::{
    canvas::Canvas,
    color::{GOLD, NIGHT, WHITE},
    input::{Action, Direction, Intent, Key},
    rect::Rect,
    text::{Align, BOLD, label},
};
use core::ops::RangeInclusive;
use embedded_graphics::geometry::Point;

/// The width of each of a stepper's parts: an arrow, the value, an arrow.
const STEPPER_PART: i32 = 18;
const PADDING: i32 = 8;

#[derive(Clone, Debug)]
pub struct Item {
    pub label: &'static str,
    /// A number that left and right change, and its limits.
    pub stepper: Option<(u8, RangeInclusive<u8>)>,
}

impl Item {
    pub const fn new(label: &'static str) -> Self {
        let stepper = None;
        Item { label, stepper }
    }

    pub const fn stepper(label: &'static str, value: u8, range: RangeInclusive<u8>) -> Self {
        let stepper = Some((value, range));
        Item { label, stepper }
    }
}

/// Where the items are.
#[derive(Clone, Copy)]
pub struct Rows {
    pub first: Rect,
    pub pitch: i32,
}

impl Rows {
    pub const fn row(self, index: usize) -> Rect {
        self.first.moved(0, index as i32 * self.pitch)
    }

    pub fn index_at(self, at: Point, count: usize) -> Option<usize> {
        (0..count).find(|&index| self.row(index).contains(at))
    }
}

/// What the player did with the item under the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Choose,
    /// By -1 or 1.
    Step(i32),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Menu {
    pub cursor: usize,
}

impl Menu {
    pub fn act(&mut self, action: Action, items: &[Item], rows: Rows) -> Option<Pick> {
        if let Some(at) = action.pointer() {
            self.cursor = rows.index_at(at, items.len())?;
            if items[self.cursor].stepper.is_none() {
                return action.is_click().then_some(Pick::Choose);
            }
            let [less, _, more] = stepper_parts(rows.row(self.cursor));
            let step = i32::from(more.contains(at)) - i32::from(less.contains(at));
            return (action.is_click() && step != 0).then_some(Pick::Step(step));
        }
        let step = match (action.intent(), action.key()) {
            (Some(Intent::Confirm), _) => return Some(Pick::Choose),
            (Some(Intent::Go(direction)), _) if direction.is_horizontal() => {
                let stepper = items[self.cursor].stepper.as_ref();
                return stepper.map(|_| Pick::Step(direction.sign()));
            }
            (Some(Intent::Go(direction)), _) => direction.sign(),
            (_, Some(Key::Tab)) => 1,
            (_, Some(Key::BackTab)) => -1,
            _ => return None,
        };
        self.step(step, items.len());
        None
    }

    /// Moves the cursor, round the ends.
    pub fn step(&mut self, step: i32, count: usize) {
        self.cursor = (self.cursor as i32 + step).rem_euclid(count as i32) as usize;
    }

    pub fn draw(&self, canvas: &mut Canvas, items: &[Item], rows: Rows) {
        for (index, item) in items.iter().enumerate() {
            let row = rows.row(index);
            if !canvas.wants(row) {
                continue;
            }
            let chosen = index == self.cursor;
            if chosen {
                canvas.rounded(row, 3, GOLD);
            }
            let pen = BOLD.pen(if chosen { NIGHT } else { WHITE });
            let Some((value, range)) = &item.stepper else {
                canvas.text_in(item.label, row, Align::Center, pen);
                continue;
            };
            let [less, number, more] = stepper_parts(row);
            canvas.text_in(item.label, row.inset(PADDING, 0), Align::Left, pen);
            canvas.text_in(&label!("{value}"), number, Align::Center, pen);
            if value > range.start() {
                canvas.arrow(less.center(), 4, Direction::Left, pen.color);
            }
            if value < range.end() {
                canvas.arrow(more.center(), 4, Direction::Right, pen.color);
            }
        }
    }
}

fn stepper_parts(row: Rect) -> [Rect; 3] {
    [2, 1, 0].map(|place| {
        row.right_columns(STEPPER_PART)
            .moved(-place * STEPPER_PART, 0)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const ITEMS: [Item; 2] = [Item::new("Play"), Item::stepper("Size", 4, 2..=10)];
    const ROWS: Rows = Rows {
        first: Rect::new(0, 0, 100, 15),
        pitch: 20,
    };

    #[test]
    fn keys_wrap_round_and_step_only_steppers() {
        let mut menu = Menu::default();
        assert_eq!(menu.act(Key::Right.into(), &ITEMS, ROWS), None);
        menu.act(Key::Up.into(), &ITEMS, ROWS);
        assert_eq!(
            menu.act(Key::Left.into(), &ITEMS, ROWS),
            Some(Pick::Step(-1))
        );
        menu.act(Key::Down.into(), &ITEMS, ROWS);
        assert_eq!(menu.cursor, 0);
    }

    #[test]
    fn clicks_choose_step_or_miss() {
        let click = |x, y| Menu::default().act(Action::Click(Point::new(x, y)), &ITEMS, ROWS);
        assert_eq!(click(5, 5), Some(Pick::Choose));
        assert_eq!(click(95, 25), Some(Pick::Step(1)));
        assert_eq!(click(50, 25), Some(Pick::Step(-1)));
        assert_eq!((click(5, 17), click(5, 25)), (None, None));
    }
}
