//! A form field, and the text that is typed into it.

use crate::engine::{
    canvas::{Canvas, Figure},
    input::Direction,
    metrics::Length,
    platform::Platform,
    rect::Rect,
    shapes::{Sprite, sprite},
    text::{Align, Font, composed},
    theme::Surface,
};
use embedded_graphics::geometry::Point;
use heapless::String;

const CAPTION_HEIGHT: Length = Length([7, 9, 13, 19]);
const BOX_HEIGHT: Length = Length([12, 13, 21, 29]);
/// A tiny screen has the note on the caption's line.
const NOTE_HEIGHT: Length = Length([0, 9, 15, 20]);
const PADDING: Length = Length([3, 4, 7, 10]);
/// Above and below the caret and the selection.
const TEXT_INSET: Length = Length([2, 2, 4, 5]);
const CARET_WIDTH: Length = Length([1, 1, 2, 2]);
const ARROW_WIDTH: Length = Length([13, 15, 24, 34]);
const ARROW_LENGTH: Length = Length([3, 4, 5, 7]);

/// For a letter that the typefaces lack. It is kept all the same.
const UNSHOWN: &[&str] = &["Some letters cannot be shown", "Cannot be shown"];

const SMALL_WARNING_SIGN: Sprite = sprite!["..0..", ".0.0.", ".0.0.", "00000", "00.00"];
#[rustfmt::skip]
const WARNING_SIGN: Sprite = sprite![
    ".....0.....",
    "....000....",
    "....000....",
    "...00.00...",
    "...00.00...",
    "..000.000..",
    "..0000000..",
    ".0000.0000.",
    "00000000000",
];

/// Text of up to `BYTES / 4` characters, whichever they are.
#[derive(Clone, Debug, Default)]
pub struct TextInput<const BYTES: usize> {
    text: String<BYTES>,
    /// Whether the next character replaces the text.
    pub selected: bool,
}

// It edits through a view, so that firmware has one copy of that code for every capacity.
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
            self.text.as_mut_view().push(character).ok();
        }
    }

    pub fn backspace(&mut self) {
        self.selected = false;
        self.text.as_mut_view().pop();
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
    /// Whether it is too early to call it valid.
    pub is_untouched: bool,
}

impl Field<'_> {
    pub const fn height(platform: &Platform) -> i32 {
        platform.px(CAPTION_HEIGHT) + platform.px(BOX_HEIGHT) + platform.px(NOTE_HEIGHT)
    }

    /// The line of small print under a field in `area`, if this screen has one.
    pub fn note_line(area: Rect, platform: &Platform) -> Option<Rect> {
        Some(area.bottom_rows(platform.px(NOTE_HEIGHT))).filter(|line| !line.is_empty())
    }

    /// The step that a click at `at` asks of a stepped field in `area`: -1, 0 or 1.
    pub fn step_at(area: Rect, at: Point, platform: &Platform) -> i32 {
        let [less, more] = Self::arrows(area, platform);
        i32::from(more.contains(at)) - i32::from(less.contains(at))
    }

    /// Its box.
    pub fn frame(area: Rect, platform: &Platform) -> Rect {
        area.below(platform.px(CAPTION_HEIGHT))
            .top_rows(platform.px(BOX_HEIGHT))
    }

    fn arrows(area: Rect, platform: &Platform) -> [Rect; 2] {
        let (frame, width) = (Self::frame(area, platform), platform.px(ARROW_WIDTH));
        [frame.left_columns(width), frame.right_columns(width)]
    }

    fn draw_text(&self, canvas: &mut Canvas, text: &str, inner: Rect) {
        let Platform { theme, metrics, .. } = canvas.platform;
        let align = if self.stepped {
            Align::Center
        } else {
            Align::Left
        };
        let font = metrics.font_for(text, inner.width);
        let text = font.abridged(text, inner.width);
        let width = font.width(&text);
        let x = align.left_edge(align.anchor(inner), width);
        let (span, caret) = (Rect { x, width, ..inner }, metrics.px(CARET_WIDTH));
        let mut ink = theme.text;
        if self.focused && self.selected && !text.is_empty() {
            ink = canvas.surface(span.inset(-1 - caret, 0), 1, Surface::Chosen);
        } else if self.focused {
            canvas.fill(
                span.moved(width + caret, 0).left_columns(caret),
                theme.accent,
            );
        }
        canvas.text_in(&text, span, Align::Left, font.pen(ink));
    }

    fn draw_note(&self, canvas: &mut Canvas, mut line: Rect, align: Align) {
        let Platform { theme, metrics, .. } = canvas.platform;
        let (note, color) = match self.note {
            Ok(remark) => (remark, theme.good),
            Err(problem) => {
                // So that a fault is not told by colour alone.
                let sign = if metrics.is_compact() {
                    SMALL_WARNING_SIGN
                } else {
                    WARNING_SIGN
                };
                canvas.sprite(sign, line.left_columns(sign.width()).center(), &[theme.bad]);
                line = line
                    .split_left(sign.width() + 1 + metrics.px(CARET_WIDTH))
                    .1;
                (problem, theme.bad)
            }
        };
        let font = if metrics.is_compact() {
            metrics.small
        } else {
            metrics.font_for(note, line.width)
        };
        canvas.text_in(note, line, align, font.pen(color));
    }
}

