//! The example ports for few buttons, a dial and a keyboard, played through their pins.

use crate::ports::{four_buttons, hal::Hal, keyboard, round_dial, three_buttons, two_buttons};
use embedded_graphics::{draw_target::ColorConverted, pixelcolor::Rgb565, prelude::*};
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus, seq::IndexedRandom};
use serde_json::Value;
use std::{collections::BTreeSet, fs, path::Path};
use tricade::{
    Device, FittedPanel, FlashStore, GameId, Hardware, Port, Screen, Setup,
    testing::{FakeBoard, FakeFlash, Picture, assert_picture},
};

type Glass<'a> = ColorConverted<'a, Picture, Rgb565>;

/// What a hand can do.
#[derive(Clone, Copy)]
enum Deed {
    Tap(&'static [u8]),
    Hold(&'static [u8]),
    Turn(i8),
    Type(u8),
}
use Deed::*;

struct Machine<'a, B> {
    board: B,
    hal: fn(&mut B) -> &mut Hal,
    port: Port,
    panel: FittedPanel<Glass<'a>>,
}

/// The example port of this name, on a `Picture`.
macro_rules! machine {
    ($port:ident, $picture:expr) => {{
        let (port, panel) = $port::set_up($picture.color_converted(), 7);
        Machine {
            board: $port::Board(Hal::default()),
            hal: |board| &mut board.0,
            port,
            panel,
        }
    }};
}

impl<B: Hardware> Machine<'_, B> {
    fn hal(&mut self) -> &mut Hal {
        (self.hal)(&mut self.board)
    }

    /// The loop runs at the start, so that it sees what has just changed.
    fn wait(&mut self, milliseconds: u32) {
        for _ in 0..milliseconds / 20 {
            self.port.step(&mut self.board, &mut self.panel).unwrap();
            self.hal().milliseconds += 20;
        }
    }

    fn perform(&mut self, deed: Deed) -> Value {
        match deed {
            Tap(pins) | Hold(pins) => {
                // Two thumbs never land at once.
                for &pin in pins {
                    self.hal().low_pins.push(pin);
                    self.wait(20);
                }
                self.wait(if matches!(deed, Tap(_)) { 80 } else { 460 });
                while self.hal().low_pins.pop().is_some() {
                    self.wait(20);
                }
            }
            Turn(steps) => self.hal().dial_steps = steps,
            Type(code) => self.hal().key_events.extend([(code, true), (code, false)]),
        }
        self.wait(60);
        self.state()
    }

    fn state(&self) -> Value {
        serde_json::to_value(self.port.arcade().state()).unwrap()
    }

    fn open(&mut self, game: GameId) {
        self.port.open(game, &Setup::default()).unwrap();
        self.wait(40);
    }

    /// Does random `deeds`, until it has made a move in each game and has then come back to the launcher.
    fn monkey(&mut self, seed: u64, deeds: &[Deed]) {
        let mut random = Xoshiro128PlusPlus::seed_from_u64(seed);
        let (mut played, mut before) = (BTreeSet::new(), self.state());
        for _ in 0..5000 {
            let state = self.perform(*deeds.choose(&mut random).unwrap());
            let is_same_game = state["screen"] == before["screen"] && state["demo"].is_null();
            let has_moved = match state["screen"].as_str().unwrap() {
                "launcher" if played.len() == 3 => return,
                "connect4" => {
                    state["board"] != before["board"] && state["player"] != before["player"]
                }
                "2048" => state["score"].as_u64() > before["score"].as_u64(),
                "bricks" => state["status"] == "playing",
                _ => false,
            };
            if is_same_game && has_moved && before["menu"] == false {
                played.insert(state["screen"].to_string());
            }
            before = state;
            self.wait(20 * random.random_range(0..3));
        }
        panic!("seed {seed}: it played only {played:?}, and ended in {before}");
    }
}

fn small() -> Picture {
    Picture::new(Size::new(240, 135))
}

fn round() -> Picture {
    let mut picture = Picture::new(Size::new(240, 240));
    picture.pixels.fill([255; 3]);
    picture
}

const SEEDS: std::ops::Range<u64> = 0..2;

#[test]
fn a_monkey_with_two_buttons_plays_every_game_and_gets_back() {
    let deeds = [
        Tap(&[0]),
        Tap(&[35]),
        Tap(&[0, 35]),
        Tap(&[35, 0]),
        Tap(&[0]),
        Hold(&[0, 35]),
    ];
    for seed in SEEDS {
        let mut picture = small();
        machine!(two_buttons, picture).monkey(seed, &deeds);
    }
}

#[test]
fn a_monkey_with_three_buttons_plays_every_game_and_gets_back() {
    let deeds = [
        Tap(&[39]),
        Tap(&[37]),
        Tap(&[38]),
        Tap(&[38]),
        Hold(&[39]),
        Tap(&[39]),
        Hold(&[38]),
    ];
    for seed in SEEDS {
        let mut picture = small();
        machine!(three_buttons, picture).monkey(seed, &deeds);
    }
}

#[test]
fn a_monkey_with_four_buttons_plays_every_game_and_gets_back() {
    let deeds = [
        Tap(&[13]),
        Tap(&[13]),
        Tap(&[15]),
        Tap(&[12]),
        Tap(&[12]),
        Tap(&[14]),
    ];
    for seed in SEEDS {
        let mut picture = small();
        machine!(four_buttons, picture).monkey(seed, &deeds);
    }
}

#[test]
fn a_monkey_with_a_dial_plays_every_game_and_gets_back() {
    let deeds = [
        Turn(-1),
        Turn(-1),
        Turn(1),
        Turn(3),
        Tap(&[42]),
        Tap(&[42]),
        Hold(&[42]),
    ];
    for seed in SEEDS {
        let mut picture = round();
        machine!(round_dial, picture).monkey(seed, &deeds);
    }
}

