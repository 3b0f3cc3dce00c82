//! The computer plays a game of its own.

use super::{
    computer::Pace,
    game::dealer,
    grids::Deals,
    play::{FIRST_SIZE, Mover, Play},
    table::{Table, TableState},
};
use crate::{
    engine::{
        canvas::Canvas, metrics::Class, platform::Platform, rect::Rect, search::SearchBudget,
        widgets::HintBar,
    },
    games::common::{self, Edition, Effects},
};

pub struct Demo {
    table: Table,
    warning_line: Rect,
}

impl common::Demo for Demo {
    fn new(platform: Platform, seed: u64) -> Self {
        let round = Deals::new(&mut dealer(seed)).round(FIRST_SIZE);
        let mut table = Table::new(&platform, Play::start(round), TableState::default());
        table.start_autoplay(Pace::DEMO);
        let warning_line = match platform.metrics.class {
            // The demo has no best score, and the tray has no rows to spare.
            Class::Tiny => {
                let best = table.layout().places.best;
                Rect::around(best.center(), best.width, 9)
            }
            _ => platform.screen.bottom_rows(HintBar::line_height(&platform)),
        };
        Demo {
            table,
            warning_line,
        }
    }

    fn tick(&mut self, budget: SearchBudget, effects: &mut Effects) {
        if let Some(toward) = self.table.advance(budget, effects) {
            self.table
                .slide(toward, Mover::Computer, 0, Edition::default(), effects);
        }
    }

    fn is_finished(&self) -> bool {
        self.table.play().round().over
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.table.view(None).draw(canvas);
    }

    fn warning_line(&self) -> Rect {
        self.warning_line
    }
}
