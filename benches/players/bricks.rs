//! Each level alone, in each mode.

use crate::{
    attempt::{
        Attempt, HUMAN_REACTION_TICKS, LAST_BRICKS, Trial, count_cleared, mean, play, spread,
    },
    each_seed,
};
use std::ops::Range;
use tricade::{Difficulty, Mode};

const LEVELS_PER_WORLD: usize = 6;
const PERSON: Trial = Trial {
    mode: Mode::Campaign,
    difficulty: Difficulty::Medium,
    level: 0,
    reaction: HUMAN_REACTION_TICKS,
};

pub fn classic() {
    for reaction in [0, HUMAN_REACTION_TICKS] {
        print_levels(
            Trial {
                mode: Mode::Classic,
                reaction,
                ..PERSON
            },
            0..6,
        );
    }
}

pub fn campaign() {
    print_levels(
        Trial {
            reaction: 0,
            ..PERSON
        },
        0..30,
    );
    let levels = print_levels(PERSON, 0..30);
    let without_a_boss = levels
        .chunks(LEVELS_PER_WORLD)
        .flat_map(|world| &world[..LEVELS_PER_WORLD - 1]);
    let cleared = without_a_boss.flatten().filter(|attempt| attempt.cleared);
    println!(
        "  of all levels with no boss, median and worst: {} seconds, and {} percent on the last fifth",
        spread(cleared.clone().map(|it| it.seconds)),
        spread(cleared.map(Attempt::last_fifth_percent))
    );
    println!("  world  cleared  lives lost  minutes, with the tries that failed");
    for (world, levels) in levels.chunks(LEVELS_PER_WORLD).enumerate() {
        let average = |measure: fn(&Attempt) -> u32| {
            levels.iter().map(|level| mean(level, measure)).sum::<f64>() / levels.len() as f64
        };
        let seconds: f64 = levels
            .iter()
            .map(|level| mean(level, |it| it.seconds) / mean(level, |it| it.cleared.into()))
            .sum();
        println!(
            "  {world:5}  {:7.0}  {:10.2}  {:7.1}",
            100.0 * average(|it| it.cleared.into()),
            average(|it| it.lives_lost),
            seconds / 60.0
        );
    }
}

pub fn difficulties() {
    println!(
        "  with a person's reaction, at every third level of the campaign\n  difficulty  cleared  lives lost"
    );
    for &difficulty in Difficulty::ALL {
        let levels = (1..30).step_by(3).map(|level| Trial {
            difficulty,
            level,
            ..PERSON
        });
        let attempts: Vec<Attempt> = levels
            .flat_map(|trial| each_seed(|seed| play(trial, seed)))
            .collect();
        println!(
            "  {:10}  {:7.0}  {:10.2}",
            difficulty.name(),
            100.0 * mean(&attempts, |it| it.cleared.into()),
            mean(&attempts, |it| it.lives_lost)
        );
    }
}

pub fn endless() {
    println!("  reaction  difficulty  seconds until it ends, median and worst");
    for reaction in [0, HUMAN_REACTION_TICKS] {
        for &difficulty in Difficulty::ALL {
            let attempts = each_seed(|seed| {
                play(
                    Trial {
                        mode: Mode::Endless,
                        difficulty,
                        reaction,
                        level: 0,
                    },
                    seed,
                )
            });
            println!(
                "  {reaction:8}  {:10}  {}",
                difficulty.name(),
                spread(attempts.iter().map(|it| it.seconds))
            );
        }
    }
}

/// Gives each level's attempts.
fn print_levels(trial: Trial, levels: Range<u32>) -> Vec<Vec<Attempt>> {
    println!("  reacting in {} ticks", trial.reaction);
    println!(
        "  level  cleared  lives lost  seconds, median and worst  last {LAST_BRICKS} bricks, the same  last fifth, in percent"
    );
    let print = |level| {
        let attempts = each_seed(|seed| play(Trial { level, ..trial }, seed));
        let cleared = || attempts.iter().filter(|attempt| attempt.cleared);
        println!(
            "  {level:5}  {:7}  {:10.2}  {:>25}  {:>23}  {:>22}",
            count_cleared(&attempts),
            mean(&attempts, |it| it.lives_lost),
            spread(cleared().map(|it| it.seconds)),
            spread(cleared().map(|it| it.hunt_seconds)),
            spread(cleared().map(Attempt::last_fifth_percent))
        );
        attempts
    };
    levels.map(print).collect()
}
