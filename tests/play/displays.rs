//! Any size of screen, and one bit.

use crate::{
    pick,
    seat::{Seat, connect4_move, play_until},
    support::{BUTTONS, NAMED_SCREENS, Player, mangle::seeded, random_display, run},
};
use proptest::prelude::*;
use serde_json::{Value, json};
use tricade::{Arcade, Button, Control, Device, Input, Save, Screen};

const LEAVE: &str = "pad menu; pad up; pad a";
const OLED: [&str; 4] = ["--screen", "128x64", "--colors", "mono"];

#[test]
fn on_every_named_screen_a_pad_plays_each_game_from_the_launcher_to_its_end() {
    for screen in NAMED_SCREENS {
        let mut seat = Seat::new(screen, Device::Board, "seed 3");
        seat.play("pad a");
        let mut cursor = 0;
        play_until(
            &mut seat,
            40,
            |state| state["winner"].is_string(),
            |seat, turn| {
                for piece in connect4_move(&seat.state(), turn) {
                    seat.play(&("pad right; ".repeat((piece + 10 - cursor) % 10) + "pad a"));
                    cursor = piece;
                }
            },
        );

        // A 3x3 grid fills up soon.
        seat.play(&format!(
            "{LEAVE}; pad down; pad a; pad menu; pad down; pad down; pad left; pad b"
        ));
        play_until(
            &mut seat,
            200,
            |state| state["over"] == true,
            |seat, turn| {
                seat.play(["pad left", "pad up", "pad right", "pad down"][turn % 4]);
            },
        );

        seat.play(&format!(
            "{LEAVE}; pad down; pad a; pad a; pad a; pad a; pad menu; pad a"
        ));
        play_until(
            &mut seat,
            40,
            |state| state["status"] == "lost",
            |seat, _| {
                seat.play("pad a; hold pad left; wait 40; release pad left");
            },
        );
        let state = seat.play("pad a");
        assert_eq!([&state["page"], &state["ranking"][0][0]], ["ranking", "A"]);
    }
}

#[test]
fn every_page_of_help_can_be_read_on_every_screen_and_holds_what_the_screen_left_out() {
    let named = NAMED_SCREENS.into_iter().flat_map(|screen| {
        [
            Device::Desktop,
            Device::Board,
            Device::ThreeButtons,
            Device::Keyboard,
        ]
        .map(|device| (screen, device))
    });
    for (screen, device) in named.chain((0..12).map(random_display)) {
        for (game, last_words) in [
            ("connect4", "adjacent pieces of their color wins!"),
            ("2048", "unless you undo its moves."),
            ("bricks; name Bo; level 0", "how long each effect has left."),
        ] {
            let mut seat = Seat::new(screen, device, &format!("game {game}"));
            let mut read = seat.state()["text"].to_string();

            let first = seat.play("key esc; key up; key up; key enter")["text"].clone();
            let pages = (0..30).map(|_| seat.play("shot page.png; key right")["text"].clone());
            read.extend(
                pages
                    .take_while(|page| *page != first)
                    .map(|page| page.to_string()),
            );
            assert!(read.contains(last_words), "{screen:?} {game}");
            if game == "connect4" {
                let instruction = match device {
                    Device::Keyboard => "end piece moves that block to that end.",
                    _ => "end piece to move that block to that end.",
                };
                assert!(read.contains(instruction), "{screen:?}");
            }
        }
    }
}

#[test]
fn a_long_menu_and_the_ranking_scroll_to_their_last_lines() {
    let mut seat = Seat::new(NAMED_SCREENS[0], Device::Board, "game 2048");
    seat.play("pad menu");
    assert_eq!(seat.find("Leave"), None);
    seat.play("pad up");
    assert!(seat.find("Leave").is_some() && seat.find("Resume").is_none());

    let lines: String = (1..=10)
        .map(|place| format!("; ranking Player{place} {}", 990 - place))
        .collect();
    let mut player = Player::new(&OLED);
    player.play(&format!(
        "game bricks{lines}; key up; key up; key up; key enter"
    ));
    assert!(player.shows("Player1") && !player.shows("Player10"));
    player.play(&"key down; ".repeat(9));
    assert!(player.shows("Player10") && !player.shows("Player1"));
}

