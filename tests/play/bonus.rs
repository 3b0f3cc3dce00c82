//! Connect Four's opponents, hints and puzzles.

use crate::{
    connect4::{click, game},
    pick,
    support::Player,
};
use serde_json::{Value, json};

const REPLY: &str = "wait 100";

fn follow_the_hint(player: &mut Player) -> Value {
    let state = player.play("key ?; wait 12");
    let end = state["hint"][1].as_u64().unwrap() as usize;
    assert_eq!(state["selection"], state["hint"][0]);
    click(player, &[end]);
    state["message"].clone()
}

#[test]
fn standard_mode_has_none_of_it_and_leaving_bonus_mode_ends_it() {
    let mut player = game("10");
    let before = player.picture();
    player.play("type o?zu; pad up; wait 60");
    assert!(player.picture() == before);
    assert_eq!(player.play("type !o")["opponent"], "easy");
    assert_eq!(player.play("type !!")["opponent"], "none");
}

#[test]
fn the_description_names_every_key() {
    let mut player = game("10");
    player.play("key !");
    let description = player.printed.join(" ");
    for key in ["o", "?", "u", "z"] {
        assert!(description.contains(&format!("press {key}")), "{key}");
    }
}

#[test]
fn each_opponent_takes_the_side_that_is_not_to_move_and_answers() {
    for (presses, name) in [("o", "easy"), ("oo", "normal"), ("ooo", "perfect")] {
        let mut player = game("14");
        let state = player.play(&format!("type !{presses}; {REPLY}"));
        assert_eq!(
            pick(&state, ["opponent", "player", "board"]),
            json!([name, "B", "BGBGBGBGBGBGBG"])
        );
        let waiting = click(&mut player, &[2, 0]);
        assert_eq!(waiting["player"], "G");
        // Its turn cannot be taken from it.
        assert_eq!(click(&mut player, &[5, 13])["board"], waiting["board"]);
        assert_eq!(player.play(REPLY)["player"], "B");
    }
    assert_eq!(game("10").play("type !oooo")["opponent"], "none");
}

#[test]
fn undo_goes_back_to_the_players_own_turn_even_while_the_computer_thinks() {
    for wait in [0, 26, 40, 100] {
        let mut player = game("12");
        player.play("type !ooo");
        click(&mut player, &[2, 0]);
        let state = player.play(&format!("wait {wait}; key u; {REPLY}"));
        assert_eq!(
            pick(&state, ["board", "player", "selection"]),
            json!(["BGBGBGBGBGBG", "B", null])
        );
    }
}

#[test]
fn hints_solve_a_puzzle_in_the_moves_that_it_promised() {
    for size in ["6", "8", "10", "16", "20"] {
        let mut player = game(size);
        let puzzle = player.play("type !z");
        let promise = puzzle["message"]
            .as_str()
            .unwrap()
            .strip_prefix("Puzzle: win in ")
            .unwrap();
        for left in (1..=promise.parse().unwrap()).rev() {
            assert_eq!(
                follow_the_hint(&mut player),
                format!("Hint: wins in {left}")
            );
            player.play(REPLY);
        }
        assert_eq!(
            pick(&player.state(), ["winner", "message"]),
            json!([puzzle["player"], "Puzzle solved!"])
        );
    }
}

#[test]
fn the_loser_of_a_puzzle_is_told_so_and_best_play_from_the_start_draws() {
    let mut player = game("18");
    player.play("type !zo");
    let claim = follow_the_hint(&mut player);
    let left: u8 = claim
        .as_str()
        .unwrap()
        .strip_prefix("Hint: wins in ")
        .unwrap()
        .parse()
        .unwrap();
    assert_eq!(
        player.play("wait 30; key ?; wait 5")["message"],
        format!("Hint: loses in {}", left - 1)
    );
    assert_eq!(
        player.play("key r; key ?; wait 5")["message"],
        "Hint: draws"
    );
}

#[test]
fn outside_the_table_a_hint_claims_no_draw_and_the_computer_still_plays() {
    let mut player = game("6");
    player.play("type !");
    click(&mut player, &[2]);
    assert_eq!(player.play("key p; key c")["board"], "BGGGBG");
    assert_eq!(player.play("key ?; wait 5")["message"], "Hint: wins in 1");

    let mut player = game("8");
    click(&mut player, &[3]);
    assert_eq!(player.play("type c!")["board"], "BGBBBGBG");
    let claim = player.play("key p; key ?; wait 5")["message"].clone();
    assert!(
        claim == "Hint: safe for now" || claim == "Hint: loses in 1",
        "{claim}"
    );
    assert_eq!(player.play(&format!("type ooop; {REPLY}"))["winner"], "B");
}

#[test]
fn a_pad_reaches_the_opponent_the_hint_and_the_puzzle() {
    let mut player = Player::new(&["connect4", "--device", "board"]);
    let menu = |line| format!("pad menu; {}", "pad down; ".repeat(line));
    assert_eq!(player.play(&(menu(3) + "pad a"))["bonus"], true);
    assert_eq!(
        player.play(&(menu(4) + "pad a; pad right; pad b"))["opponent"],
        "normal"
    );
    assert_eq!(
        player.play(&(menu(5) + "pad a; wait 20"))["message"],
        "Hint: draws"
    );
    assert_eq!(player.play(&(menu(6) + "pad a"))["puzzle"], true);
    assert!(player.play("pad up; wait 20")["hint"].is_array());
}
