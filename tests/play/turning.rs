//! A screen that changes its size in the midst of play, as a phone's does when it is turned.

use crate::{
    seat::Seat,
    support::{Player, run},
};
use serde_json::Value;
use std::{fs, path::Path};
use tricade::{
    Device, Screen,
    script::{Recorder, Script, Session},
};

/// All of a state but its places, and the text that depends on the room.
fn without_layout(session: &Session<()>) -> Value {
    let mut state = serde_json::to_value(session.driver().arcade().state()).unwrap();
    let of_the_layout = ["text", "centers", "balls", "paddle", "boss", "dangers"];
    let fields = state.as_object_mut().unwrap();
    fields.retain(|name, _| !of_the_layout.contains(&name.as_str()));
    state
}

fn played(script: &str, device: Device, screen: Screen) -> Session<()> {
    let (mut script, mut header) = Script::read("script", script.as_bytes()).unwrap();
    (header.device, header.screen) = (device, screen);
    let mut session = Session::new(&header, ()).unwrap();
    session.open(&header).unwrap();
    while let Some(step) = script.next_step().unwrap() {
        session.play(step).unwrap();
    }
    session
}

#[test]
fn every_screen_is_after_a_turn_as_if_it_had_been_reached_that_way_up() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/snapshots");
    let mut compared = 0;
    for file in fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()) {
        let name = file.file_name().unwrap().to_str().unwrap();
        let script = match name.ends_with(".script") {
            true => fs::read_to_string(&file).unwrap(),
            false => continue,
        };
        // A turn lets go of a finger.
        if script.contains("\ndevice ") || script.contains("hold pointer") {
            continue;
        }
        // Of a tablet's two, one has the larger typefaces.
        let (device, sizes) = match name.starts_with("editor") {
            true => (Device::Desktop, [(320, 427), (427, 320)]),
            false => (Device::Phone, [(240, 519), (427, 320)]),
        };
        let [before, after] =
            sizes.map(|(width, height)| Screen::for_a_phone(width, height).unwrap());
        let [mut turned, mut straight] =
            [before, after].map(|screen| played(&script, device, screen));
        let mut expected = without_layout(&turned);
        let (is_flying, save) = (expected["status"] == "playing", turned.snapshot());
        if is_flying {
            (expected["status"], expected["music"]) = ("paused".into(), Value::Null);
            straight.input(tricade::Input::Blur);
        }
        turned.start_auditing().unwrap();
        turned.play(tricade::script::Step::Resize(after)).unwrap();
        assert_eq!(without_layout(&turned), expected, "{name}");
        assert!(turned.snapshot() == save || is_flying, "{name}");

        // Help has other pages, and a demo begins again.
        if !["help", "demo"].iter().any(|it| name.contains(it)) {
            straight.refresh();
            assert!(
                turned.frame().pixels() == straight.frame().pixels(),
                "{name}"
            );
            compared += 1;
        }
    }
    assert!(compared > 140, "{compared}");
}

#[test]
fn help_keeps_its_place_and_a_game_that_was_put_away_has_the_new_layout() {
    let mut seat = Seat::new(Screen::sized::<240, 480>(), Device::Phone, "seed 1");
    seat.tap("Connect Four; Pause; Leave; Bricks; Help; Next; Next; Next");
    let topic = seat.state()["text"][0].clone();
    assert_eq!(seat.play("resize 480x240")["text"][0], topic);
    let mut straight = Seat::new(Screen::sized::<480, 240>(), Device::Phone, "seed 1");
    let centers = straight.tap("Connect Four")["centers"].clone();
    assert_eq!(seat.tap("Back; Back; Connect Four")["centers"], centers);
}

#[test]
fn a_turn_and_a_second_finger_are_in_the_recording() {
    let folder = tempfile::tempdir().unwrap();
    let (_, header) = Script::read("", &b"device phone\nscreen 240x519\ngame 2048\n"[..]).unwrap();
    let mut seat = Seat::new(header.screen, header.device, "game 2048");
    let file = fs::File::create(folder.path().join("turn.script")).unwrap();
    seat.session
        .start_recording(Recorder::new(file, &header).unwrap());
    let state = seat.play(
        "key left; resize 519x240; move 9 9; hold pointer; cancel; tap 500 230; key back; key back",
    );
    assert_eq!(state["screen"], "launcher");
    seat.session.save();
    let script = fs::read_to_string(folder.path().join("turn.script")).unwrap();
    let ran = run(
        folder.path(),
        &["--audit", "--script", "-"],
        script + "state\n",
    );
    assert_eq!(
        ran.out.lines().last().unwrap().parse::<Value>().unwrap(),
        state
    );
}

#[test]
fn a_size_that_the_device_cannot_have_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    for (script, cause) in [
        ("resize 240x519", "from 128x64 to 480x480, not 240x519"),
        ("device phone\nresize 240x721", "from 128x64 to 480x480"),
        (
            "resize 160x128",
            "only a screen of 240x240 or more can be resized",
        ),
        ("screen 160x128\nresize 320x240", "and not 160x128"),
    ] {
        let ran = run(folder.path(), &["--script", "-"], script);
        assert!(ran.code == Some(1) && ran.err.contains(cause), "{ran:?}");
    }
    let ran = run(folder.path(), &["--screen", "240x519", "--script", "-"], "");
    assert_eq!(ran.code, Some(2), "{ran:?}");
}

#[test]
fn the_systems_wish_for_reduced_motion_never_turns_the_players_own_choice_round() {
    const WISH: &str = "reply {\"reduced-motion\":true}";
    let flags = ["--data-dir", "data"];
    let mut player = Player::new(&flags);
    assert_eq!(
        player.play("key esc; click \"Reduced motion\"")["reduced_motion"],
        true
    );
    let mut player = player.reopen(&flags);
    assert_eq!(player.play(WISH)["reduced_motion"], true);
    player.play("key esc; click \"Reduced motion\"");
    assert_eq!(player.reopen(&flags).play(WISH)["reduced_motion"], false);
}
