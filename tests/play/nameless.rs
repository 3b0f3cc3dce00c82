//! The campaign and Endless without a name, and what Bricks remembers of its sets.

use crate::{FUSE, level_set, pick, support::Player};
use serde_json::{Value, json};
use std::fs;

const STORED: [&str; 3] = ["bricks", "--data-dir", "."];

/// A game of Endless has been ended, and its score waits for a name.
fn asked_for_a_name() -> (Player, Value) {
    let mut player = Player::new(&STORED);
    player.click("Endless; Play");
    let score = player.play("key space; wait 100; key esc")["score"].clone();
    let state = player.click("End game; Yes, end it");
    assert_eq!(
        pick(&state, ["page", "ranking"]),
        json!(["name", [["Player", score]]])
    );
    (player, score)
}

fn ranking_file(player: &Player) -> String {
    fs::read_to_string(player.path("ranking.txt")).unwrap_or_default()
}

#[test]
fn the_first_score_asks_for_a_name_which_the_next_game_has() {
    let (mut player, score) = asked_for_a_name();
    let state = player.play("key space; key space; type Zoë; key enter");
    assert_eq!(state["top_ten"], json!([["Zoë", score, "medium"]]));
    assert_eq!(ranking_file(&player), format!("Zoë {score}\n"));
    let mut player = player.reopen(&STORED);
    assert_eq!(
        pick(&player.click("Campaign; 1-1"), ["name", "status"]),
        json!(["Zoë", "ready"])
    );
}

#[test]
fn with_no_name_given_the_score_is_recorded_once_as_player() {
    for commands in ["key esc", "pad menu", "key enter", ""] {
        let (mut player, score) = asked_for_a_name();
        player.play(commands);
        let mut player = player.reopen(&STORED);
        assert_eq!(ranking_file(&player), format!("Player {score}\n"));
        assert_eq!(pick(&player.state(), ["page", "name"]), json!(["home", ""]));
        assert!(!player.shows("Continue"));
    }
}

#[cfg(unix)]
#[test]
fn after_a_crash_the_score_still_waits_for_its_name() {
    let (mut player, score) = asked_for_a_name();
    player.signal("KILL");
    let mut player = player.reopen(&STORED);
    assert_eq!(
        pick(&player.state(), ["page", "ranking"]),
        json!(["name", [["Player", score]]])
    );
    player.play("pad a; pad menu");
    assert_eq!(
        ranking_file(&player.reopen(&STORED)),
        format!("A {score}\n")
    );
}

#[test]
fn the_modes_own_pages_go_on_with_their_unfinished_game() {
    for (page, begin, go_on) in [("Campaign", "0", "0"), ("Endless", "Play", "Continue")] {
        let mut player = Player::new(&STORED[1..]);
        player.click(&format!("{page}; {begin}"));
        let played = player.play("key space; wait 100; key p");
        let state = player
            .reopen(&STORED[1..])
            .click(&format!("{page}; {go_on}"));
        assert_eq!(
            pick(&state, ["status", "balls", "score"]),
            pick(&played, ["status", "balls", "score"])
        );
    }
}

#[test]
fn the_chosen_set_is_remembered_and_named_beside_the_court() {
    let mut player = Player::with_files(&STORED, &[("Arch", &level_set(&[FUSE; 2]))]);
    player.play("drop Arch");
    player.finish();
    fs::write(player.path("levels/Arch"), level_set(&[FUSE; 3])).unwrap();
    let mut player = player.reopen(&["--data-dir", ".", "--record", "log"]);
    player.click("Bricks; Start");
    assert!(player.shows("Arch") && player.shows("0 to 2"));
    let state = player.play("type Bo; key enter");
    assert!(state["bricks"] == 14 && player.shows("Arch"));
    player.finish();
    let recording = fs::read_to_string(player.path("log")).unwrap();
    assert_eq!(Player::new(&[]).play(&recording), state);

    let mut player = player.reopen(&[&STORED[..], &["--name", "Bo", "--level", "5"]].concat());
    assert!(
        player.shows("Classic"),
        "a level on the command line is Classic's"
    );
    let mut player = player.reopen(&STORED);
    player.click("Level sets; Classic");
    let mut player = player.reopen(&STORED);
    player.click("Start");
    assert!(player.shows("Classic") && player.shows("0 to 5"));
}

#[test]
fn a_level_has_one_number_in_the_editor_on_the_form_and_on_the_court() {
    let set = level_set(&[FUSE, "..............", "ddd..........."]);
    let mut player = Player::with_files(&["edit", "set"], &[("set", &set)]);
    for title in ["Level 0", "Empty", "Level 1"] {
        assert!(player.shows(title));
        player.play("key ]");
    }
    let tried = player.play("key [; key p");
    let mut player = player.reopen(&["bricks", "--levels", "set", "--name", "Bo"]);
    let played = player.play("key enter; key tab; type 1; key enter");
    assert_eq!(
        [tried, played].map(|state| pick(&state, ["level", "bricks"])),
        [json!([1, 3]), json!([1, 3])]
    );
}
