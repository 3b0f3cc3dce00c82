//! The computer plays a game of its own.

use super::{
    computer::Pace,
    game::dealer,
    grids::Deals,
    journal::Journal,
    play::FIRST_SIZE,
    table::{Table, TableState},
};
use crate::{
    engine::{canvas::Canvas, platform::Platform, search::SearchBudget},
    games::common::{self, Effects},
};

/// The demo shows no best score, and sets none.
const NO_BEST: u64 = 0;

pub struct Demo(Table);

impl Demo {
    pub fn new(platform: Platform, seed: u64) -> Self {
        let round = Deals::new(&mut dealer(seed)).round(FIRST_SIZE);
        let mut table = Table::new(platform, Journal::new(round), TableState::default());
        table.start_autoplay(Pace::DEMO);
        Demo(table)
    }
}

impl common::Demo for Demo {
    fn tick(&mut self, budget: SearchBudget, effects: &mut Effects) {
        if let Some(toward) = self.0.advance(budget, effects) {
            self.0.slide(toward, NO_BEST, effects);
        }
    }

    fn is_finished(&self) -> bool {
        self.0.view(NO_BEST).round.over
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.0.view(NO_BEST).draw(canvas);
    }
}
