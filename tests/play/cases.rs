//! Inputs that went wrong in a release, from `tests/fixtures/cases`, and others of their kinds.

use crate::{
    pick,
    support::{Player, Ran, run},
};
use serde_json::{Value, json};
use std::{fs, path::Path};

fn case(name: &str) -> Vec<u8> {
    fs::read(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/fixtures/cases")
            .join(name),
    )
    .unwrap()
}

/// Plays a script, with `more` commands after it.
fn play(name: &str, more: &str) -> Value {
    let script = String::from_utf8(case(name))
        .unwrap()
        .replace("state\n", "");
    Player::new(&[]).play(&(script + more))
}

fn shows(state: &Value, text: &str) -> bool {
    state["text"].as_array().unwrap().contains(&json!(text))
}

fn open_bricks(flag: &str, name: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("file"), case(name)).unwrap();
    run(
        folder.path(),
        &["bricks", flag, "file", "--script", "-"],
        "state",
    )
}

#[test]
fn a_win_on_the_last_move_is_announced_with_the_end() {
    let state = play("2048-win-on-last-move.script", "");
    assert!(shows(&state, "You win!") && shows(&state, "Game Over"));
    let state = play("2048-win-on-last-move.script", "wait 60; pad a; wait 70");
    assert!(!shows(&state, "You win!") && shows(&state, "Game Over"));
}

#[test]
fn the_win_banner_stays_a_second_whatever_is_pressed() {
    assert!(shows(
        &play("2048-win-then-quick-move.script", ""),
        "You win!"
    ));
    for keys in [["left", "right"], ["enter", "?"], ["u", "s"], ["a", "a"]] {
        let mut player = Player::new(&[]);
        player.play("game 2048; board 4 0 1024 1024 0 0 0 0 0 0 2 0 0 0 0 0 0 0; key left");
        let shown = keys
            .iter()
            .cycle()
            .take(100)
            .filter(|key| shows(&player.play(&format!("key {key}")), "You win!"));
        assert!((60..90).contains(&shown.count()), "{keys:?}");
    }
}

#[test]
fn the_computers_moves_stop_the_best_score_only_until_they_are_undone() {
    let state = play("2048-stray-a.script", "");
    assert_eq!(state["best"], state["score"]);
    assert!(!shows(&state, "No best score"));

    let mut player = Player::new(&["2048", "--data-dir", "."]);
    player.play("key left; key up; key a; key y; wait 12; key a");
    let moves = player.printed.len();
    let mut player = player.reopen(&["2048", "--data-dir", "."]);
    assert!(player.shows("Autoplayed") && player.shows("No best score"));
    player.play(&"key u; ".repeat(moves));
    assert!(!player.shows("No best score"));
}

#[test]
fn the_paddle_is_under_the_pointer_within_two_ticks() {
    assert_eq!(play("bricks-pointer-lag.script", "")["paddle"]["x"], 200);
}

#[test]
fn resuming_does_not_throw_the_paddle_to_a_pointer_that_has_moved_away() {
    for (pause, resume) in [
        ("key p", "key p"),
        ("blur", "click 220 100"),
        ("key esc", "key esc"),
    ] {
        let mut player = Player::new(&["bricks", "--name", "A", "--level", "0"]);
        let mut x = |commands: &str| player.play(commands)["paddle"]["x"].as_i64().unwrap();
        assert_eq!(
            x(&format!(
                "move 40 200; wait 2; {pause}; move 220 100; {resume}; wait 9"
            )),
            40
        );
        assert_eq!(x("move 210 100; wait 2"), 50, "it glides");
        assert_eq!(
            x("wait 40; move 60 100; wait 2"),
            60,
            "until it has met the pointer"
        );
    }
}

