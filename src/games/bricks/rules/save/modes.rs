//! The end of a stored round: its mode, its boss, its rulebook and its beam. These types are part of the format.

use crate::{
    engine::timer::Timer,
    game::{Decoder, Encoder, TooLarge, stored_enum},
    games::bricks::{
        mode::Category,
        rules::{Beam, Boss, Feed, Hazard, Motion, Round, Rulebook, Sinking, boss::Shot},
    },
};
use serde::{Deserialize, Serialize};

stored_enum!(StoredRulebook for Rulebook { Own, Lbreakout });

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

pub fn read_modes(decoder: &mut Decoder, round: &mut Round) -> Option<()> {
    let modes: StoredModes = decoder.read()?;
    round.category = Category::from_byte(modes.category)?;
    (round.field.is_night, round.lives_lost) = (modes.is_night, modes.lives_lost);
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

pub fn read_the_rulebook(decoder: &mut Decoder, round: &mut Round) -> Option<()> {
    round.field.rulebook = decoder.read::<StoredRulebook>()?.into();
    Some(())
}

pub fn read_the_rest(decoder: &mut Decoder, round: &mut Round) -> Option<()> {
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
