use crate::{pick, support::Player};
use serde_json::json;
use tricade::{Arcade, Control, Device, GameId, Input, Key, Screen, Setup, Wake};

#[test]
fn the_launcher_opens_each_game_by_key_pad_and_pointer() {
    for (index, game) in ["connect4", "2048", "bricks"].into_iter().enumerate() {
        let by_key = "key down; ".repeat(index) + "key enter";
        let by_pad = "pad down; ".repeat(index) + "pad a";
        for commands in [by_key, by_pad, format!("click 50 {}", 70 + 62 * index)] {
            assert_eq!(
                Player::new(&[]).play(&commands)["screen"],
                game,
                "{commands}"
            );
        }
    }
}

#[test]
fn every_game_has_the_same_pause_menu_round_its_own_options() {
    for (arguments, options) in [
        (
            &["connect4"][..],
            &["Size", "10", "Learn", "Bonus mode"][..],
        ),
        (
            &["2048"],
            &["Grid size", "4", "Hint", "Computer plays", "Top ten"],
        ),
        (
            &["bricks", "--name", "Bo", "--level", "0"],
            &["End game", "Bricks home"],
        ),
    ] {
        for open in ["key esc", "pad menu"] {
            let mut player = Player::new(arguments);
            let menu = [
                &["Paused", "Resume", "Restart"],
                options,
                &["Settings", "Help", "Leave"],
            ]
            .concat();
            assert_eq!(
                player.play(open)["text"].as_array().unwrap()[..menu.len()],
                menu
            );
            player.play("pad up; pad up; pad a");
            assert!(player.shows("Controls"));

            assert_eq!(player.play("pad b; pad down; pad a")["screen"], "launcher");
        }
    }
}

#[test]
fn a_pointer_alone_reaches_the_menu_and_the_launcher() {
    for game in ["connect4", "2048"] {
        let mut player = Player::new(&[game]);
        assert_eq!(player.click("Esc")["menu"], true);
        assert_eq!(player.click("Leave")["screen"], "launcher");
    }
}

#[test]
fn a_game_that_was_left_is_found_as_it_was() {
    let mut player = Player::new(&["2048"]);
    let before = player.play("key left; key up; key right");
    let after = player.play("key esc; key up; key enter; key enter");
    assert_eq!(
        pick(&after, ["screen", "grid", "menu"]),
        json!(["2048", before["grid"], false])
    );
}

#[test]
fn a_board_never_names_a_key() {
    let mut player = Player::new(&["--device", "board"]);
    let help =
        "pad menu; pad up; pad up; pad a; pad right; pad right; pad b; pad down; pad a; pad down";
    let top_ten = "pad menu; pad up; pad up; pad a; pad b";
    let longer_help = help
        .replace("up; pad a", "up; pad up; pad a")
        .replace("b; pad", "b; pad down; pad");
    let tour = format!(
        "wait 1; pad a; pad down; pad down; pad b; {help}; pad a; {top_ten}; {longer_help}; pad a; pad a; pad a; pad a; pad menu; pad a; {help}"
    );
    for command in tour.split("; ") {
        let text = player.play(command)["text"].to_string();
        for key in [
            "Esc", "Enter", "Tab", "Click", "click", "Arrows", "Space or", "mouse",
        ] {
            assert!(!text.contains(key), "{text}");
        }
    }
    assert!(player.shows("TRICADE"));
}

#[test]
fn every_game_comes_to_rest_and_lets_the_host_sleep() {
    for &game in GameId::ALL {
        let mut arcade = Arcade::new(Screen::Wide, Device::Desktop, 1);
        let mut setup = Setup::default();
        (setup.name, setup.level) = (Some("Bo"), Some(0));
        arcade.open(game, &setup).unwrap();
        assert_eq!(arcade.wake(), Wake::Never);
        for key in [Key::Left, Key::Up].map(Control::Key) {
            arcade.input(Input::Press(key));
            arcade.input(Input::Release(key));
        }
        (0..40).for_each(|_| arcade.tick());
        assert_eq!(arcade.wake(), Wake::Never, "{game:?}");
    }
}
