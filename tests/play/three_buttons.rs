//! All that the other devices reach by Up, Down and B, reached by Left, Right and A.

use crate::{pick, support::Player};
use serde_json::{Value, json};

struct Hand(Player);

impl Hand {
    fn new(arguments: &str) -> Self {
        let all = format!("--device three-buttons --seed 7 --screen 128x64 {arguments}");
        Hand(Player::new(&Vec::from_iter(all.split_whitespace())))
    }

    /// `L`, `R` and `A` are taps, `H` is A held, and `.` is a second.
    fn press(&mut self, buttons: &str) -> Value {
        let lines = buttons
            .chars()
            .filter(|&it| it != ' ')
            .map(|button| match button {
                'L' => "pad left",
                'R' => "pad right",
                'A' => "pad a",
                'H' => "hold pad a; wait 24; release pad a",
                _ => "wait 60",
            });
        self.0.play(&Vec::from_iter(lines).join("; "))
    }
}

#[test]
fn a_acts_as_it_comes_up_unless_it_was_held_for_menu() {
    let mut hand = Hand::new("2048");
    let mut after = |lines| pick(&hand.0.play(lines), ["axis", "menu"]);
    assert_eq!(after("hold pad a; wait 23"), json!(["horizontal", false]));
    assert_eq!(after("release pad a"), json!(["vertical", false]));
    assert_eq!(after("hold pad a; wait 24"), json!(["vertical", true]));
    assert_eq!(after("wait 99; release pad a"), json!(["vertical", true]));
    assert_eq!(after("pad menu"), json!(["vertical", false]));
    assert_eq!(
        after("hold pad a; blur; wait 30; release pad a"),
        json!(["vertical", false])
    );
}

#[test]
fn both_axes_of_2048_give_a_pads_game_and_the_menu_has_undo_and_the_size() {
    let mut pad = Player::new(&["--device", "board", "--seed", "7", "2048"]);
    let mut hand = Hand::new("2048");
    let grid = |state: Value| state["grid"].clone();
    assert_eq!(
        grid(hand.press("L A L R A R")),
        grid(pad.play("pad left; pad up; pad down; pad right"))
    );
    assert_eq!(grid(hand.press("H R A")), grid(pad.play("pad b")));
    let size = |state: Value| state["grid"].as_array().unwrap().len();
    assert_eq!(size(hand.press("H RRR A LL")), 2);
    assert_eq!(
        size(hand.press("R A RR")),
        3,
        "A gives Left and Right back to the cursor"
    );
}

#[test]
fn connect_four_has_the_computer_undo_and_the_puzzles_in_its_menu() {
    let mut hand = Hand::new("connect4");
    let start = hand.press("H R A");
    assert_eq!(start["opponent"], "easy");
    assert_ne!(hand.press("RR A LL A ....")["board"], start["board"]);
    assert_eq!(hand.press("H R A")["board"], start["board"]);
    assert_eq!(hand.press("H LLLLL A")["page"], "puzzles");
    assert_eq!(hand.press("RR A")["puzzle_number"], 3);
    assert_eq!(hand.press("H L A")["screen"], "launcher");
}

#[test]
fn a_name_a_level_and_a_difficulty_can_be_chosen() {
    let mut hand = Hand::new("bricks");
    // K begins the second row, and Done is before the first letter.
    hand.press(&format!("A A {} A {} A", "R".repeat(10), "L".repeat(11)));
    let state = hand.press(&format!("L A L {} RR A", "A".repeat(8)));
    assert_eq!(
        pick(&state, ["page", "name", "level", "difficulty"]),
        json!(["play", "K", 2, "hard"])
    );
}

#[test]
fn the_map_leads_round_through_its_controls_and_each_page_can_be_left() {
    let mut hand = Hand::new("bricks");
    assert_eq!(hand.press("R A")["page"], "map");
    assert_eq!(
        pick(&hand.press("R A L A"), ["page", "difficulty"]),
        json!(["play", "hard"])
    );
    assert_eq!(hand.press("H L A")["screen"], "launcher");
    for (way_in, page) in [
        ("A", "start"),
        ("R A", "map"),
        ("RR A", "endless"),
        ("RRR A", "ranking"),
        ("LL A", "help"),
    ] {
        let mut hand = Hand::new("bricks");
        assert_eq!(hand.press(way_in)["page"], page);
        assert_eq!(hand.press("H")["page"], "home");
        assert_eq!(hand.press("H")["screen"], "launcher");
    }
}

#[test]
fn a_long_ranking_is_leafed_through_before_it_turns() {
    let lines = (1..=10).map(|place| format!("ranking P{place} {}", 1000 - place));
    let mut hand = Hand::new("");
    hand.0.play(&format!(
        "game bricks; {}",
        Vec::from_iter(lines).join("; ")
    ));
    hand.press("RRR A");
    assert!(hand.0.shows("P1") && !hand.0.shows("P10"));
    hand.press("R");
    assert!(hand.0.shows("P10"));
    hand.press("R");
    assert!(!hand.0.shows("Ranking"));
}

#[test]
fn no_hint_and_no_page_of_help_names_a_control_that_the_device_lacks() {
    for (device, [next, choose, menu, back], absent) in [
        (
            "three-buttons",
            ["pad right", "pad a", "pad menu", "pad left"],
            &[
                "B", "D-pad", "Up", "Down", "Up/Down", "Menu", "Esc", "Enter", "Tab",
            ][..],
        ),
        (
            "keyboard",
            ["key right", "key enter", "key esc", "key up"],
            &[
                "Click", "click", "Mouse", "mouse", "Drag", "Tap", "D-pad", "file", "Save", "Full",
            ],
        ),
    ] {
        for (game, screen) in ["connect4", "2048", "bricks"]
            .into_iter()
            .flat_map(|game| [(game, "240x135"), (game, "320x240")])
        {
            let mut player = Player::new(&["--device", device, "--screen", screen, game]);
            let mut lines = vec!["wait 1", menu, back, back, choose];
            if game == "bricks" {
                lines.remove(1);
            }
            let mut has_seen_help = false;
            for line in lines.into_iter().chain([next; 20]) {
                let state = player.play(line);
                let texts = state["text"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|it| it.as_str().unwrap());
                has_seen_help |= texts.clone().any(|text| text == "Controls");
                let mut words = texts.flat_map(|text| text.split([' ', ',', '.']));
                assert_eq!(
                    words.find(|word| absent.contains(word)),
                    None,
                    "{device}: {}",
                    state["text"]
                );
            }
            assert!(has_seen_help, "{device}, {game}");
        }
    }
}
