//! Takes up what another copy of the program has stored, in the midst of a run.

use super::{
    Arcade,
    save::{Part, Save, Writer},
};
use crate::games::common::{Best, CampaignProgress, ModeTens, OwnRecords, TooLarge, TopTens, copy};

impl Save<'_> {
    /// Writes what there is to take up from this save, as a save of its own: the `bests`, and each game
    /// and table that is like none of the `known` saves'. `None` if there is nothing.
    pub(crate) fn news<'b>(
        &self,
        known: &[Save],
        bests: &[Best],
        space: &'b mut [u8],
    ) -> Result<Option<&'b [u8]>, TooLarge> {
        let (mut writer, mut is_empty) = (Writer::keyed(space)?, bests.is_empty());
        writer.chunk(Part::Bests, Part::Bests.version(), |space| {
            Best::write_all(bests.iter().copied(), space)
        })?;
        // The settings and the launcher's cursor are each window's own while it runs.
        let is_play = |part: &Part| {
            matches!(
                part,
                Part::Game(_) | Part::TopTens | Part::ModeTens | Part::Campaign
            )
        };
        for part in Part::all().filter(is_play) {
            let is_new = |chunk: &_| known.iter().all(|save| save.get(part) != Some(*chunk));
            if let Some(chunk) = self.get(part).filter(is_new) {
                writer.chunk(part, chunk.version, |space| copy(chunk.bytes, space))?;
                is_empty = false;
            }
        }
        Ok((!is_empty).then(|| writer.finish()))
    }
}

impl Arcade {
    /// Changes only what the [`news`](Save::news) has a chunk for.
    pub(crate) fn take_up(&mut self, news: &Save) {
        let records = &mut self.services.records;
        Best::list(news.bests()).for_each(|best| records.bests.raise(best));
        for (part, chunk) in Part::all().filter_map(|part| Some((part, news.get(part)?))) {
            let records = &mut self.services.records;
            match (part, records.own.bricks_mut()) {
                (Part::Game(id), _) => self.screens.take_up(id, chunk, &mut self.services),
                (Part::TopTens, _) => {
                    records.top_tens = TopTens::default();
                    records.top_tens.load(chunk);
                }
                (Part::ModeTens, Some(bricks)) => {
                    bricks.tens = ModeTens::default();
                    bricks.tens.load(chunk);
                }
                (Part::Campaign, Some(bricks)) => {
                    bricks.campaign = CampaignProgress::default();
                    bricks.campaign.load(chunk);
                }
                _ => {}
            }
        }
    }
}
