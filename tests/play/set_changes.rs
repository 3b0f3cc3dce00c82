//! What becomes of a set's game and scores when its file is edited, moved or deleted.

use crate::{FUSE, level_set, pick, support::Player};
use serde_json::{Value, json};
use std::fs;

const STORED: [&str; 5] = ["bricks", "--name", "Ann", "--data-dir", "."];
const WIN: &str = "key space; wait 90";
const END: &str = r#"key esc; click "End game"; key y"#;
const ROWS: [&str; 3] = [FUSE, "dd............", "ddd..........."];

/// With `levels/Arch`, on which Ann has cleared the first level and begun the second.
fn on_the_second_level() -> Player {
    let mut player = Player::with_files(&STORED, &[("Arch", &level_set(&ROWS))]);
    player.play(&format!("drop Arch; key enter; {WIN}; key space"));
    fs::remove_file(player.path("Arch")).unwrap();
    player
}

fn write(player: &Player, name: &str, rows: &[&str]) {
    fs::write(player.path(name), level_set(rows)).unwrap();
}

/// The top ten of the set in `file`, and the level that it opens on.
fn scores_of(player: Player, file: &str) -> (Player, Value) {
    let mut player = player.reopen(&["bricks", "--levels", file, "--data-dir", "."]);
    let ten = player.play(r#"click "Ranking"; key left"#)["top_ten"].clone();
    let level = player.play(r#"key esc; click "Start"; key enter"#)["level"].clone();
    player.play(END);
    (player, json!([ten, level]))
}

#[test]
fn an_unfinished_game_goes_on_with_its_set_as_it_was() {
    for change in ["edit", "move", "delete", "spoil"] {
        let mut player = on_the_second_level();
        player.finish();
        match change {
            "edit" => write(&player, "levels/Arch", &[FUSE]),
            "move" => fs::rename(player.path("levels/Arch"), player.path("away")).unwrap(),
            "delete" => fs::remove_dir_all(player.path("levels")).unwrap(),
            _ => fs::write(player.path("levels/Arch"), "Dear Bo,").unwrap(),
        }
        let mut player = player.reopen(&STORED);
        let state = player.play("key enter; key esc; key down; key down; key enter; key y");
        assert_eq!(pick(&state, ["level", "bricks"]), json!([2, 3]), "{change}");
        assert_eq!(player.finish(), "");
    }
}

#[test]
fn the_copy_of_a_set_is_kept_only_while_its_game_is_unfinished() {
    let copies = |player: &Player| {
        let names = fs::read_dir(player.path(""))
            .unwrap()
            .map(|file| file.unwrap().file_name());
        names
            .filter(|name| name.to_string_lossy().starts_with("games.levels-"))
            .count()
    };
    let mut player = on_the_second_level();
    assert_eq!(copies(&player), 1);
    player.play(END);
    assert_eq!(copies(&player), 0);
}

#[test]
fn a_game_of_release_2_whose_set_is_gone_finishes_its_level_and_waits_for_the_set() {
    let save = include_bytes!("../fixtures/version-3-level-sets.save");
    let mut player = Player::with_files(&STORED, &[("games.save", save)]);
    let state = player.play("key enter; key p; key space; wait 100");
    assert!(
        state["page"] == "play" && state["bricks"].as_u64() < Some(14),
        "{state}"
    );
    player.play("key r; key y");
    assert!(player.shows("Your game waits here until the set is opened again."));

    write(&player, "set", &[FUSE, "vvvvvxxxx*****"]);
    let state = player.play(r#"drop set; key esc; click "Continue"; key r; key y"#);
    assert_eq!(pick(&state, ["level", "bricks"]), json!([1, 14]));
}

#[test]
fn a_set_keeps_its_top_ten_and_its_furthest_level_however_it_is_changed() {
    let kept = json!([[["Ann", 3060]], 1]);
    let mut player = on_the_second_level();
    player.play(END);
    write(
        &player,
        "levels/Arch",
        &["e.............", "ee............", ROWS[2]],
    );
    let (player, scores) = scores_of(player, "levels/Arch");
    assert_eq!(scores, kept, "edited by another program");

    let mut player = player.reopen(&["edit", "levels/Arch", "--data-dir", "."]);
    player.play("key space; key ]; key space; key ]; key space");
    player.finish();
    fs::rename(player.path("levels/Arch"), player.path("Gate")).unwrap();
    let (mut player, scores) = scores_of(player, "Gate");
    assert_eq!(scores, kept, "edited here, and then moved");

    player.finish();
    let longer = [fs::read(player.path("Gate")).unwrap(), level_set(&[FUSE])].concat();
    fs::write(player.path("levels/Tower"), longer).unwrap();
    fs::remove_file(player.path("Gate")).unwrap();
    let mut player = player.reopen(&STORED);
    let card = player.play(r#"click "Level sets"; key t"#)["text"].to_string();
    assert!(
        card.contains("Best 3060") && card.contains("Got to level 1"),
        "{card}"
    );
    assert_eq!(
        scores_of(player, "levels/Tower").1,
        kept,
        "moved and edited at once"
    );
}

#[test]
fn a_game_that_ends_after_its_set_was_edited_takes_a_place_in_the_edited_set() {
    let player = on_the_second_level();
    write(&player, "levels/Arch", &[FUSE; 2]);
    let mut player = player.reopen(&["bricks", "--levels", "levels/Arch", "--data-dir", "."]);
    player.play(&format!("key enter; {END}"));
    assert_eq!(
        scores_of(player, "levels/Arch").1[0],
        json!([["Ann", 3060]])
    );
}

#[test]
fn another_set_inherits_nothing_from_one_that_had_its_name_and_gives_nothing_to_its_original() {
    let mut player = on_the_second_level();
    player.play(END);
    fs::rename(player.path("levels/Arch"), player.path("Old")).unwrap();
    write(&player, "Arch", &["e............."]);
    player.play("drop Arch");
    let (player, scores) = scores_of(player, "levels/Arch");
    assert_eq!(scores, json!([[], 0]));

    fs::copy(player.path("Old"), player.path("Easy")).unwrap();
    let mut player = player.reopen(&["edit", "Easy", "--data-dir", "."]);
    player.play("key ]; key space");
    let mut player = player.reopen(&[
        "bricks",
        "--name",
        "Bo",
        "--level",
        "0",
        "--levels",
        "Easy",
        "--data-dir",
        ".",
    ]);
    player.play(&format!("{WIN}; key space; {END}"));
    assert_eq!(scores_of(player, "Old").1[0], json!([["Ann", 3060]]));
}
