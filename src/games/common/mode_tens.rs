//! The ten best brick games in each mode.

use super::{
    Category, Chunk, ChunkFormat, Conflict, Mode, PLACES, Record, Resolution, TooLarge, encode,
    record::LONGEST_NAME,
};
use crate::engine::text::{Label, composed, decoded};

/// As a line is stored: its category, its game's id, its score and its name.
type Stored<'a> = (u8, [u8; 2], u32, &'a [u8]);
const MOST_STORED_BYTES: usize = 1 + 2 + 5 + 1 + LONGEST_NAME;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placing {
    pub category: Category,
    /// Part of its game's id, so that a game which two copies end has one place.
    id: u16,
    /// 0 where nobody has the place.
    pub score: u32,
    /// Padded with zeros. A board has no room for 64 bytes on each line, so a name that is longer in
    /// UTF-8 is kept in Latin-1, which is all that the typefaces have.
    name: [u8; LONGEST_NAME],
}

impl Placing {
    fn new(record: &Record, category: Category) -> Self {
        let (mut name, text) = ([0; LONGEST_NAME], composed(record.name()));
        match name.get_mut(..text.len()) {
            Some(start) => start.copy_from_slice(text.as_bytes()),
            None => name
                .iter_mut()
                .zip(text.chars())
                .for_each(|(byte, letter)| *byte = u8::try_from(letter).unwrap_or(b'?')),
        }
        Placing {
            category,
            id: short_id(record),
            score: record.score().try_into().unwrap_or(u32::MAX),
            name,
        }
    }

    pub fn name(&self) -> Label {
        decoded(self.name_bytes())
    }

    /// The row of `table` that holds the game of this `record`.
    pub fn row_of(table: &[Placing], record: &Record) -> Option<usize> {
        let (id, score) = (short_id(record), record.score());
        let is_the_game = |row: &Placing| row.id == id && u64::from(row.score) == score;
        table.iter().position(is_the_game)
    }

    fn name_bytes(&self) -> &[u8] {
        &self.name[..self.name.iter().take_while(|&&byte| byte != 0).count()]
    }
}

fn short_id(record: &Record) -> u16 {
    record.game_id().map_or(0, |id| id.get() as u16)
}

/// From the highest score down, with ties in the order that they came.
#[derive(Default)]
pub struct ModeTens([[Placing; PLACES]; Mode::ALL.len()]);

impl ModeTens {
    pub const FORMAT: ChunkFormat = ChunkFormat {
        resolve: |_| Resolution::Combine(combine),
        ..ChunkFormat::new(
            *b"MODE",
            1,
            Mode::ALL.len() * PLACES * MOST_STORED_BYTES,
            |chunk| ModeTens::read(chunk, &mut |_| {}).is_some(),
        )
    };

    pub fn table(&self, mode: Mode) -> &[Placing] {
        let table = &self.0[mode as usize];
        &table[..table.iter().take_while(|placing| placing.score > 0).count()]
    }

    /// From 1.
    pub fn place(&self, mode: Mode, record: &Record) -> Option<usize> {
        Some(Placing::row_of(self.table(mode), record)? + 1)
    }

    /// 0 where there is none.
    pub const fn best(&self, mode: Mode) -> u32 {
        self.0[mode as usize][0].score
    }

    pub fn add(&mut self, record: &Record, category: Category) {
        self.insert(Placing::new(record, category));
    }

    pub fn load(&mut self, chunk: Chunk) {
        ModeTens::read(chunk, &mut |placing| self.insert(placing));
    }

    pub fn store(&self, space: &mut [u8]) -> Result<usize, TooLarge> {
        let mut length = 0;
        for placing in Mode::ALL.iter().flat_map(|&mode| self.table(mode)) {
            let stored: Stored = (
                placing.category.to_byte(),
                placing.id.to_le_bytes(),
                placing.score,
                placing.name_bytes(),
            );
            length += encode(&stored, &mut space[length..])?;
        }
        Ok(length)
    }

    /// Of two lines for one game, the higher stays.
    fn insert(&mut self, new: Placing) {
        let table = &mut self.0[new.category.mode as usize];
        let same_game = table
            .iter()
            .position(|other| (other.id, other.name) == (new.id, new.name));
        let (last, place) = (
            same_game.unwrap_or(PLACES - 1),
            table
                .iter()
                .take_while(|other| other.score >= new.score)
                .count(),
        );
        if place <= last {
            table.copy_within(place..last, place + 1);
            table[place] = new;
        }
    }

    fn read(chunk: Chunk, take: &mut dyn FnMut(Placing)) -> Option<()> {
        let mut decoder = chunk.decoder();
        while !decoder.is_at_end() {
            let (category, id, score, text): Stored = decoder.read()?;
            let mut name = [0; LONGEST_NAME];
            name.get_mut(..text.len())?.copy_from_slice(text);
            take(Placing {
                category: Category::from_byte(category)?,
                id: u16::from_le_bytes(id),
                score,
                name,
            });
        }
        Some(())
    }
}

fn combine(conflict: Conflict, space: &mut [u8]) -> Result<usize, TooLarge> {
    let mut both = ModeTens::default();
    both.load(conflict.theirs);
    both.load(conflict.ours);
    both.store(space)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn add(tens: &mut ModeTens, name: &str, id: u32, score: u64) {
        tens.add(
            &Record::new(name, score).of_game(id.try_into().unwrap()),
            Category::default(),
        );
    }

    #[test]
    fn ten_stay_with_ties_in_order_and_one_line_for_each_game_and_they_come_back() {
        let (mut tens, mut read) = (ModeTens::default(), ModeTens::default());
        (1..=12).for_each(|id| add(&mut tens, "Bo", id, u64::from(id / 2)));
        add(&mut tens, "Bo", 9, 7);
        add(&mut tens, "Bo", 12, 1);
        let ids: Vec<u16> = tens
            .table(Mode::Classic)
            .iter()
            .map(|placing| placing.id)
            .collect();
        assert_eq!(ids, [9, 12, 10, 11, 8, 6, 7, 4, 5, 2]);
        assert!(tens.table(Mode::Endless).is_empty());

        let mut space = [0; ModeTens::FORMAT.capacity];
        let length = tens.store(&mut space).unwrap();
        read.load(Chunk {
            version: 1,
            bytes: &space[..length],
        });
        assert!(read.0 == tens.0);
    }

    #[test]
    fn a_name_keeps_every_letter_that_the_screen_can_show() {
        for (name, kept) in [
            ("Иван", "Иван"),
            ("Åke Sørensen-Löf", "Åke Sørensen-Löf"),
            ("Zoë Александрова", "Zoë ????????????"),
        ] {
            let mut tens = ModeTens::default();
            add(&mut tens, name, 1, 50);
            assert_eq!(tens.table(Mode::Classic)[0].name(), kept);
        }
    }
}
