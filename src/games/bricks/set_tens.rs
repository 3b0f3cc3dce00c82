//! The top tens of the level sets in use. The host keeps those of all the others.

use super::mode::Mode;
use crate::{
    engine::text::Label,
    game::{LevelSet, Ranking},
};

/// The set that is chosen, and the one that an unfinished game was begun on. Only a session is ever
/// told of them, so firmware has no room for any.
const KEPT: usize = if cfg!(feature = "script") { 2 } else { 0 };

pub struct SetTen {
    pub id: u64,
    pub name: Label,
    pub ranking: Ranking,
}

/// The latest first.
#[derive(Default)]
pub struct SetTens([Option<SetTen>; KEPT]);

impl SetTens {
    pub fn latest(&self) -> Option<&SetTen> {
        self.0.first()?.as_ref()
    }

    pub fn find(&self, id: u64) -> Option<&SetTen> {
        self.0.iter().flatten().find(|set| set.id == id)
    }

    pub fn name_of(&self, id: u64) -> &str {
        match self.find(id) {
            Some(set) => &set.name,
            None if id == LevelSet::BUILT_IN.id() => Mode::Classic.title(),
            None => "Level set",
        }
    }

    #[cfg(feature = "script")]
    pub fn put(&mut self, new: SetTen) {
        if self.latest().is_some_and(|latest| latest.id != new.id) {
            self.0.rotate_right(1);
        }
        self.0[0] = Some(new);
    }

    pub fn forget_places(&mut self) {
        self.0
            .iter_mut()
            .flatten()
            .for_each(|set| set.ranking.forget_place());
    }
}
