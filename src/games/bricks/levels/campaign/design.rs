//! How a world and its levels are written down.

use crate::games::bricks::rules::{Bonus, Brick, Drop, Kind, Rows};

pub const LEVELS_PER_WORLD: u32 = 6;

pub const WORLD_NAMES: [&str; 5] = ["Harbor", "Dungeon", "Orbit", "Glacier", "Eclipse"];

pub type Worlds = [&'static World; WORLD_NAMES.len()];

pub struct World {
    /// For its card, with three of its bricks. The smallest screen has room for 23 letters.
    pub idea: &'static str,
    pub samples: [Kind; 3],
    pub(super) levels: [Design; LEVELS_PER_WORLD as usize],
}

impl World {
    /// By its number in the whole campaign.
    pub const fn level(&self, number: u32) -> &Design {
        &self.levels[(number % LEVELS_PER_WORLD) as usize]
    }
}

pub struct Design {
    pub name: &'static str,
    /// Its idea, shown until the serve. The smallest screen has room for 23 letters.
    pub tip: &'static str,
    /// The ball's on medium, in units a second.
    pub(super) speed: u8,
    /// The countdown, on medium.
    pub seconds: u16,
    /// The most seconds of play that earn the medal, on medium.
    pub par: u8,
    /// What the gifts `1`, `2` and so on hold.
    pub(super) gifts: &'static [Drop],
    /// In the letters that [`Kind::from_own_letter`] reads.
    pub(super) rows: Rows,
}

impl Design {
    pub(super) fn brick(&self, letter: u8) -> Option<Brick> {
        match self.gifts.get(usize::from(letter.wrapping_sub(b'1'))) {
            Some(&drop) => Some(Brick::new(Kind::Gift, Bonus::Given(drop))),
            None => Kind::from_own_letter(letter).map(|kind| Brick::new(kind, Bonus::Chance)),
        }
    }
}
