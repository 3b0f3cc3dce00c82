//! What outlasts a run: the last name, the unfinished game and, on a board, the top ten.

use super::{
    Bricks, LevelSet,
    ranking::PLACES,
    record::{NAME_BYTES, Record, check_name},
    run::Run,
};
use crate::{
    Device,
    engine::random::Random,
    games::stored::{self, Reader},
};
use heapless::{String, Vec};

type Name = String<NAME_BYTES>;
type Top = Vec<Record, PLACES>;

fn read(bytes: &[u8], name: &mut Name, top: &mut Top, run: &mut Option<Run>) -> Option<()> {
    let (mut reader, mut unfinished) = (Reader(bytes), false);
    reader.fill(name)?.fill(top)?.fill(&mut unfinished)?;
    if unfinished {
        Run::make(run, "", LevelSet::BUILT_IN, Random::stream(0, "")).read(&mut reader)?;
    }
    reader.0.is_empty().then_some(())
}

pub fn is_possible(bytes: &[u8]) -> bool {
    let (mut name, mut top, mut run) = (Name::new(), Top::new(), None);
    read(bytes, &mut name, &mut top, &mut run).is_some()
        && (name.is_empty() || check_name(&name).is_ok())
        && top.is_sorted_by(|a, b| a.score >= b.score)
        && run.as_ref().is_none_or(Run::is_possible)
}

impl Bricks {
    pub(super) fn write_stored(&self, space: &mut [u8]) -> usize {
        if self.displaced.is_some() {
            return 0;
        }
        // A desktop has the ranking file.
        let top = if self.platform.device == Device::Board {
            &self.ranking.top[..]
        } else {
            &[]
        };
        stored::write(&(&self.last_name, top, self.unfinished()), space)
    }

    pub(super) fn read_stored(&mut self, bytes: &[u8]) {
        read(
            bytes,
            &mut self.last_name,
            &mut self.ranking.top,
            &mut self.run,
        );
        self.form
            .preset(Some(&self.last_name), None, self.levels.last());
        if let Some(run) = &mut self.run {
            run.set_paused(true);
            let best = self.bests.get(&run.levels, run.level);
            self.score_to_beat = if best > run.score().into() { best } else { 0 };
            self.home.point_at_continue();
        }
    }

    /// The set that the unfinished game was begun on, if it is not at hand.
    pub fn missing_levels(&self) -> Option<u64> {
        self.unfinished()
            .filter(|run| !run.has_its_levels())
            .map(|run| run.set_id)
    }

    pub fn offer_levels(&mut self, levels: LevelSet) {
        if let Some(run) = &mut self.run {
            run.offer(levels);
            self.bests.look_up(&run.levels, run.level);
        }
    }
}
