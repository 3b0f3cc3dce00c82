//! Several copies of the program at once, on one data folder.

use crate::{FUSE, bonus, level_set, pick, support::Player};
use serde_json::{Value, json};
use std::fs;

const ROUND: &str = "key left; key up; key right; key down";
const A_MOVE: &str = "pad right; pad right; pad a; pad left; pad left; pad a";
const WIN: &str = "key space; wait 90";
const NEXT_GAME: &str = "key esc; key up; key enter; key down; key enter";

pub fn open(line: &str) -> Player {
    let arguments = Vec::from_iter(line.split(' ').chain(["--data-dir", "."]));
    let mut player = Player::with_files(&arguments, &[("set", &level_set(&[FUSE; 3]))]);
    player.state();
    player
}

/// Another copy, with the same data folder and the same set.
pub fn beside(player: &Player, line: &str) -> Player {
    let line = line.replace(
        "--levels set",
        &format!("--levels {}", player.path("set").display()),
    );
    let folder = player.path("");
    let mut other = Player::new(&Vec::from_iter(
        line.split(' ')
            .chain(["--data-dir", folder.to_str().unwrap()]),
    ));
    other.state();
    other
}

fn ranking_file(player: &Player) -> String {
    fs::read_to_string(player.path("ranking.txt")).unwrap_or_default()
}

#[cfg(unix)]
pub fn apart(player: &mut Player, commands: &str) -> Value {
    apart_doing(player, |player| player.play(commands))
}

/// Plays while the save cannot be written, and stops the program, so that it and the others really do part.
#[cfg(unix)]
fn apart_doing(player: &mut Player, play: impl Fn(&mut Player) -> Value) -> Value {
    let lock = player.path("games.lock");
    fs::remove_file(&lock).ok();
    fs::create_dir(&lock).unwrap();
    let state = play(player);
    player.send_signal("STOP");
    fs::remove_dir(&lock).unwrap();
    state
}

#[test]
fn a_stale_copy_takes_up_the_newer_game_before_its_next_move() {
    let mut stale = open("2048");
    stale.play("key left; key up; blur");
    let newer = beside(&stale, "2048").play(&format!("{}blur", format!("{ROUND}; ").repeat(25)));
    assert!(newer["score"].as_u64() > Some(500));
    let state = stale.play("key left; key up; key u; key u");
    assert_eq!(
        pick(&state, ["grid", "score"]),
        pick(&newer, ["grid", "score"])
    );
    assert_eq!(
        stale.reopen(&["2048", "--data-dir", "."]).state()["grid"],
        newer["grid"]
    );
}

#[test]
fn copies_that_take_turns_lose_no_move_of_any_game() {
    let mut alone = open("2048");
    let first = open("2048");
    let mut copies = [beside(&first, "2048 --seed 9"), first];
    for (turn, key) in ROUND.split("; ").cycle().take(16).enumerate() {
        let state = copies[1 - turn % 2].play(&format!("{key}; blur"));
        assert_eq!(state["grid"], alone.play(key)["grid"], "turn {turn}");
    }

    let mut first = open("connect4");
    let mut second = beside(&first, "connect4");
    let board = first.play(&format!("{A_MOVE}; blur"))["board"].clone();
    assert_eq!(second.play("key tab")["board"], board);

    let mut first = open("bricks --name Ann --level 0 --levels set");
    let mut second = beside(&first, "bricks");
    first.play(&format!("{WIN}; blur"));
    let state = second.play(&format!(
        "key up; key enter; wait 30; key space; {WIN}; key space; {WIN}"
    ));
    assert_eq!(pick(&state, ["level", "score"]), json!([2, 9180]));
    let state = first.play("key down");
    assert_eq!(
        pick(&state, ["page", "ranking"]),
        json!(["home", [["Ann", 9180]]])
    );
    assert!(!first.shows("Continue"));
    assert_eq!(
        [first.finish(), second.finish(), ranking_file(&first)],
        ["", "", "Ann 9180\n"]
    );
}

