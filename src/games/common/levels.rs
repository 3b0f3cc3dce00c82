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

/// The `'static` sets that the arcade has been given, and need not be lent again.
#[derive(Default)]
pub struct KeptLevels {
    for_new_games: Option<LevelSet>,
    for_the_unfinished_game: Option<LevelSet>,
}

impl KeptLevels {
    /// Keeps `set` if it is the one that the unfinished game `needs`.
    pub fn offer(&mut self, set: LevelSet, needs: Option<u64>) {
        if needs == Some(set.id()) {
            self.for_the_unfinished_game = Some(set);
        }
    }

    /// Keeps `set` for new games. The one before it stays if the unfinished game `needs` it.
    pub fn choose(&mut self, set: LevelSet, needs: Option<u64>) {
        if let Some(before) = self.for_new_games.replace(set) {
            self.offer(before, needs);
        }
    }

    pub fn find(&self, id: u64) -> Option<LevelSet> {
        let sets = [
            Some(LevelSet::BUILT_IN),
            self.for_new_games,
            self.for_the_unfinished_game,
        ];
        sets.into_iter().flatten().find(|set| set.id() == id)
    }
}

/// Every set that is at hand during one call.
pub struct Levels<'a> {
    pub kept: &'a mut KeptLevels,
    pub lent: &'a dyn LevelLibrary,
}

impl<'a> Levels<'a> {
    pub fn find(&self, id: u64) -> Option<LevelSet<&'a [u8]>> {
        self.lent.find(id).or_else(|| self.kept.find(id))
    }
}
