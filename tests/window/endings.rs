//! The window goes without the game's leave.

use crate::{desktop::Desktop, support::Player, twins::recorded};
use serde_json::Value;

/// Makes a move, and does `end` while it is still being drawn and has not been saved.
fn assert_saved_after(end: impl Fn(&Desktop)) {
    let data = tempfile::tempdir().unwrap();
    let folder = data.path().to_str().unwrap();
    let mut window = Desktop::open(&[
        "2048",
        "--seed",
        "7",
        "--data-dir",
        folder,
        "--record",
        "game.script",
    ]);
    window.xdotool("key Left Up Right Down");
    recorded(&window, |state| state["score"] != 0);
    window.xdotool("key Left");
    end(&window);
    let errors = window.last_words();
    assert!(!errors.contains("panicked"), "{errors}");

    let played = recorded(&window, Value::is_object).state();
    let stored = Player::new(&["2048", "--data-dir", folder]).state();
    assert_eq!(stored["grid"], played["grid"]);
}

#[test]
fn the_game_is_saved_when_the_x_server_dies_mid_move() {
    for _ in 0..6 {
        assert_saved_after(Desktop::kill_the_server);
    }
}

#[test]
fn the_program_ends_when_its_window_is_destroyed() {
    assert_saved_after(|window| window.xdotool("windowclose WINDOW"));
}