#[test]
fn taking_up_changes_only_the_games_that_have_changed() {
    for (line, commands, next) in [
        ("bricks", "key enter; type An", "type n"),
        (
            "bricks --name Bo --level 0",
            "key space; wait 40; key p",
            "key p; wait 5",
        ),
        ("connect4", "key esc; key down", "key down"),
        ("2048 -s 5", ROUND, "key u"),
        ("edit set", "key space; key right; key space", "key u"),
    ] {
        let (mut player, mut alone) = (open(line), open(line));
        for player in [&mut player, &mut alone] {
            player.play(&format!("{commands}; blur"));
        }
        let grid = beside(&player, "2048 -s 4").play(&format!("{ROUND}; blur"))["grid"].clone();
        assert_eq!(player.play(next), alone.play(next), "{line}");
        assert!(player.picture() == alone.picture(), "{line}");
        if line == "connect4" {
            assert_eq!(player.play(&format!("key esc; {NEXT_GAME}"))["grid"], grid);
        }
    }
}

#[test]
fn a_game_that_waits_to_replace_another_records_that_as_it_is_by_then() {
    let mut ann = open("bricks --name Ann --level 0 --levels set");
    ann.play(&format!("{WIN}; blur"));
    let mut bo = beside(&ann, "bricks --name Bo --level 2 --levels set");
    ann.play(&format!("key space; {WIN}; blur"));
    bo.play(WIN);
    assert_eq!(
        [ann.finish(), bo.finish(), ranking_file(&ann)],
        ["", "", "Ann 6120\nBo 3060\n"]
    );
}

#[test]
#[cfg(unix)]
fn of_two_games_of_2048_that_have_both_moved_the_further_stays_and_the_other_is_recorded() {
    for (rounds, others) in [(2, 6), (6, 2)] {
        let mut first = open("2048");
        first.play("key left; key up; blur");
        let mut second = beside(&first, "2048");
        let ours = apart(
            &mut first,
            &"key down; key right; key up; key left; ".repeat(rounds),
        );
        let theirs = second.play(&format!("{}blur", format!("{ROUND}; ").repeat(others)));
        let [behind, ahead] = if rounds < others {
            [ours, theirs]
        } else {
            [theirs, ours]
        };
        assert!(
            Some(0) < behind["score"].as_u64()
                && behind["score"].as_u64() < ahead["score"].as_u64()
        );
        first.send_signal("CONT");
        for player in [&mut first, &mut second] {
            let state = player.play("key tab; blur");
            assert_eq!(state["grid"], ahead["grid"]);
            assert_eq!(
                (&state["top_ten"][0][0], &state["top_ten"][1]),
                (&behind["score"], &Value::Null)
            );
        }
    }
}

#[test]
#[cfg(unix)]
fn two_games_of_2048_that_end_apart_both_take_their_places() {
    let finish = |player: &mut Player| crate::top_tens::finish(player, "hjlk");
    let mut first = open("2048 -s 2");
    apart_doing(&mut first, finish);
    finish(&mut beside(&first, "2048 -s 2 --seed 5"));
    first.send_signal("CONT");
    let state = first.reopen(&["2048", "--data-dir", "."]).state();
    assert_eq!(state["top_ten"].as_array().unwrap().len(), 2);
}

#[test]
#[cfg(unix)]
fn of_two_brick_games_that_have_both_moved_the_further_stays_and_the_other_is_recorded() {
    let mut ann = open("bricks");
    let mut bo = beside(&ann, "bricks --name Bo --level 0 --levels set");
    apart(&mut ann, &format!("drop set; type Ann; key enter; {WIN}"));
    bo.play(&format!("{WIN}; key space; {WIN}"));
    ann.send_signal("CONT");
    let state = ann.play("key enter");
    assert_eq!(
        pick(&state, ["score", "ranking"]),
        json!([6120, [["Ann", 3060]]])
    );
    bo.play(&format!("key space; {WIN}"));
    assert_eq!(ranking_file(&ann), "Ann 3060\nBo 9180\n");
}

#[test]
#[cfg(unix)]
fn two_games_of_connect_four_both_count_even_if_they_end_alike() {
    let win_twice = |player: &mut Player| {
        bonus::win(player);
        player.play("type no");
        bonus::win(player)
    };
    let mut first = open("connect4 --puzzle 1");
    first.play("blur");
    let ours = apart_doing(&mut first, win_twice);
    let theirs = win_twice(&mut beside(&first, "connect4 --puzzle 2"));
    assert_eq!(ours["board"], theirs["board"]);
    first.send_signal("CONT");
    let state = first.reopen(&["connect4", "--data-dir", "."]).state();
    assert_eq!(
        [&state["solved"], &state["tally"]["easy"][0]],
        [&json!([1, 2]), &json!(2)]
    );
}

