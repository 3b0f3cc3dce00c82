//! The level editor, and the files that it writes.

use crate::{
    FUSE, level_set, pick,
    support::{Player, run},
};
use serde_json::{Value, json};
use std::fs;

const EDIT: [&str; 4] = ["edit", "set", "--data-dir", "."];
const STORED: [&str; 5] = ["bricks", "--name", "Ann", "--data-dir", "."];
const FROM_HOME: &str = r#"click "Level sets"; click "Editor""#;
const LEAVE: &str = "key esc; key up; key enter";

fn blank() -> Player {
    Player::new(&EDIT)
}

fn editing(bytes: &[u8]) -> Player {
    Player::with_files(&EDIT, &[("set", bytes)])
}

/// The middle of a cell at 320x240, as a script gives it.
fn at(column: i32, row: i32) -> String {
    format!("{} {}", 12 + 16 * column, 23 + 8 * row)
}

/// Picks a line of the menu for the level.
fn level_menu(line: usize) -> String {
    format!("key l; {}key enter", "key down; ".repeat(line))
}

fn rows(state: &Value, layer: &str, rows: std::ops::Range<usize>) -> Value {
    state[layer].as_array().unwrap()[rows].into()
}

fn file(player: &Player, name: &str) -> String {
    fs::read_to_string(player.path(name)).unwrap()
}

/// The names of a file's levels.
fn names(player: &Player, name: &str) -> Vec<String> {
    let text = file(player, name);
    let levels = text.split("Level:\n").skip(1);
    levels
        .map(|level| level.lines().nth(1).unwrap().to_owned())
        .collect()
}

#[test]
fn the_pointer_the_keys_and_the_pad_each_paint_bricks_and_drops() {
    let (from, to) = (at(3, 3), at(5, 3));
    for commands in [
        &format!(
            "click 28 171; move {from}; hold pointer; move {to}; release pointer; click 220 171; click {to}"
        ),
        "key tab; key right; key tab; hold key space; key right; key right; release key space; \
         key tab; key left; key left; key enter; key space",
        "pad b; pad right; pad a; hold pad a; pad right; pad right; release pad a; \
         pad b; pad left; pad left; pad b; pad a",
    ] {
        let state = blank().play(commands);
        assert_eq!(
            [&state["brick_rows"][3], &state["bonus_rows"][3]],
            ["...eee........", ".....l........"],
            "{commands}"
        );
    }
}

#[test]
fn painting_again_erases_and_a_brick_takes_its_drop_along() {
    let mut player = blank();
    let first = player.state();
    let painted = player.play("key space; click 220 171; key down; key up");
    player.play(&format!("click {0}; click {0}", at(3, 3)));
    let layers = ["brick_rows", "bonus_rows"];
    assert_eq!(pick(&player.state(), layers), pick(&painted, layers));
    let state = player.play("key space; click 12 171; key backspace");
    assert_eq!(pick(&state, layers), pick(&first, layers));
}

#[test]
fn a_mirrored_stroke_has_no_gaps_and_is_undone_and_redone_whole() {
    let mut player = blank();
    let (a, b, c) = (at(0, 0), at(2, 2), at(4, 2));
    let stroke = format!("key m; move {a}; hold pointer; move {b}; move {c}; release pointer");
    let drawn = json!(["d............d", ".d..........d.", "..ddd....ddd.."]);
    assert_eq!(rows(&player.play(&stroke), "brick_rows", 0..3), drawn);
    let state = player.play("key u");
    assert_eq!(
        rows(&state, "brick_rows", 0..3),
        json!(vec![".............."; 3])
    );
    assert!(!file(&player, "set").contains("ddd"));
    assert_eq!(rows(&player.play("key r"), "brick_rows", 0..3), drawn);
    assert_eq!(
        player.play("key m; key space; key f")["brick_rows"][2],
        "..ddd.....dd.."
    );
}

