//! A round as it is stored. These types, in the order that `write` gives them, are part of the
//! format, so they change only with its version.

use super::{
    Ball, Bonus, Brick, COLUMNS, Cell, Drop, Falling, Field, Heading, Kind, Power, ROWS, Round,
    Status, field::CellSet, paddle::Paddle, powers::Powers,
};
use crate::{
    engine::{
        fixed::Fixed,
        random::{Random, RandomState},
        timer::Timer,
    },
    games::common::{Decoder, Encoder, TooLarge, stored_enum},
};
use heapless::Vec;
use serde::{Deserialize, Serialize};

const EMPTY: u8 = b'.';
const KINDS: &[u8] = b"defghijkabcvxyz*!#@E";
/// A brick stores its index in these. The index after the last means that it has no bonus letter.
const BONUSES: &[u8] = b"?012345mb+-<>}{l&spw";
const DAMAGE_SHIFT: u32 = 5;

stored_enum!(StoredStatus for Status { Ready, Playing, Won, Lost });
stored_enum!(StoredDrop for Drop {
    Fireball, Split, FastPaddle, SlowPaddle, Wide, Narrow, SlowBall, FastBall, Life, Time,
    Points(grade: u8), Sticky, Laser, Floor,
});

#[derive(Serialize, Deserialize)]
struct StoredField<'a> {
    /// Row by row. An empty cell is one byte. A brick is two: the level-set letter of its kind,
    /// and its damage with its bonus.
    bricks: &'a [u8],
    breakable: u8,
    /// A bit for each cell that is about to burn, is about to grow, and was recently hit.
    marks: [[u16; ROWS]; 3],
}

/// With the ticks that it has left, and that it began with.
type StoredPower = (StoredDrop, u16, u16);
/// With its x and its y.
type StoredFalling = (StoredDrop, u8, u8);

#[derive(Serialize, Deserialize)]
struct StoredEnd {
    drop_random: RandomState,
    lives: u8,
    ticks_left: u32,
    speed: i32,
    random: RandomState,
}

#[derive(Serialize, Deserialize)]
struct StoredPaddle {
    x: i32,
    width: i32,
    target: Option<i32>,
    ticks_steered: u8,
}

#[derive(Serialize, Deserialize)]
struct StoredBall {
    x: i32,
    y: i32,
    tilt: i8,
    rising: bool,
    stuck_at: Option<i32>,
    ticks_since_paddle: u16,
}

fn pack(field: &Field) -> Vec<u8, { 2 * COLUMNS * ROWS }> {
    let mut bytes = Vec::new();
    for cell in Cell::all() {
        let Some(brick) = field.get(cell) else {
            bytes.extend([EMPTY]);
            continue;
        };
        let kind = KINDS
            .iter()
            .find(|&&letter| Kind::from_letter(letter) == Some(brick.kind));
        let bonus = match brick.bonus {
            Bonus::Chance => None,
            bonus => BONUSES
                .iter()
                .position(|&letter| Bonus::from_letter(letter) == Some(bonus)),
        };
        bytes.extend([
            *kind.unwrap_or(&KINDS[0]),
            brick.damage << DAMAGE_SHIFT | bonus.unwrap_or(BONUSES.len()) as u8,
        ]);
    }
    bytes
}

fn unpack(bytes: &[u8], field: &mut Field) -> Option<()> {
    let mut bytes = bytes.iter().copied();
    for cell in Cell::all() {
        let letter = bytes.next()?;
        if letter != EMPTY {
            let (kind, rest) = (Kind::from_letter(letter)?, bytes.next()?);
            let bonus = BONUSES.get(usize::from(rest % (1 << DAMAGE_SHIFT)));
            let bonus = bonus.map_or(Some(Bonus::Chance), |&letter| Bonus::from_letter(letter))?;
            let damage = Some(rest >> DAMAGE_SHIFT).filter(|&damage| damage < kind.hardness())?;
            field.set(
                cell,
                Some(Brick {
                    kind,
                    damage,
                    bonus,
                }),
            );
        }
    }
    bytes.next().is_none().then_some(())
}

pub fn write(round: &Round, encoder: &mut Encoder) -> Result<(), TooLarge> {
    let Round {
        field,
        paddle,
        rewards,
        ..
    } = round;
    encoder.write(&StoredStatus::from(round.status))?;
    encoder.write(&StoredField {
        bricks: &pack(field),
        breakable: field.breakable(),
        marks: [
            field.about_to_burn.0,
            field.about_to_grow.0,
            field.recently_hit.0,
        ],
    })?;
    encoder.write(&StoredPaddle {
        x: paddle.x,
        width: paddle.width,
        target: paddle.target,
        ticks_steered: paddle.ticks_steered,
    })?;
    encoder.list(round.balls.iter().map(|ball| StoredBall {
        x: ball.x.to_bits(),
        y: ball.y.to_bits(),
        tilt: ball.heading.tilt,
        rising: ball.heading.rising,
        stuck_at: ball.stuck_at,
        ticks_since_paddle: ball.ticks_since_paddle,
    }))?;
    encoder.list(round.bolts.iter())?;
    let power = |it: &Power| -> StoredPower { (it.drop.into(), it.timer.left(), it.duration) };
    encoder.list(round.powers.active().iter().map(power))?;
    encoder.write(&rewards.score)?;
    let falling = |it: &Falling| -> StoredFalling { (it.drop.into(), it.x, it.y) };
    encoder.list(rewards.falling.iter().map(falling))?;
    encoder.write(&StoredEnd {
        drop_random: rewards.random.state(),
        lives: round.lives,
        ticks_left: round.ticks_left,
        speed: round.speed.to_bits(),
        random: round.random.state(),
    })
}

