//! The brick breaker's chunk of a save: the last name, and the unfinished game.
//!
//! These types are the format, so they change only with its version.

use super::{
    rules::{PackedBricks, StoredRound},
    run::{Goals, Progress, Run, Tally},
};
use crate::{
    engine::random::{Random, RandomState},
    games::common::{Chunk, ChunkFormat, Name, StoredRanking, TooLarge, check_name, encode},
};
use serde::{Deserialize, Serialize};

pub const FORMAT: ChunkFormat = ChunkFormat {
    tag: *b"BRIX",
    version: 2,
    capacity: 1320,
    is_valid,
};

#[derive(Serialize, Deserialize)]
struct StoredRun<'a> {
    name: &'a str,
    set_id: u64,
    level: u32,
    level_name: &'a str,
    #[serde(borrow)]
    round: StoredRound<'a>,
    score_at_level_start: u32,
    lives_at_level_start: u8,
    random: RandomState,
}

/// A chunk, read as far as its unfinished game.
pub struct Saved<'a> {
    pub last_name: Name,
    /// Version 1 held a board's top ten, which now has a chunk of its own.
    pub top_ten: Option<StoredRanking<'a>>,
    /// The game, if there is one.
    run: Option<Chunk<'a>>,
}

impl<'a> Saved<'a> {
    pub fn read(chunk: Chunk<'a>) -> Option<Self> {
        let (last_name, rest) = chunk.split::<&str>()?;
        let (top_ten, rest) = match chunk.version {
            1 => rest.split().map(|(top_ten, rest)| (Some(top_ten), rest))?,
            _ => (None, rest),
        };
        let (has_run, rest) = rest.split::<bool>()?;
        let last_name = last_name.try_into().ok()?;
        (has_run || rest.bytes.is_empty()).then_some(Saved {
            last_name,
            top_ten,
            run: has_run.then_some(rest),
        })
    }

    pub fn run(&self, goals: Option<Goals>) -> Option<Run> {
        let stored: StoredRun = self.run?.decode()?;
        let progress = Progress {
            name: stored.name.try_into().ok()?,
            set_id: stored.set_id,
            level: stored.level,
            level_name: stored.level_name.try_into().ok()?,
            at_level_start: Tally {
                score: stored.score_at_level_start,
                lives: stored.lives_at_level_start,
            },
            random: Random::from_state(stored.random),
        };
        Some(Run::resumed(progress, stored.round.to_round()?, goals))
    }
}

fn is_valid(chunk: Chunk) -> bool {
    Saved::read(chunk).is_some_and(|saved| {
        (saved.last_name.is_empty() || check_name(&saved.last_name).is_ok())
            && saved.top_ten.as_ref().is_none_or(StoredRanking::is_valid)
            && (saved.run.is_none() || saved.run(None).as_ref().is_some_and(Run::is_valid))
    })
}

pub fn write(
    last_name: &str,
    unfinished: Option<&Run>,
    space: &mut [u8],
) -> Result<usize, TooLarge> {
    let length = encode(&(last_name, unfinished.is_some()), space)?;
    let Some(run) = unfinished else {
        return Ok(length);
    };
    let (progress, bricks) = (run.progress(), PackedBricks::of(&run.round().field));
    let stored = StoredRun {
        name: &progress.name,
        set_id: progress.set_id,
        level: progress.level,
        level_name: &progress.level_name,
        round: StoredRound::of(run.round(), &bricks),
        score_at_level_start: progress.at_level_start.score,
        lives_at_level_start: progress.at_level_start.lives,
        random: progress.random.state(),
    };
    Ok(length + encode(&stored, &mut space[length..])?)
}

/// The longest chunk that play can lead to: the fullest round, with the longest names and numbers.
#[cfg(test)]
pub fn largest() -> Vec<u8> {
    let name = "\u{1F600}".repeat(16);
    let progress = Progress {
        name: name.as_str().try_into().unwrap(),
        set_id: u64::MAX,
        level: 99_999,
        level_name: name[..48].try_into().unwrap(),
        at_level_start: Tally {
            score: u32::MAX,
            lives: 9,
        },
        random: Random::stream(1, "test"),
    };
    let run = Run::resumed(progress, super::rules::fullest_round(), None);
    let mut space = [0; 4096];
    let length = write(&name, Some(&run), &mut space).unwrap();
    space[..length].to_vec()
}