#[test]
fn levels_are_named_added_copied_moved_and_deleted_and_all_can_be_undone() {
    let mut player = editing(&level_set(&[FUSE]));
    let (copy, earlier, delete) = (level_menu(3), level_menu(6) + "; key esc", level_menu(8));
    let steps: [(&str, &[&str]); 6] = [
        ("key n; type Zoë's 1; key enter", &["Zoë's 1"]),
        ("key +", &["Zoë's 1", "Untitled"]),
        (&copy, &["Zoë's 1", "Untitled", "Untitled"]),
        ("key n; type C; key esc", &["Zoë's 1", "Untitled", "C"]),
        (&earlier, &["Zoë's 1", "C", "Untitled"]),
        (&format!("key [; {delete}"), &["C", "Untitled"]),
    ];
    for (commands, expected) in steps {
        player.play(commands);
        assert_eq!(names(&player, "set"), expected, "{commands}");
    }
    for (_, expected) in steps.iter().rev().skip(1) {
        player.play("key u");
        assert_eq!(names(&player, "set"), *expected);
    }
    player.play("key u; key u");
    assert!(player.shows("There is nothing to undo"));
    assert_eq!(file(&player, "set").into_bytes(), level_set(&[FUSE]));
}

#[test]
fn a_name_that_looks_like_a_keyword_or_is_empty_stays_a_name() {
    for (name, author) in [
        ("Bricks:", "Level:"),
        ("", "Bricks:"),
        ("Bonus:", ""),
        ("", ""),
        ("Version: 2", "dddddddddddddd"),
    ] {
        let mut player = editing(&level_set(&[FUSE, FUSE]));
        let typed = |text: &str| match text {
            "" => "key backspace".to_owned(),
            _ => format!("type {text}"),
        };
        player.play(&format!(
            "key n; {}; key tab; {}; key enter",
            typed(name),
            typed(author)
        ));
        let state = player.reopen(&EDIT).state();
        assert_eq!(
            pick(&state, ["level_name", "author", "levels"]),
            json!([name, author, 2])
        );
    }
}

#[test]
fn what_the_editor_does_not_know_stays_in_the_file() {
    let level = String::from_utf8(level_set(&["dQ............"])).unwrap();
    let text = format!("Version: 2.07\n{level}Thanks for playing!\n");
    let mut player = editing(text.as_bytes());
    player.play("key space; key space");
    assert_eq!(file(&player, "set"), text);
}

#[test]
fn a_stroke_changes_one_byte_of_a_set_in_any_encoding() {
    let level = String::from_utf8(level_set(&["d............. a note"])).unwrap();
    let (start, rest) = level.split_once("Test").unwrap();
    for name in [
        &b"Pel\xE9"[..],
        b"\xA8Pologne",
        b"\xD3\xF0\xEE\xE2\xE5\xED\xFC",
    ] {
        let set = [
            start.as_bytes(),
            name,
            rest.replace('\n', "\r\n").as_bytes(),
        ]
        .concat();
        let mut player = editing(&set);
        player.play("key space");
        let painted = fs::read(player.path("set")).unwrap();
        let changes = Vec::from_iter(set.iter().zip(&painted).filter(|(old, new)| old != new));
        assert_eq!((painted.len(), changes), (set.len(), vec![(&b'.', &b'd')]));
        player.play("key +; key u; key u");
        assert_eq!(fs::read(player.path("set")).unwrap(), set);
    }
}

#[test]
fn a_level_is_played_at_once_and_touches_no_score() {
    let mut player = editing(&level_set(&["d.............", FUSE]));
    let state = player.play("key ]; key p; key space; wait 90");
    assert_eq!(
        pick(&state, ["page", "trial", "status"]),
        json!(["editor", true, "won"])
    );
    assert_eq!(
        pick(&player.play("key space"), ["trial", "level", "ranking"]),
        json!([false, 1, []])
    );
    assert_eq!(player.play("key p; key space; key esc")["trial"], false);
    player.play(LEAVE);
    assert!(player.shows("Start") && !player.shows("Continue"));
}

#[test]
fn the_autopilot_says_whether_a_level_can_be_cleared_and_in_what_time() {
    let walled = String::from_utf8(level_set(&["EEEEEEEEEEEEEE"])).unwrap();
    let walled = walled.replacen("..............", "d.............", 1);
    let mut player = editing(&[level_set(&[FUSE]), walled.into_bytes()].concat());
    let verdicts = ["key c", "key ]; key c", "key +; key c"]
        .map(|commands| player.play(&format!("{commands}; wait 120"))["verdict"].clone());
    assert_eq!(
        json!(verdicts),
        json!([{"cleared_in_seconds": 1}, {"bricks_left": 1}, "nothing_to_break"])
    );
    assert_eq!(player.play("key space")["verdict"], Value::Null);
}

