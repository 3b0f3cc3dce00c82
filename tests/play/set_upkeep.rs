//! Renaming and removing sets in the picker, and telling files apart.

use crate::{FUSE, level_set, pick, support::Player};
use serde_json::json;
use std::fs;

const FLAGS: &[&str] = &["bricks", "--data-dir", "data", "--name", "Bo"];
const TO_THE_SET: &str = "click \"Level sets\"; key down; wait 30";

/// With the set `Mine` chosen, on the Start page.
fn with_a_set(levels: &[&str]) -> Player {
    let mut player = Player::with_files(FLAGS, &[("Mine", &level_set(levels))]);
    player.play("drop Mine");
    player
}

fn sets(player: &Player) -> Vec<String> {
    let files = fs::read_dir(player.path("data/levels")).unwrap();
    let mut names = Vec::from_iter(files.map(|it| it.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn a_renamed_set_keeps_its_scores_and_stays_chosen_under_its_new_name() {
    let mut player = with_a_set(&[FUSE]);
    player.play("key enter; key space; wait 120; key enter; key esc");
    fs::write(player.path("data/levels/Other"), level_set(&[FUSE, FUSE])).unwrap();
    let state = player.play(&format!(
        "{TO_THE_SET}; click \"Rename\"; type Zoë's; key enter"
    ));
    assert_eq!(
        (&state["set"], sets(&player)),
        (&json!("Zoë's"), vec!["Other".into(), "Zoë's".into()])
    );
    let mut player = player.reopen(FLAGS);
    player.click("Start");
    assert!(player.shows("Zoë's"));
    player.play("key esc; click \"Level sets\"; key z");
    assert!(!player.shows("No score yet"));
}

#[test]
fn a_name_that_is_taken_or_that_no_file_can_have_changes_nothing() {
    let mut player = with_a_set(&[FUSE]);
    fs::write(player.path("data/levels/Other"), "theirs").unwrap();
    player.play(&format!("key esc; {TO_THE_SET}"));
    for (typed, cause) in [
        ("type Other", "that name is taken"),
        ("key backspace", "the name may not be empty"),
        (
            "type ../games.save",
            "not every system lets a file have that name",
        ),
        (
            "type .hidden",
            "not every system lets a file have that name",
        ),
        ("type nul", "not every system lets a file have that name"),
    ] {
        player.play(&format!("key f2; {typed}; key enter"));
        assert!(
            player.shows(&format!("Mine: {cause}")),
            "{}",
            player.state()
        );
    }
    player.play("key f2; type Cancelled; key esc");
    assert_eq!(sets(&player), ["Mine", "Other"]);
    assert_eq!(
        fs::read(player.path("data/levels/Other")).unwrap(),
        b"theirs"
    );
}

#[test]
fn removing_asks_first_and_the_unfinished_game_on_that_set_goes_on() {
    let mut player = with_a_set(&[FUSE, FUSE]);
    player.play("key enter; key space; wait 120; key back");
    player.play(&format!(
        "{TO_THE_SET}; click \"Remove\"; key enter; key delete; key esc"
    ));
    assert_eq!(sets(&player), ["Mine"]);
    assert_eq!(
        player.play("key delete; click \"Yes, remove it\"")["sets"],
        0
    );
    player.play("key esc; click \"Start\"");
    assert!(sets(&player).is_empty() && player.shows("Classic"));
    let state = player
        .reopen(FLAGS)
        .play("key enter; wait 60; key space; key space; wait 1");
    assert_eq!(pick(&state, ["page", "level"]), json!(["play", 1]));
}

#[test]
fn a_file_is_known_by_its_content() {
    let set = level_set(&[FUSE]);
    let files: [(&str, &[u8]); 2] = [
        ("set.board", &set),
        ("board.zip", b"\xEF\xBB\xBF\r\n2\r\n4\r\n0 2\r\n4 8"),
    ];
    let mut player = Player::with_files(FLAGS, &files);
    assert_eq!(player.play("drop set.board")["page"], "start");
    assert_eq!(
        player.play("drop board.zip")["grid"],
        json!([[0, 2], [4, 8]])
    );
}
