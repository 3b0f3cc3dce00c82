//! The daily game: one level that is made from the date, with three lives.

use super::{
    game::Bricks,
    levels::daily::Plan,
    report,
    rules::{self, Round, Status},
    run::Run,
    solo::Solo,
    texts,
    tunes::{SOUNDTRACK, Soundtrack},
};
use crate::{
    engine::{
        canvas::Canvas,
        date::Date,
        input::Direction,
        platform::{Extras, Platform},
        random::Random,
        scheduler::Wake,
        text::{Label, label},
        widgets::{Hint, NoticePlace},
    },
    game::{
        self, About, Challenge, Context, Decoder, Edition, Effect, Encoder, Event, Game, Occasion,
        Outcome, Stored, TooLarge,
    },
};
use serde::ser::SerializeMap;

const LIVES: u8 = 3;

pub struct DailyLevel {
    solo: Solo,
    soundtrack: Option<&'static Soundtrack>,
}

/// The music, unless the lineup leaves it out.
pub struct Kept(Option<&'static Soundtrack>);

impl game::Kept for Kept {
    type Demo = ();

    #[inline(always)]
    fn new(_: &Platform, _: u64, _: Edition, extras: Extras) -> Self {
        Kept(extras.music.then_some(&SOUNDTRACK))
    }
}

impl DailyLevel {
    pub const fn run(&self) -> &Run {
        self.solo.run()
    }
}

impl Challenge for DailyLevel {
    const ABOUT: About = Bricks::ABOUT.daily(3, &texts::DAILY_HELP, describe);

    type Saved = Round;
    type Kept = Kept;

    fn new(date: Date, saved: Option<Round>, context: &Context<Kept>) -> Self {
        let (plan, random) = (
            Plan::of(date),
            Random::stream(date.number().into(), "daily bricks"),
        );
        let round = saved.unwrap_or_else(|| Round::new(plan.level(), 0, LIVES, random));
        DailyLevel {
            solo: Solo::new(Run::daily(round, plan.name(), plan.world), context.platform),
            soundtrack: context.kept.0,
        }
    }

    fn update(&mut self, event: Event, context: &mut Context<Kept>) -> Wake {
        let before = self.run().round().status;
        match event {
            Event::Input(action) => _ = self.solo.act(action, context, context.platform),
            Event::Tick => self.solo.tick(context),
            Event::Suspend | Event::Resume => {
                self.solo.set_paused(event == Event::Suspend, context)
            }
            _ => {}
        }
        match (self.run().round().status, self.soundtrack) {
            (now, _) if now == before => {}
            (Status::Ready, _) => context.effects.push(Effect::Checkpoint),
            (Status::Won | Status::Lost, Some(it)) => {
                context.effects.play_jingle((it.jingle)(self.run()))
            }
            _ => {}
        }
        Wake::while_moving(self.solo.is_moving(context.held))
    }

    fn draw(&self, canvas: &mut Canvas, occasion: Occasion) {
        let best = occasion.counted.map_or(0, |outcome| outcome.score);
        let score = label!("{} points", self.run().score());
        self.solo
            .draw(canvas, Default::default(), best, occasion.title(), &score);
    }

    fn save(&self) -> Round {
        self.run().round().clone()
    }

    fn status(&self, status: &mut game::Status, platform: &Platform) {
        let run = self.run();
        self.solo.status(status);
        status.follows_the_dial = !run.is_paused() && run.round().is_under_way();
        status.music = self
            .soundtrack
            .filter(|_| status.is_urgent)
            .map(|it| (it.music)(run));
        status.hints = self.solo.hints(&[Hint::MENU]);
        status.notice_place = NoticePlace {
            space: self.solo.layout().notice_space(platform),
            edge: Direction::Up,
        };
    }

    fn report<M: SerializeMap>(&self, fields: &mut M) -> Result<(), M::Error> {
        fields.serialize_entry("level_name", self.run().level_name())?;
        report::write_play(self.run(), &self.solo.layout().court, fields)
    }

    fn resize(&mut self, platform: &Platform) {
        self.solo.resize(platform);
    }

    fn progress(&self) -> u32 {
        self.run().round().ticks_played
    }

    fn is_over(&self) -> bool {
        !self.run().round().is_under_way()
    }

    fn outcome(&self) -> Outcome {
        let round = self.run().round();
        Outcome {
            score: self.run().score(),
            seconds: round.seconds_played().try_into().unwrap_or(u16::MAX),
            is_won: round.status == Status::Won,
        }
    }
}

fn describe(
    Outcome {
        score,
        seconds,
        is_won,
    }: Outcome,
    is_short: bool,
) -> Label {
    let time = label!("{}:{:02}", seconds / 60, seconds % 60);
    match (is_won, is_short) {
        (true, false) => label!("{score} points in {time}"),
        (false, false) => label!("{score} points, out at {time}"),
        (true, true) => label!("{score} {time}"),
        (false, true) => label!("{score} out"),
    }
}

impl Stored for Round {
    type Room = [u8; 935];

    fn encode(&self, encoder: &mut Encoder) -> Result<(), TooLarge> {
        rules::save::write(self, encoder)
    }

    fn decode(bytes: &[u8]) -> Option<Self> {
        let (mut round, decoder) = (Round::default(), &mut Decoder::new(bytes));
        rules::save::read(decoder, &mut round)?;
        decoder.is_at_end().then_some(round)
    }

    fn is_possible(&self) -> bool {
        self.is_valid()
    }
}

/// The longest that is saved: the fullest round, with as many bricks as any day's level has.
#[cfg(test)]
pub fn largest() -> Round {
    let mut round = rules::save::fullest_round();
    let spare = rules::Cell::all().skip(super::levels::daily::MOST_BRICKS);
    spare.for_each(|cell| round.field.set(cell, None));
    round
}
