//! A round as it is stored. These tables and types, in the order that `write` gives them, are part of
//! the format, so they change only with its version.

use super::{
    Ball, Beam, Bonus, Boss, Brick, COLUMNS, Cell, Drop, Falling, Feed, Field, Hazard, Heading,
    Kind, Motion, Power, ROWS, Round, Rulebook, Sinking, Spot, Status, boss::Shot, paddle::Paddle,
};
use crate::{
    engine::{
        fixed::Fixed,
        random::{Random, RandomState},
        timer::Timer,
    },
    game::{Decoder, Encoder, TooLarge, stored_enum},
    games::bricks::mode::Category,
};
use heapless::Vec;
use serde::{Deserialize, Serialize};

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

stored_enum!(StoredStatus for Status { Ready, Playing, Won, Lost });
stored_enum!(StoredRulebook for Rulebook { Own, Lbreakout });

#[derive(Serialize, Deserialize)]
pub struct StoredEnd {
    drop_random: RandomState,
    lives: u8,
    ticks_left: u32,
    speed: i32,
    random: RandomState,
}

#[derive(Serialize, Deserialize)]
pub struct StoredPaddle {
    x: i32,
    width: i32,
    target: Option<i32>,
    ticks_steered: u8,
}

#[derive(Serialize, Deserialize)]
pub struct StoredBall {
    x: i32,
    y: i32,
    tilt: i8,
    rising: bool,
    stuck_at: Option<i32>,
    ticks_since_paddle: u16,
}

/// Any boss follows it, then the rulebook, and then a `StoredRest`.
#[derive(Serialize, Deserialize)]
struct StoredModes {
    category: u8,
    is_night: bool,
    lives_lost: u8,
    streak: u8,
    ticks_at_rest: u8,
    ticks_played: u32,
    motion: StoredMotion,
}

#[derive(Serialize, Deserialize)]
enum StoredMotion {
    Still,
    Sliding {
        left: u32,
        right: u32,
        drift: i8,
    },
    Sinking {
        depth: u8,
        ahead: u8,
        seed: u32,
        rows: u16,
        credit: u8,
    },
}

/// Its shots follow it.
#[derive(Serialize, Deserialize)]
struct StoredBoss {
    world: u8,
    health: u8,
    x: u8,
    goes_right: bool,
    flinch: u8,
    reload: u8,
}

#[derive(Serialize, Deserialize)]
struct StoredRest {
    /// Its charge, and the ticks that are left of a shot.
    beam: [u8; 2],
    most_bricks: u8,
    width_steps: i8,
    /// Of the rows that both slide and sink.
    sliding: Option<([u32; 2], i8)>,
    /// The ticks that a boss is exposed for, and its hazard's columns and ticks.
    boss: Option<(u16, Option<(u16, u8)>)>,
}

/// Its x, its y and its step across.
type StoredShot = (i16, u8, i8);

pub fn place_of(drop: Drop) -> u8 {
    DROPS.iter().rposition(|&other| other == drop).unwrap_or(0) as u8
}

