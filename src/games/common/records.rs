//! The scores that outlast a game, which the arcade keeps for all of them.

use super::{Bests, CampaignProgress, ModeTens, Ranking, SetTens, TopTens};

#[derive(Default)]
pub struct Records<Own: ?Sized = dyn OwnRecords> {
    pub bests: Bests,
    pub ranking: Ranking,
    pub top_tens: TopTens,
    pub own: Own,
}

impl Records {
    /// A new brick game has begun, so the latest is no longer the one to mark.
    pub fn forget_places(&mut self) {
        self.ranking.forget_place();
        if let Some(records) = self.own.bricks_mut() {
            records.sets.forget_places();
        }
    }
}

/// The records that take memory only in a build that has their game. A pair has those of both.
pub trait OwnRecords: 'static {
    fn bricks(&self) -> Option<&BrickRecords> {
        None
    }

    fn bricks_mut(&mut self) -> Option<&mut BrickRecords> {
        None
    }
}

impl OwnRecords for () {}

impl<A: OwnRecords, B: OwnRecords> OwnRecords for (A, B) {
    fn bricks(&self) -> Option<&BrickRecords> {
        self.0.bricks().or(self.1.bricks())
    }

    fn bricks_mut(&mut self) -> Option<&mut BrickRecords> {
        self.0.bricks_mut().or(self.1.bricks_mut())
    }
}

#[derive(Default)]
pub struct BrickRecords {
    pub tens: ModeTens,
    pub campaign: CampaignProgress,
    pub sets: SetTens,
}

impl BrickRecords {
    /// For the brick game itself, whose build always has them.
    pub fn of(records: &Records) -> &Self {
        records
            .own
            .bricks()
            .expect("a build with Bricks keeps its records")
    }
}

impl OwnRecords for BrickRecords {
    fn bricks(&self) -> Option<&BrickRecords> {
        Some(self)
    }

    fn bricks_mut(&mut self) -> Option<&mut BrickRecords> {
        Some(self)
    }
}
