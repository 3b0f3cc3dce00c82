use crate::{FUSE, level_set, pick, support::Player};
use serde_json::{Value, json};

fn on_court() -> Player {
    Player::new(&["bricks", "--name", "Ann", "--level", "0"])
}

fn on_levels(bottom_rows: &[&str]) -> Player {
    let arguments = ["bricks", "--name", "Ann", "--level", "0", "--levels", "set"];
    Player::with_files(&arguments, &[("set", &level_set(bottom_rows))])
}

/// Serves, and keeps the paddle on the side that the ball is not.
fn lose_a_life(player: &mut Player) -> Value {
    let mut state = player.play("key space");
    while state["status"] == "playing" {
        let away = if state["balls"][0]["x"].as_i64() > Some(120) {
            0
        } else {
            240
        };
        state = player.play(&format!("move {away} 200; wait 10"));
    }
    state
}

#[test]
fn home_leads_to_each_page_in_order_and_back() {
    let mut player = Player::new(&["bricks"]);
    for (page, back) in [
        ("start", "key esc"),
        ("map", "key backspace"),
        ("endless", "pad b"),
        ("sets", "key backspace"),
        ("ranking", "pad b"),
        ("help", "key esc"),
    ] {
        assert_eq!(player.play("key enter")["page"], page);
        assert_eq!(player.play(&format!("{back}; key down"))["page"], "home");
    }
    assert_eq!(player.play("key enter")["screen"], "launcher");
}

#[test]
fn every_letter_is_text_in_the_name_field() {
    let mut player = Player::new(&["bricks"]);
    let state = player.play("key enter; type q p!rsé hjkl#\"ab too long");
    assert_eq!(
        pick(&state, ["page", "name"]),
        json!(["start", "q p!rsé hjkl#\"ab"])
    );
    assert_eq!(
        player.play("hold key backspace; wait 100; release key backspace")["name"],
        ""
    );
}

#[test]
fn the_form_refuses_a_blank_name_and_a_wrong_level_and_says_why() {
    let mut player = Player::new(&["bricks"]);
    for (commands, why) in [
        ("key enter", "The name may not be empty"),
        ("type   ", "The name may not be only spaces"),
        ("type Bo; key tab; type 6", "The level must be 0 to 5"),
        ("type 12", "The level must be 0 to 5"),
        ("type x", "The level must be 0 to 5"),
        ("key backspace", "The level must be 0 to 5"),
    ] {
        assert_eq!(
            player.play(&format!("{commands}; key enter"))["page"],
            "start"
        );
        assert!(player.shows(why), "{commands}");
    }
    let state = player.play("type 4; key right; key right; key enter");
    assert_eq!(
        pick(&state, ["page", "name", "level", "status", "lives"]),
        json!(["play", "Bo", 5, "ready", 3])
    );
}

#[test]
fn a_page_is_found_as_it_was_left() {
    let mut player = Player::new(&["bricks"]);
    player.play("key enter; type Bo; key down; key right");
    let before = player.picture();
    player.play("key esc; key down; key enter; key esc; key up; key enter");
    assert!(player.picture() == before);
}

#[test]
fn a_name_alone_or_a_level_alone_opens_on_home() {
    assert_eq!(
        pick(
            &Player::new(&["bricks", "--name", "Bo"]).state(),
            ["page", "name"]
        ),
        json!(["home", "Bo"])
    );
    assert_eq!(
        Player::new(&["bricks", "--level", "3"]).play("key enter; type Bo; key enter")["level"],
        3
    );
}

#[test]
fn the_paddle_moves_while_a_key_is_held_and_space_does_not_stop_it() {
    let mut player = on_court();
    let mut x = |commands| player.play(commands)["paddle"]["x"].as_i64().unwrap();
    assert_eq!(
        [
            x("hold key left; wait 4"),
            x("key space; wait 3"),
            x("release key left; wait 9")
        ],
        [106, 86, 86]
    );
}

#[test]
fn p_and_losing_the_focus_pause_everything() {
    for (pause, resume) in [
        ("key p", "key p"),
        ("blur", "key space"),
        ("key esc", "key esc"),
        ("pad b", "pad a"),
    ] {
        let mut player = on_court();
        let watched = ["status", "balls", "paddle", "seconds_left"];
        let paused = pick(
            &player.play(&format!("key space; wait 9; {pause}")),
            watched,
        );
        assert_eq!(paused[0], "paused");
        assert_eq!(
            pick(&player.play("move 9 9; key left; wait 100"), watched),
            paused
        );
        assert_eq!(player.play(resume)["status"], "playing", "{pause}");
    }
}

