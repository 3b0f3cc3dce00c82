//! How far the campaign has been played.

use crate::game::{Chunk, ChunkFormat, Encoder, TooLarge};

pub const CAMPAIGN_LEVELS: usize = 30;
pub const ALL_MEDALS: usize = CAMPAIGN_LEVELS * Medal::ALL.len();
/// Every score is a multiple of this.
const POINTS_PER_UNIT: u32 = 10;

/// Each one's value is its bit in a set of medals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Medal {
    Cleared = 1,
    NoLifeLost = 2,
    UnderPar = 4,
}

impl Medal {
    pub const ALL: [Medal; 3] = [Medal::Cleared, Medal::NoLifeLost, Medal::UnderPar];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Medals(u8);

impl Medals {
    pub const fn for_clearing(has_lost_a_life: bool, is_under_par: bool) -> Self {
        Medals(
            Medal::Cleared as u8
                + Medal::NoLifeLost as u8 * !has_lost_a_life as u8
                + Medal::UnderPar as u8 * is_under_par as u8,
        )
    }

    pub const fn has(self, medal: Medal) -> bool {
        self.0 & medal as u8 != 0
    }
}

/// For each level, as it is stored: its medals, and then in two bytes the most points that were made in it.
#[derive(Default)]
pub struct CampaignProgress([[u8; 3]; CAMPAIGN_LEVELS]);

impl CampaignProgress {
    /// It holds the levels that have been cleared, which are always the first ones.
    pub const FORMAT: ChunkFormat = ChunkFormat::new(*b"CAMP", 3 * CAMPAIGN_LEVELS, is_valid);

    pub const fn medals(&self, level: u32) -> Medals {
        Medals(self.0[level as usize][0])
    }

    pub const fn best(&self, level: u32) -> u32 {
        let [_, best @ ..] = self.0[level as usize];
        u16::from_le_bytes(best) as u32 * POINTS_PER_UNIT
    }

    pub fn count(&self) -> u8 {
        self.0.iter().map(|level| level[0].count_ones() as u8).sum()
    }

    /// The last level that may be played.
    pub fn last_open(&self) -> u32 {
        self.cleared().min(CAMPAIGN_LEVELS - 1) as u32
    }

    /// Medals add up from one try to the next. A level that is not open yet earns nothing.
    pub fn award(&mut self, level: u32, medals: Medals, points: u32) {
        if level <= self.last_open() {
            let units = points.max(self.best(level)) / POINTS_PER_UNIT;
            let [low, high] = u16::try_from(units).unwrap_or(u16::MAX).to_le_bytes();
            self.0[level as usize] = [self.medals(level).0 | medals.0, low, high];
        }
    }

    pub fn add_stored(&mut self, bytes: &[u8]) {
        for (level, &[medals, low, high]) in (0..).zip(bytes.as_chunks().0) {
            self.award(
                level,
                Medals(medals),
                u32::from(u16::from_le_bytes([low, high])) * POINTS_PER_UNIT,
            );
        }
    }

    pub fn store(&self, encoder: &mut Encoder) -> Result<(), TooLarge> {
        encoder.bytes(self.0[..self.cleared()].as_flattened())
    }

    fn cleared(&self) -> usize {
        self.0.iter().take_while(|level| level[0] != 0).count()
    }
}

fn is_valid(chunk: Chunk) -> bool {
    let (levels, rest) = chunk.bytes.as_chunks::<3>();
    rest.is_empty()
        && levels.len() <= CAMPAIGN_LEVELS
        && levels
            .iter()
            .all(|level| level[0] < 8 && Medals(level[0]).has(Medal::Cleared))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn medals_add_up_and_only_an_open_level_earns_them() {
        let mut progress = CampaignProgress::default();
        progress.award(1, Medals::for_clearing(false, true), 900);
        assert_eq!((progress.last_open(), progress.best(1)), (0, 0));
        progress.award(0, Medals::for_clearing(true, true), 500);
        progress.award(0, Medals::for_clearing(false, false), 300);
        assert_eq!(
            (progress.last_open(), progress.medals(0), progress.best(0)),
            (1, Medals(7), 500)
        );
    }

    #[test]
    fn two_copies_keep_the_medals_and_the_bests_of_both() {
        let (mut both, mut space) = (CampaignProgress::default(), [0; 9]);
        both.add_stored(&[5, 7, 0, 1, 2, 0]);
        both.add_stored(&[3, 9, 0]);
        let mut encoder = Encoder::new(&mut space);
        assert_eq!(both.store(&mut encoder), Ok(()));
        assert_eq!(encoder.written(), [7, 9, 0, 1, 2, 0]);
    }
}
