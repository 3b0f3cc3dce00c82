//! Seeded random input, with every step audited.

use crate::support::{header_for, random_display, run};
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus, seq::IndexedRandom};
use tricade::{Device, Screen};

const KEYS: [&str; 25] = [
    "up",
    "down",
    "left",
    "right",
    "enter",
    "space",
    "esc",
    "tab",
    "shift+tab",
    "backspace",
    "r",
    "p",
    "c",
    "u",
    "!",
    "s",
    "y",
    "h",
    "3",
    "a",
    "d",
    "o",
    "z",
    "?",
    "é",
];
const BUTTONS: [&str; 7] = ["up", "down", "left", "right", "a", "b", "menu"];

fn script(seed: u64, (screen, device): (Screen, Device), header: &str) -> String {
    let [width, height] = [screen.size().width, screen.size().height].map(|side| side as i32 + 9);
    let mut random = Xoshiro128PlusPlus::seed_from_u64(seed);
    let command = |_| {
        let (key, button) = (
            KEYS.choose(&mut random).unwrap(),
            BUTTONS.choose(&mut random).unwrap(),
        );
        let (x, y) = (
            random.random_range(-9..width),
            random.random_range(-9..height),
        );
        match random.random_range(0..20) {
            0..8 => format!("key {key}\n"),
            8..12 => format!("pad {button}\n"),
            12..15 => format!("click {x} {y}\n"),
            15 => format!("hold pointer\nmove {x} {y}\nrelease pointer\n"),
            16 => format!("hold key {key}\nwait 30\nrelease key {key}\n"),
            17 => "blur\n".to_owned(),
            _ => "wait 12\n".to_owned(),
        }
    };
    format!("seed {seed}\n{}{header}\n", header_for(screen, device))
        + &(0..400).map(command).collect::<String>()
}

#[test]
fn random_input_breaks_nothing() {
    let headers = [
        "game connect4",
        "game 2048",
        "game bricks",
        "game bricks\nname Bo\nlevel 4",
    ];
    let seeds = std::env::var("MONKEY_SEEDS").map_or(16, |count| count.parse().unwrap());
    for (seed, header) in (0..seeds).zip(headers.iter().cycle()) {
        let display = match seed {
            0..4 => (Screen::Wide, Device::Desktop),
            _ => random_display(seed),
        };
        let script = script(seed, display, header);
        let ran = run(
            tempfile::tempdir().unwrap().path(),
            &["--audit", "--script", "-"],
            &script,
        );
        assert_eq!(
            ran.code,
            Some(0),
            "{}\nThis script repeats it:\n{script}",
            ran.err
        );
    }
}
