//! Letters to pick from, for a player with only a pad or a pointer.

use crate::engine::{
    canvas::{Canvas, Figure},
    device::Device,
    input::{Action, Button, Direction, Intent},
    metrics::{Class, Length},
    platform::Platform,
    rect::Rect,
    text::Align,
    theme::Surface,
};

const COLUMNS: usize = 10;
const LETTER_ROWS: usize = 4;
/// With the gap to the next key.
const KEY_WIDTH: Length = Length([14, 15, 21, 31]);
const KEY_HEIGHT: Length = Length([9, 12, 21, 31]);
const KEY_GAP: Length = Length([1, 1, 2, 2]);

/// Each set of letters, after the label of the key that leads to it.
const SETS: [(&str, &str); 3] = [
    ("ABC", "ABCDEFGHIJKLMNOPQRSTUVWXYZ.-'!1234567890"),
    ("abc", "abcdefghijklmnopqrstuvwxyz.-'!1234567890"),
    ("àéñ", "àáâãäåæçèéêëìíîïñòóôõöøßùúûüýÿÅÄÆÇÉÑÖØÜÁ"),
];

/// The bottom row: each key's first column and its width in columns.
const COMMANDS: [(Command, usize, usize); 4] = [
    (Command::NextSet, 0, 2),
    (Command::Space, 2, 3),
    (Command::Delete, 5, 3),
    (Command::Done, 8, 2),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Command {
    NextSet,
    Space,
    Delete,
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picked {
    Letter(char),
    Delete,
    Done,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Picker {
    /// The top left one.
    first_key: Rect,
    set: usize,
    row: usize,
    column: usize,
}

impl Picker {
    pub const fn height(platform: &Platform) -> i32 {
        (LETTER_ROWS as i32 + 1) * platform.px(KEY_HEIGHT)
    }

    /// Centred at the top of `space`. On a phone it has no keys, since that has a keyboard of its own.
    pub fn new(space: Rect, platform: &Platform) -> Self {
        let width = platform
            .px(KEY_WIDTH)
            .min(platform.screen.width / COLUMNS as i32);
        let width = if platform.is_a_phone() { 0 } else { width };
        let x = space.center().x - COLUMNS as i32 * width / 2;
        Picker {
            first_key: Rect::new(x, space.y, width, platform.px(KEY_HEIGHT)),
            set: 0,
            row: 0,
            column: 0,
        }
    }

    /// With its letters and its cursor, in another `space`.
    pub fn moved_to(self, space: Rect, platform: &Platform) -> Self {
        let first_key = Picker::new(space, platform).first_key;
        Picker { first_key, ..self }
    }

    /// Responds to directions, the pointer and pad A. Typing is the form's business.
    pub fn act(&mut self, action: Action, device: Device) -> Option<Picked> {
        if let Some(Intent::Go(direction)) = action.intent() {
            let before = self.column;
            self.step(direction);
            // Without Up and Down, each row leads on to the next.
            match action.only_way(device) {
                Some(1) if self.column < before => self.step(Direction::Down),
                Some(-1) if self.column > before => self.step(Direction::Up),
                _ => {}
            }
        }
        if let Some(at) = action.pointer() {
            let offset = self
                .bounds()
                .contains(at)
                .then(|| at - self.first_key.top_left())?;
            self.row = (offset.y / self.first_key.height) as usize;
            self.column = (offset.x / self.first_key.width) as usize;
        }
        if action.is_click() || (action.button() == Some(Button::A) && self.first_key.width > 0) {
            return self.pick();
        }
        None
    }

    fn step(&mut self, direction: Direction) {
        let (first, width) = self
            .command()
            .map_or((self.column, 1), |key| (key.1, key.2));
        match direction {
            Direction::Up => self.row = (self.row + LETTER_ROWS) % (LETTER_ROWS + 1),
            Direction::Down => self.row = (self.row + 1) % (LETTER_ROWS + 1),
            Direction::Left => self.column = (first + COLUMNS - 1) % COLUMNS,
            Direction::Right => self.column = (first + width) % COLUMNS,
        }
    }

    fn command(&self) -> Option<(Command, usize, usize)> {
        let key = COMMANDS.into_iter().rfind(|key| key.1 <= self.column);
        key.filter(|_| self.row == LETTER_ROWS)
    }

    fn pick(&mut self) -> Option<Picked> {
        match self.command().map(|key| key.0) {
            None => {
                let mut letters = SETS[self.set].1.chars();
                letters
                    .nth(self.row * COLUMNS + self.column)
                    .map(Picked::Letter)
            }
            Some(Command::NextSet) => {
                self.set = (self.set + 1) % SETS.len();
                None
            }
            Some(Command::Space) => Some(Picked::Letter(' ')),
            Some(Command::Delete) => Some(Picked::Delete),
            Some(Command::Done) => Some(Picked::Done),
        }
    }

    fn draw_key(&self, canvas: &mut Canvas, label: &str, row: usize, column: usize, span: usize) {
        let (Rect { width, height, .. }, platform) = (self.first_key, canvas.platform);
        let whole = self
            .first_key
            .moved(column as i32 * width, row as i32 * height)
            .left_columns(span as i32 * width);
        // An accent may rise above its key.
        if !canvas.wants(whole.inset(0, -4)) {
            return;
        }
        let surface = if row == self.row && (column..column + span).contains(&self.column) {
            Surface::Chosen
        } else if row == LETTER_ROWS && platform.metrics.class > Class::Tiny {
            Surface::Button
        } else {
            Surface::Quiet
        };
        let gap = platform.px(KEY_GAP);
        // The cursor of a tiny screen takes the gap too, which an accent needs.
        let key = match (surface, platform.metrics.class) {
            (Surface::Chosen, Class::Tiny) => whole.left_columns(whole.width - gap),
            _ => Rect::new(
                whole.x + gap / 2,
                whole.y + gap / 2,
                whole.width - gap,
                height - gap,
            ),
        };
        let ink = canvas.surface(key, gap as usize, surface);
        canvas.control(whole);
        let (font, line) = match platform.metrics.class {
            Class::Tiny => (platform.metrics.small, whole.left_columns(key.width)),
            _ => (platform.metrics.body, key),
        };
        canvas.text_in(label, line, Align::Center, font.pen(ink));
    }
}

impl Figure for Picker {
    fn bounds(&self) -> Rect {
        let Rect {
            x,
            y,
            width,
            height,
        } = self.first_key;
        Rect::new(
            x,
            y,
            COLUMNS as i32 * width,
            (LETTER_ROWS as i32 + 1) * height,
        )
    }

    fn draw(&self, canvas: &mut Canvas) {
        if canvas.platform.is_a_phone() {
            return;
        }
        let mut letters = SETS[self.set].1.matches(|_| true);
        for row in 0..LETTER_ROWS {
            for (column, letter) in (0..COLUMNS).zip(&mut letters) {
                self.draw_key(canvas, letter, row, column, 1);
            }
        }
        for (command, column, span) in COMMANDS {
            let label = match command {
                Command::NextSet => SETS[(self.set + 1) % SETS.len()].0,
                Command::Space => "Space",
                Command::Delete => "Delete",
                Command::Done => "Done",
            };
            self.draw_key(canvas, label, LETTER_ROWS, column, span);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::input::Control;
    use Button::{A, Down, Left, Right, Up};

    fn picked(buttons: &[Button]) -> Vec<Picked> {
        let mut picker = Picker::new(Rect::new(0, 0, 240, 240), &Platform::PLAIN);
        let press = |&button| picker.act(Action::Press(Control::Pad(button)), Device::Board);
        buttons.iter().filter_map(press).collect()
    }

    #[test]
    fn every_set_fills_the_grid() {
        for (_, letters) in SETS {
            assert_eq!(letters.chars().count(), COLUMNS * LETTER_ROWS);
        }
    }

    #[test]
    fn the_cursor_wraps_and_takes_a_wide_key_in_one_step() {
        assert_eq!(picked(&[Left, A]), [Picked::Letter('J')]);
        assert_eq!(picked(&[Up, Right, Right, A]), [Picked::Delete]);
        assert_eq!(
            picked(&[Up, Left, A, Left, A]),
            [Picked::Done, Picked::Delete]
        );
    }

    #[test]
    fn the_first_command_changes_the_letters() {
        let letters = picked(&[Up, A, Down, A, Up, A, Down, A]);
        assert_eq!(letters, ['a', 'à'].map(Picked::Letter));
    }
}
