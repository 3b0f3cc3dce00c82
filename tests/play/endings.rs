//! An ending is always seen, and a double click never falls through.

use crate::{
    FUSE,
    bonus::follow_the_hint,
    level_set, pick,
    seat::Seat,
    support::{NAMED_SCREENS, Player},
};
use embedded_graphics::geometry::Point;
use serde_json::json;
use tricade::{Device, Screen};

/// On the very tick on which the first of two levels is cleared.
fn just_cleared(edition: u8) -> Player {
    let arguments = ["bricks", "--name", "Ann", "--level", "0", "--levels", "set"];
    let mut player = Player::with_files(&arguments, &[("set", &level_set(&[FUSE; 2]))]);
    player.play(&format!("edition {edition}; key space"));
    assert!((0..60).any(|_| player.play("wait 1")["status"] == "won"));
    player
}

#[test]
fn a_card_takes_no_press_for_half_a_second() {
    for press in ["key space", "click 100 100", "pad a"] {
        for (edition, ticks, level) in [(3, 29, 0), (3, 30, 1), (2, 0, 1)] {
            let state = just_cleared(edition).play(&format!("wait {ticks}; {press}"));
            assert_eq!(state["level"], level, "{edition} {ticks} {press}");
        }
    }
}

#[test]
fn nor_while_presses_keep_coming_but_for_three_seconds_at_most() {
    for (pitch, taken_at) in [(19, 190), (12, 180), (20, 40)] {
        let mut player = just_cleared(3);
        let press = format!("key space; wait {}", pitch - 1);
        let presses = (0..30).position(|_| player.play(&press)["level"] == 1);
        assert_eq!(presses.unwrap() * pitch, taken_at, "{pitch}");
    }
}

#[test]
fn tapping_on_as_the_last_ball_goes_leaves_the_end_and_the_name_alone() {
    let script = include_str!("../fixtures/cases/bricks-mashed-ending.script");
    let state = Player::new(&[]).play(&script.replace("state\n", ""));
    assert_eq!(
        pick(&state, ["page", "status", "name"]),
        json!(["play", "lost", "Ann"])
    );
}

#[test]
fn a_new_2048_waits_until_its_end_card_has_been_seen() {
    let script =
        include_str!("../fixtures/cases/2048-ending-skipped.script").replace("state\n", "");
    let mut player = Player::new(&[]);
    assert_eq!(player.play(&script)["over"], true);
    let drag = "move 45 195; hold pointer; move 90 195; release pointer";
    assert_eq!(
        player.play(&format!("{drag}; wait 30; {drag}; key r"))["over"],
        true
    );
    assert_eq!(player.play("wait 30; pad a")["over"], false);
}

#[test]
fn a_solved_puzzle_is_seen_before_the_next() {
    let mut player = Player::new(&["connect4", "--puzzle", "1"]);
    follow_the_hint(&mut player);
    assert_eq!(player.play("key z; wait 30; key enter")["puzzle_number"], 1);
    assert_eq!(player.play("wait 30; key enter")["puzzle_number"], 2);
}

#[test]
fn the_second_half_of_a_double_click_does_nothing_on_the_next_screen() {
    let touch = NAMED_SCREENS
        .into_iter()
        .filter(|&it| Device::Touch.check(it).is_ok());
    let displays = touch
        .map(|screen| (screen, Device::Touch))
        .chain([(Screen::Wide, Device::Desktop)]);
    for (screen, device) in displays {
        for path in [
            "Bricks; Start; Back",
            "Endless; Play; Pause; Settings",
            "Puzzles; Puzzles; 9",
            "2048; Pause; Help",
        ] {
            let [mut once, mut twice] = [(); 2].map(|()| Seat::new(screen, device, ""));
            for text in path.split("; ") {
                let Point { x, y } = once.find(text).unwrap();
                let expected = once.play(&format!("click {x} {y}; wait 14; move {x} {y}; wait 46"));
                let state = twice.play(&format!(
                    "click {x} {y}; wait 14; click {x} {}; wait 45",
                    y + 2
                ));
                assert_eq!(state, expected, "{screen:?} {device:?}: {text}");
            }
        }
    }
}

#[test]
fn clicks_that_stay_on_one_screen_may_come_as_fast_as_they_like() {
    let mut seat = Seat::new(Screen::Wide, Device::Desktop, "");
    seat.tap("Settings");
    let Point { x, y } = seat.find("Sound").unwrap();
    let heard = [(); 3].map(|()| seat.play(&format!("click {x} {y}"))["sound"].clone());
    assert_eq!(heard, [false, true, false]);
}
