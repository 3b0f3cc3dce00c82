//! How a game reaches the level sets, which are the host's.

use crate::games::bricks::levels::LevelSet;

/// Level sets that a host owns, and [lends](crate::Arcade::input_with) for one call at a time.
///
/// The arcade remembers such a set only by its [`id`](LevelSet::id), so the host is free to change
/// or drop it between calls. A game that needs a set which is not lent says so, and is kept.
pub trait LevelLibrary {
    /// The set with this [`id`](LevelSet::id), if it is here.
    fn find(&self, id: u64) -> Option<LevelSet<&[u8]>>;
}

/// No sets at all.
impl LevelLibrary for () {
    fn find(&self, _: u64) -> Option<LevelSet<&[u8]>> {
        None
    }
}

impl<B: AsRef<[u8]>> LevelLibrary for LevelSet<B> {
    fn find(&self, id: u64) -> Option<LevelSet<&[u8]>> {
        (self.id() == id).then(|| self.lend())
    }
}

impl<L: LevelLibrary> LevelLibrary for Option<L> {
    fn find(&self, id: u64) -> Option<LevelSet<&[u8]>> {
        self.as_ref()?.find(id)
    }
}

impl<L: LevelLibrary, const N: usize> LevelLibrary for [L; N] {
    fn find(&self, id: u64) -> Option<LevelSet<&[u8]>> {
        self.iter().find_map(|library| library.find(id))
    }
}
