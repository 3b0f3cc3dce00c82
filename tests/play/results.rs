//! Whom a result counts against, and among which games it is placed.

use crate::{
    bonus::{REPLY, follow_the_hint, win},
    connect4::{click, game},
    pick,
    support::Player,
};
use serde_json::{Value, json};

const NO_RESULTS: [u8; 3] = [0; 3];
const ONE_WIN: [u8; 3] = [1, 0, 0];
/// Levels 0 to 7 of the campaign are cleared, and each mode has a top ten.
const PROGRESS: &[(&str, &[u8])] = &[(
    "games.save",
    include_bytes!("../fixtures/version-3-modes.save"),
)];

fn tally(player: &mut Player) -> Value {
    pick(&player.state()["tally"], ["easy", "normal", "perfect"])
}

/// Plays by the hints against easy, until the next move wins.
fn about_to_beat_easy(edition: u8) -> Player {
    let mut player = Player::new(&["connect4", "--data-dir", "."]);
    player.play(&format!("edition {edition}; key v"));
    while player.play("key ?; wait 12")["message"] != "Hint: wins in 1" {
        follow_the_hint(&mut player);
        assert!(player.play(REPLY)["winner"].is_null());
    }
    player
}

#[test]
fn a_finished_game_keeps_its_winner_whoever_is_chosen_next() {
    let mut player = about_to_beat_easy(3);
    let winner = win(&mut player)["winner"].clone();
    for next in ["normal", "perfect", "none", "easy"] {
        assert_eq!(player.play("key o")["opponent"], next);
        assert!(player.shows("You win") && player.shows("easy"), "{next}");
    }
    let undone = player.play(&format!("key u; {REPLY}"));
    assert_eq!(pick(&undone, ["player", "winner"]), json!([winner, null]));
}

#[test]
fn a_game_of_two_people_does_not_become_the_computers() {
    let mut player = game("10");
    player.play("key !");
    click(&mut player, &[2, 9, 3, 9, 4, 0]);
    let before = player.play("wait 60")["text"].clone();
    let mut texts = before.as_array().unwrap().iter().filter_map(Value::as_str);
    let headline = texts.find(|text| text.ends_with(" wins")).unwrap();
    player.play("key o");
    assert!(player.shows(headline));
}

#[test]
fn a_win_counts_against_the_weakest_opponent_that_moved_even_after_a_restart() {
    let mut player = about_to_beat_easy(3);
    assert_eq!(player.play("type oo")["opponent"], "perfect");
    assert!(player.shows("It counts against easy"));
    let mut player = player.reopen(&["connect4", "--data-dir", "."]);
    win(&mut player);
    assert_eq!(tally(&mut player), json!([ONE_WIN, NO_RESULTS, NO_RESULTS]));
}

#[test]
fn in_edition_2_a_win_counts_against_the_opponent_that_was_chosen_last() {
    let mut player = about_to_beat_easy(2);
    player.play("type oo");
    win(&mut player);
    assert_eq!(tally(&mut player), json!([NO_RESULTS, NO_RESULTS, ONE_WIN]));
}

#[test]
fn the_fixture_of_a_game_against_two_opponents_remembers_the_weaker() {
    let save = include_bytes!("../fixtures/version-3-connect4-3.save");
    let mut player = Player::with_files(&["connect4", "--data-dir", "."], &[("games.save", save)]);
    assert_eq!(player.state()["opponent"], "perfect");
    win(&mut player);
    assert_eq!(tally(&mut player), json!([ONE_WIN, NO_RESULTS, NO_RESULTS]));
}

#[test]
fn a_win_that_two_people_have_set_up_does_not_count() {
    // The computer is called in for the last move, or to defend what is lost already.
    for moves in [&[2, 9, 3, 9][..], &[2, 9, 4, 0]] {
        let mut player = game("10");
        player.play("key !");
        click(&mut player, moves);
        player.play("wait 60; type ooo");
        win(&mut player);
        assert_eq!(
            tally(&mut player),
            json!([NO_RESULTS, NO_RESULTS, NO_RESULTS])
        );
    }
}

#[test]
fn a_game_does_not_count_once_a_person_has_moved_for_the_computer() {
    let mut player = game("10");
    player.play("type !ooo");
    follow_the_hint(&mut player);
    player.play(&format!("{REPLY}; key o"));
    for _ in 0..2 {
        follow_the_hint(&mut player);
        player.play("wait 30");
    }
    player.play("type ooo");
    assert!(player.shows("This game was altered, and does not count"));
}

/// On the court, with these `files` in the data folder.
fn in_bricks(mode: &str, level: u8, files: &[(&str, &[u8])]) -> Player {
    let flags = format!("bricks --data-dir . --name Zed --mode {mode} --level {level}");
    Player::with_files(&Vec::from_iter(flags.split(' ')), files)
}

fn lose(player: &mut Player) -> Value {
    while player.play("key space; wait 60")["status"] != "lost" {}
    player.play("wait 30")
}

/// The figure under the word.
fn best_on_court(player: &mut Player) -> String {
    let texts = player.state()["text"].as_array().unwrap().clone();
    let at = texts
        .iter()
        .position(|text| text == "Best" || text == "BEST");
    texts[at.unwrap() + 1].as_str().unwrap().to_owned()
}

#[test]
fn a_campaign_level_shows_its_own_best_and_none_if_it_was_never_cleared() {
    assert_eq!(best_on_court(&mut in_bricks("campaign", 8, PROGRESS)), "0");

    let mut player = Player::with_files(&["bricks", "--data-dir", "."], PROGRESS);
    let form = player.play(r#"click "Campaign"; key left; key left"#);
    let texts = form["text"].as_array().unwrap().iter();
    let best = texts
        .filter_map(|text| Some(text.as_str()?.split_once("Best ")?.1))
        .next();
    assert_eq!(
        best_on_court(&mut in_bricks("campaign", 3, PROGRESS)),
        best.unwrap()
    );
}

#[test]
fn practice_takes_no_place_in_the_campaigns_top_ten() {
    for (edition, level, is_placed) in [(3, 0, true), (3, 1, false), (2, 1, true)] {
        let mut player = in_bricks("campaign", level, &[]);
        player.play(&format!("edition {edition}"));
        let score = lose(&mut player)["score"].clone();
        assert_eq!(
            player.shows(&format!("{score} points in practice")),
            level == 1
        );
        player.play(if edition == 2 {
            "key space"
        } else {
            "key down"
        });
        let mut pages = (0..4).map(|_| player.play("key right"));
        let page = pages.find(|page| page["top_ten_of"] == "campaign").unwrap();
        assert_eq!(page["top_ten"].to_string().contains("Zed"), is_placed);
    }
}

#[test]
fn a_game_of_endless_or_of_the_campaign_is_told_its_place_in_its_own_mode() {
    for (mode, to_ranking) in [("endless", "key space"), ("campaign", "key down")] {
        let mut player = in_bricks(mode, 0, &[("ranking.txt", b"Al 90000\nAl 80000\n")]);
        let end = lose(&mut player);
        let page = player.play(to_ranking);
        assert_eq!(page["top_ten_of"], mode);
        let place_in = |list: &Value| {
            let mut lines = list.as_array().unwrap().iter();
            lines.position(|line| line[0] == "Zed").unwrap() + 1
        };
        assert_ne!(place_in(&page["top_ten"]), place_in(&page["ranking"]));
        let told = format!(
            "{} points, place {}",
            end["score"],
            place_in(&page["top_ten"])
        );
        assert!(
            end["text"].as_array().unwrap().contains(&json!(told)),
            "{end}"
        );
    }
}
