//! A round as it is stored. These types, in the order that `write` gives them, are part of
//! the format, so they change only with its version.

mod bytes;
mod modes;

pub use bytes::{pack, place_of};
pub use modes::{read_the_rulebook, write_modes};

use super::{Ball, Falling, Heading, Power, Round, Spot, Status, paddle::Paddle};
use crate::{
    engine::{
        fixed::Fixed,
        random::{Random, RandomState},
        timer::Timer,
    },
    game::{Decoder, Encoder, TooLarge, stored_enum},
};
use bytes::{drop_at, unpack};
use modes::{read_modes, read_the_rest};
use serde::{Deserialize, Serialize};

stored_enum!(StoredStatus for Status { Ready, Playing, Won, Lost });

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

/// Reads over a default `round`. The result has yet to be checked.
pub fn read(decoder: &mut Decoder, round: &mut Round) -> Option<()> {
    read_up_to_the_rulebook(decoder, round)?;
    read_the_rulebook(decoder, round)?;
    read_the_rest(decoder, round)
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

/// A valid round of a loaded set with every list full and every number at its longest.
#[cfg(test)]
pub fn fullest_round() -> Round {
    use super::{
        Bonus, Brick, COURT, Cell, Drop, Field, Kind, Level, MOST_BALLS, Rulebook,
        rewards::MOST_DROPS, round::MOST_BOLTS,
    };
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

    #[test]
    fn the_fullest_round_comes_back() {
        let (round, mut space) = (fullest_round(), [0; 2000]);
        write(&round, &mut Encoder::new(&mut space)).unwrap();

        let mut read_back = Round::default();
        assert_eq!(read(&mut Decoder::new(&space), &mut read_back), Some(()));
        assert_eq!(read_back, round);
    }
}
