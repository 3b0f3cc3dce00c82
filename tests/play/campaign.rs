//! The campaign as a journey: the beam, the bosses, another try, the map and the prizes. Also moving on in a set.

use crate::{level_set, pick, robot::Robot, support::Player};
use serde_json::{Value, json};
use std::fs;
use tricade::{Arcade, Device, GameId, Key, Mode, Save, Screen, Setup};

/// 62 medals, the third look, no music, and a boss run that is under way.
const PRIZES: &[u8] = include_bytes!("../fixtures/version-3-prizes.save");
const STORED: [&str; 3] = ["bricks", "--data-dir", "."];

fn with_prizes() -> Player {
    Player::with_files(&STORED, &[("games.save", PRIZES)])
}

/// Goes on with the robot's game on a `device`, with every tick audited.
fn taking_over(robot: &Robot, device: &str, go_on: &str) -> Player {
    let arguments = [&STORED[..], &["--device", device]].concat();
    let mut player = Player::with_files(&arguments, &[("games.save", &robot.saved())]);
    player.play(go_on);
    player
}

fn lose(player: &mut Player) -> Value {
    while player.state()["status"] != "lost" {
        let serve = if player.state()["status"] == "ready" {
            "key space; "
        } else {
            ""
        };
        player.play(&format!("{serve}move 0 200; wait 60"));
    }
    player.play("wait 30")
}

#[test]
fn the_first_level_teaches_the_beam_which_a_key_a_click_a_tap_and_a_button_each_fire() {
    let mut robot = Robot::new(Mode::Campaign, 0);
    robot.fly_until(|state| state["beam"]["charge"] == 100);
    for (device, go_on, lesson, fire) in [
        (
            "desktop",
            "key enter; key p",
            "Space fires the beam",
            "key space",
        ),
        (
            "desktop",
            "key enter; key p",
            "Space fires the beam",
            "click 100 200",
        ),
        (
            "touch",
            r#"click "Continue"; click 30 40"#,
            "Tap to fire the beam",
            "click 200 200",
        ),
        ("board", "pad a; pad a", "A fires the beam", "pad a"),
    ] {
        let mut player = taking_over(&robot, device, go_on);
        assert!(
            player.play("wait 1")["beam"]["firing"] == false && player.shows(lesson),
            "{device}"
        );
        assert!(
            player.play(fire)["beam"]["firing"] == true && !player.shows(lesson),
            "{fire}"
        );
    }
    assert_eq!(Robot::new(Mode::Classic, 0).state()["beam"], Value::Null);
}

#[test]
fn each_boss_goes_through_its_phases_and_shows_every_attack_before_it_lands() {
    for (level, phases) in [(5, 2), (11, 2), (17, 3), (23, 2), (29, 3)] {
        let (mut robot, mut seen) = (Robot::new(Mode::Campaign, level), Vec::new());
        while robot.state()["status"] != "won" {
            let was_calm = robot.state()["dangers"] == json!([]);
            let state = robot.fly_until(|_| true);
            assert_ne!(state["status"], "lost");
            seen.extend(state["boss"]["phase"].as_u64());
            let first = state["dangers"][0]["ticks"].as_i64().filter(|_| was_calm);
            assert!(first.is_none_or(|ticks| ticks >= 40), "{state}");
        }
        seen.dedup();
        assert_eq!(seen, Vec::from_iter(1..=phases));
    }
}

#[test]
fn the_card_waits_for_the_death_of_a_boss_and_no_press_skips_that() {
    let mut robot = Robot::new(Mode::Campaign, 5);
    robot.fly_until(|state| state["boss"]["health"] == 0);
    let mut player = taking_over(&robot, "desktop", "key enter; key p; wait 60; key space");
    assert!(player.state()["level"] == 5 && !player.shows("Level clear!"));
    player.play("wait 100");
    assert!(player.shows("Level clear!"));
    let state = player.play("key space");
    assert!(state["level"] == 6 && ["2 Dungeon", "2-1"].map(|it| player.shows(it)) == [true; 2]);
    assert_eq!(player.play("key space")["status"], "playing");
}

#[test]
fn one_press_leads_from_a_lost_level_to_another_try_and_the_lost_game_is_recorded_once() {
    for press in ["key space", "pad a", "click 20 20", r#"click "Try again""#] {
        let flags = [
            "--name",
            "Bo",
            "--mode",
            "campaign",
            "--level",
            "8",
            "--difficulty",
            "hard",
        ];
        let mut player = Player::new(&[&STORED[..], &flags].concat());
        let score = lose(&mut player)["score"].clone();
        assert_eq!(
            pick(
                &player.play(press),
                ["status", "level", "lives", "score", "difficulty"]
            ),
            json!(["ready", 8, 3, 0, "hard"])
        );
        assert_eq!(
            fs::read_to_string(player.path("ranking.txt")).unwrap(),
            format!("Bo {score}\n")
        );
    }
}

