//! A font with a colour, as an embedded-graphics text renderer.

use super::{Font, font::Glyph};
use crate::engine::{color::Color, rect::Rect, shapes::inked};
use embedded_graphics::{
    prelude::*,
    text::{
        Baseline,
        renderer::{TextMetrics, TextRenderer},
    },
};

#[derive(Clone, Copy, Hash)]
pub struct Pen {
    pub font: &'static Font,
    pub color: Color,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Align {
    Left,
    Center,
    Right,
}

impl Align {
    /// The x in `area` that text is aligned to.
    pub fn anchor(self, area: Rect) -> i32 {
        match self {
            Align::Left => area.x,
            Align::Center => area.center().x,
            Align::Right => area.right(),
        }
    }

    pub fn left_edge(self, anchor: i32, width: i32) -> i32 {
        anchor - self.anchor(Rect::new(0, 0, width, 0))
    }
}

impl Font {
    pub const fn pen(&'static self, color: Color) -> Pen {
        Pen { font: self, color }
    }
}

impl Pen {
    /// `Baseline::Top` is the top of the capitals; accents rise above it.
    fn baseline_at(&self, y: i32, baseline: Baseline) -> i32 {
        match baseline {
            Baseline::Top => y + self.font.capitals,
            Baseline::Middle => y + self.font.capitals / 2 + 1,
            Baseline::Alphabetic => y + 1,
            Baseline::Bottom => y + 1 - self.font.descent,
        }
    }

    /// Draws the rows of `glyph` that are within `clip`, out of the `area` that it covers.
    #[inline(never)] // Apart, the loop keeps its values in a Cortex-M0's few registers.
    fn draw_glyph<D: DrawTarget<Color = Color>>(
        &self,
        glyph: &Glyph,
        area: Rect,
        clip: Rect,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let (top, bottom) = (area.y.max(clip.y), area.bottom().min(clip.bottom()));
        let rows = self.font.ink(glyph, top - area.y..bottom - area.y);
        target.draw_iter(inked(Point::new(area.x, top), rows, self.color))
    }
}

impl TextRenderer for Pen {
    type Color = Color;

    fn draw_string<D: DrawTarget<Color = Color>>(
        &self,
        text: &str,
        mut position: Point,
        baseline: Baseline,
        target: &mut D,
    ) -> Result<Point, D::Error> {
        let baseline = self.baseline_at(position.y, baseline);
        let clip = Rect::from(target.bounding_box());
        for glyph in text.chars().map(|character| self.font.glyph(character)) {
            let x = position.x + i32::from(glyph.left);
            let y = baseline - i32::from(glyph.top);
            let area = Rect::new(x, y, glyph.width.into(), glyph.height.into());
            if area.overlaps(clip) {
                self.draw_glyph(glyph, area, clip, target)?;
            }
            position.x += i32::from(glyph.advance);
        }
        Ok(position)
    }

    fn draw_whitespace<D: DrawTarget<Color = Color>>(
        &self,
        width: u32,
        position: Point,
        _: Baseline,
        _: &mut D,
    ) -> Result<Point, D::Error> {
        Ok(position + Size::new(width, 0))
    }

    fn measure_string(&self, text: &str, position: Point, baseline: Baseline) -> TextMetrics {
        let top = self.baseline_at(position.y, baseline) - self.font.capitals;
        let columns = Rect::new(position.x, 0, self.font.width(text), 0);
        TextMetrics {
            bounding_box: self.font.rows(top, columns).into(),
            next_position: position + Point::new(self.font.advance(text), 0),
        }
    }

    fn line_height(&self) -> u32 {
        self.font.line_height() as u32
    }
}
