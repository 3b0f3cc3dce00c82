//! The game in progress: how it begins, goes from level to level, and ends in a record.

use super::{
    kept::{Context, Goals, Kept, PlayState},
    levels::Course,
    mode::Mode,
    prizes::Prize,
    records::BrickRecords,
    rules::Status,
    run::{Entry, Run},
    save::Saved,
};
use crate::game::{Best, Bests, Effect, LevelSet, Record};

/// The levels that a game needs are not there.
pub enum LevelsGone {
    /// It is not lent.
    Set,
    /// The lineup leaves it out.
    Campaign,
}

#[derive(Clone, Copy)]
pub enum WhichLevel {
    Same,
    Next,
}

pub struct Play {
    state: PlayState,
    saved: Saved,
}

impl Play {
    pub fn new(kept: &Kept, saved: Option<Saved>) -> Self {
        let (mut state, mut saved) = (kept.play.clone(), saved.unwrap_or_default());
        prepare(&mut saved, kept);
        if let Some(run) = saved.run.as_ref().filter(|run| run.awaits_name()) {
            state.latest = run.record();
        }
        Play { state, saved }
    }

    /// Without a game that has been recorded.
    pub fn save(&self) -> Saved {
        Saved {
            last_name: self.saved.last_name.clone(),
            last_category: self.saved.last_category,
            run: self.unfinished().or(self.unnamed()).cloned(),
            chosen_set: self.saved.chosen_set,
        }
    }

    /// Forgets its game without recording it, for the one that another copy of the program has `saved`.
    pub fn take_up(&mut self, saved: Saved, kept: &Kept) {
        (self.saved, self.state.goals) = (saved, None);
        prepare(&mut self.saved, kept);
    }

    pub const fn latest(&self) -> Option<&Record> {
        self.state.latest.as_ref()
    }

    pub fn is_on_last_level(&self) -> bool {
        let both = self.run().zip(self.state.goals);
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
        let (Some(run), Some(goals)) = (&self.saved.run, &mut self.state.goals) else {
            return false;
        };
        run.best().into_iter().for_each(|best| bests.raise(best));
        let passes = (1..run.score().into()).contains(&goals.score_to_beat);
        if passes {
            goals.score_to_beat = 0;
        }
        passes
    }

    /// For a level that has just been cleared. Says whether its medals have opened a prize.
    pub fn award_medals(&self, records: &mut BrickRecords) -> bool {
        let prizes = |records: &BrickRecords| Prize::open(records.campaign.count()).count();
        let before = prizes(records);
        if let Some(run) = &self.saved.run
            && let Some(medals) = run.medals()
        {
            records
                .campaign
                .award(run.level(), medals, run.level_score());
            if run.is_boss_run() && run.is_at_its_ending() {
                records.prizes.add_boss_run(run.totals().seconds);
            }
        }
        prizes(records) > before
    }

    pub const fn state(&self) -> &PlayState {
        &self.state
    }

    pub const fn run(&self) -> Option<&Run> {
        self.saved.run.as_ref()
    }

    pub const fn run_mut(&mut self) -> Option<&mut Run> {
        self.saved.run.as_mut()
    }

    pub fn unfinished(&self) -> Option<&Run> {
        self.run().filter(|run| !run.has_ended())
    }

    /// The game that has ended, if its record waits for a name.
    pub fn unnamed(&self) -> Option<&Run> {
        self.run().filter(|run| run.awaits_name())
    }

    /// Has the next run choose the set that is chosen now.
    #[cfg(feature = "script")]
    pub fn remember_levels(&mut self) {
        self.saved.chosen_set = Some(self.state.set_id).filter(|&id| id != LevelSet::BUILT_IN.id());
    }

    /// The id of the set that new games are played on.
    pub const fn chosen_levels(&self) -> u64 {
        self.state.set_id
    }

    pub const fn choose_levels(&mut self, id: u64) {
        self.state.set_id = id;
    }

