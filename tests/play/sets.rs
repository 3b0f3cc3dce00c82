//! Finding, choosing and dropping level sets, and their top tens.

use crate::{ANOTHER_GAME, FUSE, level_set, pick, support::Player};
use serde_json::{Value, json};
use std::fs;

const STORED: [&str; 5] = ["bricks", "--name", "Ann", "--data-dir", "."];
/// From the home page, with no game to continue.
const TO_THE_PICKER: &str = r#"click "Level sets""#;
const WIN: &str = "key space; wait 90";

/// Each set has so many levels, and so no two are alike.
fn with_sets(arguments: &[&str], sets: &[(&str, usize)]) -> Player {
    let player = Player::new(arguments);
    fs::create_dir(player.path("levels")).unwrap();
    for &(name, levels) in sets {
        let file = player.path(&format!("levels/{name}"));
        fs::write(file, level_set(&vec![FUSE; levels])).unwrap();
    }
    player
}

fn says(state: &Value, words: &str) -> bool {
    state["text"].to_string().contains(words)
}

#[test]
fn with_no_sets_it_says_where_to_put_them() {
    let state = Player::new(&STORED).play(TO_THE_PICKER);
    assert_eq!(pick(&state, ["page", "sets"]), json!(["sets", 0]));
    assert!(says(&state, "~/levels"), "{state}");
}

#[test]
fn keys_the_pad_and_the_pointer_each_choose_a_set_and_play_it() {
    for commands in [
        "key down; key down; key down; key enter; key down; key down; key enter; key enter",
        "pad down; pad down; pad down; pad a; pad down; pad down; pad a; pad a",
        r#"click "Level sets"; click "Bridge"; click "Play""#,
    ] {
        let mut player = with_sets(&STORED, &[("Arch", 2), ("Bridge.txt", 1)]);
        let state = player.play(&format!("{commands}; {WIN}"));
        assert_eq!(state["ranking"], json!([["Ann", 3060]]), "{commands}");
    }
}

#[test]
fn a_set_is_named_without_the_txt_of_its_file() {
    for file in ["Arch", "Arch.txt", "Arch.TXT"] {
        let mut player = with_sets(&STORED, &[(file, 1)]);
        let state = player.play(&format!("{TO_THE_PICKER}; key down"));
        assert_eq!(state["set"], "Arch", "{file}");
    }
}

#[test]
fn classic_can_be_chosen_again() {
    let mut player = with_sets(&STORED, &[("Arch", 2)]);
    let state = player.play(&format!("{TO_THE_PICKER}; key down; key enter"));
    assert!(says(&state, "Arch") && says(&state, "0 to 1"));
    let state = player.play(&format!("key esc; {TO_THE_PICKER}; key up; key enter"));
    assert!(says(&state, "Classic") && says(&state, "0 to 5"));
}

#[test]
fn it_jumps_by_letter() {
    let names = ["9 lives", "arch", "Mill", "moat", "Zoo", "Ängel"];
    let mut player = with_sets(&STORED, &names.map(|name| (name, 1)));
    player.play(TO_THE_PICKER);
    for (command, set) in [
        ("key m", "Mill"),
        ("key M", "moat"),
        ("key m", "Mill"),
        ("key b", "Mill"),
        ("pad right", "Zoo"),
        ("pad right", "9 lives"),
        ("click 29 43", "Ängel"),
        ("key down", "arch"),
    ] {
        assert_eq!(player.play(command)["set"], set, "{command}");
    }
}

#[test]
fn a_bad_file_is_listed_with_its_cause_and_cannot_be_chosen() {
    let mut player = with_sets(&STORED, &[(".hidden", 1)]);
    fs::write(player.path("levels/a\x1b[2Jnote"), "Dear Bo,").unwrap();
    fs::create_dir(player.path("levels/folder")).unwrap();
    let state = player.play(&format!("{TO_THE_PICKER}; key down"));
    assert!(state["sets"] == 1 && says(&state, "line 1: expected `Level:`"));
    let state = player.play("key enter");
    assert!(state["page"] == "sets" && says(&state, "Cannot open it"));
    let warning = player.finish();
    assert!(warning.contains("note: line 1: ") && !warning.contains('\x1b'));
}

