//! The autopilot's verdict on a level: it plays unseen, and far faster than life.

use super::trial::run_of;
use crate::{
    engine::{
        random::Random,
        text::{Label, label},
    },
    games::bricks::{computer::Pilot, rules::Status, run::Run, workshop::OpenLevel},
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
                label!("The autopilot clears it in {}:{:02}", time / 60, time % 60)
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
    pub fn new(level: &OpenLevel) -> Option<Self> {
        Check::after(0, u8::MAX, level)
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
            Status::Lost => *self = Check::after(self.tries + 1, fewest_left, level)?,
            Status::Ready | Status::Playing => {}
        }
        None
    }

    /// The seeds are fixed, so that the same level always gets the same verdict.
    fn after(tries: u8, fewest_left: u8, level: &OpenLevel) -> Option<Self> {
        let mut random = Random::stream(tries.into(), "editor's check");
        Some(Check {
            pilot: Pilot::new(0, random.fork()),
            run: run_of(level, random)?,
            tries,
            fewest_left,
        })
    }
}
