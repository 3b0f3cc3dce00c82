//! The brick breaker's chunk of a save: the last name and mode, and the unfinished game.
//!
//! These types are the format, so they change only with its version.

use super::{
    rules::{
        self,
        save::{WITH_MODES, WITH_RULEBOOK},
    },
    run::{Progress, Run, Tally, game_id},
};
use crate::{
    engine::random::{Random, RandomState},
    games::common::{
        Category, Chunk, ChunkFormat, Conflict, Decoder, Encoder, Name, Resolution, StoredRanking,
        TooLarge, check_name,
    },
};
use serde::{Deserialize, Serialize};

pub const FORMAT: ChunkFormat = ChunkFormat {
    resolve,
    unfinished: |chunk| Some(run_in(chunk)?.record_so_far()),
    ..ChunkFormat::new(*b"BRIX", WITH_RULEBOOK, 1225, is_valid)
};

/// Comes before the round. Before version 4 the player's name came first, though it is also the last name.
#[derive(Serialize, Deserialize)]
struct StoredLevel<'a> {
    set_id: u64,
    level: u32,
    level_name: &'a str,
}

/// Comes after the round. From version 3 on, the game's id follows it, as a `u32`.
#[derive(Serialize, Deserialize)]
struct StoredStart {
    score: u32,
    lives: u8,
    random: RandomState,
}

/// A chunk, read as far as its unfinished game.
pub struct Saved<'a> {
    version: u8,
    pub last_name: Name,
    pub last_category: Category,
    /// Version 1 held a board's top ten, which now has a chunk of its own.
    pub top_ten: Option<StoredRanking<'a>>,
    /// The game, if there is one.
    run: Option<Decoder<'a>>,
}

impl<'a> Saved<'a> {
    pub fn read(chunk: Chunk<'a>) -> Option<Self> {
        let mut decoder = chunk.decoder();
        let last_name = decoder.read::<&str>()?.try_into().ok()?;
        let top_ten = if chunk.version == 1 {
            Some(decoder.read()?)
        } else {
            None
        };
        let last_category = match chunk.version {
            WITH_MODES.. => Category::from_byte(decoder.read()?)?,
            _ => Category::default(),
        };
        let has_run: bool = decoder.read()?;
        (has_run || decoder.is_at_end()).then(|| Saved {
            version: chunk.version,
            last_name,
            last_category,
            top_ten,
            run: has_run.then_some(decoder),
        })
    }

    pub const fn has_run(&self) -> bool {
        self.run.is_some()
    }

    /// Reads over a default `run`, since handing one back would copy it three times on a board's stack.
    pub fn read_run(&self, run: &mut Run) -> Option<()> {
        let mut decoder = self.run.clone()?;
        let name = match self.version {
            WITH_MODES.. => self.last_name.as_str(),
            _ => decoder.read()?,
        };
        let level: StoredLevel = decoder.read()?;
        rules::save::read(&mut decoder, self.version, run.round_mut())?;
        let StoredStart {
            score,
            lives,
            random,
        } = decoder.read()?;
        let random = Random::from_state(random);
        // Every copy that opens an older game gives it the same id.
        let id = if self.version >= 3 {
            decoder.read()?
        } else {
            game_id(level.set_id, &random)
        };
        run.resume(Progress {
            id,
            name: name.try_into().ok()?,
            set_id: level.set_id,
            level: level.level,
            level_name: level.level_name.try_into().ok()?,
            at_level_start: Tally { score, lives },
            random,
        });
        decoder.is_at_end().then_some(())
    }
}

fn is_valid(chunk: Chunk) -> bool {
    let mut run = Run::default();
    Saved::read(chunk).is_some_and(|saved| {
        (saved.last_name.is_empty() || check_name(&saved.last_name).is_ok())
            && saved.top_ten.as_ref().is_none_or(StoredRanking::is_valid)
            && (!saved.has_run() || saved.read_run(&mut run).is_some_and(|()| run.is_valid()))
    })
}

/// The game in `chunk`, if it has one.
pub fn run_in(chunk: Chunk) -> Option<Run> {
    let mut run = Run::default();
    Saved::read(chunk)?.read_run(&mut run)?;
    Some(run)
}

/// Of two games that have both moved, the one that is further on stays. The host records the other.
fn resolve(conflict: Conflict) -> Resolution {
    let [ours, before, theirs] = [Some(conflict.ours), conflict.before, Some(conflict.theirs)]
        .map(|chunk| Some(run_in(chunk?)?.standing()));
    match theirs != before && (ours == before || ours < theirs) {
        true => Resolution::Theirs,
        false => Resolution::Ours,
    }
}

pub fn write(
    last_name: &str,
    last_category: Category,
    unfinished: Option<&Run>,
    space: &mut [u8],
) -> Result<usize, TooLarge> {
    let mut encoder = Encoder::new(space);
    let name = unfinished.map_or(last_name, |run| &run.progress().name);
    encoder.write(&(name, last_category.to_byte(), unfinished.is_some()))?;
    if let Some(run) = unfinished {
        let progress = run.progress();
        encoder.write(&StoredLevel {
            set_id: progress.set_id,
            level: progress.level,
            level_name: &progress.level_name,
        })?;
        rules::save::write(run.round(), &mut encoder)?;
        let Tally { score, lives } = progress.at_level_start;
        encoder.write(&StoredStart {
            score,
            lives,
            random: progress.random.state(),
        })?;
        encoder.write(&progress.id)?;
    }
    Ok(encoder.length())
}

/// The longest chunk that play can lead to: the fullest round, with the longest names and numbers.
#[cfg(test)]
pub fn largest() -> Vec<u8> {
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
        random: Random::stream(1, "test"),
    };
    let mut run = Run::default();
    *run.round_mut() = rules::save::fullest_round();
    run.resume(progress);
    let mut space = [0; 4096];
    let length = write(&name, Category::default(), Some(&run), &mut space).unwrap();
    space[..length].to_vec()
}
