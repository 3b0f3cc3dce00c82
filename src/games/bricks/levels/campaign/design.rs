//! How a world and its levels are written down.

use crate::games::bricks::{
    mode::Difficulty,
    rules::{Bonus, Brick, COLUMNS, Drop, Kind, Motion, Tuning},
};

pub const LEVELS_PER_WORLD: u32 = 6;

pub struct World {
    pub name: &'static str,
    pub(super) levels: [Design; LEVELS_PER_WORLD as usize],
}

pub struct Design {
    pub name: &'static str,
    /// Its idea, shown until the serve. The smallest screen has room for 23 letters.
    pub tip: &'static str,
    /// The ball's on medium, in units a second.
    pub(super) speed: u8,
    /// In seconds, on medium.
    pub(super) par: u8,
    /// What the gifts `1`, `2` and so on hold.
    pub(super) gifts: &'static [Drop],
    /// From the top down. Each is `<` or `>` if it slides and otherwise `|`, and then a letter for each
    /// brick, as [`Kind::from_own_letter`] reads it.
    pub(super) rows: &'static [[u8; 1 + COLUMNS]],
}

impl Design {
    /// The most seconds of play that earn the medal.
    pub const fn par(&self, difficulty: Difficulty) -> u32 {
        Tuning::of(difficulty).seconds(self.par as u32)
    }

    pub(super) fn brick(&self, letter: u8) -> Option<Brick> {
        match self.gifts.get(usize::from(letter.wrapping_sub(b'1'))) {
            Some(&drop) => Some(Brick::new(Kind::Gift, Bonus::Given(drop))),
            None => Kind::from_own_letter(letter).map(|kind| Brick::new(kind, Bonus::Chance)),
        }
    }

    pub(super) fn motion(&self) -> Motion {
        let rows = b"<>".map(|mark| {
            self.rows
                .iter()
                .rfold(0, |bits, row| bits << 1 | u16::from(row[0] == mark))
        });
        match rows {
            [0, 0] => Motion::Still,
            rows => Motion::Sliding { rows, drift: 0 },
        }
    }
}
