//! Stores bricks as their level-set letters, so that the fullest field still fits a flash page.

use super::{Bonus, Brick, COLUMNS, Kind, ROWS};
use heapless::Vec;
use serde::{Serialize, Serializer};

type Bricks = [[Option<Brick>; COLUMNS]; ROWS];

const EMPTY: u8 = b'.';
const KINDS: &[u8] = b"defghijkabcvxyz*!#@E";
const BONUSES: &[u8] = b"?012345mb+-<>}{l&spw";
const DAMAGE_SHIFT: u32 = 5;

/// An empty cell is one byte. A brick is two: its kind's letter, and its damage with its bonus.
pub fn serialize<S: Serializer>(bricks: &Bricks, serializer: S) -> Result<S::Ok, S::Error> {
    let mut bytes = Vec::<u8, { 2 * COLUMNS * ROWS }>::new();
    for cell in bricks.as_flattened() {
        let Some(brick) = cell else {
            bytes.extend([EMPTY]);
            continue;
        };
        let kind = KINDS
            .iter()
            .find(|&&letter| Kind::from_letter(letter) == Some(brick.kind));
        // A bonus that has no letter is chance, and gets the index after the last.
        let others = BONUSES.iter().take_while(|&&letter| {
            brick.bonus == Bonus::Chance || Bonus::from_letter(letter) != Some(brick.bonus)
        });
        bytes.extend([
            *kind.unwrap_or(&KINDS[0]),
            brick.damage << DAMAGE_SHIFT | others.count() as u8,
        ]);
    }
    bytes.as_slice().serialize(serializer)
}

pub fn unpack(bytes: &[u8], bricks: &mut Bricks) -> Option<()> {
    let mut bytes = bytes.iter().copied();
    for cell in bricks.as_flattened_mut() {
        let letter = bytes.next()?;
        *cell = None;
        if letter != EMPTY {
            let (kind, rest) = (Kind::from_letter(letter)?, bytes.next()?);
            let bonus = BONUSES.get(usize::from(rest % (1 << DAMAGE_SHIFT)));
            let bonus = bonus.map_or(Some(Bonus::Chance), |&letter| Bonus::from_letter(letter))?;
            let damage = Some(rest >> DAMAGE_SHIFT).filter(|&damage| damage < kind.hardness())?;
            *cell = Some(Brick {
                kind,
                damage,
                bonus,
            });
        }
    }
    bytes.next().is_none().then_some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{
        bricks::rules::{Cell, Field},
        stored,
    };

    #[test]
    fn every_brick_that_a_level_can_hold_comes_back() {
        let bonuses = (0..=u8::MAX)
            .filter_map(Bonus::from_letter)
            .chain([Bonus::Chance]);
        for bonus in bonuses {
            let mut field = Field::default();
            for (index, kind) in (0..).zip((0..=u8::MAX).filter_map(Kind::from_letter)) {
                let brick = Brick {
                    kind,
                    damage: kind.hardness() - 1,
                    bonus,
                };
                field.set(
                    Cell {
                        column: index % 14,
                        row: index / 14,
                    },
                    Some(brick),
                );
            }
            let mut space = [0; 1000];
            let length = stored::write(&field, &mut space);
            let mut read = Field::default();
            assert!(read.read(&mut stored::Reader(&space[..length])).is_some());
            assert_eq!(read, field);
        }
    }
}
