//! One player's game, from level to level.

use super::{
    edition::Rules,
    levels::{
        Course,
        campaign::{self, Design, LEVELS_PER_WORLD, World, Worlds},
    },
    mode::{Difficulty, Mode},
    rules::{MOST_LIVES, Round, Status},
};
use crate::{
    engine::{
        random::{Random, digest},
        text::{Label, truncated},
    },
    game::{Ending, InForce, LevelSet, Name, check_name},
};

/// The score and the lives that a level is begun with.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub score: u32,
    pub lives: u8,
}

/// What some levels of one game add up to.
#[derive(Clone, Copy, Default)]
pub struct Totals {
    pub levels: u8,
    pub seconds: u32,
    pub lives_lost: u8,
}

/// All of a game that is stored, besides its round.
#[derive(Clone, Default)]
pub struct Progress {
    /// Tells this game from all others. See `Record::game_id`.
    pub id: u32,
    /// Empty if the game was begun without one.
    pub name: Name,
    pub set_id: u64,
    pub level: u32,
    pub level_name: Label,
    pub at_level_start: Tally,
    /// Of all that came before this try at this level.
    pub totals: Totals,
    /// Whether it goes from each boss of the campaign straight to the next.
    pub is_boss_run: bool,
    /// Each level's own stream is forked from this.
    pub random: Random,
}

/// From which level a game is played, how hard, and by which rules.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub level: u32,
    pub difficulty: Difficulty,
    pub is_boss_run: bool,
    pub rules: InForce<Rules>,
}

impl Entry {
    /// The same, from the first boss to the last.
    pub const fn boss_run(self) -> Self {
        Entry {
            level: LEVELS_PER_WORLD - 1,
            is_boss_run: true,
            ..self
        }
    }
}

#[derive(Clone, Default)]
pub struct Run {
    progress: Progress,
    round: Round,
    /// The campaign's, where the build has them.
    worlds: Option<&'static Worlds>,
    /// In a daily game: the world whose idea its level has.
    daily_world: Option<&'static World>,
    is_paused: bool,
    has_ended: bool,
    awaits_name: bool,
    /// Once it has ended: the mode whose top ten gives it its place, unless the ranking of all games does.
    placed_in: Option<Mode>,
}

impl Run {
    /// Ready to serve. `run_id` sets it apart from a game with the same seed in another run.
    pub fn new(
        name: &str,
        Entry {
            level,
            difficulty,
            is_boss_run,
            rules,
        }: Entry,
        course: Course,
        mut random: Random,
        run_id: u64,
    ) -> Self {
        let (id, tally) = (game_id(run_id, &random), Tally { score: 0, lives: 3 });
        let (bricks, level_name) = course.load(level, difficulty, rules.cast());
        Run {
            round: Round::new(bricks, tally.score, tally.lives, random.fork()),
            progress: Progress {
                id,
                name: truncated(format_args!("{name}")),
                set_id: course.set_id(),
                level,
                level_name,
                at_level_start: tally,
                totals: Totals::default(),
                is_boss_run,
                random,
            },
            worlds: course.worlds(),
            daily_world: None,
            is_paused: false,
            has_ended: false,
            awaits_name: false,
            placed_in: None,
        }
    }

    /// A daily game, whose level has the scenery and the music of a `world`, from 0.
    pub fn daily(round: Round, level_name: Label, world: usize) -> Self {
        Run {
            progress: Progress {
                level: world as u32 * LEVELS_PER_WORLD,
                level_name,
                ..Progress::default()
            },
            is_paused: round.status == Status::Playing,
            round,
            daily_world: Some(campaign::WORLDS[world]),
            ..Run::default()
        }
    }

    /// For a game of one level, which goes by its number in a larger set.
    #[cfg(feature = "script")]
    pub const fn numbered(mut self, level: u32) -> Self {
        self.progress.level = level;
        self
    }

    /// Takes up a game that was put away, whose round has been read already. It comes back paused.
    pub fn resume(&mut self, progress: Progress) {
        self.progress = progress;
        self.set_paused(true);
    }

    /// Gives a game that has been read from a save what is not stored.
    pub fn prepare(&mut self, rules: InForce<Rules>, worlds: Option<&'static Worlds>) {
        self.round.set_rules(rules.cast());
        self.worlds = worlds;
    }

    pub fn is_valid(&self) -> bool {
        let Progress {
            name,
            at_level_start,
            ..
        } = &self.progress;
        (name.is_empty() || check_name(name) == Ok(name))
            && self.round.is_valid()
            && at_level_start.score <= self.score()
            && (1..=MOST_LIVES).contains(&at_level_start.lives)
            && (!self.is_boss_run()
                || self.round.boss.is_some() && campaign::has_a_boss(self.level()))
            && match self.is_built_in() {
                true => self.level() <= Course::last_in(self.mode(), LevelSet::BUILT_IN.last()),
                false => self.mode() == Mode::Classic,
            }
    }

    pub const fn progress(&self) -> &Progress {
        &self.progress
    }

    pub const fn round(&self) -> &Round {
        &self.round
    }

    pub const fn round_mut(&mut self) -> &mut Round {
        &mut self.round
    }

    pub const fn rules(&self) -> InForce<Rules> {
        self.round.rules().cast()
    }

