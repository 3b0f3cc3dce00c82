//! The game in progress: how it begins, goes from level to level, and ends in a record.

use super::{levels::LevelSet, run::Run};
use crate::{
    engine::random::Random,
    games::common::{Bests, Context, Name, Record},
};

/// The level set that a game needs is neither kept nor lent.
pub struct LevelsGone;

/// What outlasts each game, until the end of the run.
#[derive(Clone)]
pub struct Series {
    /// Each new game's own stream is forked from this.
    pub random: Random,
    /// The id of the level set that new games are played on.
    pub set_id: u64,
    /// The game that has just ended, for the Ranking page.
    pub latest: Option<Record>,
}

pub struct Play {
    series: Series,
    last_name: Name,
    /// The game in progress, or the last one to end.
    run: Option<Run>,
}

impl Play {
    pub const fn new(series: Series, last_name: Name, run: Option<Run>) -> Self {
        Play {
            series,
            last_name,
            run,
        }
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
    pub fn start(&mut self, name: &str, set: LevelSet<&[u8]>, level: u32, bests: &mut Bests) {
        let (best, random) = (best(set, level, bests), self.series.random.fork());
        let run = self.run.insert(Run::new(name, set, level, best, random));
        self.last_name.clone_from(&run.progress().name);
        self.series.latest = None;
    }

    /// Gets the unfinished game ready to go on.
    pub fn take_up(&mut self, context: &mut Context) -> Result<(), LevelsGone> {
        if let Some(run) = &mut self.run {
            let set = find(run.set_id(), run.level(), context)?;
            run.meet_levels(
                set.last(),
                best(set, run.level(), &mut context.records.bests),
            );
        }
        Ok(())
    }

    /// Begins the level that is `step` on from the current one, which may be that one again.
    pub fn begin_level(&mut self, step: u32, context: &mut Context) -> Result<(), LevelsGone> {
        if let Some(run) = &mut self.run {
            let level = run.level() + step;
            let set = find(run.set_id(), level, context)?;
            run.begin_level(set, level, best(set, level, &mut context.records.bests));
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

/// The level's best score. The arcade keeps only some loaded levels', so the set may know better.
fn best(set: LevelSet<&[u8]>, level: u32, bests: &mut Bests) -> u64 {
    bests.raise(set.stored_best(level));
    bests.get(set.id(), level)
}
