//! How a game of 2048 ends, and what is remembered of it.

use crate::{pick, seat::Seat, support::Player};
use serde_json::{Value, json};
use tricade::{Device, Screen};

const STORED: [&str; 3] = ["2048", "--data-dir", "."];
const SMALL: [&str; 5] = ["2048", "--data-dir", ".", "-s", "2"];

/// With the moves in this `order`, over and over.
pub fn finish(player: &mut Player, order: &str) -> Value {
    while player.play(&format!("type {order}"))["over"] == false {}
    player.play("wait 60")
}

fn highest(state: &Value) -> Value {
    let cells = state["grid"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|row| row.as_array().unwrap());
    cells.max_by_key(|cell| cell.as_u64()).unwrap().clone()
}

#[test]
fn each_size_keeps_its_ten_best_with_their_highest_tiles() {
    let (mut player, mut games) = (Player::new(&SMALL), Vec::new());
    for _ in 0..12 {
        let moves_before = player.printed.len();
        let state = finish(&mut player, "hjlk");
        let ahead = games
            .iter()
            .filter(|game: &&Value| game[0].as_u64() >= state["score"].as_u64())
            .count();
        games.insert(ahead, json!([state["score"], highest(&state)]));
        assert_eq!(state["place"], json!((ahead < 10).then_some(ahead + 1)));
        assert_eq!(state["moves"], player.printed.len() - moves_before);
        player.play("key r");
    }
    let mut player = player.reopen(&STORED);
    assert_eq!(player.state()["top_ten"], json!(games[..10]));
    assert_eq!(
        player.play("key esc; key down; key down; key right")["top_ten"],
        json!([])
    );
}

#[test]
fn a_game_that_ends_again_after_an_undo_and_a_restart_has_one_place() {
    let mut player = Player::new(&SMALL);
    let first = finish(&mut player, "hjlk");
    assert_eq!(
        player.play("type uuu")["moves"],
        first["moves"].as_u64().unwrap() - 3
    );
    let mut player = player.reopen(&STORED);
    let second = finish(&mut player, "lkhj");
    let best = first["score"].as_u64().max(second["score"].as_u64());
    assert_eq!(second["top_ten"].as_array().unwrap().len(), 1);
    assert_eq!(second["top_ten"][0][0].as_u64(), best);
}

#[test]
fn a_game_that_the_computer_played_in_has_no_place() {
    let mut player = Player::new(&SMALL);
    let state = player.play("key a; wait 400");
    assert_eq!(
        pick(&state, ["over", "place", "top_ten"]),
        json!([true, null, []])
    );
    assert!(player.shows("No best score"));
}

#[test]
fn the_cards_buttons_can_be_clicked() {
    for screen in [
        Screen::Wide,
        Screen::sized::<128, 64>(),
        Screen::sized::<480, 320>(),
    ] {
        let mut seat = Seat::new(screen, Device::Desktop, "game 2048; size 2");
        let end = seat.play(&format!("type {}; wait 60", "hjlk".repeat(20)));
        for word in ["Moves", "Place", "1st", "Game Over"] {
            assert!(seat.find(word).is_some(), "{word}");
        }
        assert_eq!(
            seat.tap("Undo")["moves"],
            end["moves"].as_u64().unwrap() - 1
        );
        seat.play("type hjlkhjlkhjlkhjlk; wait 60");
        assert_eq!(
            pick(&seat.tap("New game"), ["over", "score"]),
            json!([false, 0])
        );
    }
}

#[test]
fn the_page_shows_each_size_and_esc_goes_back_to_the_game() {
    let mut player = Player::new(&SMALL);
    let score = finish(&mut player, "hjlk")["score"].to_string();
    assert_eq!(player.play("key t")["page"], "top-ten");
    assert!(player.shows("2x2") && player.shows(&score));
    player.play("key left");
    assert!(player.shows("10x10") && player.shows("No finished games yet"));
    assert_eq!(
        pick(&player.play("key esc"), ["page", "menu"]),
        json!(["play", false])
    );
}

#[test]
fn the_goal_is_one_that_the_grid_can_reach() {
    for (size, goal) in [("2", 16), ("3", 512), ("4", 2048), ("10", 2048)] {
        assert_eq!(Player::new(&["2048", "-s", size]).state()["goal"], goal);
    }
    for (board, goal) in [
        ("2 0 16 0 0 0", 32),
        ("2 0 32 16 8 4", 32),
        ("3 0 1024 0 0 0 0 0 0 0 0", 1024),
    ] {
        assert_eq!(
            Player::with_files(&["2048", "-i", "in"], &[("in", board.as_bytes())]).state()["goal"],
            goal
        );
    }
}

#[test]
fn an_older_save_gets_its_count_of_moves_from_its_tiles_and_its_score() {
    let save = include_bytes!("../fixtures/version-3-2048-2.save");
    let mut player = Player::with_files(&STORED, &[("games.save", save)]);
    assert_eq!(player.state()["moves"], 100);
}

#[test]
fn a_board_with_no_tile_at_all_has_an_end_card() {
    let board = b"2\n8\n0 0\n0 0\n";
    let mut player = Player::with_files(&["2048", "-i", "empty"], &[("empty", board)]);
    assert_eq!(player.play("wait 120; shot card.png")["over"], true);
}
