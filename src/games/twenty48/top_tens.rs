//! The ten best games on the grid of each size.

use super::rules::{Rank, SIZE_COUNT, SIZES};
use crate::game::{self, ChunkFormat, Decoder, Encoder, Leaderboard, PLACES, Ranked, TooLarge};

/// As a finish is stored: its grid's size, its highest tile with its mark, its id and its score.
type Stored = (u8, u8, [u8; 2], u32);

/// The bit of the highest tile's byte that marks a hint. Version 1 never sets it.
const HINTED: u8 = 0x80;

const MOST_STORED_BYTES: usize = 1 + 1 + 2 + 5;

pub type Records<'a> = game::Records<'a, TopTens>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    pub highest: Rank,
    pub was_hinted: bool,
    /// Tells it from the others of its size, so that a game which ends twice has one place.
    pub id: u16,
    pub score: u32,
}

impl Ranked for Finish {
    fn score(&self) -> u64 {
        self.score.into()
    }

    fn is_same_game(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

#[derive(Debug, Default, PartialEq)]
pub struct TopTens([Leaderboard<Finish>; SIZE_COUNT]);

impl TopTens {
    pub const FORMAT: ChunkFormat = ChunkFormat {
        version: 2,
        ..ChunkFormat::new(*b"TOPS", SIZE_COUNT * PLACES * MOST_STORED_BYTES, |chunk| {
            let mut decoder = Decoder::new(chunk.bytes);
            decoder.all::<Stored>().count() <= SIZE_COUNT * PLACES && decoder.is_at_end()
        })
    };

    pub const fn of(&self, size: u8) -> &Leaderboard<Finish> {
        &self.0[(size - *SIZES.start()) as usize]
    }

    pub const fn of_mut(&mut self, size: u8) -> &mut Leaderboard<Finish> {
        &mut self.0[(size - *SIZES.start()) as usize]
    }

    /// Adds the lines in `bytes`, but for those that were there `before`, which may have been withdrawn since.
    pub fn add_stored(&mut self, bytes: &[u8], before: &[u8]) {
        for line @ (size, highest, id, score) in Decoder::new(bytes).all::<Stored>() {
            if SIZES.contains(&size) && Decoder::new(before).all().all(|old: Stored| old != line) {
                let id = u16::from_le_bytes(id);
                self.of_mut(size).add(Finish {
                    highest: highest & !HINTED,
                    was_hinted: highest & HINTED != 0,
                    id,
                    score,
                });
            }
        }
    }

    pub fn store(&self, encoder: &mut Encoder) -> Result<(), TooLarge> {
        for (size, ten) in SIZES.zip(&self.0) {
            for finish in ten.iter() {
                let mark = if finish.was_hinted { HINTED } else { 0 };
                let stored: Stored = (
                    size,
                    finish.highest | mark,
                    finish.id.to_le_bytes(),
                    finish.score,
                );
                encoder.write(&stored)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Chunk;

    #[test]
    fn full_tables_are_stored_whole_or_not_at_all() {
        let (mut tens, mut loaded) = (TopTens::default(), TopTens::default());
        for id in 0..90 {
            let score = u32::MAX - u32::from(id);
            tens.of_mut(2 + id as u8 % 9).add(Finish {
                highest: 1,
                was_hinted: id % 2 == 0,
                id,
                score,
            });
        }
        let mut space = [0; TopTens::FORMAT.capacity];
        assert_eq!(
            tens.store(&mut Encoder::new(&mut space[1..])),
            Err(TooLarge)
        );
        assert_eq!(tens.store(&mut Encoder::new(&mut space)), Ok(()));
        loaded.add_stored(&space, &[]);
        assert_eq!(loaded, tens);
        let is_valid = |bytes| (TopTens::FORMAT.is_valid)(Chunk { version: 1, bytes });
        assert!(is_valid(&space) && !is_valid(&space[..space.len() - 1]));
    }
}
