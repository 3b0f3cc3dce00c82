//! The campaign and Endless, played through by the autopilot.

use crate::pick;
use serde_json::{Value, json};
use tricade::{
    Arcade, Autopilot, Control, Device, Difficulty, GameId, Input, Key, Mode, Save, Screen, Setup,
};

struct Robot {
    arcade: Arcade,
    autopilot: Autopilot,
}

impl Robot {
    fn new(mode: Mode, level: u32) -> Self {
        let mut robot = Robot {
            arcade: Arcade::new(Screen::Wide, Device::Desktop, 1),
            autopilot: Autopilot::new(1, 0),
        };
        robot.arcade.restore(&Save::default());
        robot.start("Ann", mode, Difficulty::Medium, level);
        robot
    }

    fn start(&mut self, name: &str, mode: Mode, difficulty: Difficulty, level: u32) {
        let mut setup = Setup::default();
        (setup.name, setup.mode, setup.difficulty, setup.level) =
            (Some(name), Some(mode), Some(difficulty), Some(level));
        self.arcade.open(GameId::Bricks, &setup).unwrap();
    }

    fn state(&self) -> Value {
        serde_json::to_value(self.arcade.state()).unwrap()
    }

    fn press(&mut self, keys: &[Key]) -> Value {
        for &key in keys {
            self.arcade.input(Input::Press(Control::Key(key)));
            self.arcade.input(Input::Release(Control::Key(key)));
        }
        self.state()
    }

    fn fly(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.autopilot
                .inputs(&self.arcade)
                .for_each(|input| self.arcade.input(input));
            self.arcade.tick();
            while self.arcade.take_effect().is_some() {}
        }
    }

    fn finish_the_level(&mut self) -> Value {
        while ["ready", "playing"].contains(&self.state()["status"].as_str().unwrap()) {
            self.fly(60);
        }
        // Its card takes no press at first.
        (0..30).for_each(|_| self.arcade.tick());
        self.state()
    }

    fn saved(&self) -> Vec<u8> {
        self.arcade
            .try_save(&mut [0; Save::LARGEST])
            .unwrap()
            .to_vec()
    }

    /// Another, on the Home page of this one's save.
    fn reopened(&self) -> Robot {
        let mut arcade = Arcade::new(Screen::Wide, Device::Desktop, 2);
        arcade.restore(&Save::parse(&self.saved()).unwrap());
        arcade.open(GameId::Bricks, &Setup::default()).unwrap();
        Robot {
            arcade,
            autopilot: Autopilot::new(2, 0),
        }
    }

    fn medals(&self) -> Value {
        self.reopened().press(&[Key::Down, Key::Enter])["medals"].clone()
    }
}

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
    let (score, ranking) = (
        robot.finish_the_level()["score"].clone(),
        robot.press(&[Key::Enter]),
    );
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
