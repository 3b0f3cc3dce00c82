//! Seeded random input, with every step audited.

use crate::{
    FUSE, level_set,
    support::{header_for, random_display, run},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus, seq::IndexedRandom};
use std::{env, fs, path::Path};
use tricade::{Device, Screen, embedded_graphics::geometry::Size};

const KEYS: [&str; 33] = [
    "pageup",
    "pagedown",
    "ctrl+z",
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
    "v",
    "l",
    "n",
    "t",
    "w",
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
            18 => format!("wheel {}\n", x % 3 - 1),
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
    for (seed, header) in (0..seeds()).zip(headers.iter().cycle()) {
        let display = match seed {
            0..4 => (Screen::Wide, Device::Desktop),
            _ => random_display(seed),
        };
        let folder = tempfile::tempdir().unwrap();
        assert_passes(folder.path(), &[], &script(seed, display, header));
    }
}

#[test]
fn random_input_and_a_restless_clock_break_nothing_in_the_daily_games() {
    let games = ["connect4", "2048", "bricks", "launcher"];
    for (seed, game) in (0..seeds()).zip(games.iter().cycle()) {
        let header = format!("date 2027-01-15\ngame {game}\ndaily");
        let mut random = Xoshiro128PlusPlus::seed_from_u64(seed);
        let mut mixed = String::new();
        for (number, line) in script(seed, random_display(seed), &header)
            .lines()
            .enumerate()
        {
            mixed += &format!("{line}\n");
            match random.random_range(0..40) {
                _ if number < 9 => {}
                0 => mixed += &format!("date 2027-01-{}\n", random.random_range(12..18)),
                1 => mixed += "key esc\nkey down\nkey enter\nkey y\nwait 40\n",
                _ => {}
            }
        }
        let folder = tempfile::tempdir().unwrap();
        assert_passes(folder.path(), &["--data-dir", "."], &mixed);
    }
}

#[test]
fn random_input_breaks_nothing_in_the_picker_and_the_editor() {
    for seed in 0..seeds() / 2 {
        let folder = tempfile::tempdir().unwrap();
        let levels = folder.path().join("levels");
        fs::create_dir(&levels).unwrap();
        for name in ["1", "A very long name for a set of levels", "é", "set"] {
            fs::write(levels.join(name), level_set(&[FUSE, "vxyz!#@Eabc.dd"])).unwrap();
        }
        fs::write(levels.join("bad"), "Level:").unwrap();
        let mut screens = (100 * seed..).map(|seed| random_display(seed).0);
        let (screen, command, header) = match seed % 2 {
            0 => (
                screens.next(),
                "bricks",
                "key down\nkey down\nkey down\nkey enter",
            ),
            _ => {
                let is_large = |it: &Screen| it.size().width.min(it.size().height) >= 240;
                (screens.find(is_large), "edit levels/set", "")
            }
        };
        let arguments: Vec<_> = command.split(' ').chain(["--data-dir", "."]).collect();
        let script = script(seed, (screen.unwrap(), Device::Desktop), header);
        assert_passes(folder.path(), &arguments, &script);
    }
}

#[test]
fn on_a_phone_that_is_turned_at_any_moment_nothing_breaks_and_back_leads_to_the_launcher() {
    const MORE: [&str; 6] = [
        "key back",
        "tap 120 230",
        "hold pointer\ncancel",
        "key f2",
        "key delete",
        "key y",
    ];
    let openings = [
        "game connect4",
        "game 2048",
        "game bricks\nname Bo\nlevel 4",
        "game bricks\nclick \"Level sets\"\nkey down",
        "game connect4\ndate 2027-01-10\ndaily",
        "game 2048\ndate 2027-01-10\ndaily",
        "game bricks\ndate 2027-01-10\ndaily",
    ];
    for (seed, opening) in (0..seeds()).zip(openings.iter().cycle()) {
        let (folder, mut random) = (
            tempfile::tempdir().unwrap(),
            Xoshiro128PlusPlus::seed_from_u64(seed),
        );
        fs::create_dir(folder.path().join("levels")).unwrap();
        for name in ["1", "2"] {
            fs::write(folder.path().join("levels").join(name), level_set(&[FUSE])).unwrap();
        }
        let plain = script(seed, (Screen::sized::<240, 426>(), Device::Phone), opening);
        let mut mixed = String::new();
        for (number, line) in plain.lines().enumerate() {
            mixed += &format!("{line}\n");
            let glass = Size::new(
                random.random_range(280..1100),
                random.random_range(280..1100),
            );
            let Size { width, height } = Screen::filling(glass).size();
            match random.random_range(0..16) {
                _ if number < 9 => {}
                0 => mixed += &format!("resize {width}x{height}\n"),
                1 => mixed += &format!("{}\n", MORE.choose(&mut random).unwrap()),
                _ => {}
            }
        }
        mixed += &"wait 200\nkey back\n".repeat(5);
        assert_passes(
            folder.path(),
            &["--data-dir", "."],
            &(mixed + "wait 30\nclick \"Demo\"\n"),
        );
    }
}

fn seeds() -> u64 {
    env::var("MONKEY_SEEDS").map_or(16, |count| count.parse().unwrap())
}

fn assert_passes(folder: &Path, arguments: &[&str], script: &str) {
    let all = [arguments, &["--audit", "--script", "-"]].concat();
    let ran = run(folder, &all, script);
    assert_eq!(
        ran.code,
        Some(0),
        "{}\nThis script repeats it, with {arguments:?}:\n{script}",
        ran.err
    );
}
