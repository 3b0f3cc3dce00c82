//! The autopilot on a built-in level.

use super::{computer::Pilot, levels::LevelSet, run::Run, sounds::SERVE, stage::Stage, view};
use crate::{
    engine::{canvas::Canvas, platform::Platform, random::Random, search::SearchBudget},
    games::common::{self, Effects},
};

/// The demo shows no best score, and sets none.
const NO_BEST: u64 = 0;

pub struct Demo {
    run: Run,
    pilot: Pilot,
    stage: Stage,
}

impl Demo {
    pub fn new(_: Platform, seed: u64) -> Self {
        let mut random = Random::stream(seed, "bricks demo");
        let (pilot, for_the_run) = (Pilot::new(0, random.fork()), random.fork());
        let level = random.within(0..=LevelSet::BUILT_IN.last() as i32) as u32;
        Demo {
            run: Run::new("", LevelSet::BUILT_IN, level, for_the_run, 0),
            pilot,
            stage: Stage::default(),
        }
    }
}

impl common::Demo for Demo {
    fn tick(&mut self, _: SearchBudget, effects: &mut Effects) {
        let round = self.run.round_mut();
        let buttons = self.pilot.play(round);
        effects.play((buttons.serve && round.is_under_way() && round.serve()).then_some(SERVE));
        self.stage.play(round, buttons.steering.into(), effects);
    }

    fn is_finished(&self) -> bool {
        !self.run.round().is_under_way()
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw_court(canvas, &self.run, NO_BEST, self.stage.sparks());
    }
}
