//! The bytes that stand for bricks and drops. These tables are part of the format.

use crate::games::bricks::rules::{Bonus, Brick, COLUMNS, Cell, Drop, Field, Kind, ROWS};
use heapless::Vec;

/// A brick is two bytes: its place in these, from 1, with its fuse above it; and its bonus, with its
/// damage above that. An empty cell is one byte of 0.
const KINDS: &[u8] = b"defghijkabcvxyz*!#@EGKLOQUSM";
/// The places after those, for the kinds that have no letter of their own.
const HIDDEN: u8 = 29;
const BUD: u8 = 30;
/// This one has its steps of healing in the place of a fuse.
const MID_HEALING: u8 = 31;
const FUSE_SHIFT: u32 = 5;
const DAMAGE_SHIFT: u32 = 6;
/// A bonus is one of these two, or a place in `DROPS`.
const CHANCE: u8 = 62;
const SURPRISE: u8 = 63;

/// A drop is its last place in these.
#[rustfmt::skip]
const DROPS: [Drop; 33] = {
    use self::Drop::*;
    [
        Fireball, Split, FastPaddle, SlowPaddle, Wide, Narrow, SlowBall, FastBall, Life, Time, Points(0), Sticky, Laser,
        Floor, GoldShower, Frozen, Ghost, ExplosiveBall, WeakBall, ChaoticBall, Darkness, Joker, Reset, Longer,
        GoodMagnet, BadMagnet, Key, Points(0), Points(1), Points(2), Points(3), Points(4), Points(5),
    ]
};

pub fn place_of(drop: Drop) -> u8 {
    DROPS.iter().rposition(|&other| other == drop).unwrap_or(0) as u8
}

pub fn drop_at(place: u8) -> Option<Drop> {
    DROPS.get(usize::from(place)).copied()
}

pub fn pack(field: &Field) -> Vec<u8, { 2 * COLUMNS * ROWS }> {
    let mut bytes = Vec::new();
    for cell in Cell::all() {
        let Some(brick) = field.get(cell) else {
            bytes.push(0).ok();
            continue;
        };
        let is_its_letter = |&letter: &u8| Kind::from_own_letter(letter) == Some(brick.kind);
        let (place, count) = match brick.kind {
            _ if brick.healed > 0 => (MID_HEALING, brick.healed),
            Kind::Hidden => (HIDDEN, brick.fuse),
            Kind::Bud => (BUD, brick.fuse),
            _ => (
                KINDS.iter().position(is_its_letter).unwrap_or(0) as u8 + 1,
                brick.fuse,
            ),
        };
        let bonus = match brick.bonus {
            Bonus::Chance => CHANCE,
            Bonus::Surprise => SURPRISE,
            Bonus::Given(drop) => place_of(drop),
        };
        bytes.push(count << FUSE_SHIFT | place).ok();
        bytes.push(brick.damage << DAMAGE_SHIFT | bonus).ok();
    }
    bytes
}

pub fn unpack(bytes: &[u8], field: &mut Field) -> Option<()> {
    let mut bytes = bytes.iter().copied();
    for cell in Cell::all() {
        let brick = match bytes.next()? {
            0 => continue,
            first => brick(first, bytes.next()?)?,
        };
        field.set(
            cell,
            Some((brick.damage < brick.kind.hardness()).then_some(brick)?),
        );
    }
    bytes.next().is_none().then_some(())
}

fn brick(first: u8, second: u8) -> Option<Brick> {
    let count = first >> FUSE_SHIFT;
    let (kind, fuse, healed) = match first % (1 << FUSE_SHIFT) {
        HIDDEN => (Kind::Hidden, count, 0),
        BUD => (Kind::Bud, count, 0),
        MID_HEALING => (Kind::Healing(3), 0, count),
        place => {
            let letter = KINDS.get(usize::from(place).checked_sub(1)?)?;
            (Kind::from_own_letter(*letter)?, count, 0)
        }
    };
    Some(Brick {
        kind,
        damage: second >> DAMAGE_SHIFT,
        fuse,
        healed,
        bonus: match second % (1 << DAMAGE_SHIFT) {
            CHANCE => Bonus::Chance,
            SURPRISE => Bonus::Surprise,
            place => Bonus::Given(drop_at(place)?),
        },
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::bricks::rules::brick::every_brick;

    #[test]
    fn every_brick_comes_back() {
        for brick in every_brick() {
            let (mut field, mut read) = (Field::default(), Field::default());
            field.set(Cell { column: 3, row: 4 }, Some(brick));
            assert_eq!(unpack(&pack(&field), &mut read), Some(()));
            assert_eq!(read, field);
        }
    }
}