#[test]
fn with_no_name_another_try_is_still_one_press_and_the_other_button_asks_for_one() {
    for (press, page) in [("key space", "play"), (r#"click "Enter name""#, "name")] {
        let mut player = Player::new(&STORED);
        player.click("Campaign; 1-1");
        let score = lose(&mut player)["score"].clone();
        assert_eq!(
            pick(&player.play(press), ["page", "ranking"]),
            json!([page, [["Player", score]]])
        );
    }
}

#[test]
fn the_arrows_follow_the_path_as_it_lies_on_the_screen() {
    let mut player = with_prizes();
    player.play(r#"click "Campaign"; key up; key up; key down"#);
    for (keys, name) in [
        ("key right", "The Gate"),
        ("key left", "Three Cells"),
        ("key up", "Crosscurrent"),
        ("key down; key down", "Docking Ring"),
        ("hold key right; wait 90; release key right", "Mothership"),
    ] {
        player.play(keys);
        assert!(player.shows(name), "{keys}: {}", player.state());
    }
}

#[test]
fn the_fixture_opens_whole() {
    let state = with_prizes().play("key enter");
    assert_eq!(
        pick(&state, ["level", "boss_run", "music_on"]),
        json!([5, true, false])
    );
    assert!(state["beam"]["charge"].as_u64() > Some(0), "{state}");
    assert_eq!(with_prizes().click("Campaign")["look"], "Neon");
}

#[test]
fn medals_open_looks_which_are_kept_and_the_boss_run() {
    let mut player = Player::new(&STORED);
    let state = player.play(r#"click "Campaign"; key shift+tab; key enter; key right"#);
    assert_eq!(pick(&state, ["page", "look"]), json!(["prizes", "Silver"]));
    assert!(player.shows("New look at 10 medals") && !player.shows("Boss run"));

    let mut player = with_prizes();
    assert_eq!(player.click("Campaign; 62; Look")["look"], "Frost");
    assert!(player.shows("Boss run"));
    assert_eq!(player.reopen(&STORED).click("Campaign")["look"], "Frost");
}

#[test]
fn a_boss_run_is_the_five_bosses_and_keeps_its_best_time_but_no_place_among_campaigns() {
    let mut robot = Robot::new(Mode::Campaign, 0);
    robot.arcade = Arcade::new(Screen::Wide, Device::Desktop, 1);
    robot.arcade.restore(&Save::parse(PRIZES).unwrap());
    robot
        .arcade
        .open(GameId::Bricks, &Setup::default())
        .unwrap();
    robot.press(&[Key::Enter]);
    let mut end = Value::Null;
    for level in [5, 11, 17, 23, 29] {
        robot.press(&[Key::Enter]);
        end = robot.finish_the_level();
        assert_eq!(pick(&end, ["level", "status"]), json!([level, "won"]));
    }
    let texts = end["text"].as_array().unwrap();
    let time = &texts[texts.iter().position(|it| it == "Time").unwrap() + 1];
    assert!(texts.contains(&json!("Boss run won")));
    robot.press(&[Key::Enter, Key::Escape]);

    let mut player = Player::with_files(&STORED, &[("games.save", &robot.saved())]);
    player.play(r#"click "Campaign"; key shift+tab; key enter; key down"#);
    assert!(player.shows(&format!("Best time {}", time.as_str().unwrap())));
    let ranking = player.play(r#"key esc; key esc; click "Ranking"; key right; key right"#);
    assert_eq!(
        pick(&ranking, ["top_ten_of", "top_ten"]),
        json!(["campaign", []])
    );
}

#[test]
fn a_set_offers_to_move_on_once_four_fifths_are_gone() {
    // The first hit blows up all but the last one.
    let set = level_set(&["***********E.d", "dd............"]);
    let flags = ["bricks", "--name", "Bo", "--level", "0", "--levels", "set"];
    for (header, way, is_offered) in [
        ("", "key n", true),
        ("", "pad up", true),
        ("", r#"key esc; click "Move on""#, true),
        ("device touch", r#"click "Move on""#, true),
        ("edition 2", "key n", false),
    ] {
        let mut player = Player::with_files(&flags, &[("set", &set)]);
        let before = player.play(&format!("{header}; key n"));
        assert_eq!(
            pick(&before, ["status", "may_move_on"]),
            json!(["ready", false])
        );
        let nearly = player.play("key space; wait 110");
        assert_eq!(
            pick(&nearly, ["bricks", "may_move_on"]),
            json!([1, is_offered])
        );
        let after = player.play(way);
        assert_eq!(
            (after["status"] == "won", &after["score"]),
            (is_offered, &nearly["score"]),
            "{way}"
        );
        assert_eq!(
            player.play("wait 30; key space")["level"],
            u8::from(is_offered)
        );
    }
}
