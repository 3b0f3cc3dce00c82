//! Playing with a finger, and nothing else.

use crate::{
    pick,
    seat::{Seat, connect4_move, play_until},
    support::NAMED_SCREENS,
};
use embedded_graphics::geometry::Point;
use serde_json::{Value, json};
use tricade::{Device, Screen};

const WAYS: [Point; 4] = [
    Point::new(-30, 0),
    Point::new(0, -30),
    Point::new(30, 0),
    Point::new(0, 30),
];
const MIDDLE: Point = Point::new(150, 130);

fn seat(header: &str) -> Seat {
    Seat::new(Screen::Square, Device::Touch, header)
}

fn leave(seat: &mut Seat) {
    seat.tap("Pause");
    seat.swipe(MIDDLE, Point::new(0, -80));
    assert_eq!(seat.tap("Leave")["screen"], "launcher");
}

fn tap_piece(seat: &mut Seat, index: usize) -> Value {
    let center = &seat.state()["centers"][index];
    seat.play(&format!("wait 30; click {} {}", center[0], center[1]))
}

#[test]
fn from_240x240_up_a_finger_plays_each_game_from_the_launcher_to_its_end() {
    let screens = NAMED_SCREENS
        .into_iter()
        .filter(|&screen| Device::Touch.check(screen).is_ok());
    assert_eq!(screens.clone().count(), 4);
    for screen in screens {
        let mut seat = Seat::new(screen, Device::Touch, "seed 3");
        seat.tap("Connect Four");
        play_until(
            &mut seat,
            40,
            |state| state["winner"].is_string(),
            |seat, turn| {
                for piece in connect4_move(&seat.state(), turn) {
                    tap_piece(seat, piece);
                }
            },
        );

        leave(&mut seat);
        seat.tap("2048");
        seat.tap("Pause");
        // The arrow is just to the left of the number. A 3x3 grid fills up soon.
        let size = seat.find("4").unwrap();
        seat.play(&format!("click {} {}", size.x - 20, size.y));
        assert_eq!(seat.tap("Back")["grid"].as_array().unwrap().len(), 3);
        play_until(
            &mut seat,
            200,
            |state| state["over"] == true,
            |seat, turn| {
                seat.swipe(MIDDLE, WAYS[turn % 4]);
            },
        );

        leave(&mut seat);
        for text in [
            "Bricks", "Start", "Username", "B", "abc", "o", "Done", "Play",
        ] {
            seat.tap(text);
        }
        play_until(
            &mut seat,
            40,
            |state| state["status"] == "lost",
            |seat, _| {
                seat.play("click 150 130");
                seat.swipe(MIDDLE, Point::new(-140, 0));
                seat.play("wait 40");
            },
        );
        assert_eq!(seat.play("click 150 130")["ranking"][0][0], "Bo");
        seat.tap("Back");
        assert_eq!(seat.tap("Back")["screen"], "launcher");
    }
}

#[test]
fn undo_hints_opponents_and_puzzles_have_buttons() {
    let mut seat = seat("seed 1; game connect4");
    let before = seat.tap("Bonus mode")["board"].clone();
    tap_piece(&mut seat, 4);
    assert_ne!(tap_piece(&mut seat, 0)["board"], before);
    assert_eq!(seat.tap("Undo")["board"], before);
    seat.tap("Hint");
    assert!(seat.play("wait 20")["hint"].is_array());
    assert_eq!(seat.tap("Opponent")["opponent"], "easy");
    assert_eq!(seat.tap("Puzzles; 1")["puzzle"], true);

    leave(&mut seat);
    let before = seat.tap("2048")["grid"].clone();
    let moved = WAYS
        .into_iter()
        .map(|way| seat.swipe(MIDDLE, way))
        .find(|state| state["grid"] != before);
    assert!(moved.is_some());
    assert_eq!(seat.tap("Undo")["grid"], before);
    seat.tap("Hint");
    assert!(seat.play("wait 40")["hint"].is_string());
    assert_eq!(seat.tap("Auto")["autoplay"], true);
    let stopped = seat.tap("Stop the computer");
    assert_eq!(pick(&stopped, ["autoplay", "menu"]), json!([false, false]));
}

#[test]
fn a_drag_anywhere_moves_the_paddle_by_as_much_and_only_a_tap_serves() {
    let mut seat = seat("game bricks; name Bo; level 0");
    let paddle = |state: Value| json!([state["paddle"]["x"], state["status"]]);
    assert_eq!(
        paddle(seat.swipe(Point::new(20, 60), Point::new(30, 9))),
        json!([150, "ready"])
    );
    assert_eq!(
        paddle(seat.play("move 9 200; wait 3")),
        json!([150, "ready"]),
        "a lifted finger is nowhere"
    );
    // After running into the wall, it comes back as soon as the finger does.
    let there_and_back =
        "move 30 100; hold pointer; move 230 100; wait 1; move 220 100; wait 1; release pointer";
    assert_eq!(paddle(seat.play(there_and_back)), json!([204, "ready"]));
    assert_eq!(
        paddle(seat.play("click 20 100; wait 2")),
        json!([204, "playing"])
    );
}

#[test]
fn the_touch_that_ends_the_demo_or_scrolls_a_menu_chooses_nothing() {
    let mut seat = seat("");
    assert_eq!(seat.tap("Demo")["demo"], "connect4");
    let state = seat.play("move 100 70; hold pointer; wait 9; release pointer");
    assert_eq!(pick(&state, ["demo", "screen"]), json!([null, "launcher"]));

    for text in ["Connect Four", "Bonus mode", "Pause"] {
        seat.tap(text);
    }
    assert_eq!(seat.find("Leave"), None);
    let help = seat.find("Help").unwrap();
    assert_eq!(seat.swipe(help, Point::new(0, -40))["menu"], true);
    assert!(seat.find("Leave").is_some() && seat.find("Paused").is_some());
}

#[test]
fn with_both_the_pad_and_a_finger_work_and_help_names_the_pads_buttons() {
    let mut seat = Seat::new(Screen::Wide, Device::BoardWithTouch, "");
    assert_eq!(seat.play("pad down; pad a")["screen"], "2048");
    seat.tap("Pause");
    seat.tap("Help");
    assert!(seat.find("D-pad").is_some() && seat.find("Next").is_some());
}
