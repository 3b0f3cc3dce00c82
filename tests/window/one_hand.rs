//! The computer, the puzzles, the end card and the settings, by the mouse alone and by the keyboard alone.

use crate::twins::{SCALE, Twins};
use serde_json::{Value, json};

fn click(twins: &mut Twins, text: &str) -> Value {
    twins.click(&format!("{text:?}"))
}

fn click_piece(twins: &mut Twins, index: &Value) -> Value {
    let center = twins.script.state()["centers"][index.as_u64().unwrap() as usize].clone();
    twins.click(&format!("{} {}", center[0], center[1]))
}

/// `keys` are named as in a script.
fn press(twins: &mut Twins, keys: &str) -> Value {
    for key in keys.split(' ') {
        let name = match key {
            "enter" => "Return".to_owned(),
            "esc" => "Escape".to_owned(),
            "?" => "question".to_owned(),
            "shift+tab" => "shift+Tab".to_owned(),
            letter if letter.len() == 1 => letter.to_owned(),
            word => word[..1].to_uppercase() + &word[1..],
        };
        twins.play(&format!("key {name}"), &format!("key {key}; wait 200"));
        let state = twins.script.state();
        if state["over"] == true || state["winner"].is_string() {
            // An ending takes no press at first.
            twins.window.xdotool("sleep 1");
        }
    }
    twins.script.state()
}

#[test]
fn the_computer_and_a_puzzle_by_mouse() {
    let mut twins = Twins::new(&[]);
    assert_eq!(click(&mut twins, "Computer")["opponent"], "easy");
    assert_eq!(click(&mut twins, "Puzzles")["page"], "puzzles");
    assert_eq!(click(&mut twins, "1")["puzzle_number"], 1);
    let hint = click(&mut twins, "Hint")["hint"].clone();
    assert_eq!(click_piece(&mut twins, &hint[1])["solved"], json!([1]));
    assert_eq!(click(&mut twins, "Next")["puzzle_number"], 2);
    assert_eq!(click(&mut twins, "Play a game")["puzzle"], false);
}

#[test]
fn the_computer_and_a_puzzle_by_keys() {
    let mut twins = Twins::new(&[]);
    assert_eq!(press(&mut twins, "right right enter")["opponent"], "easy");
    assert_eq!(press(&mut twins, "l right left enter")["puzzle_number"], 1);
    assert_eq!(press(&mut twins, "? shift+tab enter")["solved"], json!([1]));
    assert_eq!(press(&mut twins, "enter")["puzzle_number"], 2);
    assert_eq!(press(&mut twins, "n")["puzzle"], false);
}

#[test]
fn the_end_of_2048_and_the_volume_by_mouse() {
    let mut twins = Twins::new(&["2048", "-s", "2"]);
    for (x, y) in [(140, 110), (200, 50), (260, 110), (200, 170)].repeat(10) {
        if twins.script.state()["over"] == false {
            let at = |x, y| format!("mousemove --window WINDOW {} {}", x * SCALE, y * SCALE);
            twins.play(
                &format!("{} mousedown 1 {} mouseup 1", at(200, 110), at(x, y)),
                &format!("move 200 110; hold pointer; move {x} {y}; release pointer; wait 200"),
            );
        }
    }
    assert_eq!(twins.script.state()["place"], 1);
    assert_eq!(click(&mut twins, "Top ten")["page"], "top-ten");
    click(&mut twins, "Back");
    assert_eq!(twins.click("46 190")["score"], 0);
    click(&mut twins, "Pause");
    click(&mut twins, "Settings");
    assert_eq!(twins.click("195 106")["volume"], 4);
}

#[test]
fn the_end_of_2048_with_w_a_s_and_d() {
    let mut twins = Twins::new(&["2048", "-s", "2"]);
    let state = press(
        &mut twins,
        "esc up up up enter up enter down down down left esc esc",
    );
    assert_eq!(
        [&state["wasd"], &state["volume"]],
        [&json!(true), &json!(4)]
    );
    for key in ["a", "w", "d", "s"].repeat(10) {
        if twins.script.state()["over"] == false {
            press(&mut twins, key);
        }
    }
    assert_eq!(
        press(&mut twins, "t")["top_ten"].as_array().unwrap().len(),
        1
    );
    assert_eq!(press(&mut twins, "esc u")["over"], false);
}

#[test]
fn the_campaign_and_its_map_by_mouse() {
    let mut twins = Twins::new(&[]);
    assert_eq!(click(&mut twins, "Campaign")["page"], "map");
    assert_eq!(click(&mut twins, "Medium")["difficulty"], "hard");
    let state = click(&mut twins, "1-1");
    assert_eq!([&state["mode"], &state["status"]], ["campaign", "ready"]);
}

#[test]
fn endless_and_the_top_tens_of_the_modes_by_keys() {
    let mut twins = Twins::new(&["bricks"]);
    let state = press(&mut twins, "down down enter down left");
    assert_eq!([&state["mode"], &state["difficulty"]], ["endless", "easy"]);
    assert_eq!(
        press(&mut twins, "esc down down enter left")["top_ten_of"],
        "endless"
    );
}

#[test]
fn the_wheel_page_down_backspace_and_ctrl_z() {
    let mut twins = Twins::new(&["2048"]);
    twins.play("key Left Up", "key left; key up; wait 60");
    twins.play("key ctrl+z", "key ctrl+z; wait 60");
    assert_eq!(twins.script.state()["moves"], 1);
    press(&mut twins, "esc up up enter");
    let first_page = twins.script.picture();
    // X gives the wheel as buttons 4 and 5.
    twins.play("click 5", "wheel 1");
    assert!(twins.script.picture() != first_page);
    twins.play("click 4", "wheel -1");
    twins.play("key Next", "key pagedown");
    twins.play("key Prior", "key pageup");
    twins.play("key BackSpace BackSpace", "key backspace; key backspace");
    assert_eq!(twins.script.state()["menu"], false);
}