/// All of an arcade that is not in pixels. The save has each ball's exact place.
fn essence(arcade: &Arcade) -> (Value, Vec<u8>) {
    let mut state = serde_json::to_value(arcade.state()).unwrap();
    for field in ["text", "centers", "balls", "paddle"] {
        state.as_object_mut().unwrap().remove(field);
    }
    (
        state,
        arcade.try_save(&mut [0; Save::LARGEST]).unwrap().to_vec(),
    )
}

fn press(arcade: &mut Arcade, button: Button, ticks: u32) {
    arcade.input(Input::Press(Control::Pad(button)));
    (0..ticks).for_each(|_| arcade.tick());
    arcade.input(Input::Release(Control::Pad(button)));
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_same_pad_input_gives_the_same_game_and_its_save_opens_on_any_screen(
        seed: u64,
        game in 0..3_usize,
        presses in prop::collection::vec((0..20_usize, 1..20_u32), 60..120),
    ) {
        let screens = [Screen::Wide, NAMED_SCREENS[0], random_display(seed).0];
        let mut arcades = screens.map(|screen| Arcade::new(screen, Device::Board, seed));
        let [up, down, _, _, a, _, menu] = BUTTONS;
        let opening = [vec![a], vec![down, a], vec![up, a, a, a, a, menu, a, a]][game].clone();
        // B and Menu are rare, so that most presses go to a game.
        let random = presses.iter().map(|&(index, ticks)| (BUTTONS[if index < 7 { index } else { index % 5 }], ticks));
        for (button, ticks) in opening.iter().map(|&button| (button, 1)).chain(random) {
            arcades.iter_mut().for_each(|arcade| press(arcade, button, ticks));
            let [wide, others @ ..] = arcades.each_ref().map(essence);
            // A small screen does not offer it.
            if wide.0["grid"].as_array().is_some_and(|rows| rows.len() > 5) {
                break;
            }
            for other in others {
                prop_assert_eq!(&other, &wide);
            }
        }

        let (_, saved) = essence(&arcades[0]);
        let [wide, others @ ..] = screens.map(|screen| {
            let mut arcade = Arcade::new(screen, Device::Board, seed);
            arcade.restore(&Save::parse(&saved).unwrap());
            essence(&arcade).1
        });
        prop_assert_eq!(others, [wide.clone(), wide]);
    }
}

