//! The pages round the court. Each keeps its state while another is shown.

mod form;
mod home;
mod standings;

pub use form::{Form, Outcome};
pub use home::{Choice, Home};

use super::{Bricks, view};
use crate::engine::{
    canvas::Canvas,
    widgets::{Hint, HintBar, Pager},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Home,
    Start,
    Ranking,
    Help,
    Play,
}

impl Bricks {
    pub(super) fn draw_page(&self, canvas: &mut Canvas) {
        match (self.page, &self.run) {
            (Page::Play, Some(run)) => {
                let best = self.bests.get(&run.levels, run.level);
                view::draw_play(canvas, run, best, &self.ranking, &self.sparks);
            }
            (Page::Home | Page::Play, _) => self.home.draw(canvas, self.unfinished().is_some()),
            (Page::Start, _) => self.form.draw(canvas, self.unfinished().is_some()),
            (Page::Ranking, run) => {
                let ended = run
                    .as_ref()
                    .filter(|run| run.has_ended() && run.score() > 0);
                standings::draw(canvas, &self.ranking, ended);
            }
            (Page::Help, _) => self.help.draw(canvas),
        }
    }

    pub(super) fn page_hints(&self) -> HintBar {
        let hints: &[Hint] = match self.page {
            Page::Home => Hint::FOR_A_MENU,
            Page::Start => self.form.hints(),
            Page::Ranking => &[Hint::BACK],
            Page::Help => return Pager::hints(self.platform.screen),
            Page::Play => &[Hint::MENU],
        };
        HintBar::footer(self.platform.screen, hints)
    }
}
