//! The game under weston, which itself runs in an X window so that it can be driven and seen.

use crate::{
    desktop::{Desktop, Process, eventually},
    support::Player,
    twins::{DATE, assert_shows_one_of},
};
use std::fs;

fn under_weston(options: &str, arguments: &[&str]) -> Desktop {
    let mut desktop = Desktop::empty();
    let settings = "[shell]\nnum-workspaces=2\npanel-position=none\nstartup-animation=none\n";
    fs::create_dir(desktop.folder.path().join(".config")).unwrap();
    fs::write(desktop.folder.path().join(".config/weston.ini"), settings).unwrap();
    desktop.start(&format!(
        "weston --backend=x11-backend.so --socket=weston {options}"
    ));
    // It gives its title only in a way that xdotool's search misses.
    desktop.window = eventually("weston's window", || {
        desktop.try_run("xdotool getactivewindow")
    });
    eventually("weston", || {
        desktop.folder.path().join("weston").exists().then_some(())
    });
    let game = Process::start(
        desktop
            .tricade(arguments)
            .env_remove("DISPLAY")
            .env("WAYLAND_DISPLAY", "weston")
            // With no theme there is no pointer in the picture.
            .env("XCURSOR_PATH", "none"),
    );
    desktop.processes.push(game);
    desktop
}

#[test]
fn every_game_plays_by_either_painter_and_at_a_scale_factor_of_two() {
    for (output, painter) in [
        ("--width=640 --height=480", "--mute"),
        ("--width=320 --height=240 --scale=2", "--no-gpu"),
    ] {
        let arguments = [DATE, "--seed", "7", "--fullscreen", painter];
        let window = under_weston(&format!("--shell=kiosk-shell.so {output}"), &arguments);
        let mut script = Player::new(&arguments);
        let leave = "key esc; key up; key enter; key down; key enter";
        for (keys, commands) in [
            ("sleep 0", "wait 1"),
            (
                "key Return Tab Tab Tab space",
                "key enter; key tab; key tab; key tab; key space",
            ),
            (
                "key Escape Up Return Down Return Left Up",
                &format!("{leave}; key left; key up; wait 60"),
            ),
            (
                "key Escape Up Return Down Return Return B o Return",
                &format!("{leave}; key enter; type Bo; key enter"),
            ),
            (
                "keydown Left sleep 1.5 keyup Left",
                "hold key left; wait 60; release key left",
            ),
            (
                // weston learns where the pointer is only when it comes in from outside.
                "mousemove 5 5 sleep 0.3 mousemove --window WINDOW 600 466 sleep 0.3 mousemove --window WINDOW 620 466 sleep 2 click 1",
                "move 310 233; wait 120; click 310 233",
            ),
        ] {
            window.xdotool(keys);
            script.play(commands);
            assert_shows_one_of(&window, &[script.picture()]);
        }
    }
}

#[test]
fn a_hidden_window_stands_still() {
    for painter in ["--mute", "--no-gpu"] {
        let window = under_weston(
            "--width=900 --height=700",
            &["2048", "--scale", "2", "--record", "game.script", painter],
        );
        eventually("autoplay to start", || {
            let script = window.recording()?;
            let has_started = script.contains("hold key a");
            window.xdotool(if has_started {
                "sleep 0"
            } else {
                "key a sleep 3"
            });
            has_started.then_some(())
        });
        let before = window.game().wake_ups();
        eventually("it to play", || {
            (window.game().wake_ups() > before + 100).then_some(())
        });

        // To the other workspace, and back.
        window.xdotool("key super+Down");
        window.game().wait_until_still();
        window.xdotool("key super+Up");
        let before = window.game().wake_ups();
        eventually("it to play on", || {
            (window.game().wake_ups() > before + 100).then_some(())
        });
    }
}

/// weston 10 has no fractional factors, so this is as near as the suite comes to 125%.
#[test]
fn on_a_dense_monitor_the_window_opens_at_the_scale_that_is_asked_for() {
    let arguments = [DATE, "--seed", "7", "--scale", "2", "--no-gpu"];
    let window = under_weston("--width=600 --height=480 --scale=2", &arguments);
    let frame = Player::new(&arguments).picture();
    let row = |y: usize| Vec::from_iter((0..2 * frame.width).map(|x| frame.at(x / 2, y)));
    eventually("the picture at twice its size", || {
        let shot = window.screenshot();
        let is_shown = |row: Vec<_>| shot.pixels.windows(row.len()).any(|shown| shown == row);
        [20, 120, 232]
            .map(row)
            .into_iter()
            .all(is_shown)
            .then_some(())
    });
}
