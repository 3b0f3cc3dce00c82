//! Plays the same input in the real window and in a script, and compares the pictures.
//! It needs Linux and the programs that `docs/testing.md` lists.

mod desktop;
#[path = "../support/mod.rs"]
pub mod support;

use desktop::{Desktop, eventually, patiently};
use std::{fs, path::Path, thread, time::Duration};
use support::{Picture, Player};

const SCALE: usize = 2;

struct Twins {
    window: Desktop,
    script: Player,
}

impl Twins {
    fn new(more: &[&str]) -> Twins {
        let arguments = [&["--seed", "7", "--scale", "2", "--data-dir", "."], more].concat();
        let mut twins = Twins {
            window: Desktop::open(&arguments),
            script: Player::new(&arguments),
        };
        // The window has opened under the pointer, which must choose nothing.
        twins.assert_alike();
        twins
    }

    fn play(&mut self, xdotool: &str, script: &str) {
        self.window.xdotool(xdotool);
        self.script.play(script);
        self.assert_alike();
    }

    fn assert_alike(&mut self) {
        let frame = self.script.picture();
        assert_shows_one_of(&self.window, &[frame]);
    }
}

fn assert_shows_one_of(window: &Desktop, frames: &[Picture]) {
    let matches = |shot: Picture| frames.iter().any(|frame| scaled(frame, &shot) == shot);
    if patiently(|| matches(window.screenshot()).then_some(())).is_none() {
        let shot = window.screenshot();
        let name = format!("{}.png", thread::current().name().unwrap());
        let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        shot.difference(&scaled(&frames[0], &shot))
            .write(&file)
            .unwrap();
        panic!(
            "the window is not the scaled framebuffer: see {}",
            file.display()
        );
    }
}

/// `frame` at the largest whole scale that fits `window`, centred on black.
fn scaled(frame: &Picture, window: &Picture) -> Picture {
    let scale = (window.width / frame.width).min(window.height / frame.height);
    let (left, top) = (
        (window.width - frame.width * scale).div_ceil(2),
        (window.height - frame.height * scale) / 2,
    );
    let pixel = |index: usize| {
        let x = (index % window.width).checked_sub(left)? / scale;
        let y = (index / window.width).checked_sub(top)? / scale;
        // In a window of odd width, pixels clips the picture's last column of window pixels.
        let clipped = index % window.width >= (window.width + frame.width * scale) / 2;
        (!clipped && y < frame.height).then(|| frame.at(x, y))
    };
    Picture {
        pixels: (0..window.pixels.len())
            .map(|index| pixel(index).unwrap_or_default())
            .collect(),
        ..*window
    }
}

#[test]
fn connect_four_by_pointer_and_keys() {
    let mut twins = Twins::new(&[]);
    twins.play("mousemove --window WINDOW 320 130 click 1", "click 160 65");
    let centers = twins.script.state()["centers"].clone();
    for piece in [2, 9, 3, 9, 4, 0] {
        let [x, y] = [0, 1].map(|axis| centers[piece][axis].as_u64().unwrap() as usize);
        twins.window.click(x * SCALE, y * SCALE);
        twins.script.play(&format!("click {x} {y}"));
        twins.assert_alike();
    }
    assert!(twins.script.shows("Game Over!!!!!"));
    twins.play(
        "key Up shift+Tab Tab Tab Tab space exclam",
        "key up; key shift+tab; key tab; key tab; key tab; key space; key !",
    );
    twins.play("key Escape Up Return", "key esc; key up; key enter");
    assert!(twins.window.close().starts_with("Bonus mode adds:"));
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
        twins.window.close().lines().collect::<Vec<_>>(),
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
fn a_resized_window_scales_by_whole_steps_and_maps_the_pointer_exactly() {
    let mut twins = Twins::new(&[]);
    for (width, height) in [(1000, 800), (1001, 751), (333, 250)] {
        twins.window.xdotool(&format!(
            "mousemove 1279 1023 windowmove WINDOW 0 0 windowsize WINDOW {width} {height}"
        ));
        eventually("the new size", || {
            (twins.window.screenshot().width == width).then_some(())
        });
        twins.assert_alike();

        // The second card's top left pixel is 8, 103. One window pixel short of it is a miss.
        let scale = width / 320;
        let (x, y) = (
            (width - 320 * scale).div_ceil(2) + 8 * scale,
            (height - 240 * scale) / 2 + 103 * scale,
        );
        for (x, y) in [(1, 1), (x - 1, y), (x, y - 1)] {
            twins.window.click(x, y);
        }
        twins.play("key Up", "key up");
        twins.window.click(x, y);
        twins.script.play("click 8 103");
        twins.assert_alike();
        assert_eq!(twins.script.state()["screen"], "2048");
        twins.play("key Escape Up Return", "key esc; key up; key enter");
    }
}

#[test]
fn a_still_screen_never_wakes() {
    let mut twins = Twins::new(&[]);
    twins.play(
        "key Down Return Left Up",
        "key down; key enter; key left; key up; wait 60",
    );
    eventually("two seconds without a wake-up", || {
        let before = twins.window.wake_ups();
        thread::sleep(Duration::from_secs(2));
        (twins.window.wake_ups() == before).then_some(())
    });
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
