//! The window as the system sees it: its size, its adapter, and whether it shows at all.

use crate::{
    desktop::{Desktop, Process, eventually},
    support::Player,
    twins::{DATE, Twins, assert_is_filled_by, assert_shows_one_of, recorded},
};
use std::{fs, io, thread, time::Duration};

const BOTH_PAINTERS: [&[&str]; 2] = [&[], &["--no-gpu"]];

/// It asks until it is so, since a window that is still leaving the full screen loses the request.
fn resize(window: &Desktop, width: usize, height: usize) {
    let request =
        format!("mousemove 1279 1023 windowmove WINDOW 0 0 windowsize WINDOW {width} {height}");
    ask_for_size(window, width, height, || window.xdotool(&request));
}

fn wait_for_size(window: &Desktop, width: usize, height: usize) {
    ask_for_size(window, width, height, || {});
}

fn ask_for_size(window: &Desktop, width: usize, height: usize, ask: impl Fn()) {
    let wanted = format!("Geometry: {width}x{height}");
    eventually(&wanted, || {
        ask();
        window
            .run("xdotool getwindowgeometry WINDOW")
            .ends_with(&wanted)
            .then_some(())
    });
}

#[test]
fn it_opens_at_a_comfortable_scale_with_an_icon() {
    let window = Desktop::open(&[]);
    wait_for_size(&window, 960, 720);
    assert!(
        window
            .run("xprop -id WINDOW _NET_WM_ICON")
            .contains("64 x 64")
    );
    assert!(
        window
            .run("xprop -id WINDOW WM_CLASS")
            .contains("\"tricade\"")
    );
}

#[test]
fn a_resized_window_is_filled_and_maps_the_pointer_exactly() {
    for painter in BOTH_PAINTERS {
        let Twins { window, mut script } = Twins::new(painter);
        // The scales are 35/12 and 25/8. The second card's top left pixel is 8, 103.
        for (width, height, [x, y]) in [(1250, 700, [182, 300]), (1000, 900, [25, 397])] {
            resize(&window, width, height);
            assert_is_filled_by(&window, &script.picture());
            for (x, y) in [(1, 1), (x - 1, y), (x, y - 1), (x, y)] {
                window.click(x, y);
            }
            assert_eq!(script.play("click 8 103")["screen"], "2048");
            assert_is_filled_by(&window, &script.picture());
            window.xdotool("key Left");
            script.play("key left; wait 60");
            assert_is_filled_by(&window, &script.picture());
            window.xdotool("key Escape Up Return Up");
            script.play("key esc; key up; key enter; key up");
        }
    }
}

#[test]
fn it_previews_a_one_bit_panel_and_a_touch_screen() {
    let mut oled = Twins::new(&[
        "--screen", "128x64", "--colors", "mono", "--device", "board",
    ]);
    wait_for_size(&oled.window, 256, 128);
    oled.play(
        "key Down Return Left",
        "key down; key enter; key left; wait 60",
    );

    let mut phone = Twins::new(&["--screen", "240x320", "--device", "touch", "--no-gpu"]);
    // A mouse that passes over a card is no finger.
    phone.play("mousemove --window WINDOW 200 500 sleep 0.3", "");
    phone.play("mousemove --window WINDOW 200 340 click 1", "click 100 170");
    phone.play(
        "mousedown 1 mousemove --window WINDOW 100 340 sleep 0.1 mouseup 1",
        "hold pointer; move 50 170; release pointer; wait 60",
    );
    assert_eq!(
        (&phone.script.state()["screen"], &phone.script.printed[..]),
        (&"2048".into(), &["Moving Left".to_owned()][..])
    );
}

