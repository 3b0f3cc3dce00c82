//! The computer against itself.

use super::{playfield::Playfield, view::View};
use crate::{
    engine::{canvas::Canvas, platform::Platform, rect::Rect, search::SearchBudget},
    game::{self, Effects},
};

pub struct Demo(Playfield);

impl game::Demo for Demo {
    fn new(platform: &Platform, seed: u64) -> Self {
        Demo(Playfield::for_demo(platform, seed))
    }

    fn tick(&mut self, budget: SearchBudget, effects: &mut Effects) -> bool {
        self.0.advance(budget, effects);
        self.0.play().is_over()
    }

    fn draw(&self, canvas: &mut Canvas) -> Rect {
        View {
            playfield: &self.0,
            progress: None,
        }
        .draw(canvas);
        self.0.visuals().layout().warning
    }
}
