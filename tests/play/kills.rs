//! Kills the program while it does little else than save.

use crate::{
    ANOTHER_GAME, FUSE, level_set,
    support::{run, tricade},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus};
use serde_json::Value;
use std::{
    fs,
    io::{BufRead, BufReader},
    thread,
    time::Duration,
};

#[test]
fn two_hundred_kills_each_leave_a_whole_save_and_each_game_recorded_exactly_once() {
    let mut random = Xoshiro128PlusPlus::seed_from_u64(1);
    let mut outcomes = [0; 2];
    for kill in 0..200 {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        fs::write(folder.join("set"), level_set(&[FUSE, FUSE])).unwrap();
        // Each game saves after its first level, says so, and then ends on its second.
        let game = format!("key space; wait 90; key space; state; {ANOTHER_GAME}");
        fs::write(folder.join("script"), game.repeat(500).replace("; ", "\n")).unwrap();
        let arguments = "bricks --name Bo --level 0 --levels set --data-dir . --script script";
        let mut child = tricade(folder).args(arguments.split(' ')).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        lines.next().unwrap().unwrap();
        thread::sleep(Duration::from_micros(random.random_range(0..15_000)));
        child.kill().unwrap();
        child.wait().unwrap();
        let announced = 1 + lines.count();

        let ran = run(
            folder,
            &["bricks", "--data-dir", ".", "--script", "-"],
            "state",
        );
        assert_eq!((ran.code, ran.err.as_str()), (Some(0), ""), "kill {kill}");
        let state: Value = serde_json::from_str(&ran.out).unwrap();
        let unfinished = state["text"].to_string().contains("Continue");
        let ranking = fs::read_to_string(folder.join("ranking.txt")).unwrap_or_default();
        let recorded = ranking.lines().count();
        assert_eq!(ranking, "Bo 6120\n".repeat(recorded), "kill {kill}");
        // The last game announced is unfinished or recorded, and the next may have saved unannounced.
        let possible = if unfinished {
            announced - 1..=announced
        } else {
            announced..=announced
        };
        assert!(
            possible.contains(&recorded),
            "kill {kill}: {announced} announced, {recorded} recorded"
        );
        outcomes[usize::from(unfinished)] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 0), "{outcomes:?}");
}

#[test]
fn a_kill_in_the_editor_leaves_a_whole_set_with_every_change_that_was_seen() {
    let mut random = Xoshiro128PlusPlus::seed_from_u64(1);
    for kill in 0..60 {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        fs::write(folder.join("set"), level_set(&[FUSE])).unwrap();
        fs::write(folder.join("script"), "key +\nstate\n".repeat(500)).unwrap();
        let arguments = ["edit", "set", "--script", "script"];
        let mut child = tricade(folder).args(arguments).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        lines.next().unwrap().unwrap();
        thread::sleep(Duration::from_micros(random.random_range(0..15_000)));
        child.kill().unwrap();
        child.wait().unwrap();
        let seen = 2 + lines.count() as u64;

        let ran = run(folder, &["edit", "set", "--script", "-"], "state");
        assert_eq!((ran.code, ran.err.as_str()), (Some(0), ""), "kill {kill}");
        let state: Value = serde_json::from_str(&ran.out).unwrap();
        let levels = state["levels"].as_u64().unwrap();
        assert!((seen..=seen + 1).contains(&levels), "kill {kill}");
        assert_eq!(
            fs::read_dir(folder).unwrap().count(),
            2,
            "kill {kill} left a file"
        );
    }
}
