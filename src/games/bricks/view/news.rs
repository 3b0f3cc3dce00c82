//! What is written over the court when the ball is not in play.

use crate::{
    engine::{
        canvas::Canvas,
        color::Color,
        metrics::{Class, Length},
        platform::Platform,
        rect::Rect,
        text::{Align, label},
        widgets::Banner,
    },
    games::{
        bricks::{
            court::Court,
            rules::{COURT, Status},
            run::Run,
        },
        common::Ranking,
    },
};
use embedded_graphics::geometry::Point;

/// How far down the court the prompt to serve is, in units: under the built-in levels' bricks.
const PROMPT_DEPTH: i32 = 112;
/// How far from the court's middle the word that play is paused is, in units.
const PAUSED_OFFSET: i32 = 45;
const PROMPT_PADDING: Length = Length([2, 3, 5, 7]);

pub fn draw(canvas: &mut Canvas, court: &Court, run: &Run, ranking: &Ranking) {
    let (Platform { device, theme, .. }, round) = (canvas.platform, run.round());
    let serve = device.pick(["Space", "A", "Tap"]);
    let mut banner = |offset, title, color: Color, lines: &[&str]| {
        let center = court.area.center() + Point::new(0, offset * court.area.height / COURT.height);
        Banner {
            center,
            title,
            color,
            lines,
        }
        .draw(canvas);
    };
    let standing = || match ranking.place() {
        Some(place) => label!("{} points, place {place}", run.score()),
        None => label!("{} points", run.score()),
    };
    let to_ranking = || label!("{serve}: see the ranking");
    match round.status {
        _ if run.is_paused() => {
            // In the half that the ball is not in: the player needs to see where it is.
            let ball_is_low = round
                .balls
                .iter()
                .any(|ball| ball.center().y > COURT.center().y);
            let offset = if ball_is_low {
                -PAUSED_OFFSET
            } else {
                PAUSED_OFFSET
            };
            banner(offset, "Paused", theme.text, &[&label!("{serve}: go on")]);
        }
        Status::Playing => {}
        Status::Ready => draw_prompt(canvas, court),
        Status::Won => {
            let bonus = label!("Time bonus {}", round.time_bonus());
            if run.has_ended() {
                banner(
                    0,
                    "You win!",
                    theme.accent,
                    &[&bonus, &standing(), &to_ranking()],
                );
            } else {
                banner(
                    0,
                    "Level clear!",
                    theme.good,
                    &[&bonus, &label!("{serve}: next level")],
                );
            }
        }
        Status::Lost => {
            let why = if round.lives == 0 {
                "No lives left"
            } else {
                "Time is up"
            };
            banner(
                0,
                "Game Over",
                theme.bad,
                &[why, &standing(), &to_ranking()],
            );
        }
    }
}

fn draw_prompt(canvas: &mut Canvas, court: &Court) {
    let Platform {
        device,
        theme,
        metrics,
        ..
    } = canvas.platform;
    let at = court.point(Point::new(COURT.center().x, PROMPT_DEPTH));
    let (padding, is_tiny) = (metrics.px(PROMPT_PADDING), metrics.class == Class::Tiny);
    let font = if is_tiny { metrics.small } else { metrics.body };
    let height = font.capitals
        + if is_tiny {
            1
        } else {
            metrics.small.line_height() + 2
        };
    let band = Rect::new(court.area.x, at.y, court.area.width, height).inset(0, -padding);
    if !canvas.wants(band) {
        return;
    }
    let prompt = device.pick([
        "Space or click to serve",
        "Press A to serve",
        "Tap to serve",
    ]);
    let steering = match device.pick([
        "Arrows or mouse move the paddle",
        "Left and Right move the paddle",
        "Drag anywhere to move the paddle",
    ]) {
        _ if is_tiny => "",
        text => text,
    };
    // A loaded level may have bricks this low.
    let width = font.width(prompt).max(metrics.small.width(steering)) + 2 * padding;
    let plate = Rect::around(band.center(), width.min(band.width), band.height);
    canvas.cover(plate);
    canvas.rounded(plate, padding as usize / 2, theme.background);
    canvas.text(prompt, at, Align::Center, font.pen(theme.text));
    let below = at + Point::new(0, height - metrics.small.capitals);
    canvas.text(
        steering,
        below,
        Align::Center,
        metrics.small.pen(theme.muted),
    );
}
