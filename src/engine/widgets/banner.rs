//! Big news over the playing field.

use crate::engine::{
    canvas::{Canvas, Figure},
    color::Color,
    metrics::{Class, Length},
    platform::Platform,
    rect::Rect,
    text::{Align, Font},
};
use embedded_graphics::geometry::Point;

const PADDING: Length = Length([4, 6, 10, 14]);
const LINE_PITCH: Length = Length([8, 10, 14, 21]);
const HEADROOM: Length = Length([3, 5, 8, 10]);
/// A title alone is set tight, to hide as little as it can.
const LONE_HEADROOM: Length = Length([2, 3, 3, 5]);
/// Between the title and the lines, besides their pitch.
const TITLE_GAP: Length = Length([1, 1, 2, 2]);

#[derive(Hash)]
pub struct Banner<'a> {
    pub center: Point,
    pub title: &'a str,
    pub color: Color,
    pub lines: &'a [&'a str],
}

impl Banner<'_> {
    /// Gives the middle of its first line, where a caller that has left it empty may put a picture.
    pub fn draw(&self, canvas: &mut Canvas) -> Point {
        let platform = canvas.platform;
        let metrics = platform.metrics;
        let width_in = |font: &Font| {
            let lines = self.lines.iter().map(|line| font.width(line));
            lines.fold(metrics.heading.width(self.title), i32::max) + 2 * metrics.px(PADDING)
        };
        let (font, width) = match width_in(metrics.body) {
            width if width <= platform.screen.width && metrics.class > Class::Tiny => {
                (metrics.body, width)
            }
            _ => (metrics.small, width_in(metrics.small)),
        };
        let below = self.lines.len() as i32 * metrics.px(LINE_PITCH);
        let text = metrics.heading.capitals + below + below.min(metrics.px(TITLE_GAP));
        let area = Rect::around(self.center, width, text + 2 * self.headroom(platform));
        let area = area.kept_within(platform.screen);
        canvas.figure(&Placed(self, area, font));
        let baseline = self.headroom(platform)
            + metrics.heading.capitals
            + metrics.px(TITLE_GAP)
            + metrics.px(LINE_PITCH);
        Point::new(area.center().x, area.y + baseline - font.capitals / 2 - 1)
    }

    fn headroom(&self, platform: &Platform) -> i32 {
        platform.px(if self.lines.is_empty() {
            LONE_HEADROOM
        } else {
            HEADROOM
        })
    }
}

/// With its area, and the face of its lines.
#[derive(Hash)]
struct Placed<'a>(&'a Banner<'a>, Rect, &'static Font);

impl Figure for Placed<'_> {
    fn bounds(&self) -> Rect {
        plate_bounds(self.1)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (&Placed(banner, area, font), platform) = (self, canvas.platform);
        let heading = platform.metrics.heading;
        draw_plate(canvas, area, banner.color);
        let mut at = Point::new(area.center().x, area.y + banner.headroom(platform));
        canvas.text(banner.title, at, Align::Center, heading.pen(banner.color));
        at.y += heading.capitals - font.capitals + platform.px(TITLE_GAP);
        for line in banner.lines {
            at.y += platform.px(LINE_PITCH);
            canvas.text(line, at, Align::Center, font.pen(platform.theme.text));
        }
    }
}

/// With the plate's shadow or margin.
pub(super) const fn plate_bounds(area: Rect) -> Rect {
    area.inset(-1, -3)
}

/// A panel that floats above the screen.
pub(super) fn draw_plate(canvas: &mut Canvas, area: Rect, outline: Color) {
    canvas.cover(plate_bounds(area));
    canvas.skin.plate(canvas, area, outline);
}