#[test]
#[cfg(unix)]
fn a_game_of_connect_four_that_both_copies_take_to_one_end_counts_once() {
    let mut first = open("connect4 --opponent easy");
    while first.play("key ?; wait 60")["message"] != "Hint: wins in 1" {
        bonus::follow_the_hint(&mut first);
        assert!(first.play(bonus::REPLY)["winner"].is_null());
    }
    first.play("blur");
    let ours = apart_doing(&mut first, bonus::win);
    let theirs = bonus::win(&mut beside(&first, "connect4"));
    assert_eq!(ours["board"], theirs["board"]);
    first.send_signal("CONT");
    let state = first.reopen(&["connect4", "--data-dir", "."]).state();
    assert_eq!(state["tally"]["easy"], json!([1, 0, 0]));
}

#[test]
#[cfg(unix)]
fn a_finished_game_of_connect_four_does_not_push_out_another_that_is_under_way() {
    let mut first = open("connect4 --puzzle 1");
    first.play("blur");
    let ours = apart(&mut first, &format!("key n; {A_MOVE}"));
    let mut second = beside(&first, "connect4");
    second.play("type no");
    assert!(bonus::win(&mut second)["winner"].is_string());
    second.finish();
    first.send_signal("CONT");
    let state = first.reopen(&["connect4", "--data-dir", "."]).state();
    assert_eq!(
        [&state["board"], &state["tally"]["easy"][0]],
        [&ours["board"], &json!(1)]
    );
}

#[test]
fn copies_that_finish_games_at_once_lose_no_line_of_a_ranking_that_they_share() {
    let owner = open("connect4");
    let [folder, set, ranking] =
        ["", "set", "ranking.txt"].map(|name| owner.path(name).display().to_string());
    std::thread::scope(|scope| {
        for (name, places) in [
            ("Ann", &["--data-dir", &folder][..]),
            ("Bo", &["--data-dir", ".", "--ranking", &ranking]),
            ("Cy", &["--ranking", &ranking]),
        ] {
            let game = ["bricks", "--name", name, "--levels", &set, "--level", "2"];
            let mut copy = Player::new(&[&game[..], places].concat());
            scope.spawn(move || copy.play(&crate::ANOTHER_GAME.repeat(30)));
        }
    });
    let lines = ranking_file(&owner);
    assert_eq!(
        ["Ann 3060\n", "Bo 3060\n", "Cy 3060\n"].map(|line| lines.matches(line).count()),
        [30; 3]
    );
}

#[test]
fn a_sets_top_ten_gains_another_copys_game() {
    let mut ann = open("bricks --levels set");
    beside(&ann, "bricks --name Bo --level 2 --levels set").play(WIN);
    assert_eq!(
        ann.play(r#"click "Ranking"; key left"#)["top_ten"],
        json!([["Bo", 3060]])
    );
}

#[test]
fn a_recording_holds_what_was_taken_up() {
    let mut player = open("2048 --record log");
    player.play("key left; blur");
    beside(&player, "2048").play(&format!("{ROUND}; {ROUND}"));
    beside(&player, "bricks --name Bo --level 0 --levels set").play(WIN);
    let state = player.play(&format!(
        "key up; {NEXT_GAME}; key enter; wait 30; key space; {WIN}"
    ));
    assert_eq!(state["score"], 6120);
    player.finish();
    let recording = fs::read_to_string(player.path("log")).unwrap();
    assert_eq!(Player::new(&[]).play(&recording), state);
}

#[test]
#[cfg(unix)]
fn an_overtaken_brick_game_reaches_its_modes_top_ten_as_it_does_the_ranking() {
    let mut ann = open("bricks --name Ann --level 0 --seed 1");
    let mut bo = beside(&ann, "bricks --name Bo --level 0 --seed 1");
    let behind = apart(&mut ann, "key space; wait 90; key p")["score"].clone();
    let ahead = bo.play("key space; wait 400; key space; wait 200; blur")["score"].clone();
    assert!(Some(0) < behind.as_u64() && behind.as_u64() < ahead.as_u64());
    ann.send_signal("CONT");
    ann.play("key tab; blur");
    let mut later = ann.reopen(&["bricks", "--data-dir", "."]);
    let state = later.play(r#"click "Ranking"; key right"#);
    assert_eq!(
        pick(&state, ["ranking", "top_ten_of", "top_ten"]),
        json!([[["Ann", behind]], "classic", [["Ann", behind, "medium"]]])
    );
}
