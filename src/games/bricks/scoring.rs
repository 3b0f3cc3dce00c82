//! What a game counts for: its medals, its best scores and its place in a top ten.

use super::{
    edition::Rules,
    medals::{CampaignProgress, Medals},
    mode::{Category, Mode},
    records::{BrickRecords, Records},
    run::Run,
};
use crate::game::{Best, Bests, InForce, Record};
use core::num::NonZeroU32;

/// What a score stands as until its player has given a name.
const NAMELESS: &str = "Player";

impl Run {
    /// Whether it is on a level of the campaign that is still locked. Clearing such a level opens none.
    pub fn is_practice(&self, campaign: &CampaignProgress) -> bool {
        self.mode() == Mode::Campaign && self.level() > campaign.last_open()
    }

    /// The top ten that it counts for, unless it is on a loaded set, is practice or is a boss run. It is given the
    /// `rules`, since a game that is given up straight from its save has not been [prepared](Self::prepare).
    pub fn category(&self, campaign: &CampaignProgress, rules: InForce<Rules>) -> Option<Category> {
        let counts = self.is_built_in()
            && !self.is_boss_run()
            && (rules.ranks_practice || !self.is_practice(campaign));
        counts.then_some(self.round().category)
    }

    /// From 1, once it has ended.
    pub fn place(&self, records: &Records) -> Option<usize> {
        match self.placed_in() {
            _ if self.is_practice(&records.kept.campaign) && !self.is_boss_run() => None,
            Some(mode) if self.awaits_name() => {
                records.kept.tens.of(mode).place_for(self.score().into())
            }
            Some(mode) => {
                let record = self.record()?;
                records
                    .kept
                    .tens
                    .of(mode)
                    .place(|line| line.is_for(&record))
            }
            None => records.ranking.place(),
        }
    }

    /// The score to beat, or 0. In the campaign it is what the game brought to this level, and the most
    /// that has been made in the level.
    pub fn score_to_beat(&self, bests: &Bests, records: &BrickRecords) -> u64 {
        let BrickRecords { tens, campaign, .. } = records;
        match self.mode() {
            Mode::Classic => bests.get(self.set_id(), self.level()),
            Mode::Campaign => match campaign.best(self.level()) {
                0 => 0,
                best => u64::from(best) + u64::from(self.progress().at_level_start.score),
            },
            Mode::Endless => tens.best(Mode::Endless).into(),
        }
    }

    /// What has been scored in this level alone.
    pub const fn level_score(&self) -> u32 {
        self.score() - self.progress().at_level_start.score
    }

    /// In the campaign: the most seconds that earn this level's medal for speed.
    pub fn par(&self) -> Option<u32> {
        Some(
            self.rules()
                .par_for(self.design()?, self.round().category.difficulty),
        )
    }

    /// In the campaign: what clearing the level now would earn.
    pub fn medals(&self) -> Option<Medals> {
        self.par().map(|par| {
            Medals::for_clearing(
                self.round().lives_lost > 0,
                self.round().seconds_played() < par,
            )
        })
    }

    /// The score so far, as a candidate for the level's best. Only Classic keeps those.
    pub fn best(&self) -> Option<Best> {
        (self.mode() == Mode::Classic).then(|| Best {
            table: self.set_id(),
            index: self.level(),
            score: self.score().into(),
        })
    }

    /// Its line of the ranking, unless it has no score.
    pub fn record(&self) -> Option<Record> {
        Some(self.record_so_far()).filter(|record| record.score() > 0)
    }

    pub fn record_so_far(&self) -> Record {
        let id = NonZeroU32::new(self.progress().id).unwrap_or(NonZeroU32::MAX);
        let name = if self.has_name() {
            &self.progress().name
        } else {
            NAMELESS
        };
        let record = Record::new(name, self.score().into()).of_game(id);
        record.on_level_set((!self.is_built_in()).then_some(self.set_id()))
    }
}
