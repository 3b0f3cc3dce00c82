//! A form's control for one of a few choices.

use crate::engine::{
    canvas::{Canvas, Figure},
    input::Direction,
    metrics::Length,
    platform::Platform,
    rect::Rect,
    text::Align,
    theme::Surface,
};
use embedded_graphics::geometry::Point;

const ARROW_WIDTH: Length = Length([8, 8, 14, 16]);
const ARROW_LENGTH: Length = Length([3, 3, 4, 5]);
const RADIUS: Length = Length([1, 2, 3, 4]);

/// The choice, between two arrows.
#[derive(Hash)]
pub struct Chooser<'a> {
    pub area: Rect,
    pub text: &'a str,
    pub focused: bool,
}

impl Chooser<'_> {
    /// The step that a click at `at` in `area` asks for: back in its left quarter, and otherwise on.
    pub const fn step_at(area: Rect, at: Point) -> i32 {
        if at.x < area.x + area.width / 4 {
            -1
        } else {
            1
        }
    }
}

impl Figure for Chooser<'_> {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (Platform { metrics, .. }, area) = (canvas.platform, self.area);
        let surface = if self.focused {
            Surface::Chosen
        } else {
            Surface::Button
        };
        let ink = canvas.surface(area, metrics.px(RADIUS) as usize, surface);
        canvas.control(area);
        let width = metrics.px(ARROW_WIDTH);
        for (end, toward) in [
            (area.left_columns(width), Direction::Left),
            (area.right_columns(width), Direction::Right),
        ] {
            canvas.arrow(end.center(), metrics.px(ARROW_LENGTH), toward, ink);
        }
        let font = metrics.font_for(self.text, area.width - 2 * width);
        canvas.text_in(
            &font.abridged(self.text, area.width - 3 * width / 2),
            area,
            Align::Center,
            font.pen(ink),
        );
    }
}
