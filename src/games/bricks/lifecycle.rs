//! How a game begins, runs, goes on to its next level, and ends in a record.

use super::{
    Bricks, Record,
    pages::Page,
    rules::{Round, Status},
    run::Run,
    sounds,
    view::Sparks,
};
use crate::{
    engine::{input::Direction, sound::Sound},
    games::{Effect, Effects},
};

impl Bricks {
    /// Starts the game that the form describes, if it is filled in.
    pub(super) fn start(&mut self) {
        if let Some((name, level)) = self.form.filled_in() {
            let run = Run::make(&mut self.run, name, self.levels, self.random.fork());
            self.last_name.clone_from(&run.name);
            run.begin(level);
            self.score_to_beat = self.bests.look_up(&self.levels, level);
            (self.page, self.sparks, self.ranking.place) = (Page::Play, Sparks::default(), None);
        }
    }

    pub(super) fn play_a_tick(&mut self, steering: Option<Direction>, effects: &mut Effects) {
        let Some(run) = self
            .run
            .as_mut()
            .filter(|run| self.page == Page::Play && !run.paused)
        else {
            return;
        };
        let before = run.round.status;
        stage(&mut run.round, steering, &mut self.sparks, effects);
        let (score, status) = (u64::from(run.score()), run.round.status);
        self.bests.raise(&run.levels, run.level, score);
        if (1..score).contains(&self.score_to_beat) {
            self.score_to_beat = 0;
            self.sparks.cheer_new_best();
            effects.play(Sound::NEW_BEST);
        }
        // The record goes first: a save without it would have lost the game and its score.
        if run.is_decided() {
            self.end_run(effects);
        }
        if status != before {
            effects.push(Effect::Checkpoint);
            if status == Status::Lost && self.ranking.place == Some(1) {
                self.sparks.celebrate();
                effects.sound = Some(Sound::NEW_BEST);
            }
        }
    }

    pub(super) fn next_level(&mut self) {
        self.sparks = Sparks::default();
        if let Some(run) = self.run.as_mut().filter(|run| !run.is_on_last_level()) {
            run.begin(run.level + 1);
            self.score_to_beat = self.bests.look_up(&run.levels, run.level);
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

/// One tick of `round`, with its sparks and sounds.
pub fn stage(
    round: &mut Round,
    steering: Option<Direction>,
    sparks: &mut Sparks,
    effects: &mut Effects,
) {
    let was_under_way = round.is_under_way();
    sparks.tick();
    round.tick(steering, &mut |happening| {
        sparks.add(happening);
        effects.play(sounds::of(happening));
    });
    match round.status {
        Status::Won if was_under_way => {
            sparks.celebrate();
            effects.play(Sound::WIN);
        }
        Status::Lost if was_under_way => effects.play(Sound::LOSE),
        _ => {}
    }
}
