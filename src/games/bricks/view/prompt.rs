//! The prompts to serve and to fire, which keep off the bricks and the offer to move on.

use crate::{
    engine::{
        canvas::Canvas,
        metrics::{Class, Length},
        platform::Platform,
        rect::Rect,
        text::Align,
    },
    games::bricks::{buttons, court::Court, mode::Mode, rules::COURT, run::Run},
};
use embedded_graphics::geometry::Point;

/// In units: where it is if the bricks allow, and the lowest that it goes, which is above the ball.
const DEPTH: i32 = 107;
const LOWEST: i32 = 180;
const PADDING: Length = Length([2, 3, 5, 7]);

/// The depth of the line that teaches the beam, and how many rows of Endless have it.
const LESSON_DEPTH: i32 = 140;
const LESSON_ROWS: u16 = 2;

const PAD_ADVICE: &str = "Left and Right move the paddle";

pub const fn words(platform: &Platform) -> &'static str {
    if platform.device.has_only_keys() {
        return "Space to serve";
    }
    platform.device.pick([
        "Space or click to serve",
        "Press A to serve",
        "Tap to serve",
    ])
}

/// For a game's level 0: while the beam is ready, and in Endless only early on.
pub fn teach_the_beam(canvas: &mut Canvas, court: &Court, run: &Run) {
    let (
        Platform {
            device,
            theme,
            metrics,
            ..
        },
        round,
    ) = (canvas.platform, run.round());
    let is_early = round.feed.is_none_or(|feed| feed.rows() < LESSON_ROWS);
    let (center, font) = (
        court.point(Point::new(COURT.center().x, LESSON_DEPTH)),
        metrics.small,
    );
    let band = Rect::around(
        center,
        court.area.width,
        font.capitals + 2 * metrics.px(PADDING),
    );
    if is_early && round.beam.is_ready() && !run.is_paused() && canvas.wants(band) {
        let words = device.pick([
            "Space fires the beam",
            "A fires the beam",
            "Tap to fire the beam",
        ]);
        let plate = Rect::around(
            center,
            font.width(words) + 2 * metrics.px(PADDING),
            band.height,
        );
        canvas.cover(plate);
        canvas.rounded(plate, 1, theme.background);
        canvas.text_in(words, plate, Align::Center, font.pen(theme.accent));
        // Whatever is in play passes over it.
        canvas.cover(plate);
    }
}

pub fn draw(canvas: &mut Canvas, court: &Court, run: &Run) {
    let Platform {
        device,
        theme,
        metrics,
        ..
    } = canvas.platform;
    let (padding, is_tiny) = (metrics.px(PADDING), metrics.class == Class::Tiny);
    let font = if is_tiny { metrics.small } else { metrics.body };
    let prompt = words(canvas.platform);
    let mut advice = match run.mode() {
        Mode::Campaign => run.tip(),
        Mode::Endless => "Keep the rows back",
        _ if is_tiny => "",
        _ if !device.has_pointer() => PAD_ADVICE,
        _ => device.pick([
            "Arrows or mouse move the paddle",
            PAD_ADVICE,
            "Drag anywhere to move the paddle",
        ]),
    };

    let y = |units| court.point(Point::new(0, units)).y;
    let top = y(run.round().field.lowest_edge()) + 1;
    let offer = buttons::move_on(run, court, canvas.platform);
    let bottom = offer.map_or(y(LOWEST), |button| button.area.y - 1);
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
