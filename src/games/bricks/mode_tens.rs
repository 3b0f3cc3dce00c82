//! The ten best brick games in each mode.

use super::mode::{Category, Mode};
use crate::{
    engine::text::{Label, composed, decoded},
    game::{
        ChunkFormat, Decoder, Encoder, LONGEST_NAME, Leaderboard, PLACES, Ranked, Record, TooLarge,
    },
};

use core::iter;

/// As a line is stored: its category, its game's id, its score and its name.
type Stored<'a> = (u8, [u8; 2], u32, &'a [u8]);
const MOST_STORED_BYTES: usize = 1 + 2 + 5 + 1 + LONGEST_NAME;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    pub category: Category,
    /// Part of its game's id, so that a game which two copies end has one place.
    id: u16,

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

    /// Whether it is the line of the game with this `record`.
    pub fn is_for(&self, record: &Record) -> bool {
        self.id == short_id(record) && u64::from(self.score) == record.score()
    }

    fn read(decoder: &mut Decoder) -> Option<Self> {
        let (category, id, score, text): Stored = decoder.read()?;
        let mut name = [0; LONGEST_NAME];
        name.get_mut(..text.len())?.copy_from_slice(text);
        Some(Placing {
            category: Category::from_byte(category)?,
            id: u16::from_le_bytes(id),
            score,
            name,
        })
    }

    fn name_bytes(&self) -> &[u8] {
        &self.name[..self.name.iter().take_while(|&&byte| byte != 0).count()]
    }
}

fn short_id(record: &Record) -> u16 {
    record.game_id().map_or(0, |id| id.get() as u16)
}

impl Ranked for Placing {
    fn score(&self) -> u64 {
        self.score.into()
    }

    fn is_same_game(&self, other: &Self) -> bool {
        (self.id, self.name) == (other.id, other.name)
    }
}

#[derive(Default)]
pub struct ModeTens([Leaderboard<Placing>; Mode::ALL.len()]);

impl ModeTens {
    pub const FORMAT: ChunkFormat = ChunkFormat::new(
        *b"MODE",
        Mode::ALL.len() * PLACES * MOST_STORED_BYTES,
        |chunk| {
            let mut decoder = Decoder::new(chunk.bytes);
            let mut lines =
                iter::from_fn(|| (!decoder.is_at_end()).then(|| Placing::read(&mut decoder)));
            lines.all(|line| line.is_some())
        },
    );

    pub const fn of(&self, mode: Mode) -> &Leaderboard<Placing> {
        &self.0[mode as usize]
    }

    /// 0 where there is none.
    pub fn best(&self, mode: Mode) -> u32 {
        self.of(mode).first().map_or(0, |line| line.score)
    }

    pub fn add(&mut self, record: &Record, category: Category) {
        self.0[category.mode as usize].add(Placing::new(record, category));
    }

    pub fn add_stored(&mut self, bytes: &[u8]) {
        let mut decoder = Decoder::new(bytes);
        while let Some(placing) = Placing::read(&mut decoder) {
            self.0[placing.category.mode as usize].add(placing);
        }
    }

    pub fn store(&self, encoder: &mut Encoder) -> Result<(), TooLarge> {
        self.0
            .iter()
            .flat_map(|ten| ten.iter())
            .try_for_each(|placing| {
                let stored: Stored = (
                    placing.category.to_byte(),
                    placing.id.to_le_bytes(),
                    placing.score,
                    placing.name_bytes(),
                );
                encoder.write(&stored)
            })
    }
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
            .of(Mode::Classic)
            .iter()
            .map(|placing| placing.id)
            .collect();
        assert_eq!(ids, [9, 12, 10, 11, 8, 6, 7, 4, 5, 2]);
        assert!(tens.of(Mode::Endless).is_empty());

        let mut space = [0; ModeTens::FORMAT.capacity];
        let mut encoder = Encoder::new(&mut space);
        tens.store(&mut encoder).unwrap();
        read.add_stored(encoder.written());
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
            assert_eq!(tens.of(Mode::Classic)[0].name(), kept);
        }
    }
}
