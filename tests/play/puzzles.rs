//! Connect Four's numbered puzzles.

use crate::{
    bonus::{REPLY, follow_the_hint, win},
    connect4::click,
    pick,
    seat::Seat,
    support::{Player, run},
};
use serde_json::json;
use tricade::{Device, Screen};

const STORED: [&str; 3] = ["connect4", "--data-dir", "."];

#[test]
fn hints_solve_each_puzzle_in_the_moves_that_it_promised() {
    // Auditing sixty games would take minutes, so this one draws nothing.
    let mut arcade = tricade::Arcade::new(Screen::Wide, Device::Desktop, 1);
    let mut setup = tricade::Setup::default();
    let state = |arcade: &tricade::Arcade| serde_json::to_value(arcade.state()).unwrap();
    let settle = |arcade: &mut tricade::Arcade, input| {
        arcade.input(input);
        (0..100).for_each(|_| arcade.tick());
    };
    for number in 1..=60 {
        use tricade::{Control, Input, Key, embedded_graphics::geometry::Point};
        setup.puzzle = Some(number);
        arcade.open(tricade::GameId::Connect4, &setup).unwrap();
        let promise = state(&arcade)["message"]
            .as_str()
            .unwrap()
            .replace("Puzzle: win in ", "");
        for _ in 0..promise.parse().unwrap() {
            assert!(state(&arcade)["winner"].is_null());
            settle(&mut arcade, Input::Press(Control::Key(Key::Char('?'))));
            let hinted = state(&arcade);
            let end = &hinted["centers"][hinted["hint"][1].as_u64().unwrap() as usize];
            let [x, y] = [0, 1].map(|axis| end[axis].as_i64().unwrap() as i32);
            arcade.input(Input::PointerMove(Point::new(x, y)));
            settle(&mut arcade, Input::PointerPress);
            arcade.input(Input::PointerRelease);
        }
        assert_eq!(state(&arcade)["message"], "Puzzle solved!");
        assert_eq!(state(&arcade)["solved"], json!(Vec::from_iter(1..=number)));
    }
}

#[test]
fn z_goes_to_the_next_unsolved_and_what_is_solved_is_kept() {
    let mut player = Player::new(&STORED);
    assert_eq!(player.play("type !zz")["puzzle_number"], 2);
    win(&mut player);
    assert!(player.shows("Solved!"));
    assert_eq!(player.play("key enter")["puzzle_number"], 3);
    let mut player = player.reopen(&STORED);
    assert_eq!(
        pick(&player.state(), ["puzzle_number", "solved"]),
        json!([3, [2]])
    );
    assert_eq!(
        player.play("key l; key left; key left; key enter")["puzzle_number"],
        1
    );
    assert_eq!(
        pick(&player.play("key z"), ["puzzle_number", "tally"]),
        json!([3, {"easy": [0, 0, 0], "normal": [0, 0, 0], "perfect": [0, 0, 0]}])
    );
}

#[test]
fn a_wrong_move_says_that_the_win_has_gone_and_each_device_can_retry() {
    for retry in ["key r", "key enter", "pad a", r#"click "Retry""#, "key u"] {
        let mut player = Player::new(&["connect4", "--puzzle", "9"]);
        let start = player.state();
        click(&mut player, &[2, 0]);
        player.play("wait 25");
        assert!(player.shows("The win is gone") && player.shows("Retry"));
        let fields = ["board", "player", "message", "puzzle_number"];
        assert_eq!(
            pick(&player.play(retry), fields),
            pick(&start, fields),
            "{retry}"
        );
        follow_the_hint(&mut player);
        player.play(REPLY);
        assert!(!player.shows("The win is gone"));
    }
}

#[test]
fn no_way_out_of_a_puzzle_has_changed_the_size_or_the_opponent() {
    for (way, size, opponent) in [
        ("key n", 12, "easy"),
        ("pad b", 12, "easy"),
        ("key up", 14, "easy"),
        ("key o", 12, "normal"),
        ("key !", 12, "none"),
    ] {
        let mut player = Player::new(
            &[
                &STORED[..],
                &["--size", "12", "--opponent", "easy", "--puzzle", "60"],
            ]
            .concat(),
        );
        assert_eq!(player.play("type pc")["board"].as_str().unwrap().len(), 20);
        let mut player = player.reopen(&STORED);
        assert_eq!(
            pick(&player.state(), ["size", "opponent", "puzzle_number"]),
            json!([12, "easy", 60])
        );
        let state = player.play(way);
        assert_eq!(
            pick(&state, ["puzzle", "opponent"]),
            json!([false, opponent]),
            "{way}"
        );
        assert_eq!(state["board"].as_str().unwrap().len(), size, "{way}");
    }
}

#[test]
fn a_game_and_a_puzzle_each_wait_while_the_other_is_played() {
    let mut player = Player::new(&STORED);
    let fields = ["board", "bonus", "puzzle_number"];
    let game = pick(&click(&mut player, &[2, 0]), fields);
    let mut player = player.reopen(&[&STORED[..], &["--puzzle", "40"]].concat());
    follow_the_hint(&mut player);
    let puzzle = pick(&player.play(REPLY), fields);
    let mut player = player.reopen(&STORED);
    assert_eq!(pick(&player.state(), fields), puzzle);
    assert_eq!(pick(&player.click("Play a game"), fields), game);
    click(&mut player, &[3, 0]);
    let game = pick(&player.state(), fields);

    let mut player = player.reopen(&STORED[1..]);
    assert_eq!(pick(&player.click("Puzzles"), fields), puzzle);
    assert_eq!(pick(&player.play("key n"), fields), game);
}

#[test]
fn the_page_opens_any_puzzle_by_pointer_finger_key_and_pad() {
    for device in [Device::Desktop, Device::Touch] {
        let mut seat = Seat::new(Screen::Square, device, "game connect4; opponent easy");
        assert_eq!(seat.tap("Puzzles")["page"], "puzzles");
        assert_eq!(
            pick(&seat.tap("47"), ["page", "puzzle_number"]),
            json!(["play", 47])
        );
    }
    for commands in [
        "key l; key up; key left; key enter",
        "pad down; pad up; pad left; pad a",
    ] {
        assert_eq!(
            Player::new(&["connect4", "--opponent", "easy"]).play(commands)["puzzle_number"],
            50
        );
    }
}

#[test]
fn a_puzzle_or_an_opponent_that_does_not_exist_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    for (flag, value, cause) in [
        ("--puzzle", "0", "from 1 to 60, not 0"),
        ("--puzzle", "61", "from 1 to 60, not 61"),
        ("--opponent", "hard", "easy, normal or perfect"),
    ] {
        let ran = run(
            folder.path(),
            &["connect4", flag, value, "--script", "-"],
            "",
        );
        assert!(ran.code == Some(2) && ran.err.contains(cause), "{ran:?}");
    }
}
