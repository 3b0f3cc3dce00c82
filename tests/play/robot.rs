//! An arcade that the autopilot plays.

use serde_json::Value;
use tricade::{
    Arcade, Autopilot, Control, Device, Difficulty, GameId, Input, Key, Mode, Save, Screen, Setup,
};

pub struct Robot {
    pub arcade: Arcade,
    pub autopilot: Autopilot,
}

impl Robot {
    pub fn new(mode: Mode, level: u32) -> Self {
        let mut robot = Robot {
            arcade: Arcade::new(Screen::Wide, Device::Desktop, 1),
            autopilot: Autopilot::new(1, 0),
        };
        robot.arcade.restore(&Save::default());
        robot.start("Ann", mode, Difficulty::Medium, level);
        robot
    }

    pub fn start(&mut self, name: &str, mode: Mode, difficulty: Difficulty, level: u32) {
        let mut setup = Setup::default();
        (setup.name, setup.mode, setup.difficulty, setup.level) =
            (Some(name), Some(mode), Some(difficulty), Some(level));
        self.arcade.open(GameId::Bricks, &setup).unwrap();
    }

    pub fn state(&self) -> Value {
        serde_json::to_value(self.arcade.state()).unwrap()
    }

    pub fn press(&mut self, keys: &[Key]) -> Value {
        for &key in keys {
            self.arcade.input(Input::Press(Control::Key(key)));
            self.arcade.input(Input::Release(Control::Key(key)));
        }
        self.state()
    }

    pub fn fly(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.autopilot
                .inputs(&self.arcade)
                .for_each(|input| self.arcade.input(input));
            self.arcade.tick();
            while self.arcade.take_effect().is_some() {}
        }
    }

    /// Gives the first state that `is_wanted`, which must come before the level ends.
    pub fn fly_until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            self.fly(1);
            let state = self.state();
            if is_wanted(&state) {
                return state;
            }
            assert!(
                state["status"] == "ready" || state["status"] == "playing",
                "{state}"
            );
        }
    }

    pub fn finish_the_level(&mut self) -> Value {
        while ["ready", "playing"].contains(&self.state()["status"].as_str().unwrap()) {
            self.fly(60);
        }
        // Its card waits for the death of a boss, and takes no press at first.
        (0..160).for_each(|_| self.arcade.tick());
        self.state()
    }

    pub fn saved(&self) -> Vec<u8> {
        self.arcade
            .try_save(&mut [0; Save::LARGEST])
            .unwrap()
            .to_vec()
    }

    /// Another, on the Home page of this one's save.
    pub fn reopened(&self) -> Robot {
        let mut arcade = Arcade::new(Screen::Wide, Device::Desktop, 2);
        arcade.restore(&Save::parse(&self.saved()).unwrap());
        arcade.open(GameId::Bricks, &Setup::default()).unwrap();
        Robot {
            arcade,
            autopilot: Autopilot::new(2, 0),
        }
    }

    pub fn medals(&self) -> Value {
        self.reopened().press(&[Key::Down, Key::Enter])["medals"].clone()
    }
}
