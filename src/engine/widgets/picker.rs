//! Letters to pick from, for a player with only a pad or a pointer.

use crate::engine::{
    canvas::{Canvas, Figure},
    color::{GOLD, NIGHT, PANEL, RAISED, WHITE},
    input::{Action, Button, Direction, Intent},
    rect::Rect,
    text::{Align, BOLD},
};

const COLUMNS: usize = 10;
const LETTER_ROWS: usize = 4;
const KEY_WIDTH: i32 = 21;
const KEY_HEIGHT: i32 = 21;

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
    area: Rect,
    set: usize,
    row: usize,
    column: usize,
}

impl Picker {
    /// Centred at the top of `space`.
    pub const fn new(space: Rect) -> Self {
        let width = COLUMNS as i32 * KEY_WIDTH;
        let height = (LETTER_ROWS as i32 + 1) * KEY_HEIGHT;
        Picker {
            area: Rect::new(space.center().x - width / 2, space.y, width, height),
            set: 0,
            row: 0,
            column: 0,
        }
    }

    /// Responds to directions, the pointer and pad A. Typing is the form's business.
    pub fn act(&mut self, action: Action) -> Option<Picked> {
        if let Some(Intent::Go(direction)) = action.intent() {
            self.step(direction);
        }
        if let Some(at) = action.pointer() {
            let offset = self.area.contains(at).then(|| at - self.area.top_left())?;
            self.row = (offset.y / KEY_HEIGHT) as usize;
            self.column = (offset.x / KEY_WIDTH) as usize;
        }
        if action.is_click() || action.button() == Some(Button::A) {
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
        let key = Rect::new(0, 0, span as i32 * KEY_WIDTH - 2, KEY_HEIGHT - 2)
            .moved(self.area.x + 1, self.area.y + 1)
            .moved(column as i32 * KEY_WIDTH, row as i32 * KEY_HEIGHT);
        if !canvas.wants(key) {
            return;
        }
        let (face, ink) = if row == self.row && (column..column + span).contains(&self.column) {
            (GOLD, NIGHT)
        } else if row == LETTER_ROWS {
            (RAISED, WHITE)
        } else {
            (PANEL, WHITE)
        };
        canvas.rounded(key, 2, face);
        canvas.text_in(label, key, Align::Center, BOLD.pen(ink));
    }
}

impl Figure for Picker {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas) {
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
        let mut picker = Picker::new(Rect::new(0, 0, 240, 240));
        let press = |&button| picker.act(Action::Press(Control::Pad(button)));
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
