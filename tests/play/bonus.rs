//! Connect Four's opponents, hints and scoreboard.

use crate::{
    connect4::{click, game},
    pick,
    seat::Seat,
    support::Player,
};
use serde_json::{Value, json};
use tricade::{Device, Screen};

pub const REPLY: &str = "wait 100";

pub fn follow_the_hint(player: &mut Player) -> Value {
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
    for key in ["o", "?", "u", "z", "L"] {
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
fn a_hint_tells_the_loser_so_and_best_play_from_the_start_draws() {
    // In edition 1, a puzzle's position stays when the opponent goes.
    let mut player = Player::new(&["connect4", "--size", "18"]);
    player.play("edition 1; type !zo");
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
    assert_eq!(player.play(&(menu(4) + "pad a"))["bonus"], true);
    assert_eq!(
        player.play(&(menu(3) + "pad a; pad right; pad b"))["opponent"],
        "normal"
    );
    assert_eq!(
        player.play(&(menu(4) + "pad a; wait 20"))["message"],
        "Hint: draws"
    );
    assert_eq!(player.play(&(menu(5) + "pad a"))["puzzle"], true);
    assert!(player.play("pad up; wait 20")["hint"].is_array());
}

/// Follows hints to the game's end, and starts again until one ends with a winner.
pub fn win(player: &mut Player) -> Value {
    while player.state()["winner"].is_null() {
        if player.state()["draw"] == true {
            player.play("key r");
        }
        follow_the_hint(player);
        player.play(REPLY);
    }
    player.state()
}

#[test]
fn one_control_on_the_standard_screen_starts_a_game_against_the_computer() {
    let small = Screen::sized::<128, 64>();
    for (screen, device, label) in [
        (Screen::Wide, Device::Desktop, "Play the computer"),
        (Screen::Square, Device::Desktop, "Vs computer"),
        (Screen::Square, Device::Touch, "Vs computer"),
        (small, Device::Desktop, "Vs CPU"),
    ] {
        let mut seat = Seat::new(screen, device, "game connect4");
        let board = seat.state()["board"].clone();
        assert_eq!(
            pick(&seat.tap(label), ["bonus", "opponent", "board"]),
            json!([true, "easy", board])
        );
    }
    for control in ["key v", "pad down"] {
        assert_eq!(game("10").play(control)["opponent"], "easy");
        assert_eq!(
            Player::new(&["connect4"]).play(&format!("edition 1; {control}; click 40 20"))["bonus"],
            false
        );
    }
}

#[test]
fn the_flag_names_the_opponent_and_an_unfinished_game_goes_on() {
    let mut player = Player::new(&["connect4", "--data-dir", "."]);
    let board = click(&mut player, &[2, 0])["board"].clone();
    let mut player = player.reopen(&["connect4", "--data-dir", ".", "--opponent", "perfect"]);
    assert_eq!(
        pick(&player.play(REPLY), ["bonus", "opponent", "board"]),
        json!([true, "perfect", board])
    );
    assert!(player.shows("You") && player.shows("Your turn") && player.printed.is_empty());
}

#[test]
fn a_win_and_a_loss_read_differently_count_once_and_are_kept() {
    const STORED: [&str; 3] = ["connect4", "--data-dir", "."];
    let mut player = Player::new(&STORED);
    player.play("key v");
    assert_eq!(win(&mut player)["tally"]["easy"], json!([1, 0, 0]));
    assert!(player.shows("You win"));
    player.play("key u");
    assert_eq!(win(&mut player)["tally"]["easy"], json!([1, 0, 0]));
    assert_eq!(
        pick(&player.play("key enter"), ["winner", "opponent"]),
        json!([null, "easy"])
    );

    player.play("key o");
    let mut player = player.reopen(&STORED);
    assert_eq!(player.play("key v")["opponent"], "normal");
    while !player.shows("The computer wins") {
        assert_eq!(player.state()["tally"]["normal"][2], 0);
        if player.shows("Play again") {
            player.play("key r");
        }
        click(&mut player, &[3, 0, 6, 9]);
        player.play(REPLY);
    }
    let mut player = player.reopen(&["--data-dir", "."]);
    assert!(player.shows("Beat easy (helped)"));
    let tally = player.play("key enter")["tally"].clone();
    assert_eq!(
        [&tally["easy"][0], &tally["normal"][2], &tally["perfect"][2]],
        [1, 1, 0]
    );
}

#[test]
fn a_game_that_a_debugging_key_has_changed_does_not_count() {
    let mut player = game("10");
    player.play("key v");
    click(&mut player, &[2]);
    player.play("key c");
    assert!(player.shows("This game was altered, and does not count"));
    assert_eq!(win(&mut player)["tally"]["easy"], json!([0, 0, 0]));
}

#[test]
fn only_bonus_mode_previews_a_block_and_both_modes_mark_the_last_move() {
    for (mode, previews) in [("", false), ("key !", true)] {
        let mut player = game("10");
        let at = player.play(mode)["centers"][4].clone();
        let before = player.picture();
        player.play(&format!("move {} {}", at[0], at[1]));
        assert_eq!(player.picture() != before, previews);
        player.play("move 160 2");
        assert!(player.picture() == before);
        assert_eq!(click(&mut player, &[4, 9])["last_move"], 8);
        assert_eq!(click(&mut player, &[4, 0])["last_move"], 1);
    }
}
