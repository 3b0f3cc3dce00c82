//! Fair records: a game that is given up has its place, and a result that had a hint is marked.

use crate::{
    bonus::{REPLY, follow_the_hint, win},
    connect4::click,
    level_set, pick,
    support::Player,
    top_tens::finish,
};
use serde_json::json;
use std::fs;

const STORED: [&str; 3] = ["2048", "--data-dir", "."];

#[test]
fn a_game_of_2048_that_is_given_up_takes_its_place() {
    let script = include_str!("../fixtures/cases/2048-abandoned.script").replace("state\n", "");
    assert_eq!(Player::new(&[]).play(&script)["top_ten"][0][0], 444);
    assert_eq!(
        Player::new(&[]).play(&format!("edition 2; {script}"))["top_ten"],
        json!([])
    );
}

#[test]
fn so_does_one_that_a_flag_replaces_but_only_at_the_first_move() {
    let mut player = Player::new(&STORED);
    let score = player.play("type hjlkhjlkhjlk")["score"].clone();
    let mut player = player.reopen(&[&STORED[..], &["-s", "4"]].concat());
    assert_eq!(player.state()["top_ten"], json!([]));
    player.play("type hjl");
    let ten = player.reopen(&STORED).state()["top_ten"].clone();
    assert_eq!((&ten[0][0], ten.as_array().unwrap().len()), (&score, 1));
}

#[test]
fn a_hint_marks_a_game_of_2048_through_an_undo_and_a_restart() {
    let mut player = Player::new(&[&STORED[..], &["-s", "3"]].concat());
    assert_eq!(finish(&mut player, "hjlk")["helped"], json!([]));
    player.play("key r; type hjl; key ?; wait 30; key u");
    let mut player = player.reopen(&STORED);
    let place = finish(&mut player, "hjlk")["place"].clone();
    let mut player = player.reopen(&STORED);
    assert_eq!(player.play("key t")["helped"], json!([place]));
    assert!(player.shows("Hint"));
}

#[test]
fn a_puzzle_is_helped_until_it_is_solved_without_a_hint() {
    let arguments = ["connect4", "--data-dir", "."];
    let mut player = Player::new(&[&arguments[..], &["--puzzle", "1"]].concat());
    let hint = player.play("key ?; wait 12; key r; key ?; wait 12")["hint"].clone();
    let solution = [0, 1].map(|index| hint[index].as_u64().unwrap() as usize);
    let mut player = player.reopen(&arguments);
    player.play("key r");
    click(&mut player, &solution);
    let fields = ["solved", "helped_puzzles"];
    assert_eq!(pick(&player.play(REPLY), fields), json!([[1], [1]]));
    player.play("key r");
    click(&mut player, &solution);
    assert_eq!(pick(&player.play(REPLY), fields), json!([[1], []]));
    player.play("key r");
    follow_the_hint(&mut player);
    assert_eq!(
        pick(&player.reopen(&arguments).state(), fields),
        json!([[1], []])
    );
}

#[test]
fn a_win_is_helped_until_that_opponent_is_beaten_without_a_hint() {
    let mut player = Player::new(&["connect4", "--opponent", "easy", "--data-dir", "."]);
    assert_eq!(win(&mut player)["helped_wins"], json!(["easy"]));
    assert!(player.shows("easy (helped)"));
    let mut player = player.reopen(&["connect4", "--opponent", "easy", "--data-dir", "."]);
    assert_eq!(player.state()["helped_wins"], json!(["easy"]));
    for turn in 0.. {
        assert!(turn < 100);
        let state = player.play(REPLY);
        match state["winner"].is_string() || state["draw"] == true {
            true if state["tally"]["easy"][0] == 2 => {
                return assert_eq!(state["helped_wins"], json!([]));
            }
            true => player.play("key r"),
            false => click(&mut player, &crate::seat::connect4_move(&state, turn)),
        };
    }
}

#[test]
fn the_fixture_with_hints_a_waiting_game_and_a_chosen_set_opens_whole() {
    let save = include_bytes!("../fixtures/version-3-hints.save");
    let set = level_set(&["dddddddddddddd"]);
    let open = |game| {
        let player = Player::with_files(&[], &[("games.save", save)]);
        fs::create_dir(player.path("levels")).unwrap();
        fs::write(player.path("levels/Mine"), &set).unwrap();
        player.reopen(&[game, "--data-dir", "."])
    };
    let mut player = open("connect4");
    assert_eq!(
        pick(
            &player.state(),
            ["puzzle_number", "board", "helped_puzzles"]
        ),
        json!([50, "GBGBGGBGGBBGBBGBBG", [1]])
    );
    assert_eq!(
        pick(&player.play("key n"), ["board", "opponent"]),
        json!(["GBGBBGBGBGBBGGBG", "normal"])
    );
    assert_eq!(
        pick(&open("2048").state(), ["score", "top_ten", "helped"]),
        json!([8, [[52, 16]], [1]])
    );
    assert_eq!(
        pick(&open("bricks").play("key enter"), ["mode", "score", "name"]),
        json!(["endless", 50, ""])
    );
    let mut player = open("bricks");
    player.play(r#"click "Start""#);
    assert!(player.shows("Mine"));
}