#[test]
fn restarting_does_not_save_a_ball_that_has_passed_the_paddle() {
    let mut player = Player::new(&["bricks", "--name", "A", "--level", "0"]);
    assert_eq!(player.play("key space; wait 20; key r; key y")["lives"], 3);
    for (restart, lives, status) in [
        ("key r; key y", 2, "ready"),
        ("key esc; key down; key enter; key y", 1, "ready"),
        ("key r; key y", 0, "lost"),
    ] {
        let mut state = player.play("key space");
        while state["balls"][0]["y"].as_i64() < state["paddle"]["y"].as_i64() {
            let away = if state["balls"][0]["x"].as_i64() < Some(120) {
                230
            } else {
                10
            };
            let is_low = state["balls"][0]["y"].as_i64() > Some(190);
            state = player.play(&if is_low {
                "wait 1".to_owned()
            } else {
                format!("move {away} 200; wait 1")
            });
        }
        assert_eq!(
            pick(&player.play(restart), ["lives", "status"]),
            json!([lives, status])
        );
    }
}

const A_MOVE: &str = "pad right; pad right; pad a; pad left; pad left; pad a";

#[test]
fn in_bonus_mode_undo_brings_back_a_game_that_a_new_one_has_covered() {
    const FIELDS: [&str; 4] = ["board", "player", "opponent", "puzzle"];
    const ARGUMENTS: [&str; 3] = ["connect4", "--data-dir", "."];
    for new_game in [
        "key up",
        "key left; key left",
        "key r",
        "key esc; key down; key down; key right; key esc",
    ] {
        let mut player = Player::new(&ARGUMENTS);
        let first = player.play("key !")["board"].clone();
        let game = pick(&player.play(&format!("{A_MOVE}; key o")), FIELDS);
        assert_ne!(pick(&player.play(new_game), FIELDS), game);
        assert!(player.shows("Your first move replaces the unfinished game"));
        assert_eq!(pick(&player.play("key u"), FIELDS), game, "{new_game}");

        player.play(new_game);
        let mut player = player.reopen(&ARGUMENTS);
        assert_eq!(pick(&player.state(), FIELDS), game, "closing keeps it too");
        assert_eq!(player.play("key u")["board"], first);
    }
}

#[test]
fn connect_four_reopens_in_bonus_mode_only_for_an_unfinished_game() {
    const ARGUMENTS: [&str; 3] = ["connect4", "--data-dir", "."];
    let to_the_end = "pad right; pad right; pad a; key c; pad right; pad right; pad a; key c";
    for (play, is_bonus) in [("key o", false), (to_the_end, false), (A_MOVE, true)] {
        let mut player = Player::new(&ARGUMENTS);
        player.play(&format!("key up; key !; {play}"));
        let state = player.reopen(&ARGUMENTS).state();
        assert_eq!(
            pick(&state, ["bonus", "opponent", "winner"]),
            json!([is_bonus, "none", null])
        );
        assert_eq!(state["board"].as_str().unwrap().len(), 12);
    }
}

#[test]
fn other_programs_rankings_read_rightly() {
    for (name, expected) in [
        ("header", json!([["Ann", 12500], ["Bob", 280]])),
        (
            "grouped-semicolons",
            json!([["Ann", 12500], ["Bob", 1280], ["Cy", 900]]),
        ),
        ("grouped-tabs", json!([["Ann", 12500], ["Bob", 900]])),
        ("places", json!([["Ann", 500], ["Bob Li", 280], ["Cy", 90]])),
        ("bars", json!([["Ann", 900], ["Bo Li", 450], ["Cy", 0]])),
        (
            "quotes",
            json!([["Ann \"Ace\" Lee", 400], ["Lee, Bo", 300]]),
        ),
        ("joined", json!([["Ann", 500], ["Bob", 300]])),
        ("windows-1252", json!([["O’Brien", 500], ["Šimon", 400]])),
        ("spaced-bars", json!([["Al B", 900], ["Eve", 70]])),
        ("colons", json!([["Ann", 500], ["Bob Li", 280]])),
        ("spaced-header", json!([["Ann", 500], ["Bob", 280]])),
    ] {
        let ran = open_bricks("--ranking", &format!("ranking-{name}.txt"));
        assert_eq!(
            (&ran.out.parse::<Value>().unwrap()["ranking"], &*ran.err),
            (&expected, ""),
            "{name}"
        );
    }
}

