//! A round as it is stored. These types are part of the format, so they change only with its version.

use super::{
    Ball, Bonus, Brick, COLUMNS, Cell, Drop, Falling, Field, Heading, Kind, MOST_BALLS, Power,
    ROWS, Round, Status,
    field::CellSet,
    paddle::Paddle,
    powers::{MOST_POWERS, Powers},
    rewards::{MOST_DROPS, Rewards},
    round::MOST_BOLTS,
};
use crate::{
    engine::{
        fixed::Fixed,
        random::{Random, RandomState},
        timer::Timer,
    },
    games::common::stored_enum,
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

/// A field, row by row. An empty cell is one byte. A brick is two: the level-set letter of its
/// kind, and its damage with its bonus.
pub struct PackedBricks(Vec<u8, { 2 * COLUMNS * ROWS }>);

#[derive(Serialize, Deserialize)]
pub struct StoredRound<'a> {
    status: StoredStatus,
    bricks: &'a [u8],
    breakable: u8,
    /// A bit for each cell that is about to burn, is about to grow, and was recently hit.
    marks: [[u16; ROWS]; 3],
    paddle: StoredPaddle,
    balls: Vec<StoredBall, MOST_BALLS>,
    bolts: Vec<(i32, i32), MOST_BOLTS>,
    /// Each with the ticks that it has left, and that it began with.
    powers: Vec<(StoredDrop, u16, u16), MOST_POWERS>,
    score: u32,
    /// Each with its x and its y.
    falling: Vec<(StoredDrop, u8, u8), MOST_DROPS>,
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

fn cells() -> impl Iterator<Item = Cell> {
    (0..ROWS as u8).flat_map(|row| (0..COLUMNS as u8).map(move |column| Cell { column, row }))
}

impl PackedBricks {
    pub fn of(field: &Field) -> Self {
        let mut bytes = Vec::new();
        for cell in cells() {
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
        PackedBricks(bytes)
    }
}

fn unpack(bytes: &[u8], field: &mut Field) -> Option<()> {
    let mut bytes = bytes.iter().copied();
    for cell in cells() {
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

impl<'a> StoredRound<'a> {
    /// `bricks` must be the round's own.
    pub fn of(round: &Round, bricks: &'a PackedBricks) -> Self {
        let Round {
            field,
            paddle,
            rewards,
            ..
        } = round;
        let balls = round.balls.iter().map(|ball| StoredBall {
            x: ball.x.to_bits(),
            y: ball.y.to_bits(),
            tilt: ball.heading.tilt,
            rising: ball.heading.rising,
            stuck_at: ball.stuck_at,
            ticks_since_paddle: ball.ticks_since_paddle,
        });
        let powers = round.powers.active().iter();
        StoredRound {
            status: round.status.into(),
            bricks: &bricks.0,
            breakable: field.breakable(),
            marks: [
                field.about_to_burn.0,
                field.about_to_grow.0,
                field.recently_hit.0,
            ],
            paddle: StoredPaddle {
                x: paddle.x,
                width: paddle.width,
                target: paddle.target,
                ticks_steered: paddle.ticks_steered,
            },
            balls: balls.collect(),
            bolts: round.bolts.clone(),
            powers: powers
                .map(|it| (it.drop.into(), it.timer.left(), it.duration))
                .collect(),
            score: rewards.score,
            falling: rewards
                .falling
                .iter()
                .map(|it| (it.drop.into(), it.x, it.y))
                .collect(),
            drop_random: rewards.random.state(),
            lives: round.lives,
            ticks_left: round.ticks_left,
            speed: round.speed.to_bits(),
            random: round.random.state(),
        }
    }

    /// `None` if the bricks cannot be unpacked. The round has yet to be checked.
    pub fn to_round(&self) -> Option<Round> {
        let mut field = Field::default();
        unpack(self.bricks, &mut field).filter(|()| field.breakable() == self.breakable)?;
        [field.about_to_burn, field.about_to_grow, field.recently_hit] = self.marks.map(CellSet);
        let StoredPaddle {
            x,
            width,
            target,
            ticks_steered,
        } = self.paddle;
        let balls = self.balls.iter().map(|ball| Ball {
            x: Fixed::from_bits(ball.x),
            y: Fixed::from_bits(ball.y),
            heading: Heading {
                tilt: ball.tilt,
                rising: ball.rising,
            },
            stuck_at: ball.stuck_at,
            ticks_since_paddle: ball.ticks_since_paddle,
        });
        let powers = self.powers.iter().map(|&(drop, left, duration)| Power {
            drop: drop.into(),
            timer: Timer::start(left),
            duration,
        });
        let falling = self.falling.iter().map(|&(drop, x, y)| Falling {
            drop: drop.into(),
            x,
            y,
        });
        Some(Round {
            status: self.status.into(),
            field,
            paddle: Paddle {
                x,
                width,
                target,
                ticks_steered,
            },
            balls: balls.collect(),
            bolts: self.bolts.clone(),
            powers: Powers(powers.collect()),
            rewards: Rewards {
                score: self.score,
                falling: falling.collect(),
                random: Random::from_state(self.drop_random),
            },
            lives: self.lives,
            ticks_left: self.ticks_left,
            speed: Fixed::from_bits(self.speed),
            random: Random::from_state(self.random),
        })
    }
}

/// A valid round with every list full and every number at its longest.
#[cfg(test)]
pub fn fullest_round() -> Round {
    use super::{COURT, Level};
    use embedded_graphics::geometry::Point;

    let mut field = Field::default();
    let brick = Brick::new(Kind::Healing(3), Bonus::Surprise);
    cells().for_each(|cell| field.set(cell, Some(brick)));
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
            for (cell, kind) in cells().zip((0..=u8::MAX).filter_map(Kind::from_letter)) {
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
            assert_eq!(unpack(&PackedBricks::of(&field).0, &mut read), Some(()));
            assert_eq!(read, field);
        }
    }

    #[test]
    fn the_fullest_round_comes_back() {
        let round = fullest_round();
        let bricks = PackedBricks::of(&round.field);
        assert_eq!(StoredRound::of(&round, &bricks).to_round(), Some(round));
    }
}
