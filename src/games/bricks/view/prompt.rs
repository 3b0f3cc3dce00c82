//! The prompt to serve, which keeps off the bricks.

use crate::{
    engine::{
        canvas::Canvas,
        metrics::{Class, Length},
        platform::Platform,
        rect::Rect,
        text::Align,
    },
    games::bricks::{court::Court, levels::campaign, mode::Mode, rules::COURT, run::Run},
};
use embedded_graphics::geometry::Point;

/// In units: where it is if the bricks allow, and the lowest that it goes, which is above the ball.
const DEPTH: i32 = 107;
const LOWEST: i32 = 180;
const PADDING: Length = Length([2, 3, 5, 7]);

pub fn draw(canvas: &mut Canvas, court: &Court, run: &Run) {
    let Platform {
        device,
        theme,
        metrics,
        ..
    } = canvas.platform;
    let (padding, is_tiny) = (metrics.px(PADDING), metrics.class == Class::Tiny);
    let font = if is_tiny { metrics.small } else { metrics.body };
    let prompt = device.pick([
        "Space or click to serve",
        "Press A to serve",
        "Tap to serve",
    ]);
    let mut advice = match run.mode() {
        Mode::Campaign => campaign::design(run.level()).tip,
        Mode::Endless => "Keep the rows back",
        _ if is_tiny => "",
        _ => device.pick([
            "Arrows or mouse move the paddle",
            "Left and Right move the paddle",
            "Drag anywhere to move the paddle",
        ]),
    };

    let y = |units| court.point(Point::new(0, units)).y;
    let (top, bottom) = (y(run.round().field.lowest_edge()) + 1, y(LOWEST));
    let (first, second) = (
        font.capitals + 1 + 2 * padding,
        metrics.small.line_height() + 1,
    );
    if top + first + second > bottom {
        advice = "";
    }
    let height = first + if advice.is_empty() { 0 } else { second };
    // With no room under the bricks, it hides the highest, which matter least.
    let top = if top + height > bottom {
        court.area.y
    } else {
        y(DEPTH).clamp(top, bottom - height)
    };
    let band = Rect {
        y: top,
        height,
        ..court.area
    };
    if !canvas.wants(band) {
        return;
    }

    let width = font.width(prompt).max(metrics.small.width(advice)) + 2 * padding;
    let plate = Rect::around(band.center(), width.min(band.width), height);
    let at = Point::new(court.point(COURT.center()).x, top + padding);
    canvas.cover(plate);
    canvas.rounded(plate, padding as usize / 2, theme.background);
    canvas.text(prompt, at, Align::Center, font.pen(theme.text));
    let ink = if run.mode() == Mode::Classic {
        theme.muted
    } else {
        theme.accent
    };
    let below = Point::new(at.x, plate.bottom() - padding - metrics.small.capitals);
    canvas.text(advice, below, Align::Center, metrics.small.pen(ink));
}
