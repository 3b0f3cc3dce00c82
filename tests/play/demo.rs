//! The demo, and the settings.

use crate::{pick, support::Player};
use serde_json::json;
use std::fs;
use tricade::{Arcade, Button, Control, Device, Effect, Input, Screen};

const STORED: [&str; 2] = ["--data-dir", "."];

#[test]
fn the_demo_plays_each_game_in_turn_and_records_nothing() {
    let mut player = Player::new(&STORED);
    player.play("key down; key enter; type hjkl; key esc; key up; key enter");
    let mut player = player.reopen(&STORED);
    let saved = fs::read(player.path("games.save")).unwrap();

    let mut shown = vec![player.play("key d")["demo"].clone()];
    let mut pictures = vec![player.picture()];
    while shown.len() < 4 {
        shown.push(player.play("wait 150")["demo"].clone());
        pictures.push(player.picture());
        shown.dedup();
    }
    assert_eq!(json!(shown), json!(["2048", "bricks", "connect4", "2048"]));
    let count = pictures.len();
    pictures.dedup();
    assert!(pictures.len() + 2 >= count, "it must be playing");

    assert_eq!((player.finish().as_str(), player.printed.len()), ("", 0));
    assert!(fs::read(player.path("games.save")).unwrap() == saved);
    assert!(!player.path("ranking.txt").exists());
}

#[test]
fn any_input_ends_the_demo_and_does_nothing_else() {
    let launcher = Player::new(&[]).picture();
    for input in [
        "key enter",
        "key esc",
        "key x",
        "hold pad down",
        "pad b",
        "click 160 130",
        "move 160 200",
    ] {
        let mut player = Player::new(&[]);
        assert!(player.play("pad b; wait 30; move 3 3")["demo"].is_string());
        player.play(&format!("{input}; wait 60"));
        assert!(player.picture() == launcher, "{input}");
    }
}

#[test]
fn settings_are_stored_and_flags_hold_for_one_run() {
    let fields = ["sound", "reduced_motion", "full_screen"];
    let mut player = Player::new(&[&STORED[..], &["--mute", "--fullscreen"]].concat());
    assert_eq!(
        pick(&player.play("key esc; key up; key up; key enter"), fields),
        json!([false, true, true])
    );
    let mut player = player.reopen(&STORED);
    assert_eq!(pick(&player.state(), fields), json!([true, true, false]));
    player.play("key enter; key f11; pad menu; pad up; pad up; pad up; pad a; pad right");
    assert_eq!(
        pick(&player.reopen(&STORED).state(), fields),
        json!([false, true, true])
    );
}

#[test]
fn with_reduced_motion_a_move_is_shown_at_its_end_at_once() {
    for (calm, same) in [
        ("", false),
        ("key esc; key up; key up; key enter; key esc; ", true),
    ] {
        let slide = "key enter; key !; pad right; pad right; pad a; pad left; pad left; pad a";
        for moves in ["key down; key enter; key left", slide] {
            let mut player = Player::new(&[]);
            player.play(&format!("{calm}{moves}"));
            let first = player.picture();
            player.play("wait 60");
            assert_eq!(player.picture() == first, same, "{moves}");
        }
    }
}

#[test]
fn turning_the_sound_off_silences_everything() {
    let mut arcade = Arcade::new(Screen::Wide, Device::Board, 1);
    let mut sounds = |buttons: &[Button]| {
        let heard = buttons.iter().filter(|&&button| {
            arcade.input(Input::Press(Control::Pad(button)));
            matches!(arcade.take_effect(), Some(Effect::Play(_)))
        });
        heard.count()
    };
    assert_eq!(sounds(&[Button::Down, Button::Up, Button::Menu]), 2);
    assert_eq!(sounds(&[Button::A, Button::B, Button::Down, Button::A]), 0);
}
