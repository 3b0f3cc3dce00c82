//! What is written over the court when the ball is not in play.

use super::{medal::draw_medals, prompt};
use crate::{
    engine::{
        canvas::Canvas, color::Color, device::ByDevice, metrics::Length, platform::Platform,
        text::label, widgets::Banner,
    },
    games::bricks::{
        buttons,
        court::Court,
        records::Records,
        rules::{COURT, Status},
        run::Run,
    },
};
use embedded_graphics::geometry::Point;

/// How far from the court's middle the word that play is paused is, in units.
const PAUSED_OFFSET: i32 = 45;
/// How far above it the card of a lost game is, where buttons stand under that.
const RAISED_OFFSET: i32 = -36;
const SERVE_KEY: ByDevice<&str> = ["Space", "A", "Tap"];
const MEDAL_PITCH: Length = Length([9, 9, 14, 16]);

#[inline(never)] // So that its locals are not on the stack while the court is drawn.
pub fn draw(
    canvas: &mut Canvas,
    court: &Court,
    run: &Run,
    records: &Records,
    has_a_new_prize: bool,
) {
    let (platform @ Platform { device, theme, .. }, round) = (canvas.platform, run.round());
    let serve = device.pick(SERVE_KEY);
    let mut banner = |offset, title, color: Color, lines: &[&str]| {
        Banner {
            center: off_center(court, offset),
            title,
            color,
            lines,
        }
        .draw(canvas)
    };
    let standing = || match run.place(records) {
        Some(place) => label!("{} points, place {place}", run.score()),
        None if run.is_practice(&records.kept.campaign) => {
            label!("{} points in practice", run.score())
        }
        None => label!("{} points", run.score()),
    };
    let to_ranking = || match run.awaits_name() {
        true => label!("{serve}: enter your name"),
        false => label!("{serve}: see the ranking"),
    };
    match round.status {
        Status::Ready | Status::Playing => draw_prompt(canvas, court, run),
        Status::Won => {
            let bonus = match round.is_cleared() {
                _ if has_a_new_prize => label!("New prize on the map"),
                true => label!("Time bonus {}", round.time_bonus()),
                false => label!("{} left standing", round.field.breakable()),
            };
            let medals = run
                .medals()
                .filter(|_| !run.is_practice(&records.kept.campaign));
            let (title, color, lines): (_, _, &[&str]) = match run.has_ended() {
                true => (
                    "You win!",
                    theme.accent,
                    &["", &bonus, &standing(), &to_ranking()],
                ),
                false => (
                    "Level clear!",
                    theme.good,
                    &["", &bonus, &label!("{serve}: next level")],
                ),
            };
            let first_line = banner(0, title, color, &lines[usize::from(medals.is_none())..]);
            if let Some(medals) = medals {
                draw_medals(canvas, first_line, canvas.platform.px(MEDAL_PITCH), medals);
            }
        }
        Status::Lost => {
            let why = if round.lives == 0 {
                "No lives left"
            } else {
                "Time is up"
            };
            let Some(buttons) = buttons::after_a_loss(run, court, platform) else {
                banner(
                    0,
                    "Game Over",
                    theme.bad,
                    &[why, &standing(), &to_ranking()],
                );
                return;
            };
            banner(RAISED_OFFSET, "Game Over", theme.bad, &[why, &standing()]);
            buttons.iter().for_each(|button| canvas.figure(button));
        }
    }
}

/// While the level is under way.
pub fn draw_prompt(canvas: &mut Canvas, court: &Court, run: &Run) {
    let (Platform { device, theme, .. }, round) = (canvas.platform, run.round());
    if run.is_paused() {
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
        Banner {
            center: off_center(court, offset),
            title: "Paused",
            color: theme.text,
            lines: &[&label!("{}: go on", device.pick(SERVE_KEY))],
        }
        .draw(canvas);
    } else if round.status == Status::Ready {
        prompt::draw(canvas, court, run);
    }
}

/// So many `units` below the court's middle.
fn off_center(court: &Court, units: i32) -> Point {
    court.area.center() + Point::new(0, units * court.area.height / COURT.height)
}
