//! Big news over the playing field.

use crate::engine::{
    canvas::{Canvas, Figure},
    color::{Color, PANEL, SHADOW, WHITE},
    rect::Rect,
    text::{Align, BOLD, BOLD_2X},
};
use embedded_graphics::geometry::Point;

const PADDING: i32 = 10;
const LINE_PITCH: i32 = 14;
const SHADOW_DEPTH: i32 = 3;

#[derive(Hash)]
pub struct Banner<'a> {
    pub center: Point,
    pub title: &'a str,
    pub color: Color,
    pub lines: &'a [&'a str],
}

impl Banner<'_> {
    fn area(&self) -> Rect {
        let lines = self.lines.iter().map(|line| BOLD.width(line));
        let width = lines.fold(BOLD_2X.width(self.title), i32::max);
        let below = self.lines.len() as i32 * LINE_PITCH;
        let height = BOLD_2X.capitals + below + 2 * self.headroom() + below.min(2);
        Rect::around(self.center, width + 2 * PADDING, height)
    }

    /// A title alone is set tight, to hide as little as it can.
    fn headroom(&self) -> i32 {
        if self.lines.is_empty() { 3 } else { 8 }
    }
}

impl Figure for Banner<'_> {
    fn bounds(&self) -> Rect {
        self.area().inset(0, -SHADOW_DEPTH)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let area = self.area();
        draw_plate(canvas, area, self.color);
        let mut at = Point::new(self.center.x, area.y + self.headroom());
        canvas.text(self.title, at, Align::Center, BOLD_2X.pen(self.color));
        at.y += BOLD_2X.capitals - BOLD.capitals + 2;
        for line in self.lines {
            at.y += LINE_PITCH;
            canvas.text(line, at, Align::Center, BOLD.pen(WHITE));
        }
    }
}

/// A panel that floats above the screen.
pub(super) fn draw_plate(canvas: &mut Canvas, area: Rect, outline: Color) {
    canvas.rounded(area.bottom_rows(8).moved(0, SHADOW_DEPTH), 4, SHADOW);
    canvas.outlined(area, 4, PANEL, outline);
}
