//! One player's game, from level to level.

use super::{
    levels::LevelSet,
    rules::{MOST_LIVES, Round},
};
use crate::{
    engine::{
        random::{Random, digest},
        text::{Label, truncated},
    },
    games::common::{Best, Name, Record, check_name},
};
use core::num::NonZeroU32;

/// The score and the lives that a level is begun with.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub score: u32,
    pub lives: u8,
}

/// All of a game that is stored, besides its round.
#[derive(Default)]
pub struct Progress {
    /// Tells this game from all others. See `Record::game_id`.
    pub id: u32,
    pub name: Name,
    pub set_id: u64,
    pub level: u32,
    pub level_name: Label,
    pub at_level_start: Tally,
    /// Each level's own stream is forked from this.
    pub random: Random,
}

#[derive(Default)]
pub struct Run {
    progress: Progress,
    round: Round,
    is_paused: bool,
    has_ended: bool,
}

impl Run {
    /// Ready to serve. `run_id` sets it apart from a game with the same seed in another run.
    pub fn new(
        name: &str,
        set: LevelSet<&[u8]>,
        level: u32,
        mut random: Random,
        run_id: u64,
    ) -> Self {
        let (id, tally) = (game_id(run_id, &random), Tally { score: 0, lives: 3 });
        let (bricks, level_name) = set.load(level);
        Run {
            round: Round::new(bricks, tally.score, tally.lives, random.fork()),
            progress: Progress {
                id,
                name: truncated(format_args!("{name}")),
                set_id: set.id(),
                level,
                level_name,
                at_level_start: tally,
                random,
            },
            is_paused: false,
            has_ended: false,
        }
    }

    /// Takes up a game that was put away, whose round has been read already. It comes back paused.
    pub fn resume(&mut self, progress: Progress) {
        self.progress = progress;
        self.set_paused(true);
    }

    pub fn is_valid(&self) -> bool {
        let Progress {
            name,
            at_level_start,
            ..
        } = &self.progress;
        check_name(name) == Ok(name)
            && self.round.is_valid()
            && at_level_start.score <= self.score()
            && (1..=MOST_LIVES).contains(&at_level_start.lives)
            && (!self.is_built_in() || self.level() <= LevelSet::BUILT_IN.last())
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

    pub const fn level(&self) -> u32 {
        self.progress.level
    }

    pub fn level_name(&self) -> &str {
        &self.progress.level_name
    }

    pub const fn set_id(&self) -> u64 {
        self.progress.set_id
    }

    pub const fn score(&self) -> u32 {
        self.round.rewards.score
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
        !self.has_ended && self.round.lives > 0
    }

    /// The score so far, as a candidate for the level's best.
    pub const fn best(&self) -> Best {
        Best {
            table: self.set_id(),
            index: self.level(),
            score: self.score() as u64,
        }
    }

    /// Its line of the ranking, unless it has no score.
    pub fn record(&self) -> Option<Record> {
        Some(self.record_so_far()).filter(|record| record.score() > 0)
    }

    pub fn record_so_far(&self) -> Record {
        let id = NonZeroU32::new(self.progress.id).unwrap_or(NonZeroU32::MAX);
        Record::new(&self.progress.name, self.score().into()).of_game(id)
    }

    /// Ends the game, and says whether it was unfinished until now.
    pub const fn end(&mut self) -> bool {
        !core::mem::replace(&mut self.has_ended, true)
    }

    /// Only a level in progress pauses.
    pub const fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused && self.round.is_under_way();
    }

    /// Beginning the current level again goes back to the
    /// score that it began with; lives lost in it stay lost, and lives found go back.
    pub fn begin_level(&mut self, set: LevelSet<&[u8]>, level: u32) {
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
        let (bricks, name) = set.load(level);
        let progress = &mut self.progress;
        self.round = Round::new(bricks, tally.score, tally.lives, progress.random.fork());
        (progress.level, progress.level_name, progress.at_level_start) = (level, name, tally);

        self.is_paused = false;
    }
}

pub fn game_id(run_id: u64, random: &Random) -> u32 {
    (digest(digest(0, &run_id.to_le_bytes()), &random.state()) >> 32) as u32
}
