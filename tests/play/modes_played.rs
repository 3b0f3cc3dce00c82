//! The campaign and Endless, played through by the autopilot.

use crate::{pick, robot::Robot};
use serde_json::json;
use tricade::{Autopilot, Difficulty, Input, Key, Mode};

#[test]
fn the_whole_campaign_can_be_played_in_one_game_and_each_level_opens_the_next() {
    let mut robot = Robot::new(Mode::Campaign, 0);
    for level in 0..29 {
        assert_eq!(
            pick(&robot.finish_the_level(), ["status", "level"]),
            json!(["won", level])
        );
        assert_eq!(robot.medals().as_array().unwrap().len(), level + 1);
        robot.press(&[Key::Enter]);
    }
    let ending = robot.finish_the_level();
    let (score, texts) = (&ending["score"], ending["text"].to_string());
    let figures = format!(r#""Score","{score}","Place","1","Time""#);
    assert!(
        ["The End", &figures, r#""Levels","30""#]
            .iter()
            .all(|it| texts.contains(it)),
        "{texts}"
    );
    let ranking = robot.press(&[Key::Enter]);
    assert_eq!(ranking["top_ten"], json!([["Ann", score, "medium"]]));
}

#[test]
fn a_lost_life_costs_its_medal_and_a_later_try_can_add_it() {
    let mut robot = Robot::new(Mode::Campaign, 0);
    robot.press(&[Key::Enter]);
    while robot.state()["lives"] == 3 {
        (0..60).for_each(|_| robot.arcade.tick());
    }
    robot.finish_the_level();
    assert_eq!(
        [&robot.medals()[0][0], &robot.medals()[0][1]],
        [true, false]
    );
    for _ in 0..4 {
        robot.start("Ann", Mode::Campaign, Difficulty::Medium, 0);
        robot.finish_the_level();
    }
    assert_eq!(robot.medals(), json!([[true, true, true]]));
}

#[test]
fn a_level_that_is_not_open_earns_nothing() {
    let mut robot = Robot::new(Mode::Campaign, 5);
    assert_eq!(
        (&robot.finish_the_level()["status"], robot.medals()),
        (&json!("won"), json!([]))
    );
}

#[test]
fn endless_ends_even_for_the_quick_autopilot() {
    let state = Robot::new(Mode::Endless, 0).finish_the_level();
    assert_eq!(pick(&state, ["status", "lives"]), json!(["lost", 0]));
    assert!(state["rows"].as_u64() > Some(20), "{state}");
}

#[test]
fn each_mode_goes_on_from_a_save_exactly_as_it_would_have() {
    for (mode, level) in [
        (Mode::Classic, 3),
        (Mode::Campaign, 11),
        (Mode::Campaign, 17),
        (Mode::Campaign, 28),
        (Mode::Endless, 0),
    ] {
        for ticks in (100..1500).step_by(137) {
            let mut first = Robot::new(mode, level);
            first.fly(ticks);
            first.arcade.input(Input::Blur);
            let mut second = first.reopened();
            second.press(&[Key::Enter]);
            for robot in [&mut first, &mut second] {
                robot.press(&[Key::Char('p')]);
                robot.autopilot = Autopilot::new(3, 0);
                robot.fly(600);
            }
            assert!(
                first.saved() == second.saved(),
                "{mode:?} {level}, from tick {ticks}"
            );
        }
    }
}
