//! The two ways that a level's letters can be played.

use super::{Bonus, Brick, Drop, Kind};

/// Ours for LBreakout's red, orange, green, blue, yellow, magenta, white and grey.
const NEAREST_COLORS: [u8; 8] = [0, 1, 3, 5, 2, 7, 4, 6];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rulebook {
    /// For our own levels, and for loaded ones unless the edition's rules say otherwise.
    #[default]
    Own,
    /// For loaded levels, which then play as their authors meant.
    Lbreakout,
}

impl Rulebook {
    /// By its letter in a level set.
    pub const fn brick(self, letter: u8) -> Option<Brick> {
        let (kind, damage) = match (self, letter) {
            (Rulebook::Lbreakout, b'v') => (Kind::Hidden, 0),
            (Rulebook::Lbreakout, b'x'..=b'z') => (Kind::Healing(3), b'z' - letter),
            (Rulebook::Lbreakout, b'd'..=b'k') | (_, b'F'..=b'K') => {
                let color = (letter.to_ascii_lowercase() - b'd') as usize;
                (Kind::Plain(NEAREST_COLORS[color]), 0)
            }
            _ => match Kind::from_letter(letter) {
                Some(kind) => (kind, 0),
                None => return None,
            },
        };
        Some(Brick {
            damage,
            ..Brick::new(kind, Bonus::Chance)
        })
    }

    /// By its letter in a level set. Our own rules make it the nearest of Classic's drops.
    pub const fn bonus(self, letter: u8) -> Option<Bonus> {
        let (exact, nearest) = match letter {
            b'?' => return Some(Bonus::Surprise),
            b'j' if matches!(self, Rulebook::Own) => return Some(Bonus::Surprise),
            b'j' => alike(Drop::Joker),
            b'0'..=b'5' => alike(Drop::Points(letter - b'0')),
            b'm' => alike(Drop::Fireball),
            b'b' => alike(Drop::Split),
            b'+' => alike(Drop::Wide),
            b'-' => alike(Drop::Narrow),
            b'<' => alike(Drop::SlowBall),
            b'>' => alike(Drop::FastBall),
            b'l' => alike(Drop::Life),
            b's' => alike(Drop::Sticky),
            b'p' => alike(Drop::Laser),
            b'w' => alike(Drop::Floor),
            b'g' => (Drop::GoldShower, Drop::Points(2)),
            b'f' => (Drop::Frozen, Drop::SlowPaddle),
            b'~' => (Drop::Ghost, Drop::Narrow),
            b'*' => (Drop::ExplosiveBall, Drop::Fireball),
            b'W' => (Drop::WeakBall, Drop::FastBall),
            b'c' => (Drop::ChaoticBall, Drop::FastBall),
            b'd' => (Drop::Darkness, Drop::Narrow),
            b'!' => (Drop::Reset, Drop::SlowBall),
            b'&' => (Drop::Longer, Drop::Time),
            b'}' => (Drop::GoodMagnet, Drop::FastPaddle),
            b'{' => (Drop::BadMagnet, Drop::SlowPaddle),
            _ => return None,
        };
        Some(Bonus::Given(match self {
            Rulebook::Own => nearest,
            Rulebook::Lbreakout => exact,
        }))
    }
}

const fn alike(drop: Drop) -> (Drop, Drop) {
    (drop, drop)
}
