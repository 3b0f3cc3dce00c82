//! The autopilot's verdict on a level: it plays unseen, and far faster than life.

use crate::{
    engine::{
        random::Random,
        text::{Label, label},
    },
    game::InForce,
    games::bricks::{
        computer::Pilot,
        edition::Rules,
        rules::Status,
        run::Run,
        texts::minutes,
        workshop::{OpenLevel, trial::run_of},
    },
};
use serde::Serialize;

const TRIES: u8 = 3;
/// Few enough that the window still answers at once.
const TICKS_PER_TICK: u32 = 300;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    NothingToBreak,
    ClearedInSeconds(u32),
    /// The fewest in any try.
    BricksLeft(u8),
}

impl Verdict {
    pub fn words(self) -> Label {
        match self {
            Verdict::NothingToBreak => label!("There is no brick to break yet"),
            Verdict::ClearedInSeconds(time) => {
                label!("The autopilot clears it in {}", minutes(time))
            }
            Verdict::BricksLeft(left) => label!("The autopilot failed {TRIES} times: {left} left"),
        }
    }
}

pub struct Check {
    run: Run,
    pilot: Pilot,
    tries: u8,
    fewest_left: u8,
}

impl Check {
    /// `None` if the level has nothing to break.
    pub fn new(level: &OpenLevel, rules: InForce<Rules>) -> Option<Self> {
        Check::after(0, u8::MAX, level, rules)
    }

    pub fn tick(&mut self, level: &OpenLevel) -> Option<Verdict> {
        let round = self.run.round_mut();
        for _ in 0..TICKS_PER_TICK {
            if !round.is_under_way() {
                break;
            }
            let buttons = self.pilot.play(round);
            if buttons.serve {
                round.serve();
            }
            round.tick(buttons.steering, &mut |_| {});
        }
        let fewest_left = self.fewest_left.min(round.field.breakable());
        match round.status {
            Status::Won => return Some(Verdict::ClearedInSeconds(round.seconds_played().max(1))),
            Status::Lost if self.tries + 1 == TRIES => {
                return Some(Verdict::BricksLeft(fewest_left));
            }
            Status::Lost => {
                *self = Check::after(self.tries + 1, fewest_left, level, self.run.rules())?
            }
            Status::Ready | Status::Playing => {}
        }
        None
    }

    /// The seeds are fixed, so that the same level always gets the same verdict.
    fn after(tries: u8, fewest_left: u8, level: &OpenLevel, rules: InForce<Rules>) -> Option<Self> {
        let mut random = Random::stream(tries.into(), "editor's check");
        Some(Check {
            pilot: Pilot::new(0, random.fork()),
            run: run_of(level, random, rules)?,
            tries,
            fewest_left,
        })
    }
}