#[cfg(unix)]
#[test]
fn a_new_set_is_made_at_its_first_change_and_is_found_again() {
    let mut player = Player::new(&STORED);
    let state = player.play(&format!("{FROM_HOME}; key enter"));
    assert_eq!(
        pick(&state, ["page", "set"]),
        json!(["editor", "My levels"])
    );
    assert!(!player.path("levels").exists());
    player.play("key space");
    player.signal("KILL");

    let mut player = player.reopen(&STORED);
    let state = player.play(r#"click "Level sets"; key m; key enter; key enter"#);
    assert_eq!(pick(&state, ["page", "bricks"]), json!(["play", 1]));
}

#[test]
fn a_second_new_set_leaves_the_first_alone() {
    let mut player = Player::new(&STORED);
    player.play(&format!("{FROM_HOME}; key enter; key space; {LEAVE}"));
    let first = file(&player, "levels/My levels");
    assert_eq!(
        player.play(&format!("{FROM_HOME}; key enter; key +"))["set"],
        "My levels 2"
    );
    assert_eq!(file(&player, "levels/My levels"), first);
}

#[test]
fn the_chosen_set_is_played_as_it_was_left_in_the_editor() {
    let mut player = Player::with_files(&STORED, &[("Arch", &level_set(&[FUSE]))]);
    player.play(&format!(
        "drop Arch; key esc; {FROM_HOME}; key a; key enter; key space"
    ));
    assert_eq!(player.play(&format!("{LEAVE}; key enter"))["bricks"], 15);
}

#[test]
fn a_set_that_may_not_be_written_is_saved_as_a_copy() {
    let set = level_set(&[FUSE]);
    let mut player = editing(&set);
    let mut permissions = fs::metadata(player.path("set")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(player.path("set"), permissions).unwrap();
    assert_eq!(player.play("key space")["set"], "set copy");
    assert!(player.shows("Saved as a copy"));
    player.play("key +");
    assert_eq!(names(&player, "levels/set copy"), ["Test", "Untitled"]);
    assert_eq!(fs::read(player.path("set")).unwrap(), set);
    assert!(player.finish().contains("it is read-only; it is saved as "));
}

#[test]
fn another_programs_change_is_kept_and_so_is_ours() {
    let mut player = editing(&level_set(&[FUSE]));
    player.play("key space");
    let theirs = level_set(&[FUSE; 3]);
    fs::write(player.path("set"), &theirs).unwrap();
    player.play("key +");
    assert_eq!(fs::read(player.path("set")).unwrap(), theirs);
    assert_eq!(names(&player, "levels/set copy").len(), 2);
}

#[test]
fn work_waits_while_nothing_can_be_written_and_is_then_saved() {
    let mut player = Player::with_files(&STORED, &[("levels", b"in the way")]);
    player.play(&format!("{FROM_HOME}; key enter; key space"));
    assert!(player.shows("My levels: a file stands where its folder should be"));
    player.play(&format!(
        "wait 600; {LEAVE}; {FROM_HOME}; key down; key enter"
    ));
    let state = player.state();
    assert_eq!(pick(&state, ["set", "unsaved"]), json!(["My levels", true]));
    assert_eq!(state["brick_rows"][3], "...d..........");
    fs::remove_file(player.path("levels")).unwrap();
    player.finish();
    assert!(file(&player, "levels/My levels").contains("...d"));
}

#[test]
fn a_file_that_is_no_set_and_a_screen_that_is_too_small_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("letter"), "Dear Bo,").unwrap();
    for (arguments, code, cause) in [
        ("letter", 1, "cannot edit letter: line 1: expected `Level:`"),
        (".", 1, "it is not a file"),
        ("nowhere/set", 1, "there is no such folder"),
        ("set --screen 320x200", 2, "240x240 or more"),
        ("set --record set", 2, "the level set that is being edited"),
        ("games.save --data-dir .", 2, "save"),
    ] {
        let line = format!("edit {arguments} --script -");
        let ran = run(folder.path(), &Vec::from_iter(line.split(' ')), "key space");
        assert!(ran.code == Some(code) && ran.err.contains(cause), "{ran:?}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(fs::read(folder.path().join("letter")).unwrap(), b"Dear Bo,");
}
