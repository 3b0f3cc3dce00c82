//! Fingers as they really are: wide, unsteady, and more than one.

use crate::seat::{Seat, connect4_move};
use embedded_graphics::{prelude::*, primitives::Rectangle};
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus};
use serde_json::Value;
use tricade::{
    Device, Screen,
    host::{Fingers, Outline},
};

/// The standard deviation of where a finger lands, and of where a slide ends, in CSS pixels.
const SCATTER: f64 = 6.0;
/// The same, of how far it rolls as it lifts.
const ROLL: f64 = 1.0;

/// It aims with its scatter, looks at what it is on, and slides until that is right. Then it lifts without looking.
struct Hand {
    random: Xoshiro128PlusPlus,
    /// CSS pixels for each of the screen's.
    scale: f64,
}

impl Hand {
    fn near(&mut self, at: Point, deviation: f64) -> Point {
        let mut off = || {
            let normal = (0..12).map(|_| self.random.random::<f64>()).sum::<f64>() - 6.0;
            (normal * deviation / self.scale).round() as i32
        };
        at + Point::new(off(), off())
    }

    fn pick(&mut self, seat: &mut Seat, piece: usize) {
        let center = seat.state()["centers"][piece].clone();
        let target = Point::new(number(&center[0]), number(&center[1]));
        let mut at = self.near(target, SCATTER);
        seat.play(&format!("move {} {}; hold pointer", at.x, at.y));
        for _ in 0..4 {
            if seat.state()["aim"] != piece {
                at = self.near(target, SCATTER);
                seat.play(&format!("move {} {}", at.x, at.y));
            }
        }
        at = self.near(at, ROLL);
        seat.play(&format!("move {} {}; release pointer", at.x, at.y));
    }

    /// It does not look at all.
    fn press(&mut self, seat: &mut Seat, [x, y, width, height]: [i32; 4]) {
        let at = self.near(Point::new(x + width / 2, y + height / 2), SCATTER);
        let to = self.near(at, ROLL);
        seat.play(&format!(
            "move {} {}; hold pointer; move {} {}; release pointer",
            at.x, at.y, to.x, to.y
        ));
    }
}

fn number(value: &Value) -> i32 {
    value.as_i64().unwrap() as i32
}

fn after(row: &str, [center, end]: [usize; 2]) -> String {
    let (block, rest) = (
        &row[center - 1..=center + 1],
        [&row[..center - 1], &row[center + 2..]].concat(),
    );
    if end == 0 {
        [block, &rest]
    } else {
        [&rest, block]
    }
    .concat()
}

#[test]
fn in_a_row_of_20_on_the_smallest_phone_99_moves_of_100_are_the_intended_ones() {
    for (glass, mode) in [
        ((320, 568), "wait 1"),
        ((320, 568), "key !"),
        ((568, 320), "wait 1"),
    ] {
        let screen = Screen::filling(Size::new(glass.0, glass.1));
        let mut seat = Seat::unaudited(screen, Device::Phone, "game connect4; size 20");
        let (random, scale) = (
            Xoshiro128PlusPlus::seed_from_u64(1),
            f64::from(glass.0) / f64::from(screen.size().width),
        );
        let (mut hand, mut intended) = (Hand { random, scale }, 0);
        seat.play(mode);
        for turn in 0..1000 {
            let state = seat.play("wait 90; key r");
            let play @ [center, end] = connect4_move(&state, turn);
            hand.pick(&mut seat, center);
            let (label, controls) = (
                ["Left end", "Right end"][end.min(1)],
                Outline::of(seat.session.driver().arcade()).controls,
            );
            if let Some(button) = controls.iter().find(|control| control.label == label) {
                hand.press(&mut seat, button.area);
            }
            intended +=
                usize::from(seat.state()["board"] == after(state["board"].as_str().unwrap(), play));
        }
        println!("{glass:?}, {mode}: {intended} of 1000");
        assert!(intended >= 990, "{glass:?}, {mode}: {intended} of 1000");
    }
}

#[test]
fn a_finger_that_slides_off_the_row_picks_nothing_and_in_edition_2_no_slide_picks() {
    for (edition, to, selection) in [
        (3, "150 120", Value::from(4)),
        (3, "150 230", Value::Null),
        (2, "150 120", Value::Null),
    ] {
        let mut seat = Seat::new(
            Screen::Wide,
            Device::Touch,
            &format!("edition {edition}; game connect4"),
        );
        let row = &seat.state()["centers"][0][1];
        let state = seat.play(&format!(
            "move 80 {row}; hold pointer; move {}; shot a.png; release pointer",
            to.replace("120", &row.to_string())
        ));
        assert_eq!(
            [&state["selection"], &state["aim"]],
            [&selection, &Value::Null]
        );
    }
}

