//! The brick breaker's chunk of a save: the last name and mode, the game that is not recorded yet, and the chosen set.
//!
//! The stored types are the format, so they change only with its version.

use super::{
    mode::Category,
    rules,
    run::{Progress, Run, Tally, Totals},
};
use crate::{
    engine::random::{Random, RandomState},
    game::{Decoder, Encoder, Name, TooLarge, check_name},
};
use serde::{Deserialize, Serialize};

/// Comes before the round.
#[derive(Serialize, Deserialize)]
pub struct StoredLevel<'a> {
    pub set_id: u64,
    level: u32,
    level_name: &'a str,
}

/// Comes after the round. The game's id follows it, as a `u32`, then whether it has ended and awaits a name,
/// and then a `StoredTotals`.
#[derive(Serialize, Deserialize)]
pub struct StoredStart {
    score: u32,
    lives: u8,
    pub random: RandomState,
}

#[derive(Default, Serialize, Deserialize)]
pub struct StoredTotals {
    levels: u8,
    seconds: u32,
    lives_lost: u8,
    is_boss_run: bool,
}

#[derive(Default)]
pub struct Saved {
    /// It is also that of the game, if there is one.
    pub last_name: Name,
    pub last_category: Category,
    pub run: Option<Run>,
    /// The id of the loaded set that was picked last. It comes at the end.
    pub chosen_set: Option<u64>,
}

impl Saved {
    pub fn is_valid(&self) -> bool {
        (self.last_name.is_empty() || check_name(&self.last_name).is_ok())
            && self.run.as_ref().is_none_or(Run::is_valid)
    }

    /// How far on its game is, if it has one.
    pub fn standing(&self) -> Option<[u32; 4]> {
        self.run.as_ref().map(Run::standing)
    }

    pub fn write(&self, encoder: &mut Encoder) -> Result<(), TooLarge> {
        encoder.write(&(
            self.last_name.as_str(),
            self.last_category.to_byte(),
            self.run.is_some(),
        ))?;
        self.run
            .iter()
            .try_for_each(|run| Saved::write_run(run, encoder))?;
        encoder.write(&self.chosen_set)
    }

    fn write_run(run: &Run, encoder: &mut Encoder) -> Result<(), TooLarge> {
        let progress = run.progress();
        encoder.write(&StoredLevel {
            set_id: progress.set_id,
            level: progress.level,
            level_name: &progress.level_name,
        })?;
        rules::save::write(run.round(), encoder)?;
        let Tally { score, lives } = progress.at_level_start;
        encoder.write(&StoredStart {
            score,
            lives,
            random: progress.random.state(),
        })?;
        encoder.write(&(progress.id, run.awaits_name()))?;
        let Totals {
            levels,
            seconds,
            lives_lost,
        } = progress.totals;
        encoder.write(&StoredTotals {
            levels,
            seconds,
            lives_lost,
            is_boss_run: progress.is_boss_run,
        })
    }

    #[inline(never)] // Each copy of a game is much of a board's stack, so there is one, and only meanwhile.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let decoder = &mut Decoder::new(bytes);
        let last_name: Name = decoder.read::<&str>()?.try_into().ok()?;
        let last_category = Category::from_byte(decoder.read()?)?;
        if !decoder.read::<bool>()? {
            return Some(Saved {
                last_name,
                last_category,
                run: None,
                chosen_set: decoder.read().filter(|_| decoder.is_at_end())?,
            });
        }
        let (mut run, level) = (Run::default(), decoder.read::<StoredLevel>()?);
        rules::save::read(decoder, run.round_mut())?;
        let StoredStart {
            score,
            lives,
            random,
        } = decoder.read()?;
        let (id, awaits_name) = decoder.read()?;
        let StoredTotals {
            levels,
            seconds,
            lives_lost,
            is_boss_run,
        } = decoder.read()?;
        run.resume(Progress {
            id,
            totals: Totals {
                levels,
                seconds,
                lives_lost,
            },
            is_boss_run,
            name: last_name.clone(),
            set_id: level.set_id,
            level: level.level,
            level_name: level.level_name.try_into().ok()?,
            at_level_start: Tally { score, lives },
            random: Random::from_state(random),
        });
        run.set_awaits_name(awaits_name);
        Some(Saved {
            last_name,
            last_category,
            chosen_set: decoder.read().filter(|_| decoder.is_at_end())?,
            run: Some(run),
        })
    }
}

/// The longest chunk that play can lead to: the fullest round, with the longest names and numbers.
#[cfg(test)]
pub fn largest() -> Saved {
    let name = "\u{1F600}".repeat(16);
    let progress = Progress {
        id: u32::MAX,
        name: name.as_str().try_into().unwrap(),
        set_id: u64::MAX,
        level: 99_999,
        level_name: name[..48].try_into().unwrap(),
        at_level_start: Tally {
            score: u32::MAX,
            lives: 9,
        },
        totals: Totals {
            levels: u8::MAX,
            seconds: u32::MAX,
            lives_lost: u8::MAX,
        },
        is_boss_run: false,
        random: Random::stream(1, "test"),
    };
    let mut run = Run::default();
    *run.round_mut() = rules::save::fullest_round();
    run.resume(progress);
    Saved {
        last_name: run.progress().name.clone(),
        last_category: Category::default(),
        chosen_set: Some(u64::MAX),
        run: Some(run),
    }
}