#[test]
fn tables_are_read_by_their_headers_and_what_is_left_out_gets_one_message() {
    let (two, none) = (json!([["Ann", 500], ["Bob", 280]]), json!([]));
    for (name, expected, message) in [
        ("title.csv", &two, ""),
        ("result-and-score.csv", &two, ""),
        ("player-and-name.csv", &two, ""),
        (
            "resaved.csv",
            &json!([["Ann", 500], ["Bob", 280], ["Cy", 100]]),
            "",
        ),
        ("total.csv", &two, "line 4: skipped a row that is the total"),
        (
            "alternate-lines.txt",
            &none,
            "a name and its score must share a line",
        ),
        (
            "two-numbers.txt",
            &none,
            "a header such as Name,Score would settle it",
        ),
    ] {
        let ran = open_bricks("--ranking", &format!("ranking-{name}"));
        let state: Value = ran.out.parse().unwrap();
        assert_eq!(&state["ranking"], expected, "{name}");
        assert_eq!(
            ran.err.lines().count(),
            usize::from(!message.is_empty()),
            "{ran:?}"
        );
        assert!(ran.err.contains(message), "{ran:?}");
        assert_eq!(
            state["text"].to_string().contains("Cannot open it"),
            *expected == none
        );
    }
}

#[test]
fn windows_1252_names_survive_the_conversion_to_utf_8() {
    let files: [(&str, &[u8]); 2] = [
        ("file", &case("ranking-windows-1252.txt")),
        ("set", &crate::level_set(&[crate::FUSE])),
    ];
    let arguments = [
        "bricks",
        "--name",
        "Ж",
        "--level",
        "0",
        "--levels",
        "set",
        "--ranking",
        "file",
    ];
    let mut player = Player::with_files(&arguments, &files);
    player.play("key space; wait 60");
    assert_eq!(
        fs::read_to_string(player.path("file")).unwrap(),
        "O’Brien 500\r\nŠimon 400\r\nЖ 3060\r\n"
    );
    assert_eq!(
        fs::read(player.path("file.original-1")).unwrap(),
        files[0].1
    );
}

#[test]
fn level_sets_may_have_blank_lines_and_marks_and_missing_rows_are_counted() {
    for name in ["blank-after-level", "double-spaced", "joined-bom"] {
        let ran = open_bricks("--levels", &format!("levels-{name}.txt"));
        assert_eq!((ran.code, &*ran.err), (Some(0), ""), "{name}");
    }
    let ran = open_bricks("--levels", "levels-rows-missing.txt");
    assert!(
        ran.code == Some(1) && ran.err.contains("`Bricks:` needs 18 rows and has "),
        "{ran:?}"
    );
}

#[test]
fn errors_spell_out_control_characters_and_say_things_once() {
    let folder = tempfile::tempdir().unwrap();
    for arguments in [
        &["\x1b[2J"][..],
        &["--seed", "\x1b]0;x\x07"],
        &["--\u{9b}x"],
        &["--screen", "\x1b[31m"],
    ] {
        let ran = run(folder.path(), arguments, "");
        assert!(
            ran.code == Some(2) && !ran.err.contains(|c: char| c.is_control() && c != '\n'),
            "{ran:?}"
        );
    }
    let ran = run(
        folder.path(),
        &["bricks", "--name", "", "--script", "-"],
        "",
    );
    assert_eq!(ran.err, "error: the name may not be empty\n");
}

#[test]
fn a_scripts_keywords_may_be_in_any_case_and_its_letters_keep_theirs() {
    let script = "GAME Bricks; Device BOARD; Key ENTER; Hold KEY A; RELEASE Key A; TYPE bC; Hold Pointer; WAIT 1";
    assert_eq!(Player::new(&[]).play(script)["name"], "AbC");
}
