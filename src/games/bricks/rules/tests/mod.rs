//! Whole rounds, played out.

mod beam;
mod bosses;
mod bricks;
mod drops;
mod further_drops;
mod lbreakout;
mod modes;
mod physics;
mod pointer;
mod simulation;
mod worlds;

use super::{odds::Terms, powers::Timing, *};
use crate::{
    engine::{fixed::Fixed, random::Random},
    game::{Edition, InForce, LevelSet},
    games::bricks::{
        levels::Course,
        mode::{Category, Difficulty, Mode},
    },
};
use embedded_graphics::geometry::Point;

/// Keeps a level from being won while a test is looking at something else.
const SPARE: Cell = cell(0, 0);

const fn cell(column: u8, row: u8) -> Cell {
    Cell { column, row }
}

/// A round that is ready to serve, with `rows` of level-set letters from row `top` down.
fn round(top: u8, rows: &[&str], speed: i32) -> Round {
    let mut field = Field::default();
    field.set(
        SPARE,
        Some(Brick::new(Kind::Healing(3), Bonus::Given(Drop::Points(0)))),
    );
    for (row, letters) in (top..).zip(rows) {
        for (column, kind) in (0..).zip(letters.bytes().map(Kind::from_own_letter)) {
            // Points change nothing in play, as a random drop might.
            field.set(
                cell(column, row),
                kind.map(|kind| Brick::new(kind, Bonus::Given(Drop::Points(0)))),
            );
        }
    }
    let level = Level {
        field,
        speed: Fixed::whole(speed),
        seconds: 100,
        ..Level::default()
    };
    Round::new(level, 0, 3, Random::stream(1, "test"))
}

/// As `round`, by the campaign's rules.
fn campaign_round(top: u8, rows: &[&str], speed: i32) -> Round {
    let mut round = round(top, rows, speed);
    round.category.mode = Mode::Campaign;
    round
}

fn round_of(course: Course, number: u32, difficulty: Difficulty, seed: u64) -> Round {
    Round::new(
        course.load(number, difficulty, InForce::default()).0,
        0,
        3,
        Random::stream(seed, "test"),
    )
}

fn kind_at(round: &Round, column: u8, row: u8) -> Option<Kind> {
    round.field.get(cell(column, row)).map(|brick| brick.kind)
}

/// Lands the ball on the middle of the paddle.
fn touch_the_paddle(round: &mut Round) {
    launch(round, (round.paddle.area().center().x, 187), 5, false);
    wait_until(round, 5, |round| round.balls[0].heading.rising);
}

fn built_in(number: u32, random: Random) -> Round {
    Round::new(
        Course::CLASSIC
            .load(number, Default::default(), InForce::default())
            .0,
        0,
        3,
        random,
    )
}

/// Puts the one ball in flight, with its centre at `x`, `y`.
fn launch(round: &mut Round, (x, y): (i32, i32), tilt: i32, rising: bool) {
    round.serve();
    round.balls[0] = Ball::new(Point::new(x, y), Heading::new(tilt, rising));
}

fn wait(round: &mut Round, ticks: u32) {
    for _ in 0..ticks {
        round.tick(None, &mut |_| {});
        assert_physical(round);
    }
}

/// Gives the number of ticks that it took.
fn wait_until(round: &mut Round, most_ticks: u32, done: impl Fn(&Round) -> bool) -> u32 {
    let ticks = (1..=most_ticks).find(|_| {
        wait(round, 1);
        done(round)
    });
    ticks.expect("it never happened")
}

/// What must hold after every tick.
fn assert_physical(round: &Round) {
    assert!(round.is_valid(), "it could not be stored: {round:?}");
    let paddle = round.paddle.area();
    assert_eq!(
        paddle.intersection(COURT),
        paddle,
        "the paddle is in a wall"
    );
    for ball in &round.balls {
        let area = ball.area();
        assert!(
            area.x >= 0 && area.right() <= COURT.right() && area.y >= 0,
            "in a wall: {ball:?}"
        );
        assert!(
            round.paddle.solid().is_none() || !area.overlaps(paddle),
            "in the paddle at {paddle:?}: {ball:?}"
        );
        for (x, y) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            let corner = area.top_left() + Point::new(x * (area.width - 1), y * (area.height - 1));
            assert_eq!(round.field.solid_at(corner), None, "in a brick: {ball:?}");
        }
        assert!(
            (1..=75).contains(&ball.heading.tilt().abs()),
            "upright or flat: {ball:?}"
        );
    }
}
