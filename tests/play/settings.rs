//! The volume, W, A, S and D, and what the launcher remembers.

use crate::{pick, support::Player};
use serde_json::json;
use tricade::{Arcade, Button, Control, Device, Effect, Input, Screen};

const STORED: [&str; 2] = ["--data-dir", "."];
/// From the launcher, and back to it.
const TURN_WASD_ON: &str = "key esc; key up; key enter; key esc";

#[test]
fn each_step_of_the_volume_is_quieter_and_none_is_silent() {
    let mut arcade = Arcade::new(Screen::Wide, Device::Board, 1);
    let mut press = |button| {
        arcade.input(Input::Press(Control::Pad(button)));
        arcade.input(Input::Release(Control::Pad(button)));
        match arcade.take_effect() {
            Some(Effect::Play(sound)) => sound.notes().next().map(|note| note.strength),
            _ => None,
        }
    };
    press(Button::Menu);
    press(Button::Down);
    let heard = [Button::Down]
        .into_iter()
        .chain([Button::Left; 5])
        .flat_map(press);
    assert_eq!(Vec::from_iter(heard), [96, 57, 33, 18, 9, 9]);
}

#[test]
fn the_volume_and_wasd_are_kept() {
    let mut player = Player::new(&STORED);
    assert_eq!(pick(&player.state(), ["volume", "wasd"]), json!([5, false]));
    player.play("key esc; key up; key enter; type sssaa");
    assert_eq!(
        pick(&player.reopen(&STORED).state(), ["volume", "wasd"]),
        json!([3, true])
    );
}

#[test]
fn wasd_are_directions_in_every_game_but_letters_in_a_name() {
    let play = |commands: &str| Player::new(&[]).play(&format!("{TURN_WASD_ON}; {commands}"));
    assert_eq!(play("key enter; type wda")["size"], 12);
    let [by_letters, by_arrows] = ["type aSdw", "key left; key down; key right; key up"]
        .map(|moves| play(&format!("key s; key enter; {moves}")));
    assert_eq!(by_letters, by_arrows);

    let form = "key w; key enter; key enter; type wads; key enter";
    let [by_letter, by_arrow] = ["a", "left"].map(|key| {
        play(&format!(
            "{form}; hold key {key}; wait 9; release key {key}; wait 9"
        ))
    });
    assert_eq!(by_letter["name"], "wads");
    assert_eq!(by_letter, by_arrow);
    assert_ne!(by_letter["paddle"], play(form)["paddle"]);
    assert_eq!(play("key d")["demo"], "connect4");
}

#[test]
fn with_wasd_saving_and_autoplay_are_in_the_pause_menu_alone() {
    let mut player = Player::new(&[]);
    player.play(&format!("{TURN_WASD_ON}; key s; key enter; key s"));
    assert!(!player.shows("Save") && !player.shows("Auto") && !player.path("2048.board").exists());
    player.play("key esc; type wwww; key enter");
    assert!(player.shows("Board saved") && player.path("2048.board").exists());
    assert_eq!(
        player.play("key esc; type ssss; key enter; key y")["autoplay"],
        true
    );
}

#[test]
fn the_key_that_turns_wasd_off_does_not_stay_held() {
    let mut player = Player::new(&[]);
    player.play("key esc; key up; key enter; hold key d; release key d; key esc");
    assert_eq!(player.play("wait 40; key enter")["screen"], "connect4");
}

#[test]
fn the_launcher_opens_on_the_last_game_and_its_card_says_what_is_there() {
    let mut player = Player::new(&STORED);
    assert!(!player.shows("Game waiting"));
    let best = player.play("key down; key enter; type hjlkhjlk")["best"].clone();
    let mut player = player.reopen(&STORED);
    assert!(player.shows("Game waiting") && player.shows(&format!("Best {best}")));
    assert_eq!(player.play("key enter")["screen"], "2048");
    assert_eq!(
        player.reopen(&STORED).play("edition 1; key enter")["screen"],
        "connect4"
    );
}

#[test]
fn a_notice_leaves_every_title_in_view() {
    for screen in ["320x240", "240x240", "160x128", "128x64"] {
        for (way, rows) in [
            ("", 10),
            ("key enter", 7),
            ("key up; key enter", 10),
            ("key esc", 10),
            ("key down; key enter", 10),
        ] {
            let mut player = Player::new(&["--screen", screen]);
            player.play(way);
            let before = player.picture();
            player.play(r#"reply {"cannot-save":"No space left on device"}"#);
            let (after, top) = (player.picture(), before.width * rows);
            assert!(
                after != before && after.pixels[..top] == before.pixels[..top],
                "{screen} {way}"
            );
        }
    }
}

#[test]
fn the_fixture_with_top_tens_puzzles_and_a_tally_opens_whole() {
    let save = include_bytes!("../fixtures/version-3-top-tens.save");
    let mut player = Player::with_files(&STORED, &[("games.save", save)]);
    assert_eq!(
        pick(
            &player.play("key enter"),
            ["screen", "volume", "wasd", "top_ten", "moves"]
        ),
        json!(["2048", 3, true, [[44, 16]], 1])
    );
    let state = player.play("key esc; key up; key enter; key up; key enter");
    assert_eq!(
        pick(&state, ["puzzle_number", "size", "opponent", "solved"]),
        json!([2, 10, "easy", [1]])
    );
    assert_eq!(state["tally"]["easy"], json!([1, 0, 0]));
}
