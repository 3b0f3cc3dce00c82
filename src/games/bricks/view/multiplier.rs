//! The multiplier, in a corner of the court near the paddle, where the player is looking.

use crate::{
    engine::{
        canvas::{Canvas, Figure},
        metrics::Class,
        platform::Platform,
        rect::Rect,
        text::{Align, Font, label},
    },
    games::bricks::{court::Court, rules::COURT},
};
use embedded_graphics::geometry::Point;

/// Its bottom right, in units.
const CORNER: Point = Point::new(COURT.width - 3, 182);

pub fn draw(canvas: &mut Canvas, court: &Court, multiplier: u8) {
    let metrics = canvas.platform.metrics;
    let font = match metrics.class {
        Class::Tiny => metrics.small,
        _ => metrics.heading,
    };
    if multiplier > 1 {
        let (corner, width, height) = (
            court.point(CORNER),
            2 * font.capitals + 4,
            font.capitals + 4,
        );
        canvas.figure(&Multiplier(
            Rect::new(corner.x - width, corner.y - height, width, height),
            multiplier,
            font,
        ));
    }
}

#[derive(Hash)]
struct Multiplier(Rect, u8, &'static Font);

impl Figure for Multiplier {
    fn bounds(&self) -> Rect {
        self.0
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (&Multiplier(area, multiplier, font), Platform { theme, .. }) = (self, canvas.platform);
        canvas.rounded(area, (font.capitals as usize / 5).min(4), theme.shadow);
        canvas.text_in(
            &label!("x{multiplier}"),
            area,
            Align::Center,
            font.pen(theme.accent),
        );
        // Whatever is in play passes over it.
        canvas.cover(area);
    }
}
