//! A cursor over a column of items.

use super::{Rows, Scroll};
use crate::engine::{
    canvas::Canvas,
    input::{Action, Direction, Intent},
    metrics::Length,
    platform::Platform,
    rect::Rect,
    sound::Sound,
    text::{Align, label},
    theme::Surface,
};
use core::ops::RangeInclusive;

/// The width of a stepper's arrow, and of its number.
const STEPPER_PART: Length = Length([10, 11, 18, 26]);
const WORD_WIDTH: Length = Length([30, 30, 46, 62]);
const SWITCH_WIDTH: Length = Length([14, 14, 20, 28]);
const ARROW_LENGTH: Length = Length([3, 3, 4, 6]);
const PADDING: Length = Length([3, 4, 8, 10]);
const RADIUS: Length = Length([1, 2, 3, 4]);

/// How a line of a menu looks.
#[derive(Clone)]
pub struct Item {
    pub(crate) label: &'static str,
    /// What left and right change.
    stepper: Option<Stepper>,
    /// Whether a dialog grows downward for it, so that its other lines stay where recordings click them.
    pub(crate) is_added: bool,
    /// Whether a line parts it from the one above.
    pub(crate) begins_a_group: bool,
}

#[derive(Clone)]
enum Stepper {
    /// With its limits.
    Number(u8, RangeInclusive<u8>),
    /// One of several that go round, and the width that the longest needs.
    Word(&'static str, Length),
}

impl Item {
    /// A line to choose.
    pub const fn new(label: &'static str) -> Self {
        Item {
            label,
            stepper: None,
            is_added: false,
            begins_a_group: false,
        }
    }

    /// A number that left and right step through its `range`.
    pub const fn stepper(label: &'static str, value: u8, range: RangeInclusive<u8>) -> Self {
        Item::new(label).with(Stepper::Number(value, range))
    }

    pub(crate) const fn choice(label: &'static str, word: &'static str) -> Self {
        Item::new(label).with(Stepper::Word(word, WORD_WIDTH))
    }

    pub(crate) const fn switch(label: &'static str, on: bool) -> Self {
        Item::new(label).with(Stepper::Word(if on { "On" } else { "Off" }, SWITCH_WIDTH))
    }

    pub(crate) const fn added(self) -> Self {
        Item {
            is_added: true,
            ..self
        }
    }

    const fn with(self, stepper: Stepper) -> Self {
        Item {
            stepper: Some(stepper),
            ..self
        }
    }
}

impl Stepper {
    /// An arrow, the value and an arrow, at the right of `row`.
    fn parts(&self, row: Rect, platform: &Platform) -> [Rect; 3] {
        let arrow = platform.control_px(STEPPER_PART);
        let width = match *self {
            Stepper::Number(..) => arrow,
            Stepper::Word(_, width) => platform.px(width),
        };
        let (less, rest) = row.right_columns(width + 2 * arrow).split_left(arrow);
        let (value, more) = rest.split_left(width);
        [less, value, more]
    }
}

/// What the player did with the item under the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// By Enter, A or a click.
    Choose,
    /// By -1 or 1.
    Step(i32),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Menu {
    cursor: usize,
    scroll: Scroll,
    /// With three buttons: whether A has given Left and Right to the number under the cursor.
    is_adjusting: bool,
}

impl Menu {
    pub const fn cursor(&self) -> usize {
        self.cursor
    }

    pub const fn scroll(&self) -> Scroll {
        self.scroll
    }

    pub fn point_at(&mut self, index: usize, rows: &Rows) {
        self.cursor = index;
        self.scroll.follow(index, rows);
    }

    /// As `point_at`, and scrolls it to the top if it can.
    #[cfg(feature = "script")]
    pub fn jump_to(&mut self, index: usize, rows: &Rows) {
        if !self.scroll.in_view(rows).contains(&index) {
            self.scroll.follow(rows.count - 1, rows);
        }
        self.point_at(index, rows);
    }

    /// How far `action` moves a cursor down.
    pub fn step_of(action: Action) -> Option<i32> {
        match action.intent() {
            Some(Intent::Go(direction)) if !direction.is_horizontal() => Some(direction.sign()),
            _ => action.tab_step(),
        }
    }

    /// Round the ends.
    pub fn step(&mut self, step: i32, rows: &Rows) {
        self.is_adjusting = false;
        self.point_at(wrapped(self.cursor, step, rows.count), rows);
    }

    /// Scrolls, or moves the cursor to the pointer. Gives the row that the pointer is on.
    pub fn follow_pointer(&mut self, action: Action, rows: &Rows) -> Option<Rect> {
        // A page takes the cursor along, so that it reaches the ends.
        if let Some(step) = action.key().and(action.scrolls(rows.room as i32)) {
            self.cursor = self.cursor.saturating_add_signed(step as isize);
            self.cursor = self.cursor.min(rows.count - 1);
        }
        if self.scroll.act(action, rows) {
            let in_view = self.scroll.in_view(rows);
            self.cursor = self.cursor.clamp(in_view.start, in_view.end - 1);
            return None;
        }
        let (index, row) = self.scroll.item_at(action.pointer()?, rows)?;
        self.cursor = index;
        Some(row)
    }

