//! However often a host wakes, the same input at the same times gives the same game.

use embedded_graphics::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus};
use tricade::{Control, Device, Driver, GameId, Input, Key, Screen, Setup};

const SECOND: u32 = 1_000_000;
const END: u32 = 40 * SECOND;
/// The clock wraps in mid-game.
const START: u32 = u32::MAX - 7 * SECOND;

/// Presses and releases, each at a microsecond of its own.
fn timeline(seed: u64) -> Vec<(u32, Input)> {
    let keys = [
        Key::Left,
        Key::Right,
        Key::Up,
        Key::Down,
        Key::Char(' '),
        Key::Tab,
        Key::Char('!'),
    ];
    let mut random = Xoshiro128PlusPlus::seed_from_u64(seed);
    let (mut inputs, mut now) = (Vec::new(), 0);
    while now < END - 2 * SECOND {
        let key = Control::Key(keys[random.random_range(0..keys.len())]);
        for input in [Input::Press(key), Input::Release(key)] {
            now += 1000 << random.random_range(0..10);
            inputs.push((now, input));
        }
    }
    inputs
}

/// The state and the picture at the end. With no `hertz`, the host sleeps as long as it may.
fn play(game: GameId, seed: u64, hertz: Option<u64>) -> (serde_json::Value, Vec<u16>) {
    let mut driver = Driver::new(Screen::Wide, Device::Desktop, seed);
    let mut setup = Setup::default();
    (setup.name, setup.level) = (Some("Bo"), Some(1));
    driver.arcade_mut().open(game, &setup).unwrap();

    driver.start_clock(SECOND, START);
    let mut inputs = timeline(seed).into_iter().peekable();
    let mut now = 0;
    while now < END {
        let wakes = match hertz {
            Some(hertz) => {
                ((u64::from(now) * hertz / 1_000_000 + 1) * 1_000_000).div_ceil(hertz) as u32
            }
            None => {
                driver.begin_frame();
                driver.deadline().map_or(END, |at| at.wrapping_sub(START))
            }
        };
        let input = inputs.next_if(|&(at, _)| at <= wakes);
        now = input.map_or(wakes.min(END), |(at, _)| at);
        driver.advance(START.wrapping_add(now));
        if let Some((_, input)) = input {
            driver.input(input);
        }
    }
    let (arcade, mut pixels) = (driver.arcade(), vec![0; 320 * 240]);
    arcade.paint(
        embedded_graphics::primitives::Rectangle::new(Point::zero(), Screen::Wide.size()),
        &mut pixels,
    );
    (serde_json::to_value(arcade.state()).unwrap(), pixels)
}

#[test]
fn at_30_60_and_144_hertz() {
    for (&game, seed) in GameId::ALL
        .iter()
        .flat_map(|game| (0..4).map(move |seed| (game, seed)))
    {
        let expected = play(game, seed, Some(60));
        assert_eq!(expected.0["tick"], 2400);
        for hertz in [30, 144] {
            assert!(
                play(game, seed, Some(hertz)) == expected,
                "{game:?}, seed {seed}, {hertz} Hz"
            );
        }
    }
}

#[test]
fn and_when_it_sleeps_whenever_it_may() {
    for (&game, seed) in GameId::ALL
        .iter()
        .flat_map(|game| (0..4).map(move |seed| (game, seed)))
    {
        let (mut expected, mut slept) = (play(game, seed, Some(60)), play(game, seed, None));
        // Ticks that were slept through are not counted.
        (expected.0["tick"], slept.0["tick"]) = (0.into(), 0.into());
        assert!(slept == expected, "{game:?}, seed {seed}");
    }
}
