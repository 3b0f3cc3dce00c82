//! Each game, played by keys and pointer.

use crate::{
    desktop::{Desktop, eventually},
    support::{Picture, Player},
    twins::{SCALE, Twins, assert_shows_one_of, recorded},
};
use std::fs;

#[test]
fn connect_four_by_pointer_and_keys() {
    let mut twins = Twins::new(&[]);
    twins.play("mousemove --window WINDOW 320 130 click 1", "click 160 65");
    let centers = twins.script.state()["centers"].clone();
    for piece in [2, 9, 3, 9, 4, 0] {
        let [x, y] = [0, 1].map(|axis| centers[piece][axis].as_u64().unwrap() as usize);
        twins.window.click(x * SCALE, y * SCALE);
        twins.script.play(&format!("click {x} {y}; wait 90"));
        twins.assert_alike();
    }
    assert!(twins.script.shows("Game Over!!!!!"));
    twins.play(
        "key Up shift+Tab Tab Tab Tab space exclam",
        "key up; key shift+tab; key tab; key tab; key tab; key space; key !",
    );
    twins.play("key Escape Up Return", "key esc; key up; key enter");
    assert!(twins.window.close()[0].starts_with("Bonus mode adds:"));
}

#[test]
fn twenty48_by_keys_and_a_drag_on_the_square_screen() {
    let mut twins = Twins::new(&["--screen", "240x240"]);
    twins.play("key Down Return", "key down; key enter");
    twins.play(
        "key --delay 5 Left Up Right Down h k",
        "key left; key up; key right; key down; key h; key k; wait 60",
    );
    twins.play(
        "mousemove --window WINDOW 320 130 mousedown 1 mousemove --window WINDOW 320 300 mouseup 1",
        "move 160 65; hold pointer; move 160 150; release pointer; wait 60",
    );
    // The system's key repeat must not move again, and the notice must go by itself.
    twins.play(
        "keydown Left sleep 1 keyup Left key s",
        "key left; key s; wait 200",
    );

    let saved = eventually("the save", || {
        fs::read(twins.window.folder.path().join("2048.board")).ok()
    });
    assert_eq!(saved, fs::read(twins.script.path("2048.board")).unwrap());
    assert_eq!(
        twins.window.close()[0].lines().collect::<Vec<_>>(),
        twins.script.printed
    );
}

#[test]
fn bricks_from_the_form_to_a_ball_in_flight() {
    let mut twins = Twins::new(&[]);
    twins.play("key Up Return Return", "key up; key enter; key enter");
    twins.play("key Q u i t space q Tab 2", "type Quit q; key tab; key 2");
    twins.play("key Return", "key enter");
    twins.window.xdotool("keydown Left");
    twins
        .script
        .play("hold key left; wait 60; release key left");
    twins.assert_alike();

    // How many ticks pass before the pause depends on the machine, so any from the first on will do.
    twins.window.xdotool("keyup Left key space sleep 0.9 key p");
    twins.script.play("key space");
    let paused_after_a_tick = |_| {
        twins.script.play("hold key p");
        let picture = twins.script.picture();
        twins.script.play("key p");
        picture
    };
    let frames: Vec<Picture> = (0..200).map(paused_after_a_tick).collect();
    assert_shows_one_of(&twins.window, &frames);
    twins.window.close();
}

#[test]
fn bricks_opens_ready_to_serve_and_pauses_when_the_focus_goes() {
    let mut twins = Twins::new(&["bricks", "--name", "Bo", "--level", "0"]);
    assert_eq!(twins.script.state()["status"], "ready");
    twins.play(
        "windowminimize --sync WINDOW windowactivate --sync WINDOW",
        "blur",
    );
}

#[test]
fn a_still_screen_never_wakes() {
    let mut twins = Twins::new(&[]);
    twins.play(
        "key Down Return Left Up",
        "key down; key enter; key left; key up; wait 60",
    );
    twins.window.game().wait_until_still();
}

