//! The computer plays a game of its own.

use super::{
    computer::Pace,
    game::dealer,
    grids::Deals,
    journal::Journal,
    play::{FIRST_SIZE, Mover},
    table::{Table, TableState},
};
use crate::{
    engine::{canvas::Canvas, platform::Platform, search::SearchBudget},
    games::common::{self, Edition, Effects},
};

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
            self.0
                .slide(toward, Mover::Computer, 0, Edition::default(), effects);
        }
    }

    fn is_finished(&self) -> bool {
        self.0.view(None).round.over
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.0.view(None).draw(canvas);
    }
}
