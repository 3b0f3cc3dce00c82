//! Hints, autoplay and the demo.

use super::{Twenty48, search::Search};
use crate::{
    engine::{
        canvas::Canvas,
        input::{Direction, Held},
        search::SearchBudget,
        sound::Sound,
        timer::Timer,
    },
    games::{Effects, Exhibit, Game},
};

/// Twelve moves a second, where the search keeps up.
const TICKS_PER_MOVE: u16 = 5;
/// A demo is for watching.
const TICKS_PER_DEMO_MOVE: u16 = 15;

/// What the computer is doing about the grid on the table.
#[derive(Default)]
#[allow(clippy::large_enum_variant, reason = "there is no heap to box it on")]
pub enum Mind {
    #[default]
    Idle,
    Thinking(Search),
    Decided(Direction),
}

pub struct Autoplay {
    pace: u16,
    rest: Timer,
}

impl Autoplay {
    pub const FAST: Self = Autoplay::every(TICKS_PER_MOVE);
    pub const DEMO: Self = Autoplay::every(TICKS_PER_DEMO_MOVE);

    const fn every(pace: u16) -> Self {
        Autoplay {
            pace,
            rest: Timer::start(0),
        }
    }
}

impl Twenty48 {
    pub(super) fn ask_for_hint(&mut self) {
        if !self.round.over && matches!(self.mind, Mind::Idle) {
            self.settle();
            self.mind = Mind::Thinking(Search::default());
        }
    }

    pub(super) fn start_autoplay(&mut self, autoplay: Autoplay) {
        self.ask_for_hint();
        self.autoplay = (!self.round.over).then_some(autoplay);
    }

    /// Says whether it was playing.
    pub(super) fn stop_autoplay(&mut self) -> bool {
        let was_playing = self.autoplay.take().is_some();
        if was_playing {
            self.mind = Mind::Idle;
        }
        was_playing
    }

    pub(super) const fn hint(&self) -> Option<Direction> {
        match (&self.mind, &self.autoplay) {
            (&Mind::Decided(toward), None) => Some(toward),
            _ => None,
        }
    }

    pub(super) const fn is_thinking(&self) -> bool {
        self.autoplay.is_some() || matches!(self.mind, Mind::Thinking(_))
    }

    pub(super) fn think(&mut self, budget: SearchBudget, effects: &mut Effects) {
        if let Some(autoplay) = &mut self.autoplay {
            autoplay.rest.tick();
        }
        let has_time = budget.during_motion || self.tiles_have_settled();
        if let (Mind::Thinking(search), true) = (&mut self.mind, has_time)
            && let Some(toward) = search.think(&self.round.board.grid, budget)
        {
            self.mind = Mind::Decided(toward);
            effects.play(self.hint().map(|_| Sound::HINT));
            // This tick is spent; the move's first frame must not share it.
            return;
        }
        if let (&Mind::Decided(toward), Some(autoplay)) = (&self.mind, &mut self.autoplay)
            && !autoplay.rest.is_running()
        {
            autoplay.rest = Timer::start(autoplay.pace);
            (self.round.ranked, self.table_mut().journal.start.ranked) = (false, false);
            self.play(toward, effects);
            if self.round.over {
                self.autoplay = None;
            } else {
                self.mind = Mind::Thinking(Search::default());
            }
        }
    }
}

impl Exhibit for Twenty48 {
    fn begin_show(&mut self) {
        self.start_autoplay(Autoplay::DEMO);
    }

    fn step(&mut self, budget: SearchBudget, effects: &mut Effects) {
        self.tick(&Held::default(), budget, effects);
    }

    fn is_finished(&self) -> bool {
        self.round.over
    }

    fn show(&self, canvas: &mut Canvas) {
        self.draw(canvas);
    }
}
