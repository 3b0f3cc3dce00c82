//! The highest score that each level has seen.

use super::LevelSet;
use crate::games::stored::Best;
use heapless::Vec;

/// The built-in levels, and the loaded ones played most lately. The host keeps the rest.
const KEPT: usize = 16;

#[derive(Default)]
pub struct Bests(Vec<Best, KEPT>);

impl Bests {
    pub fn list(&self) -> &[Best] {
        &self.0
    }

    pub fn get(&self, set: &LevelSet, level: u32) -> u64 {
        let wanted = key(set, level, 0);
        self.0
            .iter()
            .find(|best| best.rivals(wanted))
            .map_or(0, |best| best.score)
    }

    /// Takes up the stored best for a level that is about to be played, and gives its best.
    pub fn look_up(&mut self, set: &LevelSet, level: u32) -> u64 {
        let stored = set
            .stored_bests()
            .find(|best| best.rivals(key(set, level, 0)));
        self.raise(set, level, stored.map_or(0, |best| best.score));
        self.get(set, level)
    }

    pub fn raise(&mut self, set: &LevelSet, level: u32, score: u64) {
        let new = key(set, level, score);
        if let Some(best) = self.0.iter_mut().find(|best| best.rivals(new)) {
            best.score = best.score.max(score);
        } else if score > 0 {
            let loaded = self
                .0
                .iter()
                .position(|best| best.table != LevelSet::BUILT_IN.id());
            if let Some(oldest) = loaded.filter(|_| self.0.is_full()) {
                self.0.remove(oldest);
            }
            self.0.extend([new]);
        }
    }
}

const fn key(set: &LevelSet, index: u32, score: u64) -> Best {
    Best {
        table: set.id(),
        index,
        score,
    }
}