    /// What a new game in `mode`, at `level`, would be played on.
    pub fn course_for<'a>(
        &self,
        mode: Mode,
        level: u32,
        context: &Context<'a>,
    ) -> Result<Course<'a>, LevelsGone> {
        find(mode, self.state.set_id, level, context)
    }

    /// Drops the last game without recording it.
    pub fn start(&mut self, name: &str, entry: Entry, course: Course, context: &mut Context) {
        let run = self.saved.run.insert(Run::new(
            name,
            entry,
            course,
            self.state.random.fork(),
            context.run_id,
        ));
        self.saved.last_name.clone_from(&run.progress().name);
        self.saved.last_category = run.round().category;
        (self.state.latest, self.state.goals) = (None, Some(goals(course, run, context)));
    }

    /// Gets the unfinished game ready to go on. The level that it is on needs no set.
    pub fn continue_run(&mut self, context: &mut Context) -> Result<(), LevelsGone> {
        let Some(run) = &self.saved.run else {
            return Ok(());
        };
        let mut goals = match find(run.mode(), run.set_id(), run.level(), context) {
            Ok(course) => goals(course, run, context),
            Err(_) if context.kept.rules.continues_without_its_set && !run.is_built_in() => Goals {
                last_level: u32::MAX,
                score_to_beat: run.score_to_beat(context.bests, &context.kept.records),
            },
            Err(gone) => return Err(gone),
        };
        if goals.score_to_beat <= run.score().into() {
            goals.score_to_beat = 0;
        }
        self.state.goals.get_or_insert(goals).last_level = goals.last_level;
        // A level that was cleared without its set may prove to have been the last.
        if self.is_decided() {
            self.end(context);
        }
        Ok(())
    }

    /// Begins the next level, or this one again.
    pub fn begin_level(
        &mut self,
        which: WhichLevel,
        context: &mut Context,
    ) -> Result<(), LevelsGone> {
        if let Some(run) = &mut self.saved.run {
            let level = match which {
                WhichLevel::Same => run.level(),
                WhichLevel::Next => run.next_level(),
            };
            let course = find(run.mode(), run.set_id(), level, context)?;
            run.begin_level(course, level);
            self.state.goals = Some(goals(course, run, context));
        }
        Ok(())
    }

    /// Ends the game and records its score, unless it has ended already. A score that has no name waits for one.
    pub fn end(&mut self, context: &mut Context) {
        let Some(run) = self.saved.run.as_mut().filter(|run| !run.has_ended()) else {
            return;
        };
        if !run.has_name() && run.score() > 0 {
            run.end(Play::placed_in(run, context.kept));
            run.set_awaits_name(true);
            self.state.latest = run.record();
            return context.effects.push(Effect::Checkpoint);
        }
        self.record(context);
    }

    /// Records the score that waits for a name, if any does. With no `name`, it stays as it stands.
    pub fn sign(&mut self, name: Option<&str>, context: &mut Context) {
        let Some(run) = self.saved.run.as_mut().filter(|run| run.awaits_name()) else {
            return;
        };
        run.set_name(name.unwrap_or(""));
        run.set_awaits_name(false);
        self.saved.last_name.clone_from(&run.progress().name);
        self.record(context);
    }

    fn record(&mut self, context: &mut Context) {
        let Some(run) = &mut self.saved.run else {
            return;
        };
        run.end(Play::placed_in(run, context.kept));
        self.state.latest = record(run, context.kept);
        if let Some(record) = &self.state.latest {
            context.rank(record.clone());
        }
    }

    fn placed_in(run: &Run, Kept { rules, records, .. }: &Kept) -> Option<Mode> {
        // The ranking of all games is Classic's own too, with the lines of the ranking file.
        let mode = run.category(&records.campaign, *rules)?.mode;
        (rules.places_by_mode && mode != Mode::Classic).then_some(mode)
    }
}

/// Enters `run` in the top ten of its mode, and gives its line of the ranking. A game with no score has neither.
pub fn record(run: &Run, kept: &mut Kept) -> Option<Record> {
    let record = run.record()?;
    if let Some(category) = run.category(&kept.records.campaign, kept.rules) {
        kept.records.tens.add(&record, category);
    }
    Some(record)
}

fn prepare(saved: &mut Saved, kept: &Kept) {
    if let Some(run) = &mut saved.run {
        run.prepare(kept.rules, kept.worlds());
    }
}

fn find<'a>(
    mode: Mode,
    set_id: u64,
    level: u32,
    context: &Context<'a>,
) -> Result<Course<'a>, LevelsGone> {
    let built_in = Some(LevelSet::BUILT_IN).filter(|set| set.id() == set_id);
    let mut course = Course::of(
        mode,
        context.levels.find(set_id).or(built_in),
        context.kept.worlds(),
    );
    if !context.kept.rules.has_lbreakout_rules {
        course = course.map(Course::by_our_own_rules);
    }
    course
        .filter(|course| level <= course.last())
        .ok_or(if mode == Mode::Campaign {
            LevelsGone::Campaign
        } else {
            LevelsGone::Set
        })
}

fn goals(course: Course, run: &Run, context: &mut Context) -> Goals {
    let level = run.level();
    if let Course::Set(set, _) = course {
        // The arcade keeps the best scores of only some loaded levels, so the set may know better.
        context.bests.raise(set.stored_best(level));
        if set.id() != LevelSet::BUILT_IN.id() {
            context.bests.raise(Best {
                score: set.furthest(context.bests).max(level).into(),
                ..set.stored_best(Best::FURTHEST)
            });
        }
    }
    Goals {
        last_level: course.last(),
        score_to_beat: run.score_to_beat(context.bests, &context.kept.records),
    }
}
