//! The brick autopilot at one level, with three lives.

use tricade::{
    Arcade, Autopilot, Device, Difficulty, Effect, GameId, Mode, Screen, Setup, TICKS_PER_SECOND,
};

pub const HUMAN_REACTION_TICKS: u8 = 15;
/// The hunt begins when this many are left.
pub const LAST_BRICKS: u64 = 3;

#[derive(Clone, Copy)]
pub struct Trial {
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub level: u32,
    pub reaction: u8,
}

#[derive(Default)]
pub struct Attempt {
    pub cleared: bool,
    pub lives_lost: u32,
    pub seconds: u32,
    pub hunt_seconds: u32,
    /// With a fifth of the bricks left, or fewer.
    pub last_fifth_seconds: u32,
}

impl Attempt {
    pub const fn last_fifth_percent(&self) -> u32 {
        100 * self.last_fifth_seconds / self.seconds
    }
}

pub fn count_cleared(attempts: &[Attempt]) -> usize {
    attempts.iter().filter(|attempt| attempt.cleared).count()
}

pub fn mean(attempts: &[Attempt], measure: fn(&Attempt) -> u32) -> f64 {
    f64::from(attempts.iter().map(measure).sum::<u32>()) / attempts.len() as f64
}

/// The median and the worst.
pub fn spread(values: impl Iterator<Item = u32>) -> String {
    let mut all: Vec<u32> = values.collect();
    all.sort_unstable();
    all.last().map_or("-".to_owned(), |worst| {
        format!("{}, {worst}", all[all.len() / 2])
    })
}

pub fn play(
    Trial {
        mode,
        difficulty,
        level,
        reaction,
    }: Trial,
    seed: u64,
) -> Attempt {
    let mut setup = Setup::default();
    (setup.name, setup.level) = (Some("Robot"), Some(level));
    (setup.mode, setup.difficulty) = (Some(mode), Some(difficulty));
    play_from(&setup, reaction, seed)
}

pub fn play_from(setup: &Setup, reaction: u8, seed: u64) -> Attempt {
    let mut arcade = Arcade::new(Screen::Wide, Device::Board, seed);
    arcade.open(GameId::Bricks, setup).unwrap();
    let (mut autopilot, mut attempt) = (Autopilot::new(seed, reaction), Attempt::default());
    let state = |arcade: &Arcade| serde_json::to_value(arcade.state()).unwrap();
    let (mut lives, fifth) = (3, state(&arcade)["bricks"].as_u64().map(|all| all / 5));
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
        let state = state(&arcade);
        let before = std::mem::replace(&mut lives, state["lives"].as_u64().unwrap());
        attempt.lives_lost += u32::from(lives < before);
        attempt.seconds += u32::from(is_a_second);
        attempt.hunt_seconds +=
            u32::from(is_a_second && state["bricks"].as_u64() <= Some(LAST_BRICKS));
        attempt.last_fifth_seconds += u32::from(is_a_second && state["bricks"].as_u64() <= fifth);
        attempt.cleared = state["status"] == "won";
        if attempt.cleared || state["status"] == "lost" {
            break;
        }
    }
    attempt
}
