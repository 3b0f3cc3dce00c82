//! The levels that a game goes through, in any mode.

use super::{LevelSet, campaign};
use crate::{
    engine::{
        fixed::Fixed,
        scheduler::TICKS_PER_SECOND,
        text::{Label, label},
    },
    games::{
        bricks::rules::Level,
        common::{Category, Difficulty, Mode},
    },
};

/// The ball's at first, in units a second.
const ENDLESS_SPEED: i32 = 165;

#[derive(Clone, Copy)]
pub enum Course<'a> {
    Set(LevelSet<&'a [u8]>),
    Campaign,
    Endless,
}

impl<'a> Course<'a> {
    pub const CLASSIC: Self = Course::Set(LevelSet::BUILT_IN);

    /// Only Classic needs its `set`.
    pub fn of(mode: Mode, set: Option<LevelSet<&'a [u8]>>) -> Option<Self> {
        match mode {
            Mode::Classic => set.map(Course::Set),
            Mode::Campaign => Some(Course::Campaign),
            Mode::Endless => Some(Course::Endless),
        }
    }

    pub const fn mode(self) -> Mode {
        match self {
            Course::Set(_) => Mode::Classic,
            Course::Campaign => Mode::Campaign,
            Course::Endless => Mode::Endless,
        }
    }

    /// All of our own levels go by the built-in set's id.
    pub const fn set_id(self) -> u64 {
        match self {
            Course::Set(set) => set.id(),
            Course::Campaign | Course::Endless => LevelSet::BUILT_IN.id(),
        }
    }

    pub const fn last(self) -> u32 {
        match self {
            Course::Set(set) => set.last(),
            Course::Campaign => campaign::LAST,
            Course::Endless => 0,
        }
    }

    /// A level and its name. `number` must be at most [`last`](Self::last).
    pub fn load(self, number: u32, difficulty: Difficulty) -> (Level, Label) {
        // It is filled in, since each copy of a level is much of a board's stack.
        let category = Category {
            mode: self.mode(),
            difficulty,
        };
        let mut level = Level {
            category,
            ..Level::default()
        };
        let name = match self {
            Course::Set(set) => set.load(number, &mut level),
            Course::Campaign => campaign::load(number, &mut level),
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
