//! The computer, the puzzles, the end card and the settings, by the mouse alone and by the keyboard alone.

use crate::twins::{SCALE, Twins};
use serde_json::{Value, json};

/// Gives the state after the click, and after all that it sets moving.
fn click(twins: &mut Twins, [x, y]: [usize; 2]) -> Value {
    twins.window.click(x * SCALE, y * SCALE);
    let state = twins.script.play(&format!("click {x} {y}; wait 200"));
    twins.assert_alike();
    state
}

fn click_piece(twins: &mut Twins, index: &Value) -> Value {
    let center = twins.script.state()["centers"][index.as_u64().unwrap() as usize].clone();
    click(twins, serde_json::from_value(center).unwrap())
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
    }
    twins.script.state()
}

#[test]
fn the_computer_and_a_puzzle_by_mouse() {
    let mut twins = Twins::new(&[]);
    click(&mut twins, [160, 65]);
    assert_eq!(click(&mut twins, [50, 22])["opponent"], "easy");
    assert_eq!(click(&mut twins, [220, 226])["page"], "puzzles");
    assert_eq!(click(&mut twins, [25, 55])["puzzle_number"], 1);
    let hint = click(&mut twins, [190, 63])["hint"].clone();
    assert_eq!(click_piece(&mut twins, &hint[1])["solved"], json!([1]));
    assert_eq!(click(&mut twins, [55, 226])["puzzle_number"], 2);
    assert_eq!(click(&mut twins, [265, 226])["puzzle"], false);
}

#[test]
fn the_computer_and_a_puzzle_by_keys() {
    let mut twins = Twins::new(&[]);
    assert_eq!(press(&mut twins, "enter v")["opponent"], "easy");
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
    assert_eq!(click(&mut twins, [135, 234])["page"], "top-ten");
    click(&mut twins, [295, 234]);
    assert_eq!(click(&mut twins, [46, 190])["score"], 0);
    click(&mut twins, [295, 234]);
    click(&mut twins, [160, 151]);
    assert_eq!(click(&mut twins, [195, 181])["volume"], 4);
}

#[test]
fn the_end_of_2048_with_w_a_s_and_d() {
    let mut twins = Twins::new(&["2048", "-s", "2"]);
    let state = press(&mut twins, "esc up up up up enter up enter up left esc esc");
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
    let mut twins = Twins::new(&["bricks", "--name", "Ann"]);
    press(&mut twins, "enter");
    assert_eq!(click(&mut twins, [150, 202])["mode"], "campaign");
    assert_eq!(click(&mut twins, [250, 202])["difficulty"], "hard");
    assert_eq!(click(&mut twins, [240, 175])["page"], "map");
}

#[test]
fn endless_and_the_top_tens_of_the_modes_by_keys() {
    let mut twins = Twins::new(&["bricks"]);
    let state = press(&mut twins, "enter a up up left up left");
    assert_eq!([&state["mode"], &state["difficulty"]], ["endless", "easy"]);
    assert_eq!(
        press(&mut twins, "esc down enter left")["top_ten_of"],
        "endless"
    );
}
