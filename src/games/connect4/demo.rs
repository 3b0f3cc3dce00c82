//! The computer against itself.

use super::{table::Table, view::View};
use crate::{
    engine::{canvas::Canvas, platform::Platform, rect::Rect, search::SearchBudget},
    games::common::{self, Effects},
};

pub struct Demo(Table);

impl common::Demo for Demo {
    fn new(platform: Platform, seed: u64) -> Self {
        Demo(Table::for_demo(&platform, seed))
    }

    fn tick(&mut self, budget: SearchBudget, effects: &mut Effects) {
        self.0.advance(budget, effects);
    }

    fn is_finished(&self) -> bool {
        self.0.play().is_over()
    }

    fn draw(&self, canvas: &mut Canvas) {
        View {
            table: &self.0,
            progress: None,
        }
        .draw(canvas);
    }

    fn warning_line(&self) -> Rect {
        self.0.stage().layout().warning
    }
}
