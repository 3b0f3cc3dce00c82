//! The brick breaker's fields in a script's `state`.

use super::{
    court::Court,
    levels::campaign,
    pages::{Page, Pages},
    rules::{COLUMNS, Drop, Feed, MOST_BALLS, MOST_POWERS},
    run::Run,
    texts::drop_name,
};
use crate::{
    game::PLACES,
    games::bricks::{
        medals::{CAMPAIGN_LEVELS, Medal},
        records::{BrickRecords, Records},
    },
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

#[derive(Serialize)]
struct Boss {
    x: i32,
    y: i32,
    health: u8,
    /// From 1. A boss that has only one has none, so that an old recording gives the very states that it gave.
    #[serde(skip_serializing_if = "Option::is_none")]
    phase: Option<u8>,
}

#[derive(Serialize)]
struct Beam {
    /// In percent.
    charge: i32,
    firing: bool,
    surge: bool,
}

#[derive(Serialize)]
struct Danger {
    x: i32,
    width: i32,
    ticks: i32,
}

/// `on_court` is the game, if the court is what is shown. `unnamed` is one whose record waits for a name.
pub fn write<M: SerializeMap>(
    pages: &Pages,
    on_court: Option<&Run>,
    unnamed: Option<&Run>,
    court: &Court,
    records: &Records,
    fields: &mut M,
) -> Result<(), M::Error> {
    write_any_page(
        if pages.shows_prizes() {
            "prizes"
        } else {
            pages.shown().into()
        },
        pages,
        on_court,
        unnamed,
        records,
        fields,
    )?;
    match pages.shown() {
        Page::Start | Page::Map => write_campaign(records.kept, fields),
        Page::Ranking => write_top_ten(pages, records.kept, fields),
        _ => on_court.map_or(Ok(()), |run| write_play(run, court, fields)),
    }
}

pub fn write_any_page<M: SerializeMap>(
    page: &str,
    pages: &Pages,
    on_court: Option<&Run>,
    unnamed: Option<&Run>,
    records: &Records,
    fields: &mut M,
) -> Result<(), M::Error> {
    let name = on_court.map_or(pages.form().name(), |run| &run.progress().name);
    // A score that waits for a name stands in the ranking meanwhile.
    let mut ranking = records.ranking.clone();
    unnamed
        .and_then(Run::record)
        .iter()
        .for_each(|record| ranking.add(record));
    let top = ranking
        .top()
        .iter()
        .map(|record| (record.name(), record.score()));
    fields.serialize_entry("page", page)?;
    fields.serialize_entry("name", name)?;
    fields.serialize_entry("ranking", top.collect::<Vec<_, PLACES>>().as_slice())?;
    let category = on_court.map_or(pages.category(), |run| run.round().category);
    fields.serialize_entry("mode", category.mode.name())?;
    fields.serialize_entry("difficulty", category.difficulty.name())
}

/// The medals of each level that has been cleared.
fn write_campaign<M: SerializeMap>(records: &BrickRecords, fields: &mut M) -> Result<(), M::Error> {
    let medals = (0..CAMPAIGN_LEVELS as u32)
        .map(|level| Medal::ALL.map(|medal| records.campaign.medals(level).has(medal)));
    let earned: Vec<_, CAMPAIGN_LEVELS> =
        medals.take_while(|&[is_cleared, ..]| is_cleared).collect();
    fields.serialize_entry("look", <&str>::from(records.prizes.style))?;
    fields.serialize_entry("medals", earned.as_slice())
}

fn write_top_ten<M: SerializeMap>(
    pages: &Pages,
    records: &BrickRecords,
    fields: &mut M,
) -> Result<(), M::Error> {
    if let Some(set) = records.sets.latest().filter(|_| pages.ranks_a_set()) {
        let top = set
            .ranking
            .top()
            .iter()
            .map(|record| (record.name(), record.score()));
        fields.serialize_entry("top_ten_of", "set")?;
        fields.serialize_entry("set", &set.name)?;
        return fields.serialize_entry("top_ten", top.collect::<Vec<_, PLACES>>().as_slice());
    }
    let Some(mode) = pages.ranked_mode() else {
        return Ok(());
    };
    let table = records.tens.of(mode);
    let names: Vec<_, PLACES> = table.iter().map(|placing| placing.name()).collect();
    let lines = table.iter().zip(&names).map(|(placing, name)| {
        (
            name.as_str(),
            placing.score,
            placing.category.difficulty.name(),
        )
    });
    fields.serialize_entry("top_ten_of", mode.name())?;
    fields.serialize_entry("top_ten", lines.collect::<Vec<_, PLACES>>().as_slice())
}

pub fn write_play<M: SerializeMap>(
    run: &Run,
    court: &Court,
    fields: &mut M,
) -> Result<(), M::Error> {
    let round = run.round();
    let court = court.holding(&round.field);
    let status = if run.is_paused() {
        "paused"
    } else {
        round.status.into()
    };
    let has_a_world = run.design().is_some() || run.is_daily();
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
    let effects: Vec<_, MOST_POWERS> = round
        .powers
        .active()
        .iter()
        .map(|power| drop_name(power.drop))
        .collect();
    let boss = round.boss.as_ref().map(|boss| {
        let at = court.point(boss.area().center());
        Boss {
            x: at.x,
            y: at.y,
            health: boss.health,
            phase: (boss.phases() > 1).then(|| boss.phase_number() + 1),
        }
    });
    let beam = round.has_beam().then(|| Beam {
        charge: round.beam.share_of(100),
        firing: round.beam.is_firing(),
        surge: round.is_surging(),
    });
    let dangers = round.boss.iter().flat_map(|boss| boss.dangers());
    let dangers: Vec<_, { 2 * COLUMNS }> = dangers
        .map(|(area, ticks)| Danger {
            x: court.point(area.center()).x,
            width: court.width(area.width),
            ticks,
        })
        .collect();
    fields.serialize_entry("status", status)?;
    fields.serialize_entry("level", &run.level())?;
    fields.serialize_entry("score", &run.score())?;
    fields.serialize_entry("lives", &round.lives)?;
    fields.serialize_entry(
        "seconds_left",
        &round.feed.is_none().then_some(round.seconds_left()),
    )?;
    fields.serialize_entry("bricks", &round.field.breakable())?;
    fields.serialize_entry("multiplier", &round.rewards.multiplier())?;
    fields.serialize_entry("effects", effects.as_slice())?;
    fields.serialize_entry("rows", &round.feed.map(Feed::rows))?;
    fields.serialize_entry("boss", &boss)?;
    fields.serialize_entry("dangers", dangers.as_slice())?;
    fields.serialize_entry("beam", &beam)?;
    fields.serialize_entry(
        "world",
        &round
            .world_of_endless()
            .or(has_a_world.then(|| campaign::world_of(run.level())))
            .map(|world| world + 1),
    )?;
    fields.serialize_entry("boss_run", &run.is_boss_run())?;
    fields.serialize_entry("may_move_on", &run.may_move_on())?;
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
