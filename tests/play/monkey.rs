//! Seeded random input, with every step audited.

use crate::support::run;
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus, seq::IndexedRandom};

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

fn script(seed: u64, header: &str) -> String {
    let mut random = Xoshiro128PlusPlus::seed_from_u64(seed);
    let command = |_| {
        let (key, button) = (
            KEYS.choose(&mut random).unwrap(),
            BUTTONS.choose(&mut random).unwrap(),
        );
        let (x, y) = (random.random_range(-9..329), random.random_range(-9..249));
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
    format!("seed {seed}\n{header}\n") + &(0..400).map(command).collect::<String>()
}

#[test]
fn random_input_breaks_nothing() {
    let headers = [
        "game connect4",
        "game 2048",
        "game bricks",
        "game bricks\nname Bo\nlevel 4",
    ];
    for (seed, header) in (0..8).zip(headers.iter().cycle()) {
        let screen = ["320x240", "240x240"][seed as usize / 4 % 2];
        let script = script(seed, &format!("screen {screen}\n{header}"));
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
