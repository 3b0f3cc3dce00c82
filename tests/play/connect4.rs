//! A test for each row of the game's two tables, in their order, and then the rest.

use crate::{pick, support::Player};
use serde_json::{Value, json};

const SELECT: &str = "Select your 3-piece block";
const LEGAL: &str = "Select end to move block";
const NO_OWN_PIECE: &str = "Block must contain current player";
const OVER: &str = "Game Over!!!!!";
const PINK: u32 = 0xFFC0CB;
const ORANGE: u32 = 0xFFA500;

/// `BGBG...`, with blue to move.
pub fn game(size: &str) -> Player {
    let mut player = Player::new(&["connect4", "--size", size]);
    while player.state()["player"] != "B" {
        player.play("key r");
    }
    player
}

pub fn click(player: &mut Player, pieces: &[usize]) -> Value {
    let centers = player.state()["centers"].clone();
    let clicks = pieces
        .iter()
        .map(|&piece| format!("click {} {}; ", centers[piece][0], centers[piece][1]));
    player.play(&clicks.collect::<String>())
}

/// The colour just above a piece, where a box would be.
fn is_boxed(player: &mut Player, piece: usize, color: u32) -> bool {
    let center = &player.state()["centers"][piece];
    let (x, y) = (
        center[0].as_u64().unwrap() as usize,
        center[1].as_u64().unwrap() as usize,
    );
    let mut picture = player.picture();
    picture.pixels = (y - 18..y).map(|y| picture.at(x, y)).collect();
    picture.count(color) > 0
}

fn boxed(player: &mut Player, color: u32) -> Vec<usize> {
    (0..10)
        .filter(|&piece| is_boxed(player, piece, color))
        .collect()
}

/// Green moves last, and completes a run of blue.
fn finished_game() -> Player {
    let mut player = game("8");
    click(&mut player, &[2, 0, 3, 7, 2, 7, 5, 7]);
    player
}

#[test]
fn the_start_alternates_from_a_random_colour_that_moves_first() {
    let starts = ["0", "1", "2", "3", "4", "5"]
        .map(|seed| Player::new(&["connect4", "--seed", seed]).state());
    let seen = starts.map(|state| {
        pick(
            &state,
            [
                "board",
                "player",
                "selection",
                "message",
                "winner",
                "run",
                "bonus",
                "draw",
            ],
        )
    });
    let blue = json!(["BGBGBGBGBG", "B", null, SELECT, null, null, false, false]);
    let green = json!(["GBGBGBGBGB", "G", null, SELECT, null, null, false, false]);
    assert!(seen.contains(&blue) && seen.contains(&green));
    assert!(seen.iter().all(|start| *start == blue || *start == green));
}

#[test]
fn a_block_that_holds_an_end_is_pink() {
    for (center, pieces) in [(1, [0, 1, 2]), (8, [7, 8, 9])] {
        let mut player = game("10");
        let state = click(&mut player, &[center]);
        assert_eq!(
            pick(&state, ["selection", "message"]),
            json!([center, "End cannot be in block"])
        );
        assert_eq!(boxed(&mut player, PINK), pieces);
    }
}

#[test]
fn a_block_without_the_players_colour_is_pink() {
    let mut player = game("10");
    click(&mut player, &[3]);
    player.play("key c; key p");
    let state = click(&mut player, &[5, 3]);
    assert_eq!(
        pick(&state, ["board", "message"]),
        json!(["BGBBBGBGBG", NO_OWN_PIECE])
    );
    assert_eq!(boxed(&mut player, PINK), [2, 3, 4]);
}

#[test]
fn any_other_block_is_orange() {
    let mut player = game("10");
    assert_eq!(
        pick(&click(&mut player, &[2]), ["selection", "message"]),
        json!([2, LEGAL])
    );
    assert_eq!(boxed(&mut player, ORANGE), [1, 2, 3]);
}

#[test]
fn an_end_takes_a_legal_block_and_the_turn_passes() {
    for (end, board) in [(0, "BGBBGGBGBG"), (9, "BGGBGBGBGB")] {
        let state = click(&mut game("10"), &[3, end]);
        assert_eq!(
            pick(&state, ["board", "player", "selection", "message"]),
            json!([board, "G", null, SELECT])
        );
    }
}

#[test]
fn an_end_takes_no_illegal_or_absent_block() {
    for clicks in [&[0][..], &[1, 9]] {
        let state = click(&mut game("10"), clicks);
        assert_eq!(
            pick(&state, ["board", "player", "message"]),
            json!(["BGBGBGBGBG", "B", "Cannot move illegal selection"])
        );
    }
}

#[test]
fn a_click_on_no_piece_does_nothing() {
    let mut player = game("10");
    let y = click(&mut player, &[4])["centers"][0][1].clone();
    let before = player.picture();
    player.play(&format!(
        "click 0 0; click 160 230; click 32 {y}; click -5 {y}; click 999 999"
    ));
    assert!(player.picture() == before);
}

#[test]
fn nothing_changes_a_finished_game() {
    let mut player = finished_game();
    player.play("wait 100");
    let before = player.picture();
    click(&mut player, &[3, 0]);
    player.play("key p; key c; key tab; key enter");
    assert!(player.picture() == before);
}