#[test]
fn a_game_on_a_grid_that_the_screen_cannot_show_is_kept() {
    let on = |screen: &[&'static str]| [&["2048", "--data-dir", "."], screen].concat();
    let mut player = Player::new(&[&on(&[])[..], &["-s", "8"]].concat());
    let large = player.play("key left; key up")["grid"].clone();

    let mut player = player.reopen(&on(&OLED));
    assert!(player.shows("8x8 game is kept"));
    assert_eq!(player.state()["grid"].as_array().unwrap().len(), 4);
    let mut player = player.reopen(&on(&[]));
    assert_eq!(player.state()["grid"], large, "a look changes nothing");

    let mut player = player.reopen(&on(&OLED));
    let small = player.play("key left; key up")["grid"].clone();
    assert!(!player.shows("8x8 game is kept"));
    let largest = player.play("key esc; key down; key down; key right; key right; key right");
    assert_eq!(largest["grid"].as_array().unwrap().len(), 5);

    let mut player = player.reopen(&on(&[]));
    assert_eq!(
        player.play("key esc; key down; key down; key left")["grid"],
        small
    );
    assert_eq!(
        player.play("key right; key right; key right; key right")["grid"],
        large
    );
}

#[test]
fn what_a_screen_cannot_do_is_refused_with_its_limit() {
    let range = "from 128x64 to 480x480";
    let grid = "on this screen the size must be from 2 to 5, not 6";
    let touch = "touch needs a screen of 240x240 or more, not 160x128";
    for (arguments, script, code, words) in [
        ("--screen 127x64", "", 2, range),
        ("--screen 480x481", "", 2, range),
        ("--screen 99999999999x64", "", 2, range),
        ("--colors grey", "", 2, "full or mono"),
        ("--screen 160x128 --device touch", "", 2, touch),
        ("--screen 128x64 2048 -s 6", "", 2, grid),
        ("--seed 1", "screen 64x128", 1, range),
        ("--seed 1", "device touch\nscreen 160x128", 1, touch),
        (
            "--screen 128x64",
            &format!("game 2048\nboard 6 0{}", " 2".repeat(36)),
            1,
            grid,
        ),
    ] {
        let arguments: Vec<&str> = arguments.split(' ').chain(["--script", "-"]).collect();
        let ran = run(tempfile::tempdir().unwrap().path(), &arguments, script);
        assert!(
            ran.code == Some(code) && ran.err.contains(words),
            "{arguments:?}: {ran:?}"
        );
    }
}

#[test]
fn a_header_sets_the_display_in_any_order_a_flag_overrides_its_part_and_a_recording_keeps_it() {
    let picture = |arguments: &[&str], header: &str| {
        let mut player = Player::new(arguments);
        player.play(header);
        let picture = player.picture();
        let is_mono = picture.count(0) + picture.count(0xFFFFFF) == picture.pixels.len();
        (json!([picture.width, picture.height, is_mono]), player)
    };
    assert_eq!(
        picture(&[], "colors mono; screen 131x77").0,
        json!([131, 77, true])
    );
    assert_eq!(
        picture(&["--screen", "160x128"], "colors mono").0,
        json!([160, 128, true])
    );
    assert_eq!(
        picture(&["--colors", "full"], "screen 128x64; colors mono").0,
        json!([128, 64, false])
    );

    let flags = [
        "--screen",
        "250x333",
        "--colors",
        "mono",
        "--device",
        "board+touch",
        "--record",
        "r",
    ];
    let (_, mut recorded) = picture(&flags, "click 100 160");
    let state = recorded.state();
    recorded.finish();
    let (display, mut replay) = picture(&[], &std::fs::read_to_string(recorded.path("r")).unwrap());
    assert_eq!(display, json!([250, 333, true]));
    assert_eq!(
        pick(&replay.state(), ["screen", "text"]),
        pick(&state, ["screen", "text"])
    );
}

#[test]
fn the_mouse_and_the_state_are_in_the_screens_own_pixels() {
    for screen in NAMED_SCREENS {
        let mut seat = Seat::new(screen, Device::Desktop, "game bricks; name Bo; level 0");
        let x = i64::from(screen.size().width / 4);
        let state = seat.play(&format!("move {x} 9; wait 2"));
        assert!(
            (0..=1).contains(&(state["paddle"]["x"].as_i64().unwrap() - x)),
            "{state}"
        );
        assert!(state["paddle"]["y"].as_u64().unwrap() * 8 > u64::from(screen.size().height) * 7);
    }
}

#[test]
fn in_edition_2_whole_steps_comes_after_the_settings_of_release_1() {
    let mut player = Player::new(&["--data-dir", "."]);
    assert_eq!(
        player.play("edition 2; key esc; key down; key down; key down; key enter")["whole_steps"],
        true
    );
    // Where the first of the three lines has always been.
    assert_eq!(player.play("click 160 101")["sound"], false);
    assert_eq!(
        player.reopen(&["--data-dir", "."]).state()["whole_steps"],
        true
    );

    let old = Player::new(&[]).play("edition 1; key esc; key up; key enter");
    assert_eq!(
        pick(&old, ["full_screen", "whole_steps"]),
        json!([true, false])
    );
}