impl Figure for Field<'_> {
    /// The note's descenders hang below it.
    fn bounds(&self) -> Rect {
        self.area.above(-2)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let platform = canvas.platform;
        let Platform { theme, metrics, .. } = platform;
        let frame = Self::frame(self.area, platform);
        canvas.skin.field(
            canvas,
            frame,
            (!self.is_untouched).then_some(self.note.is_ok()),
            self.focused,
        );
        canvas.control(frame);
        if self.focused {
            canvas.chosen(frame);
        }
        #[cfg(feature = "script")]
        canvas.note(|| crate::engine::canvas::Mark::Field {
            area: frame,
            caption: self.caption.into(),
            text: self.text.into(),
            is_selected: self.selected,
            takes_text: self.focused && !self.stepped,
        });
        let text = composed(self.text);
        self.draw_text(
            canvas,
            &text,
            frame.inset(metrics.px(PADDING), metrics.px(TEXT_INSET)),
        );
        if self.stepped {
            let ways = [Direction::Left, Direction::Right];
            for (area, toward) in Self::arrows(self.area, platform).into_iter().zip(ways) {
                canvas.arrow(area.center(), metrics.px(ARROW_LENGTH), toward, theme.text);
                canvas.control(area);
            }
        }

        let ink = if self.focused {
            theme.accent
        } else {
            theme.muted
        };
        let first_line = self.area.top_rows(metrics.small.capitals);
        // On the caption's line, since not every field has one for a note.
        let is_unshown = self.note.is_ok() && !self.stepped && !metrics.body.has_all(&text);
        if is_unshown {
            let room = first_line.width - metrics.body.advance(self.caption);
            let words = metrics.small.first_fitting(UNSHOWN, room);
            canvas.text_in(
                words,
                first_line,
                Align::Right,
                metrics.small.pen(theme.bad),
            );
        }
        let mut caption = |font: &'static Font| {
            canvas.text(
                self.caption,
                self.area.top_left(),
                Align::Left,
                font.pen(ink),
            )
        };
        match (metrics.px(NOTE_HEIGHT), self.note) {
            (0, _) if is_unshown => caption(metrics.small),
            // A fault names its field, and so can take the caption's place.
            (0, Err(_)) => self.draw_note(canvas, first_line, Align::Left),
            (0, Ok(_)) => {
                caption(metrics.small);
                self.draw_note(canvas, first_line, Align::Right);
            }
            (height, _) => {
                caption(metrics.body);
                self.draw_note(canvas, self.area.bottom_rows(height), Align::Left);
            }
        }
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
