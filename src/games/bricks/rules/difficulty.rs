//! What each difficulty changes.

use crate::{engine::fixed::Fixed, games::bricks::mode::Difficulty};

pub struct Tuning {
    /// Of a level's speed.
    percent: i32,
    /// The paddle's: narrow, normal and wide.
    pub widths: [u8; 3],
    /// What the shares of the random drops are multiplied by.
    pub good_weight: u8,
    pub bad_weight: u8,
}

#[rustfmt::skip]
static TUNINGS: [Tuning; 3] = [
    Tuning { percent: 85, widths: [30, 44, 64], good_weight: 2, bad_weight: 1 },
    Tuning { percent: 100, widths: [24, 36, 54], good_weight: 1, bad_weight: 1 },
    Tuning { percent: 112, widths: [22, 32, 46], good_weight: 1, bad_weight: 2 },
];

impl Tuning {
    pub const fn of(difficulty: Difficulty) -> &'static Tuning {
        &TUNINGS[difficulty as usize]
    }

    pub fn speed(&self, on_medium: Fixed) -> Fixed {
        on_medium * self.percent / 100
    }

    /// A slower ball is given more time, and a faster one less.
    pub const fn seconds(&self, on_medium: u32) -> u32 {
        on_medium.saturating_mul(100) / self.percent as u32
    }
}