#[test]
fn a_monkey_with_a_keyboard_plays_every_game_and_gets_back() {
    let deeds = [
        0xB4, 0xB5, 0xB5, 0xB6, 0xB7, 0xB7, 10, 10, 10, 27, b' ', b'b', 9,
    ]
    .map(Type);
    for seed in SEEDS {
        let mut picture = small();
        machine!(keyboard, picture).monkey(seed, &deeds);
    }
}

#[test]
fn two_buttons_together_are_only_a_and_one_alone_is_only_itself() {
    let mut picture = small();
    let mut machine = machine!(two_buttons, picture);
    machine.open(GameId::Twenty48);
    let seen = |state: Value| crate::pick(&state, ["moves", "axis", "menu"]).to_string();
    assert_eq!(
        seen(machine.perform(Tap(&[0, 35]))),
        r#"[0,"vertical",false]"#
    );
    assert_eq!(
        seen(machine.perform(Tap(&[35, 0]))),
        r#"[0,"horizontal",false]"#
    );
    assert_eq!(
        seen(machine.perform(Tap(&[0]))),
        r#"[1,"horizontal",false]"#
    );

    // Shorter than the wait for the other.
    machine.hal().low_pins.push(35);
    machine.wait(20);
    assert_eq!(seen(machine.perform(Tap(&[]))), r#"[2,"horizontal",false]"#);
    assert_eq!(
        seen(machine.perform(Hold(&[0, 35]))),
        r#"[2,"horizontal",true]"#
    );
}

/// On the first level of the campaign, with the ball on the paddle.
fn to_the_court<B: Hardware>(machine: &mut Machine<B>, [right, a]: [Deed; 2]) -> i64 {
    machine.open(GameId::Bricks);
    for deed in [right, a, a] {
        machine.perform(deed);
    }
    machine.wait(3000);
    machine.state()["paddle"]["x"].as_i64().unwrap()
}

#[test]
fn with_two_buttons_the_paddle_does_not_wait_for_the_other_while_a_ball_flies() {
    let mut picture = small();
    let mut machine = machine!(two_buttons, picture);
    let start = to_the_court(&mut machine, [Tap(&[35]), Tap(&[0, 35])]);
    assert_eq!(machine.perform(Tap(&[0, 35]))["status"], "playing");
    machine.hal().low_pins.push(0);
    machine.wait(60);
    assert!(machine.state()["paddle"]["x"].as_i64().unwrap() < start);
}

#[test]
fn a_dial_moves_the_paddle_in_proportion_however_fast_it_turns_and_all_stays_inside_the_circle() {
    let mut picture = round();
    let mut machine = machine!(round_dial, picture);
    let start = to_the_court(&mut machine, [Turn(1), Tap(&[42])]);
    let mut after = |turns: &[i8]| {
        for &steps in turns {
            machine.perform(Turn(steps));
        }
        machine.wait(200);
        machine.state()["paddle"]["x"].as_i64().unwrap() - start
    };
    let ten = after(&[10]);
    assert!(ten >= 192 / 4, "{ten} pixels");
    assert!((after(&[-1; 5]) - ten / 2).abs() <= 1);
    assert_eq!(after(&[-2, -3]), 0);
    // It comes straight back from a wall.
    let wall = after(&[-100]);
    assert!(after(&[1]) > wall);
    after(&[-1]);

    let is_outside = |at: &Point| (2 * at.x - 239).pow(2) + (2 * at.y - 239).pow(2) > 240 * 240;
    assert_eq!(machine.panel.screen().size(), Size::new(192, 144));
    for at in picture.bounding_box().points().filter(is_outside) {
        assert_eq!(picture.at(at.x as usize, at.y as usize), [0; 3], "{at}");
    }
    assert_picture(&picture, "tests/panels/round.png");
}

#[test]
fn what_a_port_stores_does_not_depend_on_its_device() {
    // Music goes on, and a game of Bricks is ended with a score.
    let script = "pad menu\npad down\npad a\npad b\npad up\npad a\npad a\nkey B\nkey enter\nkey space\nwait 200
        key esc\nkey down\nkey down\nkey enter\nkey y\nwait 300";
    let run = |device, flash: &mut FakeFlash, script: &str| {
        let mut board = FakeBoard::new(script).unwrap();
        let mut panel = FittedPanel::new(Picture::new(Screen::Square.size())).unwrap();
        let (mut port, mut store) = (
            Port::with_device(Screen::Square, device, 7),
            FlashStore::try_new(flash, 0..65536).unwrap(),
        );
        store.restore(&mut port);
        while board.is_playing() {
            port.step_saving(&mut board, &mut panel, &mut store)
                .unwrap();
        }
        serde_json::to_value(port.arcade().state()).unwrap()
    };
    let saves = [Device::Board, Device::Desktop, Device::Keyboard].map(|device| {
        let mut flash = FakeFlash::erased(16);
        run(device, &mut flash, script);
        assert_eq!(
            run(device, &mut flash.clone(), "pad a")["ranking"][0][0],
            "B",
            "{device:?}"
        );
        flash.bytes
    });
    assert!(saves.iter().all(|save| *save == saves[0]));
}

#[test]
fn each_port_takes_thirty_lines_at_most() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/examples/ports");
    for file in fs::read_dir(folder).unwrap() {
        let text = fs::read_to_string(file.as_ref().unwrap().path()).unwrap();
        let code = text
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty() && !line.starts_with("//"));
        // One more is its loop.
        assert!(code.count() < 30, "{file:?}");
    }
}