#[test]
fn a_long_list_reads_only_the_sets_that_are_in_view() {
    let names: Vec<String> = (0..1350).map(|number| format!("Set {number:04}")).collect();
    let sets: Vec<_> = names.iter().map(|name| (name.as_str(), 1)).collect();
    let mut player = with_sets(&[&STORED[..], &["--record", "log"]].concat(), &sets);
    let state = player.play(&format!("{TO_THE_PICKER}; key up"));
    assert_eq!(pick(&state, ["sets", "set"]), json!([1350, "Set 1349"]));
    player.finish();
    let recording = fs::read_to_string(player.path("log")).unwrap();
    assert!((11..=24).contains(&recording.matches("\"picture\"").count()));
}

#[test]
fn a_script_looks_only_in_its_data_folder() {
    for (arguments, count) in [(&STORED[..], 1), (&STORED[..3], 0)] {
        let mut player = with_sets(arguments, &[("Arch", 1)]);
        for folder in [".lbreakouthd/levels", ".local/share/tricade/levels"] {
            fs::create_dir_all(player.path(folder)).unwrap();
            fs::write(player.path(folder).join("Other"), level_set(&[FUSE])).unwrap();
        }
        assert_eq!(player.play(TO_THE_PICKER)["sets"], count);
    }
}

#[test]
fn a_dropped_set_is_added_once_and_chosen_and_replaces_no_other() {
    let mut player = with_sets(&["2048", "--data-dir", "."], &[("Arch", 1)]);
    fs::write(player.path("Arch"), level_set(&[FUSE; 3])).unwrap();
    let state = player.play("drop Arch; drop Arch; drop levels/Arch 2");
    assert_eq!(pick(&state, ["screen", "page"]), json!(["bricks", "start"]));
    assert!(says(&state, "Arch 2") && says(&state, "0 to 2"));
    assert_eq!(player.play(&format!("key esc; {TO_THE_PICKER}"))["sets"], 2);
    let read = |name| fs::read(player.path(name)).unwrap();
    assert_eq!(read("levels/Arch"), level_set(&[FUSE]));
    assert_eq!(read("levels/Arch 2"), read("Arch"));
}

#[test]
fn a_dropped_board_opens_in_2048_and_any_other_file_is_refused() {
    let files: [(&str, &[u8]); 3] = [
        ("a.board", b"2 12  0 2  4 8"),
        ("bad.board", b"2 12  0 3  4 8"),
        ("photo", b"\x89PNG\0\0"),
    ];
    let mut player = Player::with_files(&STORED, &files);
    for file in ["bad.board", "photo", "gone", "."] {
        let state = player.play(&format!("wait 600; drop {file}"));
        assert!(state["page"] == "home" && says(&state, "Cannot open it"));
    }
    assert_eq!(player.play("drop a.board")["grid"], json!([[0, 2], [4, 8]]));
    assert_eq!(player.finish().lines().count(), 4);
    assert!(!player.path("levels").exists());
}

