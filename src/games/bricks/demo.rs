//! The autopilot on a built-in level.

use super::{
    computer::Pilot,
    layout::{Figures, Layout},
    levels::Course,
    mode::Mode,
    run::{Entry, Run},
    sounds::SERVE,
    view::View,
    visuals::Visuals,
};
use crate::{
    engine::{
        canvas::Canvas, platform::Platform, random::Random, rect::Rect, search::SearchBudget,
    },
    game::{self, Effects},
};

/// The demo shows no best score, and sets none.
const NO_BEST: u64 = 0;

pub struct Demo {
    run: Run,
    pilot: Pilot,
    visuals: Visuals,
    layout: Layout,
    warning_line: Rect,
}

impl game::Demo for Demo {
    fn new(platform: &Platform, seed: u64) -> Self {
        let mut random = Random::stream(seed, "bricks demo");
        let (pilot, for_the_run) = (Pilot::new(0, random.fork()), random.fork());
        let level = random.within(0..=Course::CLASSIC.last() as i32) as u32;
        let layout = Layout::new(platform);
        let warning_line = match (layout.warning_line(platform), layout.figures) {
            // A line that stays must not hide the bricks.
            (line, Figures::Panel(panel)) if line.overlaps(layout.court.area) => Rect {
                y: platform.screen.bottom() - line.height,
                height: line.height,
                ..panel
            },
            (line, _) => line,
        };
        Demo {
            layout,
            warning_line,
            run: Run::new(
                "",
                Entry {
                    level,
                    ..Entry::default()
                },
                Course::CLASSIC,
                for_the_run,
                0,
            ),
            pilot,
            visuals: Visuals::default(),
        }
    }

    fn tick(&mut self, _: SearchBudget, effects: &mut Effects) -> bool {
        let round = self.run.round_mut();
        let buttons = self.pilot.play(round);
        effects.play((buttons.serve && round.is_under_way() && round.serve()).then_some(SERVE));
        self.visuals
            .play(&mut self.run, buttons.steering.into(), effects);
        !self.run.round().is_under_way()
    }

    fn draw(&self, canvas: &mut Canvas) -> Rect {
        View {
            run: &self.run,
            set_name: Mode::Classic.title(),
            best: NO_BEST,
            layout: &self.layout,
            visuals: &self.visuals,
            style: Default::default(),
            campaign: None,
        }
        .draw_without_news(canvas);
        self.warning_line
    }
}
