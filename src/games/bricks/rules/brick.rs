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
    /// One hit, and it shows that it holds a good drop.
    Gift,
    /// Each hit lets its key fall. It goes when the key is caught, and so do the locks that are joined to it.
    Key,
    /// Only a key opens it.
    Lock,
    /// A ball that enters it comes out of the other of its colour, which is 0 or 1.
    Portal(u8),
    /// One hit, but from below only fire breaks it.
    Shield,
    /// One hit, and solid only by day. Each touch of the paddle swaps day and night.
    Sun,
    /// One hit, and solid only by night.
    Moon,
    /// Invisible until its first hit, and then armoured for three more.
    Hidden,
    /// No brick yet, but the bonus of the one that a seed will grow here.
    Bud,
}

impl Kind {
    /// By its letter in our own levels.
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

    /// By its letter in the campaign, which has kinds that no level set can hold.
    pub const fn from_own_letter(letter: u8) -> Option<Kind> {
        Some(match letter {
            b'K' => Kind::Key,
            b'L' => Kind::Lock,
            b'O' => Kind::Portal(0),
            b'Q' => Kind::Portal(1),
            b'U' => Kind::Shield,
            b'S' => Kind::Sun,
            b'M' => Kind::Moon,
            b'G' => Kind::Gift,
            _ => return Kind::from_letter(letter),
        })
    }

    pub const fn is_solid(self, is_night: bool) -> bool {
        match self {
            Kind::Portal(_) | Kind::Bud => false,
            Kind::Sun => !is_night,
            Kind::Moon => is_night,
            _ => true,
        }
    }

    pub const fn is_visible(self) -> bool {
        !matches!(self, Kind::Hidden | Kind::Bud)
    }

    pub const fn hardness(self) -> u8 {
        match self {
            Kind::Hidden => 4,
            Kind::Armored(hits) | Kind::Healing(hits) => hits,
            _ => 1,
        }
    }

    /// Whether a plain ball can break it, and so whether it must go for a level to be won.
    pub const fn is_breakable(self) -> bool {
        !matches!(
            self,
            Kind::Stone | Kind::Chaos | Kind::Steel | Kind::Lock | Kind::Portal(_) | Kind::Bud
        )
    }
}

/// What a level puts in a brick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bonus {
    /// Now and then a random drop; by LBreakout's rules, none.
    Chance,
    /// Always a random drop.
    Surprise,
    Given(Drop),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brick {
    pub kind: Kind,
    /// Hits taken.
    pub damage: u8,
    /// The beats until it goes by itself, or 0.
    pub fuse: u8,
    /// By LBreakout's rules, how many steps it has been healing for. It is 0 once a fuse is lit.
    pub healed: u8,
    pub bonus: Bonus,
}

impl Brick {
    pub const fn new(kind: Kind, bonus: Bonus) -> Self {
        Brick {
            kind,
            damage: 0,
            fuse: 0,
            healed: 0,
            bonus,
        }
    }

    pub const fn hits_left(self) -> u8 {
        self.kind.hardness() - self.damage
    }
}

/// A kind in one byte instead of two, with 0 left to mean none: its place in `KINDS`, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CompactKind(NonZeroU8);

impl From<Kind> for CompactKind {
    fn from(kind: Kind) -> Self {
        // Without a search, since a board loads a level within a frame.
        let before = match kind {
            Kind::Plain(color) => color,
            Kind::Armored(hits) => 7 + hits,
            Kind::Healing(hits) => 11 + hits,
            Kind::Explosive => 15,
            Kind::Seed => 16,
            Kind::Stone => 17,
            Kind::Chaos => 18,
            Kind::Steel => 19,
            Kind::Gift => 20,
            Kind::Key => 21,
            Kind::Lock => 22,
            Kind::Portal(pair) => 23 + pair,
            Kind::Shield => 25,
            Kind::Sun => 26,
            Kind::Moon => 27,
            Kind::Hidden => 28,
            Kind::Bud => 29,
        };
        CompactKind(NonZeroU8::MIN.saturating_add(before))
    }
}

impl From<CompactKind> for Kind {
    fn from(compact: CompactKind) -> Self {
        KINDS[usize::from(compact.0.get() - 1)]
    }
}

