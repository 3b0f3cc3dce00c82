//! Choosing a mode and a difficulty for Bricks: the Start page, the map, the flags and the Ranking's pages.

use crate::{
    FUSE, level_set, pick,
    support::{Player, run},
};
use serde_json::json;

const STORED: [&str; 3] = ["bricks", "--data-dir", "."];
/// Levels 0 to 7 are cleared, there are top tens, and a game is unfinished at the first boss.
const PROGRESS: &[u8] = include_bytes!("../fixtures/version-3-modes.save");

fn with_progress() -> Player {
    Player::with_files(&STORED, &[("games.save", PROGRESS)])
}

#[test]
fn the_name_turns_invalid_only_once_it_has_been_touched_or_submitted() {
    for (commands, is_invalid) in [
        ("key tab; key tab", false),
        ("key enter", true),
        ("key a; key backspace", true),
    ] {
        let mut player = Player::new(&["bricks"]);
        player.play(&format!("key enter; {commands}"));
        assert_eq!(
            player.shows("The name may not be empty"),
            is_invalid,
            "{commands}"
        );
    }
}

#[test]
fn keys_the_pad_and_the_pointer_each_choose_the_mode_and_the_difficulty() {
    for commands in [
        "key down; key enter; key tab; key right; key shift+tab; key enter",
        "pad down; pad a; pad up; pad left; pad left; pad down; pad a",
        r#"click "Campaign"; click "Medium"; click "1-1""#,
    ] {
        let mut player = Player::new(&["bricks", "--name", "Ann"]);
        let state = player.play(commands);
        assert_eq!(
            pick(&state, ["page", "mode", "difficulty", "level"]),
            json!(["play", "campaign", "hard", 0]),
            "{commands}"
        );
    }
}

#[test]
fn the_form_shows_the_chosen_levels_name_and_best() {
    let mut player = Player::new(&["bricks", "--name", "Ann"]);
    let score = player.play("key enter; key enter; key space; wait 100")["score"].clone();
    player.play("key esc; key down; key down; key down; key enter; key down; key enter");
    assert!(
        player.shows("Sunrise") && player.shows(&format!("Best {score}")),
        "{}",
        player.state()
    );
    player.play("key tab; key right");
    assert!(player.shows("Balloons"));
    let away_and_back = player.play("pad menu; key up; key enter; key enter");
    assert!(
        away_and_back["page"] == "start" && player.shows("Balloons"),
        "{away_and_back}"
    );
}

#[test]
fn a_level_that_is_not_open_is_refused_by_the_map() {
    let mut player = Player::new(&["bricks", "--mode", "campaign", "--level", "3"]);
    assert_eq!(player.play("key enter; click 130 55")["page"], "map");
    assert_eq!(
        pick(
            &player.play("key right; key down; key enter"),
            ["page", "level"]
        ),
        json!(["play", 0])
    );
}

#[test]
fn the_fixture_opens_whole_and_its_campaign_goes_on_from_the_last_level_opened() {
    let mut player = with_progress();
    assert_eq!(
        pick(
            &player.play("key enter"),
            ["status", "mode", "difficulty", "level"]
        ),
        json!(["paused", "campaign", "hard", 5])
    );
    assert!(player.state()["boss"]["health"].as_u64() < Some(20));
    let mut player = with_progress();
    assert_eq!(
        player.click("Campaign")["medals"].as_array().unwrap().len(),
        8
    );
    assert_eq!(
        player.play("key down; key left; key left; key enter; key y")["level"],
        8
    );
}

#[test]
fn the_map_starts_any_open_level() {
    for (commands, level) in [("key left; key enter", 4), (r#"click "2-2""#, 7)] {
        let state = with_progress().play(&format!(r#"click "Campaign"; {commands}; key y"#));
        assert_eq!(pick(&state, ["page", "level"]), json!(["play", level]));
    }
}

#[test]
fn flags_open_a_mode_on_the_court_and_a_level_alone_still_means_classic() {
    let opened = |flags: &str| {
        let arguments: Vec<&str> = STORED
            .into_iter()
            .chain(["--name", "Ann"])
            .chain(flags.split(' '))
            .collect();
        pick(
            &Player::with_files(&arguments, &[("games.save", PROGRESS)]).state(),
            ["page", "mode", "difficulty"],
        )
    };
    assert_eq!(
        opened("--mode endless --difficulty easy"),
        json!(["play", "endless", "easy"])
    );
    assert_eq!(
        opened("--mode campaign --level 29"),
        json!(["play", "campaign", "hard"])
    );
    assert_eq!(opened("--level 3"), json!(["play", "classic", "hard"]));
    assert_eq!(opened("--mode classic"), json!(["home", "classic", "hard"]));
}

#[test]
fn flags_that_do_not_go_together_are_refused_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("set"), level_set(&[FUSE])).unwrap();
    for (flags, cause) in [
        ("--mode story", "classic, campaign or endless"),
        ("--difficulty 3", "easy, medium or hard"),
        ("--mode campaign --level 30", "from 0 to 29, not 30"),
        (
            "--mode endless --levels set",
            "cannot be played in endless mode",
        ),
    ] {
        let arguments: Vec<&str> = ["bricks", "--script", "-"]
            .into_iter()
            .chain(flags.split(' '))
            .collect();
        let ran = run(folder.path(), &arguments, "");
        assert!(ran.code == Some(2) && ran.err.contains(cause), "{ran:?}");
    }
}

#[test]
fn endless_has_no_countdown_and_cannot_be_restarted() {
    let mut player = Player::new(&["bricks", "--name", "Ann", "--mode", "endless"]);
    let state = player.play("key space; wait 30; key r");
    assert_eq!(
        pick(&state, ["status", "seconds_left", "rows"]),
        json!(["playing", null, 0])
    );
}

#[test]
fn a_game_goes_to_the_ranking_file_and_to_its_own_modes_page_with_its_difficulty() {
    let flags = [
        "--name",
        "Ann",
        "--mode",
        "endless",
        "--difficulty",
        "easy",
        "--ranking",
        "scores",
    ];
    let mut player = Player::new(&[&STORED[..], &flags].concat());
    let score = player.play("key space; wait 100")["score"].clone();
    assert_eq!(
        player.play("key esc; key down; key enter; key y")["ranking"],
        json!([["Ann", score]])
    );
    assert_eq!(
        std::fs::read_to_string(player.path("scores")).unwrap(),
        format!("Ann {score}\n")
    );
    let mut player = player.reopen(&STORED);
    player.click("Ranking");
    let pages = [(); 4].map(|()| pick(&player.play("key right"), ["top_ten_of", "top_ten"]));
    assert_eq!(
        json!(pages),
        json!([
            ["classic", []],
            ["campaign", []],
            ["endless", [["Ann", score, "easy"]]],
            [null, null]
        ])
    );
}

#[test]
fn the_first_editions_form_has_two_fields_and_its_ranking_one_page() {
    let folder = tempfile::tempdir().unwrap();
    let script = "edition 1\ngame bricks\nkey enter; key tab; key tab; key a; click 250 202; state\nkey esc; key down; key enter; key right; state";
    let ran = run(
        folder.path(),
        &["--script", "-"],
        script.replace("; ", "\n"),
    );
    let states: Vec<serde_json::Value> =
        ran.out.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(
        pick(&states[0], ["name", "difficulty"]),
        json!(["a", "medium"])
    );
    assert_eq!(
        pick(&states[1], ["page", "top_ten_of"]),
        json!(["ranking", null])
    );
}
