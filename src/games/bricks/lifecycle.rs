//! How a game begins, goes on to its next level, and ends in a record.

use super::{Bricks, Record, pages::Page, run::Run, view::Sparks};
use crate::games::{Effect, Effects};

impl Bricks {
    /// Starts the game that the form describes, if it is filled in.
    #[inline(never)] // A new run is large, and must not stay on a board's stack.
    pub(super) fn start(&mut self) {
        if let Some((name, level)) = self.form.filled_in() {
            let run = Run::new(name, self.levels, self.random.fork());
            self.last_name.clone_from(&run.name);
            self.run.insert(run).begin(level);
            self.bests.look_up(&self.levels, level);
            (self.page, self.sparks, self.ranking.place) = (Page::Play, Sparks::default(), None);
        }
    }

    pub(super) fn next_level(&mut self) {
        self.sparks = Sparks::default();
        if let Some(run) = self.run.as_mut().filter(|run| !run.is_on_last_level()) {
            run.begin(run.level + 1);
            self.bests.look_up(&run.levels, run.level);
        }
    }

    pub(super) fn end_run(&mut self, effects: &mut Effects) {
        let record = self.run.as_mut().and_then(Run::end);
        self.record(record, effects);
    }

    /// The game that was set up on the command line now takes the unfinished one's place.
    pub(super) fn end_displaced(&mut self, effects: &mut Effects) {
        let record = self.displaced.take().flatten();
        self.record(record, effects);
    }

    fn record(&mut self, record: Option<Record>, effects: &mut Effects) {
        if let Some(record) = record {
            self.ranking.add(&record);
            effects.push(Effect::RecordScore(record));
        }
    }
}