#[test]
fn bonus_mode_with_an_opponent_a_hint_and_a_puzzle() {
    let mut twins = Twins::new(&["connect4"]);
    twins.play("key exclam o o o p", "type !ooop; wait 100");
    twins.play("key question", "key ?; wait 10");
    twins.play("key z question", "type z?; wait 10");
    let state = twins.script.state();
    let end = &state["centers"][state["hint"][1].as_u64().unwrap() as usize];
    let [x, y] = [0, 1].map(|axis| end[axis].as_u64().unwrap() as usize);
    twins.play(
        &format!(
            "mousemove --window WINDOW {} {} click 1",
            x * SCALE,
            y * SCALE
        ),
        &format!("click {x} {y}; wait 200"),
    );
    twins.play("key u", "key u");
}

#[test]
fn twenty48_with_a_hint_autoplay_and_undo_and_then_the_demo() {
    let window = Desktop::open(&["2048", "--scale", "2", "--record", "game.script"]);
    window.xdotool("key a sleep 3 key space u u question");
    let mut replay = recorded(&window, |state| state["hint"].is_string());
    assert!(replay.printed.len() >= 10);
    assert_shows_one_of(&window, &[replay.picture()]);

    window.xdotool("key Escape Up Return d");
    recorded(&window, |state| state["demo"] == "2048");
    let first = window.screenshot();
    eventually("the demo to move", || {
        (window.screenshot() != first).then_some(())
    });
    window.xdotool("key x");
    assert_shows_one_of(
        &window,
        &[recorded(&window, |state| state["demo"].is_null()).picture()],
    );
}

#[test]
fn f12_saves_the_frame_and_never_over_an_earlier_one() {
    let mut twins = Twins::new(&["2048"]);
    fs::write(twins.window.folder.path().join("tricade-1.png"), "earlier").unwrap();
    let frame = twins.script.picture();
    twins.play("key F12", "reply \"screenshot-saved\"");
    assert!(Picture::read(&twins.window.folder.path().join("tricade-2.png")).unwrap() == frame);
    assert_eq!(
        fs::read(twins.window.folder.path().join("tricade-1.png")).unwrap(),
        b"earlier"
    );
    assert!(twins.window.close()[0].contains("tricade-2.png"));
}

#[test]
fn a_game_outlasts_closing_a_signal_and_even_a_kill() {
    for ending in ["close", "INT", "TERM", "KILL"] {
        let data = tempfile::tempdir().unwrap();
        let folder = data.path().to_str().unwrap();
        let mut window =
            Desktop::open(&["2048", "--seed", "7", "--scale", "2", "--data-dir", folder]);
        let mut script = Player::new(&["2048", "--seed", "7"]);
        window.xdotool("key Left Up Right Down");
        let expected = script.play("key left; key up; key right; key down; wait 60");
        assert_shows_one_of(&window, &[script.picture()]);
        let stored = || Player::new(&["2048", "--data-dir", folder]).state();
        match ending {
            "close" => drop(window.close()),
            "KILL" => {
                eventually("the timed save", || {
                    (stored()["grid"] == expected["grid"]).then_some(())
                });
                window.signal(ending);
            }
            _ => window.signal(ending),
        }
        assert_eq!(
            [&stored()["grid"], &stored()["best"]],
            [&expected["grid"], &expected["best"]],
            "{ending}"
        );
    }
}

#[test]
fn a_recording_of_the_window_replays_to_its_pixels_in_a_script_and_when_watched() {
    let data = tempfile::tempdir().unwrap();
    let recording = data.path().join("game.script");
    let file = recording.to_str().unwrap();
    let window = Desktop::open(&[
        "bricks", "--name", "Bo", "--level", "2", "--scale", "2", "--record", file,
    ]);
    window.xdotool("mousemove --window WINDOW 100 400 sleep 0.3 click 1 keydown Right sleep 0.3 keyup Right sleep 0.1 key p");
    let replayed = || {
        let mut player = Player::new(&[]);
        (
            player.play(&fs::read_to_string(file).unwrap()),
            player.picture(),
        )
    };
    let picture = eventually("the recording to reach the pause", || {
        let (state, picture) = replayed();
        (state["status"] == "paused" && state["balls"][0]["y"] != 213).then_some(picture)
    });
    assert_shows_one_of(&window, std::slice::from_ref(&picture));
    window.close();

    let watcher = Desktop::open(&["--watch", file, "--scale", "2", "--data-dir", "unused"]);
    watcher.xdotool("key space Left");
    assert_shows_one_of(&watcher, &[picture]);
    assert!(!watcher.folder.path().join("unused").exists());
    watcher.close();
}
