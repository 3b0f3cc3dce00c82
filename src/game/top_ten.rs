//! A ready-made top ten.

use super::{
    chunk::{ChunkFormat, Decoder, Encoder, Tag, TooLarge},
    context::Records,
    edition::Edition,
    kept::Kept,
    leaderboard::{Leaderboard, PLACES},
};
use crate::engine::{
    platform::{Extras, Platform},
    text::{Label, label},
};

/// A game's ten best scores. As its [`Kept`](super::Game::Kept), they are saved, the pause menu has a page of
/// them, and the launcher shows the highest.
#[derive(Debug, Default)]
pub struct TopTen(Leaderboard<u32>);

impl TopTen {
    /// Adds the score of a game that has ended. Gives its place, from 1, if it is among the ten.
    pub fn add(&mut self, score: u32) -> Option<usize> {
        self.0.add(score)
    }

    /// The highest score, if there is any.
    pub fn best(&self) -> Option<u32> {
        self.0.first().copied()
    }
}

impl Kept for TopTen {
    type Demo = ();

    const TABLES: &[ChunkFormat] = &[ChunkFormat::new(
        ChunkFormat::OWN_TAG,
        4 * PLACES,
        |chunk| chunk.bytes.len().is_multiple_of(4),
    )];

    fn new(_: &Platform, _: u64, _: Edition, _: Extras) -> Self {
        TopTen::default()
    }

    fn best(records: Records<Self>, _: bool) -> Option<Label> {
        Some(label!("Best {}", records.kept.best()?))
    }

    fn top_ten(&self) -> Option<&Leaderboard<u32>> {
        Some(&self.0)
    }

    fn load(&mut self, _: Tag, bytes: &[u8]) {
        *self = TopTen::default();
        self.0
            .extend(Decoder::new(bytes).all().map(u32::from_le_bytes));
    }

    fn store(&self, _: Tag, encoder: &mut Encoder) -> Result<(), TooLarge> {
        self.0
            .iter()
            .try_for_each(|score| encoder.write(&score.to_le_bytes()))
    }
}
