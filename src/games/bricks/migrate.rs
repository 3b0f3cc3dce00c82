//! Turns an older chunk of Bricks into today's.
//!
//! | Version | How it differs from the next |
//! | --- | --- |
//! | 1 | A board's ranking follows the last name. The arcade takes that out as it restores. |
//! | 2 | The game has no id. |
//! | 3 | It has no modes, and names the player twice. Bricks, marks and points are written otherwise. |
//! | 4 | A round does not say by which rulebook it is played. |
//! | 5 | No game awaits a name, and no set is chosen. |
//! | 6 | A round has no beam and a boss no hazard, and a game has no totals. |

use super::{
    mode::Category,
    rules::{
        Bonus, Brick, Cell, Drop, Field, Kind, ROWS, Round, Rulebook,
        save::{self, StoredBall, StoredEnd, StoredPaddle},
    },
    run::game_id,
    save::{StoredLevel, StoredStart, StoredTotals},
};
use crate::{
    engine::random::Random,
    game::{Chunk, Decoder, Encoder, StoredRanking},
};
use serde::de::DeserializeOwned;

pub const VERSION: u8 = 7;

/// This place among the drops stood for all points, with the grade after it.
const GRADED_POINTS: u8 = 10;
/// A brick was its letter in a level set, and then its place in these with its damage above it. The place after
/// the last meant that it had no bonus letter.
const BONUSES: &[u8] = b"?012345mb+-<>}{l&spw";
const DAMAGE_SHIFT: u32 = 5;
const EMPTY: u8 = b'.';

pub fn to_newest(old: Chunk, encoder: &mut Encoder) -> Option<()> {
    let (decoder, has_modes) = (&mut Decoder::new(old.bytes), old.version >= 4);
    let mut name: &str = decoder.read()?;
    if old.version == 1 {
        decoder.read().filter(StoredRanking::is_valid)?;
    }
    let category = if has_modes {
        decoder.read()?
    } else {
        Category::default().to_byte()
    };
    let has_run: bool = decoder.read()?;
    if has_run && !has_modes {
        name = decoder.read()?;
    }
    encoder.write(&(name, category, has_run)).ok()?;
    if has_run {
        let level: StoredLevel = decoder.read()?;
        encoder.write(&level).ok()?;
        round(decoder, old.version, encoder)?;
        let start: StoredStart = decoder.read()?;
        let id = match old.version {
            // Every copy that opens the game gives it the same one.
            ..3 => game_id(level.set_id, &Random::from_state(start.random)),
            _ => decoder.read()?,
        };
        let awaits_name = old.version >= 6 && decoder.read()?;
        encoder
            .write(&(start, id, awaits_name, StoredTotals::default()))
            .ok()?;
    }
    let chosen_set: Option<u64> = if old.version >= 6 {
        decoder.read()?
    } else {
        None
    };
    encoder
        .write(&chosen_set)
        .ok()
        .filter(|()| decoder.is_at_end())
}

fn round(decoder: &mut Decoder, version: u8, encoder: &mut Encoder) -> Option<()> {
    let mut round = Round::default();
    if version >= 4 {
        save::read_up_to_the_rulebook(decoder, &mut round)?;
        if version >= 5 {
            save::read_the_rulebook(decoder, &mut round)?;
        }
        round.most_bricks = round.field.breakable();
        return save::write(&round, encoder).ok();
    }
    // The status, and the bricks with their count.
    decoder.copy::<u8>(encoder)?;
    read_bricks(decoder.read()?, &mut round.field)?;
    encoder.write(&save::pack(&round.field).as_slice()).ok()?;
    decoder.copy::<u8>(encoder)?;
    for _ in 0..3 * ROWS {
        encoder.write(&decoder.read::<u16>()?.to_le_bytes()).ok()?;
    }
    decoder.copy::<StoredPaddle>(encoder)?;
    list(decoder, encoder, Decoder::copy::<StoredBall>)?;
    // The bolts, the powers, the score and the drops that are falling.
    list(decoder, encoder, Decoder::copy::<(i32, i32)>)?;
    list(decoder, encoder, with_drop::<(u16, u16)>)?;
    decoder.copy::<u32>(encoder)?;
    list(decoder, encoder, with_drop::<(u8, u8)>)?;
    decoder.copy::<StoredEnd>(encoder)?;
    save::write_modes(&round, encoder).ok()
}

fn list<'a>(
    decoder: &mut Decoder<'a>,
    encoder: &mut Encoder,
    item: fn(&mut Decoder<'a>, &mut Encoder) -> Option<()>,
) -> Option<()> {
    let count: u32 = decoder.read()?;
    encoder.write(&count).ok()?;
    (0..count).try_for_each(|_| item(decoder, encoder))
}

/// A drop, and the `Rest` of its entry.
fn with_drop<Rest: DeserializeOwned>(decoder: &mut Decoder, encoder: &mut Encoder) -> Option<()> {
    let place = match decoder.read()? {
        GRADED_POINTS => save::place_of(Drop::Points(decoder.read().filter(|&grade| grade < 6)?)),
        place => place,
    };
    encoder.write(&place).ok()?;
    decoder.copy::<Rest>(encoder)
}

fn read_bricks(bytes: &[u8], field: &mut Field) -> Option<()> {
    let mut bytes = bytes.iter().copied();
    for cell in Cell::all() {
        let letter = bytes.next()?;
        if letter != EMPTY {
            let rest = bytes.next()?;
            let bonus = BONUSES.get(usize::from(rest % (1 << DAMAGE_SHIFT)));
            let bonus = bonus.map_or(Some(Bonus::Chance), |&letter| Rulebook::Own.bonus(letter))?;
            let brick = Brick {
                damage: rest >> DAMAGE_SHIFT,
                ..Brick::new(Kind::from_letter(letter)?, bonus)
            };
            field.set(
                cell,
                Some((brick.damage < brick.kind.hardness()).then_some(brick)?),
            );
        }
    }
    bytes.next().is_none().then_some(())
}
