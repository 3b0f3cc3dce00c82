//! The local date, midnight and the clipboard.

use crate::{
    desktop::{Desktop, eventually},
    twins::{Twins, recorded},
};
use std::time::{SystemTime, UNIX_EPOCH};
use tricade::Date;

const DAY_SECONDS: u64 = 24 * 60 * 60;

#[test]
fn a_still_window_notices_the_local_midnight() {
    let desktop = Desktop::empty();
    let now = SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap()
        .as_secs();
    // A time zone to the west, in which the day ends eight seconds from now.
    let (day, behind) = ((now + 8) / DAY_SECONDS, (now + 8) % DAY_SECONDS);
    let zone = format!(
        "WEST{}:{:02}:{:02}",
        behind / 3600,
        behind / 60 % 60,
        behind % 60
    );
    let window = desktop.with_game(&["--record", "game.script"], &[("TZ", &zone)]);

    let days_to_2000 = 10_957;
    let next = Date::new(2000, 1, 1)
        .unwrap()
        .plus(day as i32 - days_to_2000)
        .unwrap();
    recorded(&window, |state| state["date"] == next.to_string());
    let header = format!("\ndate {}\n", next.plus(-1).unwrap());
    assert!(window.recording().unwrap().contains(&header));
}

#[test]
fn a_daily_game_is_played_and_its_result_reaches_the_clipboard() {
    let mut twins = Twins::new(&[]);
    twins.click("290 119");
    twins.play(
        "key Left Down Right Up",
        "key left; key down; key right; key up; wait 60",
    );
    twins.play(
        "key Escape Down Return y sleep 1",
        "key esc; key down; key enter; key y; wait 60",
    );
    twins.play("key Return sleep 3", "key enter");
    let copied = eventually("the result", || {
        twins.window.try_run("xclip -out -selection clipboard")
    });
    let result = twins.script.state()["result"].clone();
    let lines = [
        "Tricade daily, Mon 4 Jan 2027",
        &format!("2048: {}", result.as_str().unwrap()),
    ];
    assert_eq!(Vec::from_iter(copied.lines()), lines);
}
