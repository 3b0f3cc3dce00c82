//! The Windows program under Wine, in its window.

use crate::{
    FOR_TWINS,
    desktop::{Desktop, eventually},
    in_project, play_each_game, run,
    sound_server::{heard, with_a_sound_server},
    support::{Picture, Player},
    twins::recorded,
    wine::{Wine, start_helper},
};
use serde_json::Value;
use std::{fs, io::Write, process::Command};

fn open(wine: &Wine, desktop: &mut Desktop, program: &str, arguments: &[&str]) {
    desktop.start_game(wine.command(program, desktop.folder.path()).args(arguments));
}

/// As a double click does: in a console of its own if it needs one, and otherwise with no streams at all.
fn double_click(wine: &Wine, desktop: &mut Desktop, program: &str, arguments: &[&str]) {
    let mut launch = wine.command("launch.exe", desktop.folder.path());
    desktop.start_game(launch.arg(program).args(arguments));
}

fn titles(desktop: &Desktop) -> Vec<String> {
    let list = desktop.run("xprop -root _NET_CLIENT_LIST");
    let ids = list.split([' ', ',']).filter(|word| word.starts_with("0x"));
    ids.filter_map(|id| desktop.try_run(&format!("xdotool getwindowname {id}")))
        .collect()
}

#[test]
fn each_game_is_played_by_either_painter_and_saved_on_closing() {
    for painter in ["--mute", "--no-gpu"] {
        let (mut desktop, wine) = Wine::start();
        let data = tempfile::tempdir().unwrap();
        let place = ["--data-dir", data.path().to_str().unwrap()];
        open(
            &wine,
            &mut desktop,
            "tricade.exe",
            &[&FOR_TWINS[..5], &place, &[painter]].concat(),
        );
        let [lines, errors] = play_each_game(desktop).window.close();
        assert!(lines.contains("Moving Left"), "{lines}{errors}");
        assert_eq!(
            Player::new(&[&["bricks"][..], &place].concat()).state()["name"],
            "Bo"
        );
    }
}

#[test]
fn its_sound_is_heard() {
    let (desktop, wine) = Wine::start();
    let mut desktop = with_a_sound_server(desktop);
    let mut game = wine.command("tricade.exe", desktop.folder.path());
    desktop.start_game(
        game.arg("--no-gpu")
            .env("PULSE_SERVER", desktop.folder.path().join("pulse/native")),
    );
    // Wine may be so slow to open the device that the first sound is dropped as late.
    eventually("a sound", || {
        desktop.xdotool("key Down");
        heard(&desktop).first().copied()
    });
}

#[test]
fn a_double_click_leaves_no_console_open() {
    for program in ["tricade.exe", "tricade.com"] {
        let (mut desktop, wine) = Wine::start();
        double_click(&wine, &mut desktop, program, &["--no-gpu"]);
        eventually("the game alone", || {
            (titles(&desktop) == ["Tricade"]).then_some(())
        });
    }
}

#[test]
fn with_no_console_a_failure_is_shown_in_a_dialog() {
    let (mut desktop, wine) = Wine::start();
    double_click(
        &wine,
        &mut desktop,
        "tricade.exe",
        &["2048", "-i", "missing.board"],
    );
    let game = &mut desktop.processes.last_mut().unwrap().0;
    assert!(game.try_wait().unwrap().is_none());
    let status = eventually("the dialog to close", || {
        desktop.xdotool("key Return");
        desktop.processes.last_mut()?.0.try_wait().unwrap()
    });
    assert_eq!(status.code(), Some(1));
}

#[test]
fn the_last_move_is_saved_at_a_log_off_and_when_the_console_is_closed() {
    for way in ["log-off", "close-console"] {
        let (mut desktop, wine) = Wine::start();
        let arguments = "2048 --seed 7 --no-gpu --data-dir . --record game.script";
        open(
            &wine,
            &mut desktop,
            "tricade.com",
            &Vec::from_iter(arguments.split(' ')),
        );
        let mut end = start_helper(wine.command("end.exe", desktop.folder.path()).arg(way));

        desktop.xdotool("key Left Up");
        eventually("the moves", || {
            desktop.recording().filter(|it| it.contains("hold key up"))
        });
        writeln!(end.0.stdin.take().unwrap()).unwrap();
        assert!(end.0.wait().unwrap().success());

        let mut stored = Player::new(&[
            "2048",
            "--data-dir",
            desktop.folder.path().to_str().unwrap(),
        ]);
        let played = recorded(&desktop, Value::is_object).state();
        assert_eq!(stored.state()["grid"], played["grid"], "{way}");
    }
}

#[test]
fn the_programs_file_has_the_windows_icon() {
    let (desktop, wine) = Wine::start();
    let icons = desktop.folder.path().join("icons.ico");
    run(Command::new("wrestool")
        .args(["-x", "--type=14", "-o"])
        .arg(icons)
        .arg(wine.path("tricade.exe")));
    desktop.run("icotool -x --width=64 -o embedded.png icons.ico");
    fs::copy(
        in_project("src/bin/tricade/icon.png"),
        desktop.folder.path().join("own.png"),
    )
    .unwrap();
    let [embedded, own] = ["embedded.png", "own.png"]
        .map(|name| Picture::read(&desktop.folder.path().join(name)).unwrap());
    assert!(embedded == own);
}

#[test]
fn the_mouse_steers_the_paddle_while_it_is_held_and_comes_back_under_it() {
    let (mut desktop, wine) = Wine::start();
    let arguments = "bricks --name Bo --level 0 --scale 2 --no-gpu --record game.script";
    let arguments = Vec::from_iter(arguments.split(' '));
    open(&wine, &mut desktop, "tricade.com", &arguments);
    let paddle = |is_there: fn(i64) -> bool, status: &str| {
        recorded(&desktop, |state| {
            state["status"] == status && state["paddle"]["x"].as_i64().is_some_and(is_there)
        })
    };
    desktop.xdotool("mousemove --window WINDOW 238 400");
    desktop.click(240, 400);
    paddle(|_| true, "playing");
    desktop.xdotool(&["mousemove_relative -- -30 0 sleep 0.02"; 12].join(" "));
    paddle(|x| x < 40, "playing");

    desktop.xdotool("key p");
    paddle(|x| x < 40, "paused");
    let place = |command| {
        let lines = desktop.run(&format!("xdotool {command}"));
        let x = lines.lines().find_map(|line| line.strip_prefix("X="));
        x.unwrap().parse::<i32>().unwrap()
    };
    let left = place("getactivewindow getwindowgeometry --shell");
    eventually("the pointer under the paddle", || {
        (place("getmouselocation --shell") - left < 80).then_some(())
    });
}
