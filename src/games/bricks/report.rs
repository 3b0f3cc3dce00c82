//! The brick breaker's fields in a script's `state`.

use super::{
    court::Court,
    pages::{Page, Pages},
    rules::{Drop, MOST_BALLS, Status},
    run::Run,
};
use crate::games::common::{PLACES, Ranking};
use heapless::Vec;
use serde::{Serialize, ser::SerializeMap};

#[derive(Serialize)]
struct Ball {
    x: i32,
    y: i32,
    fire: bool,
}

#[derive(Serialize)]
struct Paddle {
    x: i32,
    y: i32,
    width: i32,
}

/// `on_court` is the game, if the court is what is shown.
pub fn write<M: SerializeMap>(
    pages: &Pages,
    on_court: Option<&Run>,
    court: &Court,
    ranking: &Ranking,
    fields: &mut M,
) -> Result<(), M::Error> {
    let page = match pages.shown() {
        Page::Home => "home",
        Page::Start => "start",
        Page::Ranking => "ranking",
        Page::Help => "help",
        Page::Play => "play",
    };
    let name = on_court.map_or(pages.form().name(), |run| &run.progress().name);
    let top = ranking
        .top()
        .iter()
        .map(|record| (record.name(), record.score()));
    fields.serialize_entry("page", page)?;
    fields.serialize_entry("name", name)?;
    fields.serialize_entry("ranking", top.collect::<Vec<_, PLACES>>().as_slice())?;
    on_court.map_or(Ok(()), |run| write_play(run, court, fields))
}

fn write_play<M: SerializeMap>(run: &Run, court: &Court, fields: &mut M) -> Result<(), M::Error> {
    let round = run.round();
    let court = court.holding(&round.field);
    let status = match round.status {
        _ if run.is_paused() => "paused",
        Status::Ready => "ready",
        Status::Playing => "playing",
        Status::Won => "won",
        Status::Lost => "lost",
    };
    let fire = round.powers.has(Drop::Fireball);
    let centers = round.balls.iter().map(|ball| court.point(ball.center()));
    let balls: Vec<_, MOST_BALLS> = centers
        .map(|at| Ball {
            x: at.x,
            y: at.y,
            fire,
        })
        .collect();
    let (at, width) = (
        court.point(round.paddle.area().center()),
        court.width(round.paddle.area().width),
    );
    fields.serialize_entry("status", status)?;
    fields.serialize_entry("level", &run.level())?;
    fields.serialize_entry("score", &run.score())?;
    fields.serialize_entry("lives", &round.lives)?;
    fields.serialize_entry("seconds_left", &round.seconds_left())?;
    fields.serialize_entry("bricks", &round.field.breakable())?;
    fields.serialize_entry("balls", balls.as_slice())?;
    fields.serialize_entry(
        "paddle",
        &Paddle {
            x: at.x,
            y: at.y,
            width,
        },
    )
}