/// Reads over `round`, whose field must be empty. The result has yet to be checked.
pub fn read(decoder: &mut Decoder, round: &mut Round) -> Option<()> {
    round.status = decoder.read::<StoredStatus>()?.into();
    let (stored, field): (StoredField, _) = (decoder.read()?, &mut round.field);
    unpack(stored.bricks, field).filter(|()| field.breakable() == stored.breakable)?;
    [field.about_to_burn, field.about_to_grow, field.recently_hit] = stored.marks.map(CellSet);
    let StoredPaddle {
        x,
        width,
        target,
        ticks_steered,
    } = decoder.read()?;
    round.paddle = Paddle {
        x,
        width,
        target,
        ticks_steered,
    };
    round.balls = decoder.list(|ball: StoredBall| Ball {
        x: Fixed::from_bits(ball.x),
        y: Fixed::from_bits(ball.y),
        heading: Heading {
            tilt: ball.tilt,
            rising: ball.rising,
        },
        stuck_at: ball.stuck_at,
        ticks_since_paddle: ball.ticks_since_paddle,
    })?;
    round.bolts = decoder.list(|tip: (i32, i32)| tip)?;
    round.powers = Powers(decoder.list(|(drop, left, duration): StoredPower| Power {
        drop: drop.into(),
        timer: Timer::start(left),
        duration,
    })?);
    round.rewards.score = decoder.read::<u32>()?;
    round.rewards.falling = decoder.list(|(drop, x, y): StoredFalling| Falling {
        drop: drop.into(),
        x,
        y,
    })?;
    let end: StoredEnd = decoder.read()?;
    (round.lives, round.ticks_left) = (end.lives, end.ticks_left);
    round.speed = Fixed::from_bits(end.speed);
    round.rewards.random = Random::from_state(end.drop_random);
    round.random = Random::from_state(end.random);
    Some(())
}

/// A valid round with every list full and every number at its longest.
#[cfg(test)]
pub fn fullest_round() -> Round {
    use super::{COURT, Level, MOST_BALLS, rewards::MOST_DROPS, round::MOST_BOLTS};
    use embedded_graphics::geometry::Point;

    let mut field = Field::default();
    let brick = Brick::new(Kind::Healing(3), Bonus::Surprise);
    Cell::all().for_each(|cell| field.set(cell, Some(brick)));
    let every_cell = CellSet([(1 << COLUMNS) - 1; ROWS]);
    [field.about_to_burn, field.about_to_grow, field.recently_hit] = [every_cell; 3];
    let level = Level {
        field,
        speed: Fixed::whole(20),
        seconds: u32::MAX,
    };
    let mut round = Round::new(
        level,
        u32::MAX,
        super::MOST_LIVES,
        Random::stream(1, "test"),
    );
    round.paddle.head_for(COURT.width);
    let ball = Ball {
        ticks_since_paddle: u16::MAX,
        stuck_at: Some(9),
        ..Ball::new(Point::new(200, 180), Heading::new(30, true))
    };
    round.balls = [ball; MOST_BALLS].into();
    round.bolts = [(200, 180); MOST_BOLTS].into();
    round.rewards.falling = [Falling::from(
        Cell {
            column: 13,
            row: 17,
        },
        Drop::Points(5),
    ); MOST_DROPS]
        .into();
    let every_drop = (0..=u8::MAX).filter_map(|letter| match Bonus::from_letter(letter)? {
        Bonus::Given(drop) => Some(drop),
        _ => None,
    });
    every_drop.for_each(|drop| round.powers.grant(drop));
    round
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_brick_that_a_level_can_hold_comes_back() {
        for bonus in (0..=u8::MAX)
            .filter_map(Bonus::from_letter)
            .chain([Bonus::Chance])
        {
            let mut field = Field::default();
            for (cell, kind) in Cell::all().zip((0..=u8::MAX).filter_map(Kind::from_letter)) {
                field.set(
                    cell,
                    Some(Brick {
                        kind,
                        damage: kind.hardness() - 1,
                        bonus,
                    }),
                );
            }
            let mut read = Field::default();
            assert_eq!(unpack(&pack(&field), &mut read), Some(()));
            assert_eq!(read, field);
        }
    }

    #[test]
    fn the_fullest_round_comes_back() {
        let (round, mut space) = (fullest_round(), [0; 2000]);
        write(&round, &mut Encoder::new(&mut space)).unwrap();
        let chunk = crate::games::common::Chunk {
            version: 2,
            bytes: &space,
        };
        let mut read_back = Round::default();
        assert_eq!(read(&mut chunk.decoder(), &mut read_back), Some(()));
        assert_eq!(read_back, round);
    }
}