#[test]
fn with_the_setting_it_scales_by_whole_steps_and_maps_the_pointer_exactly() {
    for painter in BOTH_PAINTERS {
        let mut twins = Twins::new(painter);
        resize(&twins.window, 1250, 700);
        twins.play(
            "key Escape Up Up Up Return Escape",
            "key esc; key up; key up; key up; key enter; key esc",
        );
        for (width, height) in [(1000, 800), (1001, 701), (333, 250)] {
            resize(&twins.window, width, height);
            twins.assert_alike();

            // The second card's top left pixel is 8, 103. One window pixel short of it is a miss.
            let scale = (width / 320).min(height / 240);
            let x = (width - 320 * scale).div_ceil(2) + 8 * scale;
            let y = (height - 240 * scale) / 2 + 103 * scale;
            for (x, y) in [(1, 1), (1, y), (x - 1, y), (x, y - 1)] {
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
}

#[test]
fn a_window_smaller_than_the_frame_shows_its_middle_sharply() {
    for painter in BOTH_PAINTERS {
        let mut twins = Twins::new(painter);
        // As a tiling window manager would, ignore the least size.
        twins.window.run("xprop -id WINDOW -remove WM_NORMAL_HINTS");
        for (width, height) in [(100, 50), (1, 1), (640, 480)] {
            resize(&twins.window, width, height);
            twins.play("key Down", "key down");
        }
        assert_eq!(twins.window.close()[1], "");
    }
}

#[test]
fn rapid_resizing_and_full_screen_toggling_in_play_hang_nothing() {
    for painter in BOTH_PAINTERS {
        let arguments = ["2048", "--scale", "2", "--record", "game.script"];
        let window = Desktop::open(&[painter, &arguments].concat());
        // Where it points at nothing, even on a full screen.
        window.xdotool("mousemove 1279 1023 key a");
        recorded(&window, |state| state["autoplay"] == true);
        for step in 0..120 {
            // Pauses of many lengths, so that some resizes fall in the middle of a frame.
            let pause = [0, 0, 30, 65, 70, 80, 95][step % 7];
            window.xdotool(&match step % 10 {
                8 | 9 => "key F11".to_owned(),
                _ => format!(
                    "windowsize WINDOW {} {}",
                    400 + step * 37 % 500,
                    300 + step * 53 % 400
                ),
            });
            thread::sleep(Duration::from_millis(pause));
        }
        window.xdotool("key Escape");
        // An even number of F11s has left it a window.
        resize(&window, 640, 480);
        let mut replay = recorded(&window, |state| state["menu"] == true);
        assert_shows_one_of(&window, &[replay.picture()]);
        assert_eq!(window.close()[1], "");
    }
}

#[test]
fn f11_fills_the_monitor_and_the_next_start_remembers_it() {
    let data = tempfile::tempdir().unwrap();
    let arguments = [
        DATE,
        "--scale",
        "2",
        "--data-dir",
        data.path().to_str().unwrap(),
    ];
    let window = Desktop::open(&arguments);
    window.xdotool("key F11");
    wait_for_size(&window, 1280, 1024);
    window.close();

    let window = Desktop::open(&arguments);
    wait_for_size(&window, 1280, 1024);
    assert_shows_one_of(&window, &[Player::new(&[DATE]).picture()]);
    window.xdotool("key Escape Down Down Down Return");
    wait_for_size(&window, 640, 480);
}

#[test]
fn clicks_land_in_every_corner_at_scale_factors_of_one_and_a_half_and_two() {
    for factor in ["1.5", "2"] {
        let variables = [("WINIT_X11_SCALE_FACTOR", factor)];
        let window = Desktop::empty().with_game(
            &["connect4", "--scale", "3", "--record", "game.script"],
            &variables,
        );
        wait_for_size(&window, 960, 720);
        let centers = Player::new(&["connect4"]).state()["centers"].clone();
        let piece =
            |index: usize| [0, 1].map(|axis| centers[index][axis].as_u64().unwrap() as usize);
        let places = [[0, 0], [319, 0], [0, 239], [319, 239], piece(2), piece(9)];
        for [x, y] in places {
            // The window pixel that is nearest the corner.
            window.click(
                3 * x + 2 * usize::from(x > 0),
                3 * y + 2 * usize::from(y > 0),
            );
        }
        let mut replay = recorded(&window, |state| {
            state["board"]
                .as_str()
                .is_some_and(|row| row.contains("BB") || row.contains("GG"))
        });
        assert_shows_one_of(&window, &[replay.picture()]);
        let script = window.recording().unwrap();
        assert!(
            places
                .iter()
                .all(|[x, y]| script.contains(&format!("move {x} {y}\n"))),
            "{script}"
        );
    }
}

#[test]
fn with_no_adapter_it_says_so_in_one_line_and_shows_the_same_picture() {
    let variables = [
        ("VK_DRIVER_FILES", "none"),
        ("VK_ICD_FILENAMES", "none"),
        ("__EGL_VENDOR_LIBRARY_FILENAMES", "none"),
    ];
    let mut twins = Twins::on(Desktop::empty(), &["2048"], &variables);
    twins.play("key Left Up", "key left; key up; wait 60");
    assert_eq!(
        twins.window.close()[1],
        "note: no graphics adapter works, so the processor draws instead\n"
    );
}

#[test]
fn a_missing_library_or_a_dead_display_gets_advice_and_no_panic() {
    let desktop = Desktop::empty();
    let refusal = |variable, value: &str| {
        let mut game = Process::start(desktop.tricade(&[]).env(variable, value));
        let status = eventually("the refusal", || game.0.try_wait().unwrap());
        let message = io::read_to_string(game.0.stderr.take().unwrap()).unwrap();
        assert!(
            status.code() == Some(1) && message.lines().count() == 1,
            "{message}"
        );
        message
    };
    for library in ["libxkbcommon-x11.so", "libXcursor.so"] {
        // The loader stops at a file of the right name, even one that it cannot load.
        let folder = tempfile::tempdir().unwrap();
        for version in ["", ".0", ".1"] {
            fs::write(folder.path().join(format!("{library}{version}")), "").unwrap();
        }
        let message = refusal("LD_LIBRARY_PATH", folder.path().to_str().unwrap());
        assert!(
            message.contains("librar") && message.contains("apt install"),
            "{message}"
        );
    }
    assert!(refusal("WAYLAND_DISPLAY", "absent").contains("`absent`"));
}

#[test]
fn a_minimised_window_stands_still_and_then_goes_on() {
    for painter in BOTH_PAINTERS {
        let window = Desktop::open(&[painter, &["2048", "--scale", "2"]].concat());
        window.xdotool("key a sleep 0.5 windowminimize --sync WINDOW");
        window.game().wait_until_still();
        window.xdotool("windowactivate --sync WINDOW sleep 0.3");
        let first = window.screenshot();
        eventually("play to go on", || {
            (window.screenshot() != first).then_some(())
        });
    }
}

#[test]
fn a_suspended_game_does_not_race_to_catch_up() {
    let window = Desktop::open(&[
        "bricks",
        "--name",
        "Bo",
        "--level",
        "0",
        "--no-gpu",
        "--record",
        "game.script",
    ]);
    window.xdotool("key space");
    recorded(&window, |state| state["status"] == "playing");
    window.game().signal("STOP");
    thread::sleep(Duration::from_secs(60));
    window.xdotool("key p");
    window.game().signal("CONT");
    let state = recorded(&window, |state| state["status"] == "paused").state();
    // Far fewer than the 3,600 that it slept through.
    assert!(state["tick"].as_u64() < Some(900), "{state}");
}
