//! Two windows on one data folder.

use crate::{desktop::Desktop, support::Player, twins::assert_shows_one_of};

#[test]
fn two_windows_that_take_turns_at_every_move_lose_none_of_them() {
    let arguments = ["2048", "--seed", "7", "--scale", "2", "--data-dir", "."];
    let (mut desktop, mut alone) = (Desktop::open(&arguments), Player::new(&arguments));
    let first = desktop.window.clone();
    desktop.xdotool("set_window --name First WINDOW");
    desktop = desktop.with_game(&arguments, &[]);
    let windows = [first, desktop.window.clone()];

    let keys = ["Left", "Up", "Right", "Down"].into_iter().cycle();
    for (window, key) in windows.iter().cycle().zip(keys).take(16) {
        desktop.xdotool(&format!("windowactivate --sync {window} key {key}"));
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
