//! Level sets in the window, which looks in more folders than a script does.

use crate::{
    desktop::{Desktop, eventually},
    twins::recorded,
};
use std::fs;

const ARGUMENTS: [&str; 7] = [
    "bricks",
    "--name",
    "Ann",
    "--scale",
    "2",
    "--record",
    "game.script",
];
const TO_THE_PICKER: &str = "key Down Down Down Return";

#[test]
fn a_packaged_set_is_picked_and_an_edit_of_it_goes_to_a_copy_that_is_played() {
    let original = "/usr/share/games/lbreakouthd/levels/Zufallswelt";
    let (window, before) = (Desktop::open(&ARGUMENTS), fs::read(original).unwrap());
    window.xdotool(TO_THE_PICKER);
    recorded(&window, |state| state["sets"].as_u64() >= Some(135));
    window.xdotool("key Up");
    recorded(&window, |state| state["set"] == "Zufallswelt");
    window.xdotool("key Return");
    recorded(&window, |state| state["page"] == "start");
    window.xdotool("key Escape Return Tab");
    recorded(&window, |state| {
        state["page"] == "sets" && state["set"] == "Zufallswelt"
    });
    window.xdotool("key Return");
    recorded(&window, |state| state["page"] == "editor");
    window.xdotool("key plus");
    recorded(&window, |state| state["set"] == "Zufallswelt copy");
    assert!(fs::read(original).unwrap() == before);

    window.xdotool("key Escape Up Return");
    recorded(&window, |state| state["page"] == "start");
    window.xdotool("key Return");
    recorded(&window, |state| {
        state["level"] == 0 && state["bricks"].as_u64() > Some(0)
    });
}

#[test]
fn a_level_that_is_painted_with_the_mouse_outlasts_a_kill() {
    let mut window = Desktop::open(&ARGUMENTS);
    window.xdotool(&format!("{TO_THE_PICKER} Tab Return"));
    recorded(&window, |state| state["page"] == "editor");
    window.xdotool(
        "mousemove --window WINDOW 56 110 mousedown 1 mousemove --window WINDOW 216 110 mouseup 1",
    );
    let file = window
        .folder
        .path()
        .join(".local/share/tricade/levels/My levels");
    eventually("the stroke in its file", || {
        fs::read_to_string(&file)
            .ok()
            .filter(|text| text.contains(".dddddd......."))
    });
    window.signal("KILL");

    let window = window.with_game(&ARGUMENTS, &[]);
    window.xdotool(TO_THE_PICKER);
    recorded(&window, |state| state["sets"].as_u64() >= Some(136));
    window.xdotool("key n Up");
    recorded(&window, |state| state["set"] == "My levels");
    window.xdotool("key Return");
    recorded(&window, |state| state["page"] == "start");
    window.xdotool("key Return");
    recorded(&window, |state| state["bricks"] == 6);
}
