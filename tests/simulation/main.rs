//! Seeded random input and the autopilot drive the whole arcade, and each step is checked.
//!
//! `SIMULATION_TICKS` and `SIMULATION_LEVELS` make a longer run; see `docs/testing.md`.

mod checks;
#[expect(dead_code, reason = "it has no use for the named screens")]
#[path = "../support/displays.rs"]
mod displays;
mod driver;
mod episode;
mod escape;
mod script;

use episode::{Episode, Levels, Plan};
use std::{
    env, fs,
    panic::{self, AssertUnwindSafe},
    sync::atomic::{AtomicU64, Ordering},
    thread,
};
use tricade::{Difficulty, LevelSet, Mode};

const QUICK_TICKS: u64 = 120_000;
/// Pictures cost the most, so they are compared on a sample of ticks.
const PICTURES: u64 = 20_000;
const MOST_TICKS_PER_PICTURE: u64 = 200;
const SEEDS_PER_OWN_LEVEL: u64 = 7;

/// Gives the ticks that it ran.
fn run(plan: Plan) -> u64 {
    let mut episode = Episode::new(plan);
    let played = panic::catch_unwind(AssertUnwindSafe(|| driver::drive(&mut episode)));
    assert!(
        played.is_ok(),
        "seed {} failed. This script repeats it:\n{}",
        episode.plan.seed,
        episode.script()
    );
    episode.ticks
}

/// One for each level that has anything to break, in every set in `SIMULATION_LEVELS`.
fn loaded_levels() -> Vec<(Levels, u32)> {
    let folder = env::var_os("SIMULATION_LEVELS").map(|folder| fs::read_dir(folder).unwrap());
    let mut files: Vec<_> = folder
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path())
        .collect();
    files.sort();
    let mut levels = Vec::new();
    for file in files {
        let set = LevelSet::read(fs::read(&file).unwrap().leak(), |_| {}).unwrap();
        levels.extend((0..=set.last()).map(|level| (Levels::Loaded(file.clone(), set), level)));
    }
    levels
}

/// Some seeds play the campaign's levels in turn, and Endless, which chance would seldom get far into.
fn own_level(seed: u64) -> Option<(Levels, u32)> {
    let turn = seed / SEEDS_PER_OWN_LEVEL;
    let difficulty = Difficulty::ALL[turn as usize % Difficulty::ALL.len()];
    // The step takes a quick run through every world.
    let (mode, level) = match turn * 11 % 32 {
        level @ ..30 => (Mode::Campaign, level as u32),
        _ => (Mode::Endless, 0),
    };
    (seed % SEEDS_PER_OWN_LEVEL == 1).then_some((Levels::Own(mode, difficulty), level))
}

#[test]
fn nothing_breaks() {
    let wanted = env::var("SIMULATION_TICKS").map_or(QUICK_TICKS, |ticks| ticks.parse().unwrap());
    let ticks_per_picture = (wanted / PICTURES).clamp(1, MOST_TICKS_PER_PICTURE);
    let (levels, seeds, ticks) = (loaded_levels(), AtomicU64::new(0), AtomicU64::new(0));
    let work = || {
        loop {
            let seed = seeds.fetch_add(1, Ordering::Relaxed);
            let loaded = levels.get(seed as usize).cloned();
            if loaded.is_none() && ticks.load(Ordering::Relaxed) >= wanted {
                break;
            }
            ticks.fetch_add(
                run(Plan {
                    seed,
                    ticks_per_picture,
                    level: loaded.or_else(|| own_level(seed)),
                }),
                Ordering::Relaxed,
            );
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(work);
        }
    });
    println!(
        "{ticks:?} ticks from {seeds:?} seeds, over {} loaded levels",
        levels.len()
    );
}

#[cfg(feature = "desktop")]
#[test]
fn the_script_that_a_failure_would_print_repeats_its_episode() {
    for seed in 0..4 {
        let mut episode = Episode::new(Plan {
            seed,
            ticks_per_picture: 1000,
            level: own_level(seed),
        });
        driver::wander(&mut episode);
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("episode.script");
        fs::write(&file, episode.script() + "state\n").unwrap();
        let mut tricade = std::process::Command::new(env!("CARGO_BIN_EXE_tricade"));
        let printed =
            String::from_utf8(tricade.arg("--script").arg(file).output().unwrap().stdout).unwrap();
        let state: serde_json::Value = printed.lines().last().unwrap().parse().unwrap();
        assert_eq!(state, episode.state());
    }
}
