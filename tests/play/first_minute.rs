//! The launcher's shortcuts, and the lesson.

use crate::{
    bonus::{REPLY, win},
    connect4::click,
    pick,
    seat::Seat,
    support::{NAMED_SCREENS, Player},
};
use serde_json::{Value, json};
use tricade::{Device, Screen};

const STORED: [&str; 2] = ["--data-dir", "."];
const LEAVE: &str = "key esc; key up; key enter";

/// The shortcut that leads to this `state`.
fn way_in(state: &Value) -> Option<&'static str> {
    Some(match state["page"].as_str()? {
        "lesson" => "Learn",
        "map" => "Campaign",
        "endless" => "Endless",
        _ if state["puzzle"] == true => "Puzzles",
        _ if state["opponent"] == "easy" => "Computer",
        _ => return None,
    })
}

#[test]
fn from_240x240_up_each_shortcut_is_one_click_or_tap_away() {
    let screens = NAMED_SCREENS
        .into_iter()
        .filter(|&it| Device::Touch.check(it).is_ok());
    for screen in screens {
        for device in [Device::Desktop, Device::Touch] {
            for label in ["Learn", "Computer", "Puzzles", "Campaign", "Endless"] {
                assert_eq!(
                    way_in(&Seat::new(screen, device, "").tap(label)),
                    Some(label)
                );
            }
        }
    }
}

#[test]
fn from_any_card_each_shortcut_is_three_presses_away_on_every_screen() {
    for screen in [Screen::Wide, NAMED_SCREENS[0], Screen::sized::<160, 128>()] {
        for card in 0..3 {
            let mut reached = Vec::new();
            for moves in 0..16 {
                let [first, second] =
                    [moves / 4, moves % 4].map(|way| ["up", "down", "left", "right"][way]);
                let presses = format!(
                    "{}pad {first}; pad {second}; pad a",
                    "pad down; ".repeat(card)
                );
                reached.extend(way_in(&Seat::new(screen, Device::Board, "").play(&presses)));
            }
            for way in ["left", "right"] {
                let presses = format!("{}pad {way}; pad a", "pad down; ".repeat(card));
                reached.extend(way_in(&Seat::new(screen, Device::Board, "").play(&presses)));
            }
            reached.sort_unstable();
            reached.dedup();
            assert_eq!(
                reached,
                ["Campaign", "Computer", "Endless", "Learn", "Puzzles"],
                "{screen:?} {card}"
            );
        }
    }
}

#[test]
fn the_card_opens_standard_mode_unless_a_bonus_game_is_unfinished() {
    let mut player = Player::new(&[]);
    player.click("Computer");
    player.play(LEAVE);
    assert_eq!(player.click("Connect Four")["bonus"], false);
    player.play(LEAVE);
    player.click("Computer");
    player.play("wait 30");
    click(&mut player, &[3, 0]);
    let board = player.play(&format!("{REPLY}; {LEAVE}; key enter"))["board"].clone();
    assert_eq!(player.state()["opponent"], "easy");
    player.play(LEAVE);
    assert_eq!(player.click("Computer")["board"], board);
}

#[test]
fn the_lesson_takes_under_a_minute_even_for_one_who_waits_for_every_hint() {
    let mut player = Player::new(&[]);
    assert_eq!(player.click("Learn")["task"], "pick");
    player.play("wait 300");
    assert_eq!(click(&mut player, &[1])["task"], "pick");
    assert!(player.shows("Pick further from the end"));
    assert_eq!(click(&mut player, &[3])["task"], "move");
    player.play("wait 300");
    click(&mut player, &[0]);
    for task in ["win", "block"] {
        let state = player.play("wait 760");
        assert_eq!(state["task"], task);
        click(&mut player, &[state["hint"][1].as_u64().unwrap() as usize]);
    }
    let state = player.play("wait 150");
    assert_eq!(
        pick(&state, ["page", "opponent", "size", "last_move"]),
        json!(["play", "easy", 10, null])
    );
    assert_eq!(state["tally"]["easy"], json!([0, 0, 0]));
    assert!(state["tick"].as_u64() < Some(3600));
}

#[test]
fn a_wrong_move_in_the_lesson_is_shown_to_be_wrong_and_then_tried_again_with_a_hint() {
    let mut player = Player::new(&[]);
    player.play(r#"click "Learn"; wait 30"#);
    click(&mut player, &[3, 0]);
    for (task, right) in [("win", [6, 0]), ("block", [4, 0])] {
        let start = player.play("wait 150");
        assert_eq!(start["task"], task);
        click(
            &mut player,
            &[5, start["board"].as_str().unwrap().len() - 1],
        );
        let punished = player.play("wait 100")["winner"].clone();
        assert_eq!(punished == "G", task == "block");
        let again = player.play("wait 130");
        assert!(again["board"] == start["board"] && again["hint"].is_array());
        let board = click(&mut player, &right)["board"].to_string();
        assert!(!board.contains("GGGG"), "a second run would confuse");
    }
    assert_eq!(player.play("wait 150")["page"], "play");
}

#[test]
fn the_lesson_leaves_an_unfinished_game_alone_until_a_move_is_made_after_it() {
    let mut player = Player::new(&["connect4", "--data-dir", "."]);
    let board = click(&mut player, &[3, 0])["board"].clone();
    player.play(&format!(r#"{LEAVE}; click "Learn"; wait 30"#));
    click(&mut player, &[3, 0]);
    assert_ne!(player.click("Skip")["board"], board);
    assert!(player.shows("Your first move replaces the unfinished game"));
    assert_eq!(player.reopen(&STORED).play("key enter")["board"], board);
}

#[test]
fn the_opponent_and_the_puzzles_are_found_as_they_were_left() {
    let mut player = Player::new(&STORED);
    assert_eq!(player.click("Computer; normal")["opponent"], "normal");
    player.play("key l; key down; key enter");
    win(&mut player);
    let mut player = player.reopen(&STORED);
    assert_eq!(player.click("Puzzles")["puzzle_number"], 12);
    player.play(LEAVE);
    assert_eq!(
        pick(&player.click("Computer"), ["opponent", "puzzle"]),
        json!(["normal", false])
    );
}

#[test]
fn beside_a_computer_nothing_says_none_or_game_over_and_the_tally_has_all_three() {
    for start in ["Computer", "Puzzles"] {
        let mut player = Player::new(&[]);
        let before = player.click(start)["text"].to_string();
        player.play("wait 30");
        let after = win(&mut player)["text"].to_string();
        for text in [before, after] {
            assert!(
                !text.contains("none") && !text.contains("Game Over"),
                "{text}"
            );
            assert_eq!(
                ["easy", "normal"].iter().all(|name| text.contains(name)),
                start == "Computer"
            );
        }
    }
}

#[test]
fn a_script_clicks_a_text_and_is_told_what_there_is_if_that_is_missing() {
    let folder = tempfile::tempdir().unwrap();
    let run = |script: &'static str| crate::support::run(folder.path(), &["--script", "-"], script);
    let ran = run("click \"Bricks\"\nclick \"Nothing\"");
    assert_eq!(ran.code, Some(1));
    assert!(
        ran.err.contains(r#"line 2: there is no "Nothing""#)
            && ran.err.contains(r#""Start","Campaign""#),
        "{}",
        ran.err
    );
    assert!(run("click \"Bricks").err.contains("needs a closing quote"));
    assert!(
        run("CLICK  “Bricks” \r\nstate")
            .out
            .contains(r#""screen":"bricks""#)
    );
}
