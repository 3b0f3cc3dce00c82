//! Each built-in level alone, with three lives.

use crate::{GAMES, each_seed};
use tricade::{Arcade, Autopilot, Device, Effect, GameId, Screen, Setup, TICKS_PER_SECOND};

const HUMAN_REACTION_TICKS: u8 = 15;
/// The hunt begins when this many are left.
const LAST_BRICKS: u64 = 3;

#[derive(Default)]
struct Attempt {
    cleared: bool,
    lives_lost: u32,
    seconds: u32,
    hunt_seconds: u32,
}

pub fn report() {
    for reaction in [0, HUMAN_REACTION_TICKS] {
        println!("  reacting in {reaction} ticks");
        println!(
            "  level  cleared  lives lost  seconds, median and worst  last {LAST_BRICKS} bricks, the same"
        );
        for level in 0..6 {
            let attempts = each_seed(|seed| play(level, seed, reaction));
            let spread = |measure: fn(&Attempt) -> u32| {
                let cleared = attempts.iter().filter(|attempt| attempt.cleared);
                let mut all: Vec<u32> = cleared.map(measure).collect();
                all.sort_unstable();
                all.last().map_or("-".to_owned(), |worst| {
                    format!("{}, {worst}", all[all.len() / 2])
                })
            };
            let lives: u32 = attempts.iter().map(|attempt| attempt.lives_lost).sum();
            println!(
                "  {level:5}  {:7}  {:10.2}  {:>25}  {:>23}",
                attempts.iter().filter(|attempt| attempt.cleared).count(),
                f64::from(lives) / GAMES as f64,
                spread(|attempt| attempt.seconds),
                spread(|attempt| attempt.hunt_seconds),
            );
        }
    }
}

fn play(level: u32, seed: u64, reaction: u8) -> Attempt {
    let (mut arcade, mut setup) = (
        Arcade::new(Screen::Wide, Device::Board, seed),
        Setup::default(),
    );
    (setup.name, setup.level) = (Some("Robot"), Some(level));
    arcade.open(GameId::Bricks, &setup).unwrap();
    let (mut autopilot, mut attempt) = (Autopilot::new(seed, reaction), Attempt::default());
    let mut lives = 3;
    for tick in 1_u32.. {
        autopilot
            .inputs(&arcade)
            .for_each(|input| arcade.input(input));
        arcade.tick();
        let effects = std::iter::from_fn(|| arcade.take_effect());
        let has_news = effects
            .filter(|effect| *effect == Effect::Checkpoint)
            .count()
            > 0;
        let is_a_second = tick.is_multiple_of(TICKS_PER_SECOND);
        if !has_news && !is_a_second {
            continue;
        }
        let state = serde_json::to_value(arcade.state()).unwrap();
        let before = std::mem::replace(&mut lives, state["lives"].as_u64().unwrap());
        attempt.lives_lost += u32::from(lives < before);
        attempt.seconds += u32::from(is_a_second);
        attempt.hunt_seconds +=
            u32::from(is_a_second && state["bricks"].as_u64() <= Some(LAST_BRICKS));
        attempt.cleared = state["status"] == "won";
        if attempt.cleared || state["status"] == "lost" {
            break;
        }
    }
    attempt
}
