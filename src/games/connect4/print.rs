//! The instructions and the rules, as small print.

use super::texts;
use crate::engine::{
    canvas::{Canvas, Figure},
    color::Color,
    rect::Rect,
    text::{Align, Paragraph, Pen},
};

/// Texts one under another, each wrapped if it must be.
#[derive(Clone, Copy, Hash)]
pub struct Print {
    texts: &'static [&'static str],
    pub area: Rect,
    align: Align,
    pen: Pen,
    /// Of the first text, which may be a heading.
    pub first_color: Color,
    pitch: i32,
    /// How many lines each text takes, so that a strip wraps only those that it shows.
    counts: [u8; texts::RULES.len()],
}

impl Print {
    /// From the top of `space`, and as high as it needs.
    pub fn new(
        texts: &'static [&'static str],
        space: Rect,
        align: Align,
        pen: Pen,
        pitch: i32,
    ) -> Self {
        let mut counts = [0; texts::RULES.len()];
        for (count, text) in counts.iter_mut().zip(texts) {
            *count = Paragraph::new(text, space.width, align, pen).lines() as u8;
        }
        Print {
            texts,
            area: space.top_rows(pitch * counts.into_iter().map(i32::from).sum::<i32>()),
            align,
            pen,
            first_color: pen.color,
            pitch,
            counts,
        }
    }

    /// The same lines at another height and pitch, without the cost of wrapping them again.
    pub fn placed(self, y: i32, pitch: i32) -> Self {
        let height = self.area.height / self.pitch * pitch;
        Print {
            area: Rect {
                y,
                height,
                ..self.area
            },
            pitch,
            ..self
        }
    }
}

impl Figure for Print {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (mut free, mut color) = (self.area, self.first_color);
        for (text, count) in self.texts.iter().zip(self.counts) {
            let (area, rest) = free.split_top(self.pitch * i32::from(count));
            if canvas.wants(area) {
                Paragraph::measured(
                    text,
                    area.width,
                    self.align,
                    self.pen.font.pen(color),
                    count.into(),
                )
                .with_pitch(self.pitch)
                .draw(canvas, area.top_left());
            }
            (free, color) = (rest, self.pen.color);
        }
    }
}