#[test]
fn four_in_a_row_win_for_their_colour_whoever_moved() {
    let mut player = finished_game();
    assert_eq!(
        pick(&player.state(), ["board", "winner", "run", "message"]),
        json!(["GGGBBBBG", "B", 3, OVER])
    );
}

#[test]
fn when_a_move_makes_two_runs_the_mover_wins() {
    let state = click(&mut game("8"), &[2, 7, 4, 7, 3, 7, 4, 7]);
    assert_eq!(
        pick(&state, ["board", "winner", "run"]),
        json!(["BBBBGGGG", "G", 4])
    );
}

#[test]
fn up_and_right_add_two_pieces_up_to_twenty() {
    let mut player = game("16");
    let sizes =
        ["key up", "key right"].map(|key| player.play(key)["centers"].as_array().unwrap().len());
    assert_eq!(sizes, [18, 20]);
    let moved = click(&mut player, &[3, 0]);
    assert_eq!(player.play("key up; key right")["board"], moved["board"]);
}

#[test]
fn down_and_left_take_two_pieces_down_to_six() {
    let mut player = game("10");
    let sizes =
        ["key down", "key left"].map(|key| player.play(key)["centers"].as_array().unwrap().len());
    assert_eq!(sizes, [8, 6]);
    let moved = click(&mut player, &[3, 0]);
    assert_eq!(player.play("key down; key left")["board"], moved["board"]);
}

#[test]
fn r_restarts_at_the_same_size() {
    let state = finished_game().play("key R");
    assert!(["BGBGBGBG", "GBGBGBGB"].contains(&state["board"].as_str().unwrap()));
    assert_eq!(
        pick(&state, ["winner", "selection", "message"]),
        json!([null, null, SELECT])
    );
}

#[test]
fn p_switches_the_player_and_judges_the_selection_again() {
    let mut player = game("10");
    click(&mut player, &[3]);
    assert_eq!(
        pick(&player.play("key c; key p"), ["player", "message"]),
        json!(["G", NO_OWN_PIECE])
    );
    assert_eq!(
        pick(&player.play("key p"), ["player", "message"]),
        json!(["B", LEGAL])
    );
}

#[test]
fn c_colours_any_selection_and_checks_for_a_win() {
    let mut player = game("10");
    assert_eq!(player.play("key c")["board"], "BGBGBGBGBG");
    click(&mut player, &[1]);
    assert_eq!(
        pick(&player.play("key c"), ["board", "message"]),
        json!(["BBBGBGBGBG", "End cannot be in block"])
    );
    click(&mut player, &[4]);
    assert_eq!(
        pick(&player.play("key c"), ["board", "winner", "run", "message"]),
        json!(["BBBBBBBGBG", "B", 0, OVER])
    );
}

#[test]
fn an_exclamation_mark_switches_to_bonus_mode_and_back_and_keeps_the_position() {
    let mut player = game("10");
    let board = click(&mut player, &[3, 0])["board"].clone();
    assert_eq!(
        pick(&player.play("key !"), ["bonus", "board"]),
        json!([true, board])
    );
    assert_eq!(player.printed[0], "Bonus mode adds:");
    assert_eq!(
        pick(&player.play("key !; key u"), ["bonus", "board"]),
        json!([false, board])
    );
}

#[test]
fn tab_moves_a_cursor_and_enter_or_space_clicks() {
    let mut player = game("10");
    assert_eq!(
        player.play("key tab; key tab; key tab; key tab; key tab; key shift+tab; key enter")["selection"],
        3
    );
    assert_eq!(
        player.play("key shift+tab; key shift+tab; key shift+tab; key space")["board"],
        "BGBBGGBGBG"
    );
}

#[test]
fn a_pad_moves_the_cursor_and_finds_the_size_in_the_menu() {
    let mut player = game("10");
    let state = player.play("pad right; pad right; pad right; pad a; pad up; pad left; pad left; pad left; pad left; pad a");
    assert_eq!(state["board"], "BGGBGBGBGB");
    let state = player.play("pad menu; pad down; pad down; pad right; pad b");
    assert_eq!(
        (state["centers"].as_array().unwrap().len(), &state["menu"]),
        (12, &json!(false))
    );
}

#[test]
fn in_bonus_mode_a_third_sighting_draws_and_undo_takes_it_back() {
    let mut player = game("6");
    player.play("key !");
    assert!(player.shows("Nobody can win with 3 pieces each"));
    let moves = (1..20).find(|_| click(&mut player, &[2, 0])["draw"] == true);
    assert_eq!(moves, Some(4));
    assert_eq!(
        pick(&player.play("wait 60; key u"), ["draw", "player"]),
        json!([false, "G"])
    );
}

#[test]
fn the_texts_are_on_screen_letter_for_letter_at_both_sizes() {
    for screen in ["320x240", "240x240"] {
        let mut player = Player::new(&["connect4", "--screen", screen]);
        for text in [
            "One-Dimensional Connect Four!",
            "For debugging, press c to set the color of selected block.",
            "Current Player:",
            "      The pieces must be in the interior (not on either end)",
            "The first player to get four (or more) adjacent pieces of their color wins!",
        ] {
            assert!(player.shows(text), "{text}");
        }
        let picture = player.picture();
        assert!(
            [0xADD8E6, 0x0000FF, 0x90EE90, 0x008000]
                .iter()
                .all(|&color| picture.count(color) > 100)
        );
    }
}
