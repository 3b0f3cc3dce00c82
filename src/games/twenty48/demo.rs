//! The computer plays a game of its own.

use super::{
    computer::{COMPUTER, Pace},
    grids::{Deals, dealer},
    play::{FIRST_SIZE, Mover, Play},
    playfield::{Playfield, PlayfieldState},
};
use crate::{
    engine::{
        canvas::Canvas, metrics::Class, platform::Platform, rect::Rect, search::SearchBudget,
        widgets::HintBar,
    },
    game::{self, Edition, Effects, InForce},
};

pub struct Demo {
    playfield: Playfield,
    warning_line: Rect,
}

impl game::Demo for Demo {
    fn new(platform: &Platform, seed: u64) -> Self {
        let round = Deals::new(&mut dealer(seed)).round(FIRST_SIZE);
        let state = PlayfieldState::new(Some(&COMPUTER));
        let mut playfield = Playfield::new(platform, Play::start(round), state);
        playfield.start_autoplay(Pace::DEMO);
        let warning_line = match platform.metrics.class {
            // The demo has no best score, and the tray has no rows to spare.
            Class::Tiny => {
                let best = playfield.layout().places.best;
                Rect::around(best.center(), best.width, 9)
            }
            _ => platform.screen.bottom_rows(HintBar::line_height(platform)),
        };
        Demo {
            playfield,
            warning_line,
        }
    }

    fn tick(&mut self, budget: SearchBudget, effects: &mut Effects) -> bool {
        if let Some(toward) = self.playfield.advance(budget, effects) {
            self.playfield.slide(
                toward,
                Mover::Computer,
                0,
                InForce::under(Edition::default()),
                effects,
            );
        }
        self.playfield.play().round().over
    }

    fn draw(&self, canvas: &mut Canvas) -> Rect {
        self.playfield.view(None).draw(canvas);
        self.warning_line
    }
}
