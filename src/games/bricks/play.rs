//! The game in progress: how it begins, goes from level to level, and ends in a record.

use super::{
    edition::Rules,
    levels::{Course, LevelSet},
    rules::Status,
    run::{Entry, Run},
    save::Saved,
};
use crate::{
    engine::random::Random,
    games::common::{Best, Bests, Category, Context, Mode, Name, Record, Records},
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
    last_category: Category,
    /// The game in progress, or the last one to end.
    run: Option<Run>,
}

impl Play {
    pub fn new(series: Series) -> Self {
        Play {
            series,
            last_name: Name::new(),
            last_category: Category::default(),
            run: None,
        }
    }

    pub fn load(&mut self, saved: &Saved) {
        self.last_name.clone_from(&saved.last_name);
        self.last_category = saved.last_category;
        if saved.has_run() {
            saved.read_run(self.run.get_or_insert_default());
        }
    }

    /// For a game that comes from a save.
    pub const fn forget_goals(&mut self) {
        self.series.goals = None;
    }

    /// Forgets the game without recording it, since another copy of the program has taken it on.
    #[cfg(feature = "script")]
    pub fn drop_run(&mut self) {
        (self.run, self.series.goals) = (None, None);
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
        run.best().into_iter().for_each(|best| bests.raise(best));
        let passes = (1..run.score().into()).contains(&goals.score_to_beat);
        if passes {
            goals.score_to_beat = 0;
        }
        passes
    }

    /// For a level that has just been cleared.
    pub fn award_medals(&self, records: &mut Records) {
        if let (Some(run), Some(records)) = (&self.run, records.own.bricks_mut())
            && let Some(medals) = run.medals()
        {
            records
                .campaign
                .award(run.level(), medals, run.level_score());
        }
    }

    pub const fn series(&self) -> &Series {
        &self.series
    }

    pub fn last_name(&self) -> &str {
        &self.last_name
    }

    pub const fn last_category(&self) -> Category {
        self.last_category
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

    /// The id of the set that new games are played on.
    pub const fn chosen_levels(&self) -> u64 {
        self.series.set_id
    }

    pub const fn choose_levels(&mut self, id: u64) {
        self.series.set_id = id;
    }

    /// What a new game in `mode`, at `level`, would be played on.
    pub fn course_for<'a>(
        &self,
        mode: Mode,
        level: u32,
        context: &Context<'a>,
    ) -> Result<Course<'a>, LevelsGone> {
        find(mode, self.series.set_id, level, context)
    }

    /// Drops the last game without recording it.
    pub fn start(&mut self, entry: Entry, course: Course, context: &mut Context) {
        let run = self.run.insert(Run::new(
            entry,
            course,
            self.series.random.fork(),
            context.run_id,
        ));
        self.last_name.clone_from(&run.progress().name);
        self.last_category = run.round().category;
        (self.series.latest, self.series.goals) = (None, Some(goals(course, run, context.records)));
    }

    /// Gets the unfinished game ready to go on. The level that it is on needs no set.
    pub fn continue_run(&mut self, context: &mut Context) -> Result<(), LevelsGone> {
        let Some(run) = &self.run else { return Ok(()) };
        let mut goals = match find(run.mode(), run.set_id(), run.level(), context) {
            Ok(course) => goals(course, run, context.records),
            Err(_) if Rules::of(context.edition).continues_without_its_set => Goals {
                last_level: u32::MAX,
                score_to_beat: run.score_to_beat(context.records),
            },
            Err(gone) => return Err(gone),
        };
        if goals.score_to_beat <= run.score().into() {
            goals.score_to_beat = 0;
        }
        self.series.goals.get_or_insert(goals).last_level = goals.last_level;
        // A level that was cleared without its set may prove to have been the last.
        if self.is_decided() {
            self.end(context);
        }
        Ok(())
    }

    /// Begins the level that is `step` on from the current one, which may be that one again.
    pub fn begin_level(&mut self, step: u32, context: &mut Context) -> Result<(), LevelsGone> {
        if let Some(run) = &mut self.run {
            let level = run.level() + step;
            let course = find(run.mode(), run.set_id(), level, context)?;
            run.begin_level(course, level);
            self.series.goals = Some(goals(course, run, context.records));
        }
        Ok(())
    }

    /// Ends the game and records its score, unless it has ended already.
    pub fn end(&mut self, context: &mut Context) {
        let Some(run) = self.run.as_mut().filter(|run| !run.has_ended()) else {
            return;
        };
        let rules = Rules::of(context.edition);
        let category = run.category(context.records, rules);
        // The ranking of all games is Classic's own too, with the lines of the ranking file.
        let mode = category.map(|category| category.mode);
        run.end(mode.filter(|&mode| rules.places_by_mode && mode != Mode::Classic));
        self.series.latest = run.record();
        if let Some(record) = run.record() {
            context.record(record, category);
        }
    }
}

fn find<'a>(
    mode: Mode,
    set_id: u64,
    level: u32,
    context: &Context<'a>,
) -> Result<Course<'a>, LevelsGone> {
    let mut set = context
        .levels
        .find(set_id)
        .or((set_id == LevelSet::BUILT_IN.id()).then_some(LevelSet::BUILT_IN));
    if !Rules::of(context.edition).has_lbreakout_rules {
        set = set.map(LevelSet::by_our_own_rules);
    }
    let course = Course::of(mode, set);
    course
        .filter(|course| level <= course.last())
        .ok_or(LevelsGone)
}

fn goals(course: Course, run: &Run, records: &mut Records) -> Goals {
    let level = run.level();
    if let Course::Set(set) = course {
        // The arcade keeps the best scores of only some loaded levels, so the set may know better.
        records.bests.raise(set.stored_best(level));
        if set.id() != LevelSet::BUILT_IN.id() {
            records.bests.raise(Best {
                score: set.furthest(&records.bests).max(level).into(),
                ..set.stored_best(Best::FURTHEST)
            });
        }
    }
    Goals {
        last_level: course.last(),
        score_to_beat: run.score_to_beat(records),
    }
}
