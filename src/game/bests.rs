//! Best scores: one for each size of a game, and for each level of a set.

use super::chunk::{Encoder, TooLarge};
use heapless::Vec;

/// The games' own 15, and those of the loaded levels played most lately. The host keeps the rest.
const KEPT: usize = 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, packed(4))] // Padding would be a sixth of it.
pub struct Best {
    /// A game's own constant, or the id of some levels that are lent.
    pub table: u64,
    /// The size or the level.
    pub index: u32,
    pub score: u64,
}

impl Best {
    pub const BYTES: usize = 20;
    /// Set in the table of all levels that are lent, and in no other.
    pub const LOADED: u64 = 1 << 63;
    /// The index at which a loaded set has the furthest level reached, in the place of a score.
    pub const FURTHEST: u32 = u32::MAX;

    /// Whether the two are for the same size or level.
    pub const fn competes_with(self, other: Best) -> bool {
        self.table == other.table && self.index == other.index
    }

    fn to_bytes(self) -> [u8; Best::BYTES] {
        let mut bytes = [0; Best::BYTES];
        bytes[..8].copy_from_slice(&self.table.to_le_bytes());
        bytes[8..12].copy_from_slice(&self.index.to_le_bytes());
        bytes[12..].copy_from_slice(&self.score.to_le_bytes());
        bytes
    }

    pub fn write_all(
        mut bests: impl Iterator<Item = Best>,
        encoder: &mut Encoder,
    ) -> Result<(), TooLarge> {
        bests.try_for_each(|best| encoder.bytes(&best.to_bytes()))
    }

    /// Writes two lists as one, with the higher of any two that compete.
    #[cfg(feature = "script")]
    pub fn merge(ours: &[u8], theirs: &[u8], encoder: &mut Encoder) -> Result<(), TooLarge> {
        let rival = |best: Best, list| Best::list(list).find(|other| other.competes_with(best));
        let kept = Best::list(theirs)
            .filter(|&best| rival(best, ours).is_none_or(|our| our.score <= best.score));
        let new = Best::list(ours)
            .filter(|&best| rival(best, theirs).is_none_or(|their| their.score < best.score));
        Best::write_all(kept.chain(new), encoder)
    }

    /// Reads what `write_all` wrote.
    pub fn list(bytes: &[u8]) -> impl Iterator<Item = Best> + Clone {
        let number = |bytes: &[u8]| {
            bytes
                .iter()
                .rfold(0, |sum, &byte| sum << 8 | u64::from(byte))
        };
        bytes.chunks_exact(Best::BYTES).map(move |entry| Best {
            table: number(&entry[..8]),
            index: number(&entry[8..12]) as u32,
            score: number(&entry[12..]),
        })
    }
}

#[derive(Default)]
pub struct Bests(Vec<Best, KEPT>);

impl Bests {
    pub const CAPACITY: usize = KEPT * Best::BYTES;

    pub fn list(&self) -> &[Best] {
        &self.0
    }

    /// 0 where there is none.
    pub fn get(&self, table: u64, index: u32) -> u64 {
        let wanted = Best {
            table,
            index,
            score: 0,
        };
        let found = self.0.iter().find(|best| best.competes_with(wanted));
        found.map_or(0, |best| best.score)
    }

    /// Keeps `new` if it is the higher. To make room, the oldest loaded level's goes.
    pub fn raise(&mut self, new: Best) {
        if let Some(best) = self.0.iter_mut().find(|best| best.competes_with(new)) {
            best.score = best.score.max(new.score);
        } else if new.score > 0 {
            if self.0.is_full() {
                let loaded = self
                    .0
                    .iter()
                    .position(|best| best.table & Best::LOADED != 0);
                self.0.remove(loaded.unwrap_or(0));
            }
            self.0.extend([new]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn loaded_levels_never_push_out_a_games_own_best() {
        let mut bests = Bests::default();
        let best = |table, index, score| Best {
            table,
            index,
            score,
        };
        bests.raise(best(2048, 4, 500));
        (0..100).for_each(|level| bests.raise(best(Best::LOADED, level, 7)));
        bests.raise(best(2048, 4, 499));
        let kept = [(2048, 4), (Best::LOADED, 0), (Best::LOADED, 99)];
        assert_eq!(
            kept.map(|(table, index)| bests.get(table, index)),
            [500, 0, 7]
        );
    }
}
