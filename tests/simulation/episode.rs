//! One arcade, with a log of all that was done to it and a check after each step.

use crate::{
    checks::{self, Glass},
    displays::random_display,
    script::Step,
};
use serde_json::Value;
use std::path::PathBuf;
use tricade::{
    Arcade, Date, Device, Difficulty, Effect, GameId, Input, LevelSet, Mode, Screen, Setup, Wake,
};

pub struct Plan {
    pub seed: u64,
    pub ticks_per_picture: u64,
    /// A brick level to open on, and its number.
    pub level: Option<(Levels, u32)>,
}

#[derive(Clone)]
pub enum Levels {
    Loaded(PathBuf, LevelSet),
    Own(Mode, Difficulty),
}

impl Plan {
    pub fn screen(&self) -> Screen {
        random_display(self.seed).0
    }

    /// Some seeds know the date, and open on a daily game.
    pub fn daily(&self) -> Option<(Date, GameId)> {
        let (turn, first) = (self.seed / 7, Date::new(2027, 1, 1).unwrap());
        let game = GameId::ALL[turn as usize % GameId::ALL.len()];
        let date = first.plus((turn % 1000) as i32)?;
        (self.seed % 7 == 2 && self.level.is_none()).then_some((date, game))
    }

    /// Seldom a desktop, whose searches take more time.
    pub fn device(&self) -> Device {
        match random_display(self.seed).1 {
            Device::Desktop if self.seed % 2 == 1 => Device::Board,
            device => device,
        }
    }
}

pub struct Episode {
    pub plan: Plan,
    pub arcade: Arcade,
    pub log: Vec<Step>,
    pub ticks: u64,
    /// Except in brick play, where it may be some ticks old: the rules check themselves there.
    pub last_state: Value,
    glass: Glass,
    was_ever_recolored: bool,
    /// What was stored when the demo began.
    before_the_demo: Option<Vec<u8>>,
}

impl Episode {
    pub fn new(plan: Plan) -> Self {
        let mut arcade = Arcade::new(plan.screen(), plan.device(), plan.seed);
        if let Some((levels, level)) = &plan.level {
            let mut setup = Setup::default();
            (setup.name, setup.level) = (Some("Robot"), Some(*level));
            match *levels {
                Levels::Loaded(_, set) => setup.lent_levels = Some(set),
                Levels::Own(mode, difficulty) => {
                    (setup.mode, setup.difficulty) = (Some(mode), Some(difficulty))
                }
            }
            arcade.open(GameId::Bricks, &setup).unwrap();
        }
        if let Some((date, game)) = plan.daily() {
            let mut setup = Setup::default();
            setup.daily = Some(date);
            arcade.set_date(date);
            arcade.open(game, &setup).unwrap();
        }
        Episode {
            glass: Glass::new(plan.screen()),
            last_state: serde_json::to_value(arcade.state()).unwrap(),
            plan,
            arcade,
            log: Vec::new(),
            ticks: 0,
            was_ever_recolored: false,
            before_the_demo: None,
        }
    }

    pub fn state(&self) -> Value {
        serde_json::to_value(self.arcade.state()).unwrap()
    }

    pub fn input(&mut self, input: Input) {
        self.was_ever_recolored |= input == checks::RECOLOR;
        self.steer(input);
        self.check(Some(input));
    }

    /// For the autopilot, whose buttons never change the screen.
    pub fn steer(&mut self, input: Input) {
        self.log.push(Step::Input(input));
        let lent = match self.plan.level {
            Some((Levels::Loaded(_, set), _)) => Some(set),
            _ => None,
        };
        self.arcade.input_with(input, &lent);
    }

    pub fn tick(&mut self) {
        match self.log.last_mut() {
            Some(Step::Wait(ticks)) => *ticks += 1,
            _ => self.log.push(Step::Wait(1)),
        }
        let is_due = self.arcade.wake() == Wake::After(1);
        self.arcade.tick();
        self.ticks += 1;
        if is_due
            && ["connect4", "2048"]
                .iter()
                .any(|game| self.last_state["screen"] == *game)
        {
            self.check(None);
        }
        self.take_moves();
        if (self.ticks + self.plan.seed).is_multiple_of(self.plan.ticks_per_picture) {
            self.glass.check(&self.arcade);
            checks::saved(&self.arcade);
        }
    }

    pub fn check(&mut self, cause: Option<Input>) {
        let (moves, state) = (self.take_moves(), self.state());
        checks::change(
            &self.last_state,
            &state,
            cause,
            moves,
            self.was_ever_recolored,
        );
        if self.plan.device() == Device::Touch {
            checks::no_key_is_named(&state);
        }
        if state["demo"].is_string() {
            self.before_the_demo
                .get_or_insert_with(|| checks::saved(&self.arcade));
        } else if let Some(before) = self.before_the_demo.take() {
            assert!(
                checks::saved(&self.arcade) == before,
                "the demo changed the save"
            );
        }
        self.last_state = state;
    }

    /// Takes the effects, and counts 2048's moves among them.
    fn take_moves(&mut self) -> u64 {
        let mut moves = 0;
        while let Some(effect) = self.arcade.take_effect() {
            match effect {
                Effect::Play(sound) => {
                    assert!(sound.notes().all(|note| (65..=8000).contains(&note.hertz)))
                }
                _ if self.before_the_demo.is_some() => panic!("the demo asked for {effect:?}"),
                Effect::Print(line) => moves += u64::from(line.starts_with("Moving")),
                _ => {}
            }
        }
        moves
    }
}