fn drop_at(place: u8) -> Option<Drop> {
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

fn unpack(bytes: &[u8], field: &mut Field) -> Option<()> {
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

pub fn write(round: &Round, encoder: &mut Encoder) -> Result<(), TooLarge> {
    let Round {
        field,
        paddle,
        rewards,
        ..
    } = round;
    encoder.write(&StoredStatus::from(round.status))?;
    encoder.write(&(pack(field).as_slice(), field.breakable()))?;
    for marks in [
        &field.about_to_burn,
        &field.about_to_grow,
        &field.recently_hit,
    ] {
        marks
            .0
            .iter()
            .try_for_each(|row| encoder.write(&row.to_le_bytes()))?;
    }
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
    encoder.list(
        round
            .powers
            .active()
            .iter()
            .map(|it| (place_of(it.drop), it.timer.left(), it.duration)),
    )?;
    encoder.write(&rewards.score)?;
    encoder.list(
        rewards
            .falling
            .iter()
            .map(|it| (place_of(it.drop), it.at.x, it.at.y)),
    )?;
    encoder.write(&StoredEnd {
        drop_random: rewards.random.state(),
        lives: round.lives,
        ticks_left: round.ticks_left,
        speed: round.speed.to_bits(),
        random: round.random.state(),
    })?;
    write_modes(round, encoder)
}

/// With all that follows them.
pub fn write_modes(round: &Round, encoder: &mut Encoder) -> Result<(), TooLarge> {
    let Feed { seed, rows, credit } = round.feed.unwrap_or_default();
    let Motion {
        sliding: [left, right],
        drift,
        sinking,
    } = round.field.motion;
    encoder.write(&StoredModes {
        category: round.category.to_byte(),
        is_night: round.field.is_night,
        lives_lost: round.lives_lost,
        streak: round.rewards.streak,
        ticks_at_rest: round.paddle.ticks_at_rest,
        ticks_played: round.ticks_played,
        motion: match sinking {
            None if (left, right, drift) == (0, 0, 0) => StoredMotion::Still,
            None => StoredMotion::Sliding { left, right, drift },
            Some(Sinking { depth, ahead }) => StoredMotion::Sinking {
                depth,
                ahead,
                seed,
                rows,
                credit,
            },
        },
    })?;
    let stored = |&Boss {
                      world,
                      health,
                      x,
                      goes_right,
                      flinch,
                      reload,
                      ..
                  }| StoredBoss {
        world,
        health,
        x,
        goes_right,
        flinch,
        reload,
    };
    encoder.write(&round.boss.as_ref().map(stored))?;
    round.boss.iter().try_for_each(|boss| {
        encoder.list(
            boss.shots
                .iter()
                .map(|shot| -> StoredShot { (shot.x, shot.y, shot.across) }),
        )
    })?;
    encoder.write(&StoredRulebook::from(round.field.rulebook))?;
    encoder.write(&StoredRest {
        beam: [round.beam.charge, round.beam.ticks_left],
        most_bricks: round.most_bricks,
        width_steps: round.paddle.width_steps,
        sliding: sinking.map(|_| ([left, right], drift)),
        boss: round.boss.as_ref().map(|boss| {
            let hazard = boss.hazard.map(|it| (it.columns, it.ticks_left));
            (boss.exposed.left(), hazard)
        }),
    })
}

/// Reads over a default `round`. The result has yet to be checked.
pub fn read(decoder: &mut Decoder, round: &mut Round) -> Option<()> {
    read_up_to_the_rulebook(decoder, round)?;
    read_the_rulebook(decoder, round)?;
    let rest: StoredRest = decoder.read()?;
    let [charge, ticks_left] = rest.beam;
    round.beam = Beam { charge, ticks_left };
    (round.most_bricks, round.paddle.width_steps) = (rest.most_bricks, rest.width_steps);
    if let Some(sliding) = rest.sliding {
        (round.field.motion.sliding, round.field.motion.drift) = sliding;
    }
    if let Some((boss, (exposed, hazard))) = round.boss.as_mut().zip(rest.boss) {
        boss.exposed = Timer::start(exposed);
        boss.hazard = hazard.map(|(columns, ticks_left)| Hazard {
            columns,
            ticks_left,
        });
    }
    Some(())
}

pub fn read_the_rulebook(decoder: &mut Decoder, round: &mut Round) -> Option<()> {
    round.field.rulebook = decoder.read::<StoredRulebook>()?.into();
    Some(())
}

pub fn read_up_to_the_rulebook(decoder: &mut Decoder, round: &mut Round) -> Option<()> {
    round.status = decoder.read::<StoredStatus>()?.into();
    let (bricks, breakable): (&[u8], u8) = decoder.read()?;
    unpack(bricks, &mut round.field).filter(|()| round.field.breakable() == breakable)?;
    for row in round
        .field
        .marks()
        .into_iter()
        .flat_map(|marks| &mut marks.0)
    {
        *row = u16::from_le_bytes(decoder.read()?);
    }
    let StoredPaddle {
        x,
        width,
        target,
        ticks_steered,
    } = decoder.read()?;
    round.paddle = Paddle {
        x,
        target,
        ticks_steered,
        ..Paddle::new(width)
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
    for _ in 0..decoder.read::<u32>()? {
        let (drop, timer, duration) = (
            drop_at(decoder.read()?)?,
            Timer::start(decoder.read()?),
            decoder.read()?,
        );
        round
            .powers
            .0
            .push(Power {
                drop,
                timer,
                duration,
            })
            .ok()?;
    }
    round.rewards.score = decoder.read::<u32>()?;
    for _ in 0..decoder.read::<u32>()? {
        let (drop, x, y) = (drop_at(decoder.read()?)?, decoder.read()?, decoder.read()?);
        round
            .rewards
            .falling
            .push(Falling {
                drop,
                at: Spot { x, y },
            })
            .ok()?;
    }
    let end: StoredEnd = decoder.read()?;
    (round.lives, round.ticks_left) = (end.lives, end.ticks_left);
    round.speed = Fixed::from_bits(end.speed);
    round.rewards.random = Random::from_state(end.drop_random);
    round.random = Random::from_state(end.random);
    read_modes(decoder, round)
}

fn read_modes(decoder: &mut Decoder, round: &mut Round) -> Option<()> {
    let modes: StoredModes = decoder.read()?;
    round.category = Category::from_byte(modes.category)?;
    (round.field.is_night, round.lives_lost) = (modes.is_night, modes.lives_lost);
    round.most_bricks = round.field.breakable();
    (round.rewards.streak, round.paddle.ticks_at_rest) = (modes.streak, modes.ticks_at_rest);
    round.ticks_played = modes.ticks_played;
    let motion = &mut round.field.motion;
    match modes.motion {
        StoredMotion::Still => {}
        StoredMotion::Sliding { left, right, drift } => {
            (motion.sliding, motion.drift) = ([left, right], drift)
        }
        StoredMotion::Sinking {
            depth,
            ahead,
            seed,
            rows,
            credit,
        } => {
            motion.sinking = Some(Sinking { depth, ahead });
            round.feed = Some(Feed { seed, rows, credit });
        }
    }
    if let Some(StoredBoss {
        world,
        health,
        x,
        goes_right,
        flinch,
        reload,
    }) = decoder.read()?
    {
        let shots = decoder.list(|(x, y, across): StoredShot| Shot { x, y, across })?;
        round.boss = Some(Boss {
            world,
            health,
            shots,
            x,
            goes_right,
            flinch,
            reload,
            hazard: None,
            exposed: Timer::default(),
            rules: round.rules,
        });
    }
    Some(())
}

/// A valid round of a loaded set with every list full and every number at its longest.
#[cfg(test)]
pub fn fullest_round() -> Round {
    use super::{COURT, Level, MOST_BALLS, rewards::MOST_DROPS, round::MOST_BOLTS};
    use embedded_graphics::geometry::Point;

    let mut field = Field::default();
    field.rulebook = Rulebook::Lbreakout;
    let brick = Brick::new(Kind::Healing(3), Bonus::Surprise);
    Cell::all().for_each(|cell| field.set(cell, Some(brick)));
    let level = Level {
        field,
        speed: Fixed::whole(20),
        seconds: u32::MAX,
        ..Level::default()
    };
    let mut round = Round::new(
        level,
        u32::MAX,
        super::MOST_LIVES,
        Random::stream(1, "test"),
    );
    round.paddle.head_for(COURT.width);
    round.ticks_played = u32::MAX;
    let ball = Ball {
        ticks_since_paddle: u16::MAX,
        stuck_at: Some(9),
        ..Ball::new(Point::new(200, 180), Heading::new(30, true))
    };
    round.balls = [ball; MOST_BALLS].into();
    round.bolts = [(200, 180); MOST_BOLTS].into();
    round.rewards.falling =
        [Falling::from(Point::new(200, 140), Drop::Points(5)); MOST_DROPS].into();
    Drop::ALL
        .into_iter()
        .for_each(|drop| round.powers.grant(drop, super::powers::Timing::Restarting));
    round.powers.extend_all();
    round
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

    #[test]
    fn the_fullest_round_comes_back() {
        let (round, mut space) = (fullest_round(), [0; 2000]);
        write(&round, &mut Encoder::new(&mut space)).unwrap();

        let mut read_back = Round::default();
        assert_eq!(read(&mut Decoder::new(&space), &mut read_back), Some(()));
        assert_eq!(read_back, round);
    }
}
