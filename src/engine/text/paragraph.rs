//! Text that wraps.

use super::{Align, Pen};
use crate::engine::{
    canvas::{Canvas, Figure},
    rect::Rect,
};
use core::iter;
use embedded_graphics::geometry::Point;

#[derive(Clone, Copy, Hash)]
pub struct Paragraph<'a> {
    text: &'a str,
    pen: Pen,
    align: Align,
    width: i32,
    /// From one line to the next.
    pitch: i32,
    lines: i32,
}

impl<'a> Paragraph<'a> {
    pub fn new(text: &'a str, width: i32, align: Align, pen: Pen) -> Self {
        let mut paragraph = Paragraph::measured(text, width, align, pen, 0);
        paragraph.lines = paragraph.wrapped().count() as i32;
        paragraph
    }

    /// For a text that an earlier `new` found to have this many `lines`.
    pub fn measured(text: &'a str, width: i32, align: Align, pen: Pen, lines: i32) -> Self {
        let pitch = pen.font.line_height();
        Paragraph {
            text,
            pen,
            align,
            width,
            pitch,
            lines,
        }
    }

    pub const fn with_pitch(self, pitch: i32) -> Self {
        Paragraph { pitch, ..self }
    }

    pub const fn lines(&self) -> i32 {
        self.lines
    }

    /// Down to where a following paragraph would start.
    pub const fn height(&self) -> i32 {
        self.lines * self.pitch
    }

    /// From the top of the first line's capitals to the last line's baseline.
    pub const fn span(&self) -> i32 {
        self.height() - self.pitch + self.pen.font.capitals
    }

    /// Draws it halfway down `area`.
    pub fn draw_in(&self, canvas: &mut Canvas, area: Rect) {
        self.draw(
            canvas,
            Point::new(area.x, area.y + (area.height - self.span()) / 2),
        );
    }

    /// Draws with the top of the first line's capitals at `top_left`.
    pub fn draw(&self, canvas: &mut Canvas, top_left: Point) {
        canvas.figure(&Placed(self, top_left));
    }

    fn wrapped(&self) -> impl Iterator<Item = &'a str> {
        let (mut rest, mut line) = (self.text, 0);
        iter::from_fn(move || {
            let first = rest.chars().next()?;
            line += 1;
            // The last line is known to fit, and measuring is most of the cost.
            let fitting = if line == self.lines {
                rest
            } else {
                self.pen.font.fitting(rest, self.width)
            };
            let end = if matches!(rest[fitting.len()..].chars().next(), None | Some(' ')) {
                fitting.len()
            } else {
                // A word that is longer than the line is cut wherever it must be.
                fitting.rfind(' ').unwrap_or(fitting.len())
            };
            let (head, tail) = rest.split_at(end.max(first.len_utf8()));
            rest = tail.trim_start_matches(' ');
            Some(head)
        })
    }
}

#[derive(Hash)]
struct Placed<'a>(&'a Paragraph<'a>, Point);

impl Placed<'_> {
    fn area(&self) -> Rect {
        let Placed(paragraph, at) = self;
        Rect::new(at.x, at.y, paragraph.width, paragraph.span())
    }
}

impl Figure for Placed<'_> {
    fn bounds(&self) -> Rect {
        let Placed(paragraph, at) = self;
        let mut rows = paragraph.pen.font.rows(at.y, self.area());
        rows.height += paragraph.height() - paragraph.pitch;
        rows
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (paragraph, area) = (self.0, self.area());
        canvas.passage(paragraph.text, area, |canvas| {
            let mut at = Point::new(paragraph.align.anchor(area), area.y);
            for line in paragraph.wrapped() {
                canvas.text(line, at, paragraph.align, paragraph.pen);
                at.y += paragraph.pitch;
                // Wrapping is costly, and a strip needs none of it below its own rows.
                if !canvas.wants(self.bounds().below(at.y - area.y)) {
                    break;
                }
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{text::faces::NARROW, theme::full::WHITE};

    fn wrap<'a>(text: &'a str, as_wide_as: &str) -> Vec<&'a str> {
        let width = NARROW.width(as_wide_as);
        let paragraph = Paragraph::new(text, width, Align::Left, NARROW.pen(WHITE));
        paragraph.wrapped().collect()
    }

    #[test]
    fn lines_break_between_words() {
        assert_eq!(wrap("one two three", "one two"), ["one two", "three"]);
        assert_eq!(wrap("one two three", "one two th"), ["one two", "three"]);
    }

    #[test]
    fn a_word_wider_than_the_line_is_cut_and_nothing_is_lost() {
        assert_eq!(wrap("ééééé", "éé"), ["éé", "éé", "é"]);
        assert_eq!(wrap("ab", ""), ["a", "b"]);
    }
}