#[test]
fn a_game_goes_on_with_its_own_set_after_others_are_chosen() {
    let mut player = with_sets(&STORED, &[("Arch", 3), ("Bridge", 1), ("Castle", 2)]);
    player.play(&format!("drop levels/Arch; key enter; {WIN}; key space"));
    player.play("drop levels/Bridge; drop levels/Castle");
    let mut player = player.reopen(&STORED);
    player.play("drop levels/Bridge; key esc");
    let state = player.play(&format!(r#"click "Continue"; key space; {WIN}; key space"#));
    assert_eq!(pick(&state, ["page", "level"]), json!(["play", 2]));
}

#[test]
fn each_set_has_its_own_top_ten_whatever_its_file_is_called() {
    let mut player = with_sets(&STORED, &[("Arch", 1), ("Bridge", 2)]);
    player.play(&format!("drop levels/Arch; key enter; {ANOTHER_GAME}{WIN}"));
    player.play(&format!(
        "drop levels/Bridge; key enter; {WIN}; key space; {WIN}"
    ));
    fs::rename(player.path("levels/Arch"), player.path("levels/Gate")).unwrap();

    let mut player = player.reopen(&STORED);
    for (set, ten) in [
        ("Gate", json!([["Ann", 3060], ["Ann", 3060]])),
        ("Bridge", json!([["Ann", 6120]])),
    ] {
        let to_the_ranking = r#"key esc; click "Ranking"; key left"#;
        let state = player.play(&format!("drop levels/{set}; {to_the_ranking}"));
        assert_eq!(pick(&state, ["set", "top_ten"]), json!([set, ten]));
    }
    let state = player.play(&format!("key esc; {TO_THE_PICKER}; key b"));
    assert!(says(&state, "Best 6120"), "{state}");
}

#[test]
fn two_copies_at_once_both_keep_their_places_in_a_sets_top_ten() {
    let mut ann = with_sets(&STORED, &[("Arch", 1)]);
    let (folder, set) = (ann.path(""), ann.path("levels/Arch"));
    let data = ["--data-dir", folder.to_str().unwrap()];
    let mut bo = Player::new(&[&["bricks", "--name", "Bo"][..], &data].concat());
    for player in [&mut ann, &mut bo] {
        player.play(&format!("drop {}", set.display()));
    }
    for player in [&mut ann, &mut bo] {
        player.play(&format!("key enter; {WIN}"));
    }
    bo.finish();
    let state = ann
        .reopen(&STORED)
        .play(r#"drop levels/Arch; key esc; click "Ranking"; key left"#);
    assert_eq!(state["top_ten"], json!([["Ann", 3060], ["Bo", 3060]]));
}

#[test]
fn a_set_remembers_the_furthest_level_reached() {
    let mut player = with_sets(&STORED, &[("Arch", 4)]);
    let skip = "key esc; key down; key down; key enter";
    player.play(&format!(
        "drop levels/Arch; key enter; {WIN}; key space; {skip}"
    ));
    player.play("drop levels/Arch; key 0; key enter; key y; key space");

    let mut player = player.reopen(&STORED);
    let state = player.play(&format!("{TO_THE_PICKER}; key a"));
    assert!(says(&state, "Got to level 2"), "{state}");
    assert_eq!(player.play("key enter; key enter; key y")["level"], 2);
}

#[test]
fn the_first_edition_plays_a_set_by_its_own_rules() {
    let status = |edition| {
        let arguments = ["bricks", "--name", "Bo", "--level", "0", "--levels", "set"];
        let mut player = Player::with_files(&arguments, &[("set", &level_set(&[FUSE]))]);
        player.play(&format!("edition {edition}; key space; wait 30"))["status"].clone()
    };
    // Its explosions spread nine times as fast.
    assert_eq!([1, 2].map(status), ["won", "playing"]);
}

#[test]
fn a_device_that_stands_for_firmware_has_no_picker_and_no_editor() {
    let mut player = Player::new(&["bricks", "--device", "board"]);
    assert!(!player.shows("Editor"));
    assert!(!says(&player.play("pad a"), "Sets"));
}

#[test]
fn a_stored_game_on_a_set_opens_with_its_rules_and_the_sets_top_ten() {
    let save = include_bytes!("../fixtures/version-3-level-sets.save");
    let files: [(&str, &[u8]); 2] = [
        ("games.save", save),
        ("set", &level_set(&[FUSE, "vvvvvxxxx*****"])),
    ];
    let mut player = Player::with_files(&["bricks", "--levels", "set", "--data-dir", "."], &files);
    let state = player.play(r#"click "Ranking"; key left"#);
    assert_eq!(state["top_ten"], json!([["Ann", 3060]]));
    let state = player.play(r#"key esc; click "Continue""#);
    assert_eq!(pick(&state, ["level", "bricks"]), json!([1, 14]));
    assert_eq!(player.finish(), "");
}
