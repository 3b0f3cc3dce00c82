//! A form field, and the text that is typed into it.

use crate::engine::{
    canvas::{Canvas, Figure},
    color::{BAD, GOLD, GOOD, MUTED, NIGHT, WHITE, mix},
    input::Direction,
    rect::Rect,
    shapes::Sprite,
    text::{Align, BOLD, Font},
};
use embedded_graphics::geometry::Point;
use heapless::String;

const CAPTION_HEIGHT: i32 = 13;
const BOX_HEIGHT: i32 = 21;
const NOTE_HEIGHT: i32 = 15;
const PADDING: i32 = 7;
const ARROW_WIDTH: i32 = 24;
const SIGN_WIDTH: i32 = 11;

#[rustfmt::skip]
const WARNING_SIGN: Sprite = Sprite(&[
    ".....0.....",
    "....000....",
    "....000....",
    "...00.00...",
    "...00.00...",
    "..000.000..",
    "..0000000..",
    ".0000.0000.",
    "00000000000",
]);

/// Text of up to `BYTES / 4` characters, whichever they are.
#[derive(Clone, Debug, Default)]
pub struct TextInput<const BYTES: usize> {
    text: String<BYTES>,
    /// Whether the next character replaces the text.
    pub selected: bool,
}

impl<const BYTES: usize> TextInput<BYTES> {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_full(&self) -> bool {
        self.text.chars().count() >= BYTES / 4
    }

    /// Replaces the text, and leaves it selected or not as it was.
    pub fn set(&mut self, text: &str) {
        self.text = text.chars().take(BYTES / 4).collect();
    }

    /// Adds `character` if there is room.
    pub fn push(&mut self, character: char) {
        if core::mem::take(&mut self.selected) {
            self.text.clear();
        }
        if !self.is_full() {
            self.text.push(character).ok();
        }
    }

    pub fn backspace(&mut self) {
        self.selected = false;
        self.text.pop();
    }
}

/// A caption, a box with text in it, and a line below that says what is wrong.
#[derive(Hash)]
pub struct Field<'a> {
    pub area: Rect,
    pub caption: &'a str,
    pub text: &'a str,
    pub focused: bool,
    pub selected: bool,
    /// Whether it has arrows at its ends.
    pub stepped: bool,
    /// A remark on valid text, or why the text is not valid.
    pub note: Result<&'a str, &'a str>,
}

impl Field<'_> {
    pub const HEIGHT: i32 = CAPTION_HEIGHT + BOX_HEIGHT + NOTE_HEIGHT;

    /// The step that a click at `at` asks of a stepped field in `area`: -1, 0 or 1.
    pub fn step_at(area: Rect, at: Point) -> i32 {
        let [less, more] = Self::arrows(area);
        i32::from(more.contains(at)) - i32::from(less.contains(at))
    }

    fn frame(area: Rect) -> Rect {
        area.split_top(CAPTION_HEIGHT).1.top_rows(BOX_HEIGHT)
    }

    fn arrows(area: Rect) -> [Rect; 2] {
        let frame = Self::frame(area);
        [
            frame.left_columns(ARROW_WIDTH),
            frame.right_columns(ARROW_WIDTH),
        ]
    }

    fn draw_text(&self, canvas: &mut Canvas, inner: Rect) {
        let align = if self.stepped {
            Align::Center
        } else {
            Align::Left
        };
        let width = BOLD.width(self.text);
        let x = align.left_edge(align.anchor(inner), width);
        let span = Rect { x, width, ..inner };
        let highlighted = self.focused && self.selected && !self.text.is_empty();
        if highlighted {
            canvas.rounded(span.inset(-3, 0), 1, GOLD);
        } else if self.focused {
            canvas.fill(span.moved(width + 2, 0).left_columns(2), GOLD);
        }
        let pen = BOLD.pen(if highlighted { NIGHT } else { WHITE });
        canvas.text_in(self.text, span, Align::Left, pen);
    }
}

impl Figure for Field<'_> {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas) {
        let caption = BOLD.pen(if self.focused { GOLD } else { MUTED });
        canvas.text(self.caption, self.area.top_left(), Align::Left, caption);

        let (note, color) = match self.note {
            Ok(remark) => (remark, GOOD),
            Err(problem) => (problem, BAD),
        };
        let frame = Self::frame(self.area);
        let outline = if self.focused { 2 } else { 1 };
        canvas.rounded(frame, 3, color);
        canvas.rounded(frame.inset(outline, outline), 2, mix(NIGHT, color, 1));
        self.draw_text(canvas, frame.inset(PADDING, 4));
        if self.stepped {
            let [less, more] = Self::arrows(self.area);
            canvas.arrow(less.center(), 5, Direction::Left, WHITE);
            canvas.arrow(more.center(), 5, Direction::Right, WHITE);
        }

        let mut line = self.area.bottom_rows(NOTE_HEIGHT);
        if self.note.is_err() {
            // So that a fault is not told by colour alone.
            let sign = line.left_columns(SIGN_WIDTH);
            canvas.sprite(WARNING_SIGN, sign.center(), &[BAD]);
            line = line.split_left(SIGN_WIDTH + 3).1;
        }
        let font = Font::for_width(note, line.width);
        canvas.text_in(
            font.fitting(note, line.width),
            line,
            Align::Left,
            font.pen(color),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_counts_characters_and_not_bytes() {
        for character in ['a', 'é', '\u{1F600}'] {
            let mut input = TextInput::<8>::default();
            (0..5).for_each(|_| input.push(character));
            assert_eq!(input.text().chars().count(), 2);
        }
    }

    #[test]
    fn typing_replaces_a_selection_once() {
        let mut input = TextInput::<16>::default();
        input.set("7");
        input.selected = true;
        input.push('1');
        input.push('2');
        assert_eq!(input.text(), "12");
    }
}