#[test]
fn restarting_gives_back_the_bricks_and_the_score_but_not_the_lives() {
    let mut player = on_court();
    let fresh = player.state();
    assert_ne!(lose_a_life(&mut player)["bricks"], fresh["bricks"]);
    let state = player.play("key r; key y");
    assert_eq!(
        pick(&state, ["bricks", "seconds_left", "score", "status"]),
        pick(&fresh, ["bricks", "seconds_left", "score", "status"])
    );
    assert_eq!(state["lives"], 2);
}

#[test]
fn a_lost_game_is_recorded_once_and_leads_to_the_ranking() {
    let mut player = on_court();
    let lives = [(); 3].map(|()| lose_a_life(&mut player)["lives"].clone());
    assert_eq!(lives, [2, 1, 0]);
    let state = player.play("wait 30; key r; key p; wait 9");
    assert_eq!(state["status"], "lost");
    let once = json!([["Ann", state["score"]]]);
    assert_eq!(
        pick(&player.play("key space"), ["page", "ranking"]),
        json!(["ranking", once])
    );
    player.play("key esc");
    assert!(!player.shows("Continue"));
    assert_eq!(
        pick(&player.play("key enter; key enter"), ["status", "ranking"]),
        json!(["ready", once])
    );
}

#[test]
fn winning_leads_to_the_next_level_and_the_last_ends_the_game() {
    let mut player = on_levels(&[FUSE, FUSE]);
    let watched = ["status", "level", "score", "ranking"];
    assert_eq!(
        pick(&player.play("key space; wait 90"), watched),
        json!(["won", 0, 3060, []])
    );
    assert_eq!(
        pick(
            &player.play("key space; key space; wait 20; key r; key y"),
            watched
        ),
        json!(["ready", 1, 3060, []])
    );
    assert_eq!(
        pick(&player.play("key space; wait 90"), watched),
        json!(["won", 1, 6120, [["Ann", 6120]]])
    );
}

#[test]
fn leaving_keeps_the_game_and_starting_another_records_it() {
    let mut player = on_levels(&[FUSE, FUSE]);
    player.play("key space; wait 90; key space; key esc; key up; key enter; key enter");
    assert!(player.shows("Continue"));
    assert_eq!(
        pick(&player.play("key enter"), ["status", "level", "ranking"]),
        json!(["paused", 1, []])
    );
    let state =
        player.play("key esc; key up; key enter; key enter; key down; key enter; key enter; key y");
    assert_eq!(
        pick(&state, ["level", "score", "ranking"]),
        json!([0, 0, [["Ann", 3060]]])
    );
}

#[test]
fn a_game_without_a_score_is_not_recorded() {
    let state = on_court().play("key esc; key down; key down; key enter");
    assert_eq!(pick(&state, ["page", "ranking"]), json!(["ranking", []]));
}

#[test]
fn a_level_of_a_loaded_set_can_be_skipped_and_an_empty_one_is_left_out() {
    let mut player = on_levels(&["dEEEEEEEEEEEEE", "EEEEEEEEEEEEEE", FUSE]);
    assert_eq!(
        pick(
            &player.play("key esc; key down; key down; key enter"),
            ["level", "bricks"]
        ),
        json!([1, 14])
    );
    assert_eq!(
        player.finish(),
        "warning: set: line 42: skipped a level with nothing to break\n"
    );
}

#[test]
fn a_pad_alone_plays_from_the_launcher_to_the_ranking() {
    let mut player = Player::new(&["--device", "board", "--screen", "240x240"]);
    player.play("pad up; pad a; pad a; pad a; pad a; pad right; pad a; pad a; pad b; pad menu; pad right; pad a");
    assert_eq!(pick(&player.state(), ["name", "level"]), json!(["AB", 1]));
    while player.play("pad a; hold pad left; wait 100; release pad left")["page"] == "play" {}
    assert_eq!(player.state()["ranking"][0][0], "AB");
}

#[test]
fn a_pointer_alone_plays_from_the_launcher_to_the_ranking() {
    let mut player = Player::new(&[]);
    player.click("Bricks; Start; Username; A; Done");
    player.play("wait 30; click 250 122");
    player.click("Play");
    assert_eq!(pick(&player.state(), ["name", "level"]), json!(["A", 1]));
    while player.play("click 20 200; wait 100")["page"] == "play" {}
    assert_eq!(player.state()["ranking"][0][0], "A");
    assert_eq!(player.play("click 300 233")["page"], "home");
}
