//! The kinds of brick.

use super::Drop;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// One hit, in one of eight colours.
    Plain(u8),
    /// Takes this many hits.
    Armored(u8),
    /// Takes this many hits, and mends.
    Healing(u8),
    Explosive,
    /// Leaves new bricks round it.
    Seed,
    /// Only fire and explosions break it.
    Stone,
    /// Stone that sends the ball off at random.
    Chaos,
    /// Nothing breaks it.
    Steel,
}

impl Kind {
    /// By its letter in a level set.
    pub const fn from_letter(letter: u8) -> Option<Kind> {
        Some(match letter {
            b'd'..=b'k' => Kind::Plain(letter - b'd'),
            b'a'..=b'c' => Kind::Armored(letter - b'a' + 1),
            b'v' => Kind::Armored(4),
            b'x'..=b'z' => Kind::Healing(letter - b'x' + 1),
            b'*' => Kind::Explosive,
            b'!' => Kind::Seed,
            b'#' => Kind::Stone,
            b'@' => Kind::Chaos,
            b'E' => Kind::Steel,
            _ => return None,
        })
    }

    pub const fn hardness(self) -> u8 {
        match self {
            Kind::Armored(hits) | Kind::Healing(hits) => hits,
            _ => 1,
        }
    }

    /// Whether a plain ball can break it, and so whether it must go for a level to be won.
    pub const fn is_breakable(self) -> bool {
        !matches!(self, Kind::Stone | Kind::Chaos | Kind::Steel)
    }
}

/// What a level puts in a brick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bonus {
    /// Now and then a random drop.
    Chance,
    /// Always a random drop.
    Surprise,
    Given(Drop),
}

impl Bonus {
    /// By its letter in a level set. Letters for effects that we lack become the nearest drop.
    pub const fn from_letter(letter: u8) -> Option<Bonus> {
        Some(Bonus::Given(match letter {
            b'?' | b'j' => return Some(Bonus::Surprise),
            b'0'..=b'5' => Drop::Points(letter - b'0'),
            b'g' => Drop::Points(2),
            b'm' | b'*' => Drop::Fireball,
            b'b' => Drop::Split,
            b'+' => Drop::Wide,
            b'-' | b'~' | b'd' => Drop::Narrow,
            b'<' | b'!' => Drop::SlowBall,
            b'>' | b'c' | b'W' => Drop::FastBall,
            b'}' => Drop::FastPaddle,
            b'{' | b'f' => Drop::SlowPaddle,
            b'l' => Drop::Life,
            b'&' => Drop::Time,
            b's' => Drop::Sticky,
            b'p' => Drop::Laser,
            b'w' => Drop::Floor,
            _ => return None,
        }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brick {
    pub kind: Kind,
    /// Hits taken.
    pub damage: u8,
    pub bonus: Bonus,
}

impl Brick {
    pub const fn new(kind: Kind, bonus: Bonus) -> Self {
        Brick {
            kind,
            damage: 0,
            bonus,
        }
    }

    pub const fn hits_left(self) -> u8 {
        self.kind.hardness() - self.damage
    }
}
