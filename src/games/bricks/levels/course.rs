//! The levels that a game goes through, in any mode.

use super::{
    LevelSet,
    campaign::{self, Worlds},
};
use crate::{
    engine::{
        fixed::Fixed,
        scheduler::TICKS_PER_SECOND,
        text::{Label, label},
    },
    game::InForce,
    games::bricks::{
        mode::{Category, Difficulty, Mode},
        rules::{Level, RoundRules, Rulebook},
    },
};

/// The ball's at first, in units a second.
const ENDLESS_SPEED: i32 = 165;

#[derive(Clone, Copy)]
pub enum Course<'a> {
    Set(LevelSet<&'a [u8]>, Rulebook),
    Campaign(&'static Worlds),
    Endless,
}

impl<'a> Course<'a> {
    pub const CLASSIC: Self = Course::on(LevelSet::BUILT_IN);

    #[cfg(test)]
    pub const CAMPAIGN: Self = Course::Campaign(&campaign::WORLDS);

    /// A loaded set is played as its author meant.
    pub const fn on(set: LevelSet<&'a [u8]>) -> Self {
        let is_ours = set.id() == LevelSet::BUILT_IN.id();
        Course::Set(
            set,
            if is_ours {
                Rulebook::Own
            } else {
                Rulebook::Lbreakout
            },
        )
    }

    pub const fn by_our_own_rules(self) -> Self {
        match self {
            Course::Set(set, _) => Course::Set(set, Rulebook::Own),
            other => other,
        }
    }

    /// Only Classic needs its `set`, and only the campaign its `worlds`.
    pub fn of(
        mode: Mode,
        set: Option<LevelSet<&'a [u8]>>,
        worlds: Option<&'static Worlds>,
    ) -> Option<Self> {
        match mode {
            Mode::Classic => set.map(Course::on),
            Mode::Campaign => worlds.map(Course::Campaign),
            Mode::Endless => Some(Course::Endless),
        }
    }

    /// The last level of `mode`, where Classic's is `of_the_set`.
    pub const fn last_in(mode: Mode, of_the_set: u32) -> u32 {
        match mode {
            Mode::Classic => of_the_set,
            Mode::Campaign => campaign::LAST,
            Mode::Endless => 0,
        }
    }

    pub const fn mode(self) -> Mode {
        match self {
            Course::Set(..) => Mode::Classic,
            Course::Campaign(_) => Mode::Campaign,
            Course::Endless => Mode::Endless,
        }
    }

    pub const fn worlds(self) -> Option<&'static Worlds> {
        match self {
            Course::Campaign(worlds) => Some(worlds),
            _ => None,
        }
    }

    /// All of our own levels go by the built-in set's id.
    pub const fn set_id(self) -> u64 {
        match self {
            Course::Set(set, _) => set.id(),
            Course::Campaign(_) | Course::Endless => LevelSet::BUILT_IN.id(),
        }
    }

    pub const fn last(self) -> u32 {
        match self {
            Course::Set(set, _) => set.last(),
            other => Course::last_in(other.mode(), 0),
        }
    }

    /// A level and its name. `number` must be at most [`last`](Self::last).
    pub fn load(
        self,
        number: u32,
        difficulty: Difficulty,
        rules: InForce<RoundRules>,
    ) -> (Level, Label) {
        // It is filled in, since each copy of a level is much of a board's stack.
        let category = Category {
            mode: self.mode(),
            difficulty,
        };
        let mut level = Level {
            category,
            rules,
            ..Level::default()
        };
        let name = match self {
            Course::Set(set, rulebook) => {
                level.field.rulebook = rulebook;
                set.load(number, &mut level)
            }
            Course::Campaign(worlds) => campaign::load(worlds, number, &mut level),
            Course::Endless => {
                level.speed = Fixed::ratio(ENDLESS_SPEED, TICKS_PER_SECOND as i32);
                // Its clock never runs down, but must not stand at zero.
                level.seconds = 100;
                label!("{}", Mode::Endless.title())
            }
        };
        (level, name)
    }
}
