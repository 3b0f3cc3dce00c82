//! The game in progress: how it begins, goes from level to level, and ends in a record.

use super::{levels::LevelSet, rules::Status, run::Run, save::Saved};
use crate::{
    engine::random::Random,
    games::common::{Bests, Context, Name, Record},
};

/// The level set that a game needs is neither kept nor lent.
pub struct LevelsGone;

/// What a game learns when it meets its level set.
#[derive(Clone, Copy)]
struct Goals {
    last_level: u32,
    /// The best score that the level had when it was begun, or 0 once that is passed.
    score_to_beat: u64,
}

/// What is kept about the games, but is not stored with them.
#[derive(Clone)]
pub struct Series {
    /// Each new game's own stream is forked from this.
    random: Random,
    /// The id of the level set that new games are played on.
    set_id: u64,
    /// The game that has just ended, for the Ranking page.
    latest: Option<Record>,
    /// `None` from a restore until Continue.
    goals: Option<Goals>,
}

impl Series {
    pub const fn new(random: Random) -> Self {
        Series {
            random,
            set_id: LevelSet::BUILT_IN.id(),
            latest: None,
            goals: None,
        }
    }
}

pub struct Play {
    series: Series,
    last_name: Name,
    /// The game in progress, or the last one to end.
    run: Option<Run>,
}

impl Play {
    pub const fn new(series: Series) -> Self {
        Play {
            series,
            last_name: Name::new(),
            run: None,
        }
    }

    pub fn load(&mut self, saved: &Saved) {
        self.last_name.clone_from(&saved.last_name);
        if saved.has_run() {
            saved.read_run(self.run.get_or_insert_default());
        }
    }

    /// For a game that comes from a save.
    pub const fn forget_goals(&mut self) {
        self.series.goals = None;
    }

    pub const fn latest(&self) -> Option<&Record> {
        self.series.latest.as_ref()
    }

    pub fn is_on_last_level(&self) -> bool {
        let both = self.run().zip(self.series.goals);
        both.is_some_and(|(run, goals)| run.level() == goals.last_level)
    }

    /// Whether play itself has brought the game to its end.
    pub fn is_decided(&self) -> bool {
        match self.run().map(|run| run.round().status) {
            Some(Status::Won) => self.is_on_last_level(),
            status => status == Some(Status::Lost),
        }
    }

    /// Keeps the level's best score up to date. Says when the score first passes an earlier best.
    pub fn raise_best(&mut self, bests: &mut Bests) -> bool {
        let (Some(run), Some(goals)) = (&self.run, &mut self.series.goals) else {
            return false;
        };
        bests.raise(run.best());
        let passes = (1..run.score().into()).contains(&goals.score_to_beat);
        if passes {
            goals.score_to_beat = 0;
        }
        passes
    }

    pub const fn series(&self) -> &Series {
        &self.series
    }

    pub fn last_name(&self) -> &str {
        &self.last_name
    }

    pub const fn run(&self) -> Option<&Run> {
        self.run.as_ref()
    }

    pub const fn run_mut(&mut self) -> Option<&mut Run> {
        self.run.as_mut()
    }

    pub fn unfinished(&self) -> Option<&Run> {
        self.run().filter(|run| !run.has_ended())
    }

    pub const fn choose_levels(&mut self, id: u64) {
        self.series.set_id = id;
    }

    /// The set that a new game at `level` would be played on.
    pub fn levels_for<'a>(
        &self,
        level: u32,
        context: &Context<'a>,
    ) -> Result<LevelSet<&'a [u8]>, LevelsGone> {
        find(self.series.set_id, level, context)
    }

    /// Drops the last game without recording it.
    pub fn start(&mut self, name: &str, set: LevelSet<&[u8]>, level: u32, context: &mut Context) {
        let (random, bests) = (self.series.random.fork(), &mut context.records.bests);
        let run = self
            .run
            .insert(Run::new(name, set, level, random, context.run_id));
        self.last_name.clone_from(&run.progress().name);
        (self.series.latest, self.series.goals) = (None, Some(goals(set, level, bests)));
    }

    /// Gets the unfinished game ready to go on.
    pub fn take_up(&mut self, context: &mut Context) -> Result<(), LevelsGone> {
        if let Some(run) = &mut self.run {
            let set = find(run.set_id(), run.level(), context)?;
            let mut goals = goals(set, run.level(), &mut context.records.bests);
            if goals.score_to_beat <= run.score().into() {
                goals.score_to_beat = 0;
            }
            self.series.goals.get_or_insert(goals);
        }
        Ok(())
    }

    /// Begins the level that is `step` on from the current one, which may be that one again.
    pub fn begin_level(&mut self, step: u32, context: &mut Context) -> Result<(), LevelsGone> {
        if let Some(run) = &mut self.run {
            let level = run.level() + step;
            let set = find(run.set_id(), level, context)?;
            run.begin_level(set, level);
            self.series.goals = Some(goals(set, level, &mut context.records.bests));
        }
        Ok(())
    }

    /// Ends the game and records its score, unless it has ended already.
    pub fn end(&mut self, context: &mut Context) {
        if let Some(run) = &mut self.run
            && run.end()
        {
            self.series.latest = run.record();
            run.record()
                .into_iter()
                .for_each(|record| context.record(record));
        }
    }
}

fn find<'a>(id: u64, level: u32, context: &Context<'a>) -> Result<LevelSet<&'a [u8]>, LevelsGone> {
    let set = context.levels.find(id).filter(|set| level <= set.last());
    set.ok_or(LevelsGone)
}

fn goals(set: LevelSet<&[u8]>, level: u32, bests: &mut Bests) -> Goals {
    // The arcade keeps the best scores of only some loaded levels, so the set may know better.
    bests.raise(set.stored_best(level));
    Goals {
        last_level: set.last(),
        score_to_beat: bests.get(set.id(), level),
    }
}
