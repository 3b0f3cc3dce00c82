//! One player's game, from level to level.

use super::{
    levels::LevelSet,
    record::{NAME_BYTES, Record},
    rules::{Round, Status},
};
use crate::engine::{
    random::Random,
    text::{Label, truncated},
};
use heapless::String;

const FIRST_LIVES: u8 = 3;

pub struct Run {
    pub name: String<NAME_BYTES>,
    pub levels: LevelSet,
    pub level: u32,
    pub level_name: Label,
    pub round: Round,
    pub paused: bool,
    /// The score and the lives that this level began with.
    began_with: (u32, u8),
    ended: bool,
    random: Random,
}

impl Run {
    /// Call `begin` next. It is apart so that a small stack need not hold two rounds at once.
    pub fn new(name: &str, levels: LevelSet, random: Random) -> Self {
        let began_with = (0, FIRST_LIVES);
        Run {
            name: truncated(format_args!("{name}")),
            levels,
            level: 0,
            level_name: Label::new(),
            round: Round::new(began_with, random.clone()),
            paused: false,
            began_with,
            ended: false,
            random,
        }
    }

    pub const fn score(&self) -> u32 {
        self.round.loot.score
    }

    pub const fn has_ended(&self) -> bool {
        self.ended
    }

    pub const fn is_on_last_level(&self) -> bool {
        self.level == self.levels.last()
    }

    /// Whether play itself has brought the game to its end.
    pub fn is_decided(&self) -> bool {
        let won = self.round.status == Status::Won && self.is_on_last_level();
        won || self.round.status == Status::Lost
    }

    /// Ends the game. The first call gives its record, if it has a score; no later one does.
    pub fn end(&mut self) -> Option<Record> {
        let first = !core::mem::replace(&mut self.ended, true);
        (first && self.score() > 0).then(|| Record::new(&self.name, self.score().into()))
    }

    /// Only a level in progress pauses.
    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused && matches!(self.round.status, Status::Ready | Status::Playing);
    }

    /// With the score that it began with. Lives lost in it stay lost, and lives found go back.
    pub fn restart_level(&mut self) {
        let (score, lives) = self.began_with;
        self.lay_out(self.level, (score, lives.min(self.round.lives)));
    }

    /// With the score and the lives as they are.
    pub fn begin(&mut self, level: u32) {
        self.lay_out(level, (self.score(), self.round.lives));
    }

    #[inline(never)]
    fn lay_out(&mut self, number: u32, with: (u32, u8)) {
        self.round = Round::new(with, self.random.fork());
        let level = self.levels.load(number, &mut self.round.field);
        self.round.begin(level.speed, level.seconds);
        (self.level, self.level_name) = (number, level.name);
        (self.began_with, self.paused) = (with, false);
    }
}
