//! 2048's undo, hint and autoplay.

use crate::{pick, support::Player};
use serde_json::json;

#[test]
fn undo_goes_back_16_moves_and_the_same_moves_spawn_the_same_tiles_at_every_size() {
    for size in 2..=10 {
        let mut player = Player::new(&["2048", "-s", &size.to_string()]);
        let (mut seen, mut keys) = (vec![pick(&player.state(), ["grid", "score"])], Vec::new());
        for key in "hjlk".chars().cycle().take(24) {
            let now = pick(&player.play(&format!("key {key}")), ["grid", "score"]);
            if seen.last() != Some(&now) {
                seen.push(now);
                keys.push(key);
            }
        }
        assert!(size < 4 || keys.len() >= 16);
        // A small grid has filled up, and its end must be seen.
        player.play("wait 60");
        for (undo, before) in ["key u", "pad b"]
            .iter()
            .cycle()
            .zip(seen.iter().rev().skip(1))
        {
            assert_eq!(&pick(&player.play(undo), ["grid", "score"]), before);
        }
        assert_eq!(pick(&player.play("key u"), ["grid", "score"]), seen[0]);
        let again = player.play(&format!("type {}", String::from_iter(keys)));
        assert_eq!(&pick(&again, ["grid", "score"]), seen.last().unwrap());
    }
}

#[test]
fn undo_takes_back_the_end_of_a_game_and_outlasts_a_restart_of_the_program() {
    let arguments = ["2048", "--data-dir", "."];
    let mut player = Player::new(&[&arguments[..], &["-s", "2"]].concat());
    assert_eq!(player.play("key a; wait 600")["over"], true);
    let state = player.reopen(&arguments).play("key u");
    assert_eq!(pick(&state, ["over", "best"]), json!([false, 0]));
}

#[test]
fn a_hint_comes_within_half_a_second_moves_nothing_and_goes_with_the_move() {
    for (size, device) in (2..=10).flat_map(|size| [(size, "desktop"), (size, "board")]) {
        let mut player = Player::new(&["2048", "-s", &size.to_string(), "--device", device]);
        let grid = player.play("key h; key j")["grid"].clone();
        let state = player.play("pad a; wait 26");
        assert_eq!(state["grid"], grid);
        let after = player.play(&format!("key {}", state["hint"].as_str().unwrap()));
        assert!(after["grid"] != grid && after["hint"].is_null());
        assert_eq!(after["best"], after["score"]);
    }
}

#[test]
fn autoplay_makes_twelve_moves_a_second_sets_no_best_and_stops_at_any_key() {
    for stop in [
        "key a",
        "key left",
        "pad b",
        "click 100 100",
        "key esc; key esc",
    ] {
        let mut player = Player::new(&["2048"]);
        let playing = player.play("key a; wait 119");
        assert_eq!(player.printed.len(), 24);
        assert!(
            player
                .printed
                .iter()
                .all(|line| line.starts_with("Moving "))
        );
        let stopped = player.play(&format!("{stop}; wait 60"));
        assert_eq!(
            pick(&stopped, ["grid", "autoplay"]),
            json!([playing["grid"], false])
        );
        assert_eq!(player.play("type hjkl")["best"], 0);
    }
}

#[test]
fn a_pad_starts_autoplay_from_the_menu() {
    let mut player = Player::new(&["2048", "--device", "board"]);
    let state = player.play("pad menu; pad down; pad down; pad down; pad down; pad a; wait 200");
    assert!(state["autoplay"] == true && player.printed.len() >= 6);
}
