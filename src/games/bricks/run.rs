//! One player's game, from level to level.

use super::{
    levels::LevelSet,
    record::{NAME_BYTES, Record, check_name},
    rules::{MOST_LIVES, Round, Status},
};
use crate::engine::{
    random::Random,
    text::{Label, truncated},
};
use crate::games::stored::Reader;
use heapless::String;
use serde::Serialize;

const FIRST_LIVES: u8 = 3;

#[derive(Serialize)]
pub struct Run {
    pub name: String<NAME_BYTES>,
    /// Not stored, so after a restart it may not be the set that `set_id` names.
    #[serde(skip)]
    pub levels: LevelSet,
    pub set_id: u64,
    pub level: u32,
    pub level_name: Label,
    pub round: Round,
    #[serde(skip)]
    pub paused: bool,
    /// The score and the lives that this level began with.
    began_with: (u32, u8),
    #[serde(skip)]
    ended: bool,
    random: Random,
}

impl Run {
    /// Fills `place`; call `begin` next. They are apart so that a small stack need not hold two
    /// rounds at once.
    #[inline(never)]
    pub fn make<'a>(
        place: &'a mut Option<Run>,
        name: &str,
        levels: LevelSet,
        random: Random,
    ) -> &'a mut Run {
        let began_with = (0, FIRST_LIVES);
        place.insert(Run {
            name: truncated(format_args!("{name}")),
            levels,
            set_id: levels.id(),
            level: 0,
            level_name: Label::new(),
            round: Round::new(began_with, random.clone()),
            paused: false,
            began_with,
            ended: false,
            random,
        })
    }

    /// In the order of the fields, which is how they are written.
    pub fn read(&mut self, reader: &mut Reader) -> Option<()> {
        reader.fill(&mut self.name)?.fill(&mut self.set_id)?;
        reader.fill(&mut self.level)?.fill(&mut self.level_name)?;
        self.round.read(reader)?;
        reader
            .fill(&mut self.began_with)?
            .fill(&mut self.random)
            .map(drop)
    }

    pub fn is_possible(&self) -> bool {
        let (score, lives) = self.began_with;
        check_name(&self.name) == Ok(&self.name)
            && self.round.is_possible()
            && score <= self.score()
            && (1..=MOST_LIVES).contains(&lives)
            && (!self.has_its_levels() || self.level <= self.levels.last())
    }

    pub const fn has_its_levels(&self) -> bool {
        self.levels.id() == self.set_id
    }

    /// Takes `levels` if they are the ones that it was begun on.
    pub const fn offer(&mut self, levels: LevelSet) {
        if levels.id() == self.set_id && self.level <= levels.last() {
            self.levels = levels;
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
        self.paused = paused && self.round.is_under_way();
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
