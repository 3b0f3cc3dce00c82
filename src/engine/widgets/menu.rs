//! A cursor over a column of items.

use crate::engine::{
    canvas::Canvas,
    color::{GOLD, NIGHT, WHITE},
    input::{Action, Direction, Intent, Key},
    rect::Rect,
    sound::Sound,
    text::{Align, BOLD, label},
};
use core::ops::RangeInclusive;
use embedded_graphics::geometry::Point;

/// The width of a stepper's arrow, and of its number.
const STEPPER_PART: i32 = 18;
const PADDING: i32 = 8;

#[derive(Clone, Debug)]
pub struct Item {
    pub label: &'static str,
    /// What left and right change.
    stepper: Option<Stepper>,
}

#[derive(Clone, Debug)]
enum Stepper {
    /// With its limits.
    Number(u8, RangeInclusive<u8>),
    /// One of several that go round, and the width that the longest needs.
    Word(&'static str, u8),
}

impl Item {
    pub const fn new(label: &'static str) -> Self {
        let stepper = None;
        Item { label, stepper }
    }

    pub const fn stepper(label: &'static str, value: u8, range: RangeInclusive<u8>) -> Self {
        let stepper = Some(Stepper::Number(value, range));
        Item { label, stepper }
    }

    pub const fn choice(label: &'static str, word: &'static str) -> Self {
        let stepper = Some(Stepper::Word(word, 46));
        Item { label, stepper }
    }

    pub const fn switch(label: &'static str, on: bool) -> Self {
        let stepper = Some(Stepper::Word(if on { "On" } else { "Off" }, 20));
        Item { label, stepper }
    }
}

impl Stepper {
    /// An arrow, the value and an arrow, at the right of `row`.
    fn parts(&self, row: Rect) -> [Rect; 3] {
        let width = match *self {
            Stepper::Number(..) => STEPPER_PART,
            Stepper::Word(_, width) => width.into(),
        };
        let (less, rest) = row
            .right_columns(width + 2 * STEPPER_PART)
            .split_left(STEPPER_PART);
        let (value, more) = rest.split_left(width);
        [less, value, more]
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
            let Some(stepper) = &items[self.cursor].stepper else {
                return action.is_click().then_some(Pick::Choose);
            };
            let [less, _, more] = stepper.parts(rows.row(self.cursor));
            let forward = more.contains(at) || matches!(stepper, Stepper::Word(..));
            let step = if less.contains(at) {
                -1
            } else {
                forward.into()
            };
            return (action.is_click() && step != 0).then_some(Pick::Step(step));
        }
        let has_words = matches!(items[self.cursor].stepper, Some(Stepper::Word(..)));
        let step = match (action.intent(), action.key()) {
            (Some(Intent::Confirm), _) if has_words => return Some(Pick::Step(1)),
            (Some(Intent::Confirm), _) => return Some(Pick::Choose),
            (Some(Intent::Go(direction)), _) if direction.is_horizontal() => {
                let stepper = items[self.cursor].stepper.as_ref();
                // Words go round, so a held key would spin them.
                let steps = stepper.is_some() && !(has_words && action.is_repeat());
                return steps.then_some(Pick::Step(direction.sign()));
            }
            (Some(Intent::Go(direction)), _) => direction.sign(),
            (_, Some(Key::Tab)) => 1,
            (_, Some(Key::BackTab)) => -1,
            _ => return None,
        };
        self.step(step, items.len());
        None
    }

    pub fn step(&mut self, step: i32, count: usize) {
        self.cursor = wrapped(self.cursor, step, count);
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
            let Some(stepper) = &item.stepper else {
                canvas.text_in(item.label, row, Align::Center, pen);
                continue;
            };
            let (text, has_less, has_more) = match stepper {
                Stepper::Number(value, range) => (
                    label!("{value}"),
                    value > range.start(),
                    value < range.end(),
                ),
                Stepper::Word(word, _) => (label!("{word}"), true, true),
            };
            let [less, value, more] = stepper.parts(row);
            canvas.text_in(item.label, row.inset(PADDING, 0), Align::Left, pen);
            canvas.text_in(&text, value, Align::Center, pen);
            if has_less {
                canvas.arrow(less.center(), 4, Direction::Left, pen.color);
            }
            if has_more {
                canvas.arrow(more.center(), 4, Direction::Right, pen.color);
            }
        }
    }
}

/// `index` after `step`, round the ends of something `count` long.
pub const fn wrapped(index: usize, step: i32, count: usize) -> usize {
    (index as i32 + step).rem_euclid(count as i32) as usize
}

/// What `action` sounds like in a menu.
pub fn menu_sound(action: Action) -> Option<Sound> {
    match action.intent() {
        Some(Intent::Go(_)) => Some(Sound::STEP),
        Some(Intent::Confirm) => Some(Sound::CHOOSE),
        Some(Intent::Back) => Some(Sound::BACK),
        None => action.is_click().then_some(Sound::CHOOSE),
    }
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