/// A brick in two bytes instead of seven, since a field of them is most of a round's memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CompactBrick {
    /// Its [`CompactKind`], under the bits of its fuse; or `MID_HEALING`, under those of its steps.
    kind_and_fuse: NonZeroU8,
    /// Its place in `Drop::ALL`, or one of the two after them, above the bits of its damage.
    bonus_and_damage: u8,
}

const KIND_BITS: u32 = 5;
const DAMAGE_BITS: u32 = 2;
/// The number after the last kind's.
const MID_HEALING: NonZeroU8 = NonZeroU8::new(KINDS.len() as u8 + 1).unwrap();

#[rustfmt::skip]
pub const KINDS: [Kind; 30] = {
    use Kind::*;
    [
        Plain(0), Plain(1), Plain(2), Plain(3), Plain(4), Plain(5), Plain(6), Plain(7),
        Armored(1), Armored(2), Armored(3), Armored(4), Healing(1), Healing(2), Healing(3),
        Explosive, Seed, Stone, Chaos, Steel, Gift, Key, Lock, Portal(0), Portal(1), Shield, Sun, Moon,
        Hidden, Bud,
    ]
};

impl CompactBrick {
    /// Takes a beat off a fuse that is lit, and says whether that was its last.
    pub fn burn_fuse(&mut self) -> bool {
        let shorter = self
            .kind_and_fuse
            .get()
            .checked_sub(1 << KIND_BITS)
            .filter(|byte| byte % (1 << KIND_BITS) != MID_HEALING.get())
            .and_then(NonZeroU8::new);
        self.kind_and_fuse = shorter.unwrap_or(self.kind_and_fuse);
        shorter.is_some_and(|byte| byte.get() >> KIND_BITS == 0)
    }
}

impl From<Brick> for CompactBrick {
    fn from(brick: Brick) -> Self {
        let CompactKind(kind) = brick.kind.into();
        let bonus = match brick.bonus {
            Bonus::Given(drop) => Drop::ALL.iter().take_while(|&&other| other != drop).count(),
            Bonus::Chance => Drop::ALL.len(),
            Bonus::Surprise => Drop::ALL.len() + 1,
        };
        CompactBrick {
            kind_and_fuse: match brick.healed {
                0 => kind | brick.fuse << KIND_BITS,
                steps => MID_HEALING | steps << KIND_BITS,
            },
            bonus_and_damage: (bonus as u8) << DAMAGE_BITS | brick.damage,
        }
    }
}

impl From<CompactBrick> for Brick {
    fn from(compact: CompactBrick) -> Self {
        let (first, bonus) = (
            compact.kind_and_fuse.get() - 1,
            usize::from(compact.bonus_and_damage >> DAMAGE_BITS),
        );
        let (kind, fuse, healed) = match KINDS.get(usize::from(first % (1 << KIND_BITS))) {
            Some(&kind) => (kind, first >> KIND_BITS, 0),
            None => (Kind::Healing(3), 0, first >> KIND_BITS),
        };
        Brick {
            kind,
            damage: compact.bonus_and_damage % (1 << DAMAGE_BITS),
            fuse,
            healed,
            bonus: match Drop::ALL.get(bonus) {
                Some(&drop) => Bonus::Given(drop),
                None if bonus == Drop::ALL.len() => Bonus::Chance,
                None => Bonus::Surprise,
            },
        }
    }
}

/// Each kind with each bonus, about to break; and a brick at each step of healing.
#[cfg(test)]
pub fn every_brick() -> impl Iterator<Item = Brick> {
    let bonuses = Drop::ALL
        .map(Bonus::Given)
        .into_iter()
        .chain([Bonus::Chance, Bonus::Surprise]);
    let healing = (1..8).map(|healed| Brick {
        damage: 2,
        healed,
        ..Brick::new(Kind::Healing(3), Bonus::Surprise)
    });
    healing.chain(bonuses.flat_map(|bonus| {
        KINDS.map(|kind| Brick {
            damage: kind.hardness() - 1,
            fuse: 3,
            ..Brick::new(kind, bonus)
        })
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_brick_survives_being_made_compact() {
        for brick in every_brick() {
            assert_eq!(Brick::from(CompactBrick::from(brick)), brick);
        }
    }
}