#[test]
fn a_slide_from_beyond_one_end_to_beyond_the_other_passes_every_piece_in_turn() {
    let mut seat = Seat::new(Screen::Square, Device::Touch, "game connect4; size 20");
    let y = seat.state()["centers"][0][1].clone();
    seat.play(&format!("move 0 {y}; hold pointer"));
    let aim = |x| number(&seat.play(&format!("move {x} {y}; shot a.png"))["aim"]);
    let mut aims = Vec::from_iter((-20..260).step_by(4).map(aim));
    aims.dedup();
    assert_eq!(aims, Vec::from_iter(0..20));
}

/// Each of the `touches` is a finger's number, `v` for down, `>` for a slide or `^` for up, and a place.
fn touch(seat: &mut Seat, fingers: &mut Fingers, touches: &[(u64, char, i32, i32)]) -> Value {
    let picture = Rectangle::new(Point::zero(), seat.screen.size());
    for &(id, what, x, y) in touches {
        let inputs = match what {
            'v' => fingers.land(id, Point::new(x, y), picture),
            '>' => fingers.slide(id, Point::new(x, y), picture),
            _ => fingers.lift(id),
        };
        inputs
            .into_iter()
            .for_each(|input| seat.session.input(input));
        seat.play("wait 1");
    }
    seat.state()
}

#[test]
fn a_resting_finger_blocks_nothing_and_does_nothing_when_it_lifts() {
    // In the margin, on the board, and on a button.
    for (x, y) in [(-30, 100), (200, 100), (300, 230)] {
        let (mut seat, fingers) = (
            Seat::new(Screen::Wide, Device::Touch, "game 2048"),
            &mut Fingers::default(),
        );
        let swipes = [
            (2, 'v', 200, 150),
            (2, '>', 150, 150),
            (2, '^', 0, 0),
            (2, 'v', 200, 150),
            (2, '>', 200, 100),
            (2, '^', 0, 0),
        ];
        touch(&mut seat, fingers, &[(1, 'v', x, y), (1, '>', x + 2, y)]);
        touch(&mut seat, fingers, &swipes);
        let state = touch(&mut seat, fingers, &[(1, '^', 0, 0)]);
        assert!(state["moves"] == 2 && state["menu"] == false, "{state}");
    }
}

#[test]
fn either_thumb_may_land_first_to_steer_while_the_other_serves() {
    let [steers, taps] = [(1, 'v', 100, 200), (2, 'v', 200, 200)];
    let (slides, lifts) = ((1, '>', 90, 200), (2, '^', 0, 0));
    for order in [
        [steers, taps, lifts, slides],
        [steers, slides, taps, lifts],
        [taps, steers, slides, lifts],
    ] {
        let mut seat = Seat::new(Screen::Wide, Device::Touch, "game bricks; name Bo; level 0");
        let (fingers, start) = (
            &mut Fingers::default(),
            number(&seat.state()["paddle"]["x"]),
        );
        touch(&mut seat, fingers, &order);
        touch(&mut seat, fingers, &[(1, '>', 70, 200)]);
        let state = seat.play("wait 10");
        assert_eq!(
            (state["status"].as_str(), number(&state["paddle"]["x"])),
            (Some("playing"), start - 30),
            "{order:?}"
        );
    }
}

#[test]
fn help_on_a_touch_screen_names_only_gestures_and_buttons_that_it_has() {
    for (game, opening) in [
        ("connect4", "key !"),
        ("2048", "wait 1"),
        ("bricks; name Bo; level 0", "wait 1"),
    ] {
        for device in [Device::Touch, Device::Phone] {
            let mut seat = Seat::new(Screen::Wide, device, &format!("game {game}"));
            let on_screen = seat.play(opening)["text"].clone();
            seat.play("key esc; key up; key up; key enter");
            let mut help = Vec::new();
            for _ in 0..16 {
                seat.session
                    .driver()
                    .arcade()
                    .read_text(|text, area| help.push((text.to_owned(), area.top_left)));
                seat.tap("Next");
            }
            // A control's name has its words beside it.
            let is_a_name = |(_, at): &&(String, Point)| {
                at.x == 10 && help.iter().any(|it| it.1 == Point::new(82, at.y))
            };
            let pages = help
                .iter()
                .position(|(text, _)| ["Rules", "Bricks"].contains(&text.as_str()))
                .unwrap();
            let names = Vec::from_iter(
                help[..pages]
                    .iter()
                    .filter(is_a_name)
                    .map(|it| &it.0)
                    .filter(|it| !it.contains(' ')),
            );
            assert!(names.len() >= 3, "{game}: {help:?}");
            for name in names {
                assert!(
                    ["Tap", "Drag", "Swipe"].contains(&name.as_str())
                        || on_screen
                            .as_array()
                            .unwrap()
                            .contains(&name.as_str().into()),
                    "{game}: {name}"
                );
            }
            let has_sets = help.iter().any(|(text, _)| text == "Level sets");
            assert_eq!(
                has_sets,
                game.starts_with("bricks") && device == Device::Phone
            );
        }
    }
}
