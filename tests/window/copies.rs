//! Two windows on one data folder.

use crate::{desktop::Desktop, support::Player, twins::assert_shows_one_of};

const ARGUMENTS: [&str; 7] = ["2048", "--seed", "7", "--scale", "2", "--data-dir", "."];
/// As long as a quick player takes from one window to the next key. It is too soon for a timed save.
const REACTION: &str = "sleep 0.3";

fn two_windows() -> (Desktop, [String; 2]) {
    let mut desktop = Desktop::open(&ARGUMENTS);
    let first = desktop.window.clone();
    desktop.xdotool("set_window --name First WINDOW");
    desktop = desktop.with_game(&ARGUMENTS, &[]);
    let windows = [first, desktop.window.clone()];
    (desktop, windows)
}

#[test]
fn two_windows_that_take_turns_at_every_move_lose_none_of_them() {
    let ((mut desktop, windows), mut alone) = (two_windows(), Player::new(&ARGUMENTS));
    let keys = ["Left", "Up", "Right", "Down"].into_iter().cycle();
    for (window, key) in windows.iter().cycle().zip(keys).take(16) {
        desktop.xdotool(&format!(
            "windowactivate --sync {window} {REACTION} key {key}"
        ));
        alone.play(&format!("key {key}"));
    }
    alone.play("wait 300");
    // Each shows the game as soon as it has the focus, with no key pressed.
    for window in windows {
        desktop.window = window;
        desktop.xdotool("windowactivate --sync WINDOW");
        assert_shows_one_of(&desktop, &[alone.picture()]);
    }
}

#[test]
fn a_window_shows_what_another_saves_just_after_losing_the_focus() {
    let ((mut desktop, [first, _]), mut alone) = (two_windows(), Player::new(&ARGUMENTS));
    desktop.xdotool(&format!("key Left Up {REACTION}"));
    desktop.game().signal("STOP");
    desktop.xdotool(&format!("windowactivate --sync {first} {REACTION}"));
    desktop.game().signal("CONT");
    alone.play("key left; key up; wait 300");
    desktop.window = first;
    assert_shows_one_of(&desktop, &[alone.picture()]);
}
