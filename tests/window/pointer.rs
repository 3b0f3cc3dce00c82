//! The mouse: held in the brick game, and ignored while it rests.

use crate::{
    desktop::{Desktop, eventually},
    twins::{Twins, recorded},
};

/// A game whose ball has been served and stays far from the paddle for a long while.
fn playing() -> Desktop {
    let window = Desktop::open(&[
        "bricks",
        "--name",
        "Bo",
        "--level",
        "0",
        "--scale",
        "2",
        "--record",
        "game.script",
    ]);
    window.xdotool("mousemove --window WINDOW 238 400");
    window.click(240, 400);
    recorded(&window, |state| state["status"] == "playing");
    window
}

/// Whether the pointer is outside the window after a flick to the screen's corner.
fn escapes(window: &Desktop) -> bool {
    window.xdotool("mousemove 9999 9999");
    let place = window.run("xdotool getmouselocation --shell");
    let size = window.run("xdotool getdisplaygeometry");
    let width: u32 = size.split(' ').next().unwrap().parse().unwrap();
    place.starts_with(&format!("X={}\n", width - 1))
}

#[test]
fn the_pointer_is_confined_in_play_and_free_in_a_pause() {
    let window = playing();
    eventually("the grab", || {
        // A lost ball lets the pointer go, so the next is served.
        window.xdotool("key space");
        (!escapes(&window)).then_some(())
    });
    recorded(&window, |state| state["paddle"]["x"].as_i64() > Some(170));
    window.xdotool("key p");
    eventually("the release", || escapes(&window).then_some(()));
}

#[test]
fn where_the_grab_is_refused_the_paddle_follows_the_mouses_motion() {
    let mut window = playing();
    window.xdotool("key p");
    eventually("the release", || escapes(&window).then_some(()));
    // It holds the pointer while it waits for a click.
    window.start("xdotool selectwindow");
    window.xdotool("sleep 1 key p sleep 0.5");
    window.xdotool("mousemove_relative -- -300 0");
    recorded(&window, |state| state["paddle"]["x"].as_i64() < Some(40));
}

#[test]
fn a_window_that_moves_under_a_resting_pointer_chooses_nothing() {
    let mut twins = Twins::new(&[]);
    // The pointer is in the middle of the screen, and so comes to be over the last game.
    twins.window.xdotool("windowmove --sync WINDOW 400 110");
    twins
        .window
        .xdotool("windowminimize --sync WINDOW windowactivate --sync WINDOW");
    twins.play("key Down", "key down");
    twins.play("mousemove_relative 2 0", "key down");
}
