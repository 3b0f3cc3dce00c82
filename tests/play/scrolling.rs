//! The wheel, Page Up and Page Down, Ctrl+Z and Backspace.

use crate::{
    FUSE,
    connect4::click,
    level_set, pick,
    seat::Seat,
    support::{NAMED_SCREENS, Player},
};
use serde_json::json;
use std::fs;
use tricade::Device;

#[test]
fn the_wheel_and_the_page_keys_scroll_each_list_to_its_ends() {
    let top = Vec::from_iter((1..=10).map(|place| format!("P{place} {}", 990 - place)));
    let to_the_ranking = format!(
        "reply {}; key up; key up; key up; key enter",
        json!({"ranking": {"top": top}})
    );
    for (header, opening, first, last) in [
        ("", "", "Connect Four", "Bricks"),
        ("", "key esc", "Sound", "WASD keys"),
        ("game 2048", "key esc", "Resume", "Leave"),
        (
            "game 2048",
            "key esc; key up; key up; key enter",
            "Controls",
            "Rules",
        ),
        ("game bricks", "", "Start", "Quit"),
        ("game bricks", &to_the_ranking, "P1", "P10"),
    ] {
        for [down, up] in [
            ["wheel 1; ", "wheel -1; "],
            ["key pagedown; ", "key pageup; "],
        ] {
            let mut seat = Seat::new(NAMED_SCREENS[0], Device::Desktop, header);
            seat.play(&format!("{opening}; {}", down.repeat(12)));
            assert!(
                seat.find(last).is_some() && seat.find(first).is_none(),
                "{last} {down}"
            );
            seat.play(&up.repeat(12));
            assert!(
                seat.find(first).is_some() && seat.find(last).is_none(),
                "{first} {up}"
            );
        }
    }
}

#[test]
fn a_long_list_of_sets_scrolls_too() {
    let mut player = Player::new(&["bricks", "--data-dir", "."]);
    fs::create_dir(player.path("levels")).unwrap();
    for number in 10..50 {
        fs::write(
            player.path(&format!("levels/Set {number}")),
            level_set(&[FUSE]),
        )
        .unwrap();
    }
    player.click("Level sets");
    assert_eq!(player.play("wheel 3")["set"], "Set 12");
    assert_eq!(player.play(&"key pagedown; ".repeat(4))["set"], "Set 49");
}

#[test]
fn ctrl_z_undoes_wherever_u_does() {
    let mut player = Player::new(&["2048"]);
    assert_eq!(player.play("type hj; key ctrl+z")["moves"], 1);

    let mut player = Player::new(&["connect4"]);
    let start = player.play("key !")["board"].clone();
    let moved = click(&mut player, &[3, 0])["board"].clone();
    assert_eq!(player.play("key !; key r; key ctrl+z")["board"], moved);
    assert_eq!(player.play("key !; key ctrl+z")["board"], start);

    let mut player = Player::new(&["edit", "set"]);
    let rows = ["key space", "key ctrl+z", "key ctrl+y"]
        .map(|key| player.play(key)["brick_rows"][3].clone());
    assert_eq!(rows, ["...d..........", "..............", "...d.........."]);
}

#[test]
fn backspace_goes_back_wherever_it_does_not_erase() {
    let mut player = Player::new(&["bricks"]);
    let held =
        "key enter; type Ann; hold key backspace; wait 120; release key backspace; key backspace";
    assert_eq!(
        pick(&player.play(held), ["page", "name"]),
        json!(["start", ""])
    );
    assert_eq!(
        player.play("key up; hold key backspace; wait 120; release key backspace")["page"],
        "home"
    );
    assert_eq!(player.play("key backspace")["screen"], "launcher");
    assert_eq!(
        player.play("key up; key enter; key backspace")["menu"],
        true
    );
    assert_eq!(player.play("key backspace")["menu"], false);

    let mut editor = Player::new(&["edit", "set"]);
    assert_eq!(
        editor.play("key space; key backspace")["brick_rows"][3],
        ".............."
    );
    editor.play("key esc; key backspace");
    assert!(!editor.shows("Resume"));
    assert_eq!(
        Player::new(&["bricks"]).play("edition 2; key backspace")["page"],
        "home"
    );
}
