//! What is written over the court when the ball is not in play.

use super::COURT_ON_SCREEN;
use crate::{
    engine::{
        canvas::Canvas,
        color::{BAD, Color, GOLD, GOOD, MUTED, NIGHT, WHITE},
        rect::Rect,
        text::{Align, BOLD, NARROW, label},
        widgets::Banner,
    },
    games::bricks::{
        rules::{COURT, Status},
        run::Run,
    },
    games::common::Ranking,
};
use embedded_graphics::geometry::Point;

pub fn draw(canvas: &mut Canvas, run: &Run, ranking: &Ranking) {
    let (device, round) = (canvas.platform.device, run.round());
    let serve = device.pick("Space", "A");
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
            canvas.figure(&Banner {
                center: COURT_ON_SCREEN.center()
                    + Point::new(0, if ball_is_low { -45 } else { 45 }),
                title: "Paused",
                color: WHITE,
                lines: &[&label!("{serve}: go on")],
            });
        }
        Status::Playing => {}
        Status::Ready => {
            let at = Point::new(COURT_ON_SCREEN.center().x, COURT_ON_SCREEN.y + 112);
            let prompt = device.pick("Space or click to serve", "Press A to serve");
            let steer = device.pick(
                "Arrows or mouse move the paddle",
                "Left and Right move the paddle",
            );
            // A loaded level may have bricks this low.
            canvas.rounded(Rect::around(at + Point::new(0, 11), 160, 32), 3, NIGHT);
            canvas.text(prompt, at, Align::Center, BOLD.pen(WHITE));
            canvas.text(
                steer,
                at + Point::new(0, 13),
                Align::Center,
                NARROW.pen(MUTED),
            );
        }
        Status::Won => {
            let bonus = label!("Time bonus {}", round.time_bonus());
            if run.has_ended() {
                banner(
                    canvas,
                    "You win!",
                    GOLD,
                    &[&bonus, &standing(), &to_ranking()],
                );
            } else {
                banner(
                    canvas,
                    "Level clear!",
                    GOOD,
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
            banner(canvas, "Game Over", BAD, &[why, &standing(), &to_ranking()]);
        }
    }
}

fn banner(canvas: &mut Canvas, title: &str, color: Color, lines: &[&str]) {
    let center = COURT_ON_SCREEN.center();
    canvas.figure(&Banner {
        center,
        title,
        color,
        lines,
    });
}
