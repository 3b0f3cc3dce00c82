//! The computer against itself.

use super::game::Connect4;
use crate::{
    engine::{canvas::Canvas, platform::Platform, rect::Rect, search::SearchBudget},
    games::common::{self, Effects},
};

pub struct Demo(Connect4);

impl Demo {
    pub fn new(platform: Platform, seed: u64) -> Self {
        Demo(Connect4::for_demo(platform, seed))
    }
}

impl common::Demo for Demo {
    fn tick(&mut self, budget: SearchBudget, effects: &mut Effects) {
        self.0.advance(budget, effects);
    }

    fn is_finished(&self) -> bool {
        self.0.view().play.is_over()
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.0.view().draw(canvas);
    }

    fn warning_line(&self) -> Rect {
        self.0.view().stage.layout().warning
    }
}
