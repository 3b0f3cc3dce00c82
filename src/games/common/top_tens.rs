//! The ten best finished games in each of several tables, for a game whose player has no name.

use super::{
    about::{ChunkFormat, Conflict, Resolution},
    chunk::{Chunk, TooLarge, encode},
    ranking::PLACES,
};
use heapless::Vec;

/// One for each of 2048's sizes.
const TABLES: usize = 9;
const MOST_STORED_BYTES: usize = 1 + 1 + 2 + 5;

/// As a finish is stored: its table, its detail, its id and its score.
type Stored = (u8, u8, [u8; 2], u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Finish {
    pub table: u8,
    /// What the game shows beside the score.
    pub detail: u8,
    /// Tells it from the others of its table, so that a game which ends twice has one place.
    pub id: u16,
    pub score: u32,
}

/// From the highest score down, with ties in the order that they came.
#[derive(Default)]
pub struct TopTens(Vec<Finish, { TABLES * PLACES }>);

impl TopTens {
    pub const FORMAT: ChunkFormat = ChunkFormat {
        resolve: |_| Resolution::Combine(combine),
        ..ChunkFormat::new(*b"TOPS", 1, TABLES * PLACES * MOST_STORED_BYTES, is_valid)
    };

    pub fn table(&self, table: u8) -> impl Iterator<Item = &Finish> + Clone {
        self.0.iter().filter(move |finish| finish.table == table)
    }

    /// From 1.
    pub fn place(&self, table: u8, id: u16) -> Option<usize> {
        Some(self.table(table).position(|finish| finish.id == id)? + 1)
    }

    /// Of two finishes of one game, the higher stays.
    pub fn add(&mut self, new: Finish) {
        let mut rivals = (0..)
            .zip(&self.0)
            .filter(|(_, other)| other.table == new.table);
        let same_game = rivals.clone().find(|(_, other)| other.id == new.id);
        match same_game.or(rivals.nth(PLACES - 1)) {
            Some((_, other)) if other.score >= new.score => return,
            Some((index, _)) => drop(self.0.remove(index)),
            None => {}
        }
        let ahead = self
            .0
            .iter()
            .take_while(|other| other.score >= new.score)
            .count();
        // Only a table that no game has can find it full.
        self.0.insert(ahead, new).ok();
    }

    /// Takes out a line that `is_outdated`.
    pub fn withdraw(&mut self, is_outdated: impl Fn(&Finish) -> bool) {
        self.0.retain(|finish| !is_outdated(finish));
    }

    /// `theirs`, with the lines that `ours` has gained since `before`.
    pub fn merged(ours: Option<Chunk>, before: Option<Chunk>, theirs: Option<Chunk>) -> Self {
        let lines = |chunk| Option::into_iter(chunk).flat_map(finishes).flatten();
        let is_new = |finish: &Finish| theirs.is_none() || lines(before).all(|old| old != *finish);
        let mut both = TopTens::default();
        for finish in lines(theirs).chain(lines(ours).filter(is_new)) {
            both.add(finish);
        }
        both
    }

    pub fn load(&mut self, chunk: Chunk) {
        finishes(chunk)
            .flatten()
            .for_each(|finish| self.add(finish));
    }

    pub fn store(&self, space: &mut [u8]) -> Result<usize, TooLarge> {
        let mut length = 0;
        for finish in &self.0 {
            let stored: Stored = (
                finish.table,
                finish.detail,
                finish.id.to_le_bytes(),
                finish.score,
            );
            length += encode(&stored, &mut space[length..])?;
        }
        Ok(length)
    }
}

/// A `None` stands for bytes that are no finish.
fn finishes(chunk: Chunk) -> impl Iterator<Item = Option<Finish>> {
    let mut decoder = Some(chunk.decoder());
    core::iter::from_fn(move || {
        let stored: Option<Stored> = decoder
            .as_mut()
            .filter(|decoder| !decoder.is_at_end())?
            .read();
        decoder.take_if(|_| stored.is_none());
        Some(stored.map(|(table, detail, id, score)| Finish {
            table,
            detail,
            id: u16::from_le_bytes(id),
            score,
        }))
    })
}

fn is_valid(chunk: Chunk) -> bool {
    finishes(chunk)
        .enumerate()
        .all(|(index, finish)| finish.is_some() && index < TABLES * PLACES)
}

fn combine(conflict: Conflict, space: &mut [u8]) -> Result<usize, TooLarge> {
    TopTens::merged(Some(conflict.ours), conflict.before, Some(conflict.theirs)).store(space)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(finishes: impl IntoIterator<Item = (u8, u16, u32)>) -> TopTens {
        let mut tens = TopTens::default();
        for (table, id, score) in finishes {
            tens.add(Finish {
                table,
                detail: 1,
                id,
                score,
            });
        }
        tens
    }

    fn ids(tens: &TopTens, table: u8) -> std::vec::Vec<u16> {
        tens.table(table).map(|finish| finish.id).collect()
    }

    fn loaded(bytes: &[u8]) -> TopTens {
        let (mut tens, chunk) = (TopTens::default(), Chunk { version: 1, bytes });
        assert!(is_valid(chunk));
        tens.load(chunk);
        tens
    }

    #[test]
    fn each_table_keeps_its_ten_highest_and_a_tie_goes_to_the_earlier() {
        let tens = of((1..=12)
            .map(|id| (4, id, u32::from(id / 2)))
            .chain([(5, 1, 0), (4, 13, 1)]));
        assert_eq!(ids(&tens, 4), [12, 10, 11, 8, 9, 6, 7, 4, 5, 2]);
        assert_eq!((tens.place(5, 1), tens.place(4, 13)), (Some(1), None));
    }

    #[test]
    fn a_game_that_ends_again_has_one_place_with_its_higher_score() {
        let tens = of([(4, 1, 50), (4, 2, 70), (4, 1, 90), (4, 1, 10)]);
        assert_eq!(ids(&tens, 4), [1, 2]);
    }

    #[test]
    fn full_tables_are_stored_whole_or_not_at_all() {
        let tens = of((0..90).map(|id| (id as u8 % 9, id, u32::MAX - u32::from(id))));
        let mut space = [0; TopTens::FORMAT.capacity];
        assert_eq!(tens.store(&mut space), Ok(space.len()));
        assert_eq!(loaded(&space).0, tens.0);

        let length = space.len();
        assert_eq!(tens.store(&mut vec![0; length - 1]), Err(TooLarge));
        assert!(!is_valid(Chunk {
            version: 1,
            bytes: &space[..length - 1]
        }));
    }
}
