//! Levels that a host owns, and lends to a game.

use super::bests::{Best, Bests};

/// The text of some levels, [checked](Self::read) once and then read one at a time.
///
/// `B` holds the text, which it borrows or [owns a copy of](Self::copied). A host [lends](LevelLibrary) it to
/// the arcade.
#[derive(Clone, Copy, Debug)]
pub struct LevelSet<B = &'static [u8]> {
    pub(crate) text: B,
    pub(crate) count: u32,
    pub(crate) id: u64,
    /// Stored best scores, of which it may have any number.
    pub(crate) bests: B,
}

impl<B> LevelSet<B> {
    /// The number of the last level; the first is 0.
    pub const fn last(&self) -> u32 {
        self.count - 1
    }

    /// A hash of its levels, which does not change with how the file is saved.
    pub const fn id(&self) -> u64 {
        self.id
    }
}

impl<B: AsRef<[u8]>> LevelSet<B> {
    /// The text that it was read from.
    pub fn text(&self) -> &[u8] {
        self.text.as_ref()
    }

    /// The same set, borrowed.
    pub fn lend(&self) -> LevelSet<&[u8]> {
        LevelSet {
            text: self.text.as_ref(),
            count: self.count,
            id: self.id,
            bests: self.bests.as_ref(),
        }
    }
}

impl<'a> LevelSet<&'a [u8]> {
    /// The same set with its own copy of the text, in a `Vec<u8>` or the like.
    pub fn copied<B: From<&'a [u8]>>(self) -> LevelSet<B> {
        LevelSet {
            text: self.text.into(),
            count: self.count,
            id: self.id,
            bests: self.bests.into(),
        }
    }

    /// With a save's chunk of best scores.
    #[cfg(feature = "script")]
    pub(crate) const fn with_stored_bests(self, bests: &'a [u8]) -> Self {
        LevelSet { bests, ..self }
    }

    pub(crate) fn stored_best(&self, level: u32) -> Best {
        let wanted = Best {
            table: self.id,
            index: level,
            score: 0,
        };
        let found = Best::list(self.bests).find(|best| best.competes_with(wanted));
        found.unwrap_or(wanted)
    }

    /// The furthest level that has been begun, by what is stored and by the `latest` bests.
    pub(crate) fn furthest(&self, latest: &Bests) -> u32 {
        let stored = self.stored_best(Best::FURTHEST).score;
        let level = latest.get(self.id, Best::FURTHEST).max(stored);
        level.min(self.last().into()) as u32
    }
}

/// The sets that a host owns, and [lends](crate::Arcade::input_with) for one call at a time.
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
