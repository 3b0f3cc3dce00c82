//! The autopilot on a level of its own. A whole second game would not fit a board's memory.

use super::{
    LevelSet, Pilot,
    lifecycle::stage,
    run::Run,
    sounds::SERVE,
    view::{self, Sparks},
};
use crate::{
    engine::{canvas::Canvas, platform::Platform, random::Random, search::SearchBudget},
    games::{Effects, Exhibit},
};

pub struct Demo {
    run: Option<Run>,
    pilot: Pilot,
    sparks: Sparks,
    random: Random,
}

impl Demo {
    pub fn new(_: Platform, seed: u64) -> Self {
        let mut random = Random::stream(seed, "bricks demo");
        Demo {
            run: None,
            pilot: Pilot::new(0, random.fork()),
            sparks: Sparks::default(),
            random,
        }
    }
}

impl Exhibit for Demo {
    fn begin_show(&mut self) {
        let levels = LevelSet::BUILT_IN;
        let run = Run::make(&mut self.run, "", levels, self.random.fork());
        run.begin(self.random.within(0..=levels.last() as i32) as u32);
    }

    fn step(&mut self, _: SearchBudget, effects: &mut Effects) {
        if let Some(Run { round, .. }) = &mut self.run {
            let hands = self.pilot.fly(round);
            effects.play((hands.serve && round.is_under_way() && round.serve()).then_some(SERVE));
            stage(round, hands.steering, &mut self.sparks, effects);
        }
    }

    fn is_finished(&self) -> bool {
        self.run
            .as_ref()
            .is_none_or(|run| !run.round.is_under_way())
    }

    fn show(&self, canvas: &mut Canvas) {
        if let Some(run) = &self.run {
            view::draw_court(canvas, run, 0, &self.sparks);
        }
    }
}