    pub fn act(
        &mut self,
        action: Action,
        items: &[Item],
        rows: &Rows,
        platform: &Platform,
    ) -> Option<Pick> {
        if let Some((row, at)) = self.follow_pointer(action, rows).zip(action.pointer()) {
            let Some(stepper) = &items[self.cursor].stepper else {
                return action.is_click().then_some(Pick::Choose);
            };
            let [less, _, more] = stepper.parts(row, platform);
            let forward = more.contains(at) || matches!(stepper, Stepper::Word(..));
            let step = if less.contains(at) {
                -1
            } else {
                forward.into()
            };
            return (action.is_click() && step != 0).then_some(Pick::Step(step));
        }
        let has_words = matches!(items[self.cursor].stepper, Some(Stepper::Word(..)));
        let has_a_stepper = items[self.cursor].stepper.is_some();
        let moves_the_cursor = platform.device.has_three_buttons() && !self.is_adjusting;
        let step = match action.intent() {
            Some(Intent::Go(direction)) if moves_the_cursor => direction.sign(),
            Some(Intent::Confirm) if has_words => return Some(Pick::Step(1)),
            Some(Intent::Confirm) if has_a_stepper && platform.device.has_three_buttons() => {
                self.is_adjusting ^= true;
                return None;
            }
            Some(Intent::Confirm) => return Some(Pick::Choose),
            Some(Intent::Go(direction)) if direction.is_horizontal() => {
                // Words go round, so a held key would spin them.
                let steps = has_a_stepper && !(has_words && action.is_repeat());
                return steps.then_some(Pick::Step(direction.sign()));
            }
            _ => Menu::step_of(action)?,
        };
        self.step(step, rows);
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, items: &[Item], rows: &Rows) {
        for (index, row) in self.scroll.items(rows) {
            if !canvas.wants(row.inset(0, -1)) {
                continue;
            }
            if items[index].begins_a_group && row.y > rows.first.y {
                let line = row.inset(canvas.platform.px(PADDING), 0).row(row.y - 1);
                canvas.fill(line, canvas.platform.theme.edge);
            }
            let is_chosen = index == self.cursor;
            let has_arrows =
                !canvas.platform.device.has_three_buttons() || (is_chosen && self.is_adjusting);
            draw_item(canvas, &items[index], row, is_chosen, has_arrows);
        }
        self.scroll.draw(canvas, rows);
    }
}

fn draw_item(canvas: &mut Canvas, item: &Item, row: Rect, is_chosen: bool, has_arrows: bool) {
    let platform = canvas.platform;
    // A finger has no cursor to show what can be pressed, so there each row is a button.
    let face = row.inset(0, platform.device.has_touch().into());
    let radius = platform.px(RADIUS) as usize;
    let ink = match platform.device.has_touch() {
        _ if is_chosen => canvas.surface(face, radius, Surface::Chosen),
        true => canvas.surface(face, radius, Surface::Button),
        false => platform.theme.text,
    };
    canvas.control(row);
    let pen = platform.metrics.body.pen(ink);
    let Some(stepper) = &item.stepper else {
        return canvas.text_in(item.label, row, Align::Center, pen);
    };
    let (text, has_less, has_more) = match stepper {
        Stepper::Number(value, range) => (
            label!("{value}"),
            value > range.start(),
            value < range.end(),
        ),
        Stepper::Word(word, _) => (label!("{word}"), true, true),
    };
    let [less, value, more] = stepper.parts(row, platform);
    let name = row
        .left_columns(less.x - row.x)
        .split_left(platform.px(PADDING))
        .1;
    // A long name may lean into the blank before the arrow.
    canvas.text_in(
        item.label,
        Rect {
            width: name.width + less.width / 4,
            ..name
        },
        Align::Left,
        pen,
    );
    if !has_arrows {
        return canvas.text_in(&text, row.inset(platform.px(PADDING), 0), Align::Right, pen);
    }
    canvas.text_in(&text, value, Align::Center, pen);
    for (area, toward, is_shown) in [
        (less, Direction::Left, has_less),
        (more, Direction::Right, has_more),
    ] {
        if is_shown {
            canvas.arrow(area.center(), platform.px(ARROW_LENGTH), toward, ink);
            canvas.control(area);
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
    use crate::engine::input::Key;

    const ITEMS: [Item; 2] = [Item::new("Play"), Item::stepper("Size", 4, 2..=10)];

    fn act(menu: &mut Menu, action: Action) -> Option<Pick> {
        let rows = Rows::column(Rect::new(0, 0, 100, 40), 15, 20, 2, &Platform::PLAIN);
        menu.act(action, &ITEMS, &rows, &Platform::PLAIN)
    }

    #[test]
    fn keys_wrap_round_and_step_only_steppers() {
        let mut menu = Menu::default();
        assert_eq!(act(&mut menu, Key::Right.into()), None);
        act(&mut menu, Key::Up.into());
        assert_eq!(act(&mut menu, Key::Left.into()), Some(Pick::Step(-1)));
        act(&mut menu, Key::Down.into());
        assert_eq!(menu.cursor, 0);
    }

    #[test]
    fn clicks_choose_step_or_miss() {
        let click = |x, y| act(&mut Menu::default(), Action::Click((x, y).into()));
        assert_eq!(click(5, 5), Some(Pick::Choose));
        assert_eq!(click(95, 25), Some(Pick::Step(1)));
        assert_eq!(click(50, 25), Some(Pick::Step(-1)));
        assert_eq!((click(5, 17), click(5, 25)), (None, None));
    }
}
