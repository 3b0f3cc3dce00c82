//! The buttons on a card that lead straight to a part of its game.

use crate::engine::{
    canvas::Canvas, metrics::Length, platform::Platform, rect::Rect, text::Align, theme::Surface,
};
use embedded_graphics::geometry::Point;

const HEIGHT: Length = Length([11, 11, 16, 19]);
const GAP: Length = Length([2, 2, 3, 5]);
/// On each side of a label, where there is room.
const PADDING: Length = Length([3, 4, 8, 10]);
const LEAST_PADDING: i32 = 2;
const RADIUS: Length = Length([1, 1, 3, 4]);

#[derive(Clone, Copy, Hash)]
pub struct Shortcuts {
    pub labels: &'static [&'static str],
    pub line: Rect,
}

impl Shortcuts {
    pub fn height(platform: &Platform) -> i32 {
        platform.control_px(HEIGHT)
    }

    pub fn fit(self, platform: &Platform) -> bool {
        self.padding(platform) >= LEAST_PADDING
    }

    /// The place of the one that is at this point.
    pub fn at(self, at: Point, platform: &Platform) -> Option<usize> {
        self.areas(platform).position(|area| area.contains(at))
    }

    /// `chosen` is the place of the one that the cursor is on.
    pub fn draw(self, canvas: &mut Canvas, chosen: Option<usize>) {
        let platform = canvas.platform;
        if !canvas.wants(self.line.inset(0, -1)) {
            return;
        }
        for (place, (area, label)) in self.areas(platform).zip(self.labels).enumerate() {
            let radius = platform.px(RADIUS) as usize;
            let surface = if chosen == Some(place) {
                Surface::Chosen
            } else {
                Surface::Inset
            };
            let ink = canvas.surface(area, radius, surface);
            canvas.control(area);
            canvas.text_in(label, area, Align::Center, platform.metrics.small.pen(ink));
        }
    }

    fn areas(self, platform: &Platform) -> impl Iterator<Item = Rect> {
        let (font, gap) = (platform.metrics.small, platform.px(GAP));
        let padding = self.padding(platform);
        let mut free = self.line;

        self.labels.iter().map(move |label| {
            let area = free.left_columns(font.width(label) + 2 * padding);
            free = free.split_left(area.width + gap).1;
            area
        })
    }

    fn padding(self, platform: &Platform) -> i32 {
        let sides = 2 * self.labels.len().max(1) as i32;
        (self.spare(platform) / sides).min(platform.px(PADDING))
    }

    /// The width that the labels and the gaps leave.
    fn spare(self, platform: &Platform) -> i32 {
        let (font, gap) = (platform.metrics.small, platform.px(GAP));
        let widths = self.labels.iter().map(|label| font.width(label) + gap);
        self.line.width + gap - widths.sum::<i32>()
    }
}
