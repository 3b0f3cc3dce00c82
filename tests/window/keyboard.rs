//! Held keys, the focus, and other layouts.

use crate::{
    desktop::Desktop,
    twins::{Twins, recorded},
};

const COURT: [&str; 5] = ["bricks", "--name", "Bo", "--level", "0"];
const RECORD: [&str; 3] = ["--no-gpu", "--record", "game.script"];

/// What the arcade was given, up to a last `x`.
fn presses(window: &Desktop) -> Vec<String> {
    window.xdotool("key x");
    crate::desktop::eventually("the last key", || {
        let script = window.recording()?;
        let held = script.split_once("hold key x")?.0.lines();
        Some(
            held.filter_map(|line| Some(line.strip_prefix("hold key ")?.to_owned()))
                .collect(),
        )
    })
}

#[test]
fn a_key_that_is_held_as_the_focus_goes_or_comes_does_nothing() {
    let mut desktop = Desktop::empty();
    desktop.start("xev -name Other");
    desktop.activate("^Other$");
    let other = desktop.window.clone();
    let window = desktop.with_game(&[&COURT[..], &RECORD].concat(), &[]);

    window.xdotool(&format!(
        "keydown Left windowactivate --sync {other} keyup Left windowactivate --sync WINDOW"
    ));
    window.xdotool(&format!("windowactivate --sync {other} keydown Return sleep 1 windowactivate --sync WINDOW sleep 1 keyup Return"));
    window.xdotool("key p");
    assert_eq!(presses(&window), ["left", "p"]);
    let mut replay = recorded(&window, |state| state["status"] == "ready");
    assert_eq!(
        replay.play("wait 1")["paddle"],
        replay.play("wait 60")["paddle"]
    );
    window.xdotool("key Return");
    recorded(&window, |state| state["status"] == "playing");
}

#[test]
fn the_systems_key_repeat_fires_nothing_again() {
    let window = Desktop::open(&RECORD);
    for key in ["Return", "s", "p", "exclam"] {
        window.xdotool(&format!("keydown {key} sleep 1 keyup {key}"));
    }
    assert_eq!(presses(&window), ["enter", "s", "p", "!"]);
}

#[test]
fn tapping_space_does_not_let_go_of_left_and_the_later_arrow_wins() {
    let window = Desktop::open(&[&COURT[..], &RECORD].concat());
    window.xdotool("keydown Left key space space");
    recorded(&window, |state| state["paddle"]["x"] == 26);
    window.xdotool("keydown Right");
    recorded(&window, |state| state["paddle"]["x"] == 214);
    window.xdotool("keyup Right");
    recorded(&window, |state| state["paddle"]["x"] == 26);
}

/// Keys go by X's key codes, that is by their places. 50 is Shift, and 66 Caps Lock.
#[test]
fn shortcuts_digits_and_accents_work_in_french_german_and_ukrainian() {
    for (layout, bang, question, z, two, name_keys, name) in [
        ("fr", "61", "50+58", "25", "50+11", "34 26 11", "êé"),
        ("de", "50+10", "50+20", "29", "11", "21 26 47", "éö"),
        ("ua", "50+10", "50+16", "52", "11", "39 32", "іщ"),
    ] {
        for caps_lock in ["", " 66"] {
            let desktop = Desktop::empty();
            // The first key brings the test keyboard to life, with a layout of its own.
            desktop.xdotool("key 50");
            desktop.run(&format!("setxkbmap {layout}"));
            let mut twins = Twins::on(desktop, &["--no-gpu"], &[("LC_ALL", "C.UTF-8")]);
            twins.play(
                &format!("key{caps_lock} 36 {bang} 32 {z} {question}"),
                "key enter; type !oz?; wait 10",
            );
            assert!(twins.script.state()["hint"].is_array());
            twins.play(
                &format!("key{caps_lock} 09 111 36 111 36 36"),
                "key esc; key up; key enter; key up; key enter; key enter",
            );
            twins.play(
                &format!("key {name_keys} 23 {two}"),
                &format!("type {name}; key tab; key 2"),
            );
        }
    }
}