    /// In the campaign.
    pub fn design(&self) -> Option<&'static Design> {
        let worlds = self.worlds.filter(|_| self.mode() == Mode::Campaign)?;
        Some(campaign::design(worlds, self.level()))
    }

    pub const fn is_daily(&self) -> bool {
        self.daily_world.is_some()
    }

    /// The level's idea, if it has one.
    pub fn tip(&self) -> &'static str {
        let of_the_world = self.daily_world.map_or("", |world| world.idea);
        self.design().map_or(of_the_world, |design| design.tip)
    }

    pub const fn is_boss_run(&self) -> bool {
        self.progress.is_boss_run
    }

    /// The level that follows this one.
    pub const fn next_level(&self) -> u32 {
        self.level()
            + if self.is_boss_run() {
                LEVELS_PER_WORLD
            } else {
                1
            }
    }

    /// With this level as it stands.
    pub fn totals(&self) -> Totals {
        let (before, round) = (self.progress.totals, &self.round);
        Totals {
            levels: before
                .levels
                .saturating_add((round.status == Status::Won).into()),
            seconds: before.seconds.saturating_add(round.seconds_played()),
            lives_lost: before.lives_lost.saturating_add(round.lives_lost),
        }
    }

    /// Whether it has beaten the campaign's last boss.
    pub fn is_at_its_ending(&self) -> bool {
        self.mode() == Mode::Campaign
            && self.level() == campaign::LAST
            && self.round.status == Status::Won
    }

    pub fn offers_another_try(&self) -> bool {
        self.rules().offers_another_try
            && self.mode() == Mode::Campaign
            && self.round.status == Status::Lost
    }

    /// What another try begins with: this level, or all of a boss run.
    pub const fn another_try(&self) -> Entry {
        let entry = Entry {
            level: self.level(),
            difficulty: self.round.category.difficulty,
            is_boss_run: false,
            rules: self.rules(),
        };
        if self.is_boss_run() {
            entry.boss_run()
        } else {
            entry
        }
    }

    /// Whether it may leave a loaded level's last bricks standing.
    pub fn may_move_on(&self) -> bool {
        self.rules().offers_to_move_on
            && !self.is_built_in()
            && self.round.is_under_way()
            && self.round.is_nearly_cleared()
            && self.is_level_begun()
    }

    pub const fn level(&self) -> u32 {
        self.progress.level
    }

    pub fn level_name(&self) -> &str {
        &self.progress.level_name
    }

    pub const fn mode(&self) -> Mode {
        self.round.category.mode
    }

    pub const fn placed_in(&self) -> Option<Mode> {
        self.placed_in
    }

    pub fn has_name(&self) -> bool {
        !self.progress.name.is_empty()
    }

    pub fn set_name(&mut self, name: &str) {
        self.progress.name = truncated(format_args!("{name}"));
    }

    /// Whether it has ended, and its record waits for the player to give a name.
    pub const fn awaits_name(&self) -> bool {
        self.awaits_name
    }

    pub const fn set_awaits_name(&mut self, awaits_name: bool) {
        self.has_ended |= awaits_name;
        self.awaits_name = awaits_name;
    }

    /// The card of a level that is won or lost comes at once.
    pub const fn ending(&self) -> Ending {
        if self.round.is_under_way() {
            Ending::None
        } else {
            Ending::Shown
        }
    }

    /// Whether there is anything to lose with it.
    pub const fn is_begun(&self) -> bool {
        self.score() > 0 || self.is_level_begun()
    }

    pub const fn is_level_begun(&self) -> bool {
        self.round.ticks_played > 0
    }

    pub const fn set_id(&self) -> u64 {
        self.progress.set_id
    }

    pub const fn score(&self) -> u32 {
        self.round.rewards.score
    }

    /// How far on it is, in an order by which the further of two games is the greater.
    pub const fn standing(&self) -> [u32; 4] {
        [
            self.score(),
            self.level(),
            self.round.ticks_played,
            self.progress.id,
        ]
    }

    pub const fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub const fn has_ended(&self) -> bool {
        self.has_ended
    }

    pub const fn is_built_in(&self) -> bool {
        self.set_id() == LevelSet::BUILT_IN.id()
    }

    pub const fn can_restart(&self) -> bool {
        !self.has_ended && self.round.lives > 0 && self.round.feed.is_none()
    }

    pub const fn end(&mut self, placed_in: Option<Mode>) {
        (self.has_ended, self.placed_in) = (true, placed_in);
    }

    /// Only a level in progress pauses.
    pub const fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused && self.round.is_under_way();
    }

    /// Beginning the current level again goes back to the
    /// score that it began with; lives lost in it stay lost, and lives found go back.
    pub fn begin_level(&mut self, course: Course, level: u32) {
        let (start, lives) = (self.progress.at_level_start, self.round.lives);
        let tally = match level == self.level() {
            true => Tally {
                lives: lives.min(start.lives),
                ..start
            },
            false => Tally {
                score: self.score(),
                lives,
            },
        };
        let (bricks, name) = course.load(level, self.round.category.difficulty, self.round.rules());
        self.progress.totals = Totals {
            // One that is begun again has not been passed.
            levels: if level == self.level() {
                self.progress.totals.levels
            } else {
                self.totals().levels
            },
            ..self.totals()
        };
        let progress = &mut self.progress;
        self.round = Round::new(bricks, tally.score, tally.lives, progress.random.fork());
        (progress.level, progress.level_name, progress.at_level_start) = (level, name, tally);

        self.is_paused = false;
    }
}

pub fn game_id(run_id: u64, random: &Random) -> u32 {
    (digest(digest(0, &run_id.to_le_bytes()), &random.state()) >> 32) as u32
}
