//! The kinds of brick.

use super::Drop;
use core::num::NonZeroU8;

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

/// A brick in two bytes instead of five, since a field of them is most of a round's memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CompactBrick {
    /// Its place in `KINDS`, from 1, which leaves 0 to mean an empty cell.
    kind: NonZeroU8,
    /// Its place in `BONUSES`, above the bits of its damage.
    bonus_and_damage: u8,
}

const DAMAGE_BITS: u32 = 2;

#[rustfmt::skip]
const KINDS: [Kind; 20] = {
    use Kind::*;
    [
        Plain(0), Plain(1), Plain(2), Plain(3), Plain(4), Plain(5), Plain(6), Plain(7),
        Armored(1), Armored(2), Armored(3), Armored(4), Healing(1), Healing(2), Healing(3),
        Explosive, Seed, Stone, Chaos, Steel,
    ]
};

#[rustfmt::skip]
const BONUSES: [Bonus; 21] = {
    use {Bonus::*, Drop::*};
    [
        Chance, Surprise, Given(Fireball), Given(Split), Given(FastPaddle), Given(SlowPaddle),
        Given(Wide), Given(Narrow), Given(SlowBall), Given(FastBall), Given(Life), Given(Time),
        Given(Sticky), Given(Laser), Given(Floor), Given(Points(0)), Given(Points(1)),
        Given(Points(2)), Given(Points(3)), Given(Points(4)), Given(Points(5)),
    ]
};

impl From<Brick> for CompactBrick {
    fn from(brick: Brick) -> Self {
        let kind = match brick.kind {
            Kind::Plain(color) => color,
            Kind::Armored(hits) => 7 + hits,
            Kind::Healing(hits) => 11 + hits,
            Kind::Explosive => 15,
            Kind::Seed => 16,
            Kind::Stone => 17,
            Kind::Chaos => 18,
            Kind::Steel => 19,
        };
        let bonus = BONUSES
            .iter()
            .take_while(|&&bonus| bonus != brick.bonus)
            .count() as u8;
        CompactBrick {
            kind: NonZeroU8::MIN.saturating_add(kind),
            bonus_and_damage: bonus << DAMAGE_BITS | brick.damage,
        }
    }
}

impl From<CompactBrick> for Brick {
    fn from(compact: CompactBrick) -> Self {
        Brick {
            kind: KINDS[usize::from(compact.kind.get() - 1)],
            damage: compact.bonus_and_damage % (1 << DAMAGE_BITS),
            bonus: BONUSES[usize::from(compact.bonus_and_damage >> DAMAGE_BITS)],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_brick_survives_being_made_compact() {
        for kind in (0..=u8::MAX).filter_map(Kind::from_letter) {
            for bonus in (0..=u8::MAX)
                .filter_map(Bonus::from_letter)
                .chain([Bonus::Chance])
            {
                let brick = Brick {
                    kind,
                    damage: kind.hardness() - 1,
                    bonus,
                };
                assert_eq!(Brick::from(CompactBrick::from(brick)), brick);
            }
        }
    }
}
