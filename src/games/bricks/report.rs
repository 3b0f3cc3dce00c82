//! The brick breaker's fields in a script's `state`.

use super::{
    Bricks,
    pages::Page,
    ranking::PLACES,
    rules::{Drop, MOST_BALLS, Status},
    run::Run,
    view::ORIGIN,
};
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

pub fn write<M: SerializeMap>(bricks: &Bricks, fields: &mut M) -> Result<(), M::Error> {
    let page = match bricks.page {
        Page::Home => "home",
        Page::Start => "start",
        Page::Ranking => "ranking",
        Page::Help => "help",
        Page::Play => "play",
    };
    let name = bricks
        .on_court()
        .map_or(bricks.form.name(), |run| &run.name);
    let top = bricks
        .ranking
        .top
        .iter()
        .map(|record| (record.name.as_str(), record.score));
    fields.serialize_entry("page", page)?;
    fields.serialize_entry("name", name)?;
    fields.serialize_entry("ranking", top.collect::<Vec<_, PLACES>>().as_slice())?;
    bricks
        .on_court()
        .map_or(Ok(()), |run| write_play(run, fields))
}

fn write_play<M: SerializeMap>(run: &Run, fields: &mut M) -> Result<(), M::Error> {
    let round = &run.round;
    let status = match round.status {
        _ if run.paused => "paused",
        Status::Ready => "ready",
        Status::Playing => "playing",
        Status::Won => "won",
        Status::Lost => "lost",
    };
    let fire = round.powers.has(Drop::Fireball);
    let centers = round.balls.iter().map(|ball| ball.center() + ORIGIN);
    let balls: Vec<_, MOST_BALLS> = centers
        .map(|at| Ball {
            x: at.x,
            y: at.y,
            fire,
        })
        .collect();
    let (at, width) = (
        round.paddle.area().center() + ORIGIN,
        round.paddle.area().width,
    );
    fields.serialize_entry("status", status)?;
    fields.serialize_entry("level", &run.level)?;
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
