//! A sound or a tune, for the page to take in pieces.

use tricade::{Music, Sound};
use wasm_bindgen::prelude::*;

const RATE: u32 = 48_000;

#[wasm_bindgen]
pub struct Samples(Box<dyn Iterator<Item = i16>>);

#[wasm_bindgen]
impl Samples {
    /// In samples a second.
    pub fn rate() -> u32 {
        RATE
    }

    /// The next so many, from -1 to 1. There are fewer at its end.
    pub fn take(&mut self, count: usize) -> Vec<f32> {
        let samples = self.0.by_ref().take(count);
        samples.map(|it| f32::from(it) / 32768.0).collect()
    }
}

impl From<Sound> for Samples {
    fn from(sound: Sound) -> Self {
        Samples(Box::new(sound.samples(RATE)))
    }
}

impl From<Music> for Samples {
    fn from(music: Music) -> Self {
        Samples(Box::new(music.samples(RATE)))
    }
}
