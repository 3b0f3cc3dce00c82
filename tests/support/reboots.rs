//! Seeded random play, with a reboot at every moment when a save was due. Each store is put through it.

use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus, seq::IndexedRandom};
use serde_json::{Map, Value};
use tricade::{Button, Button::*, Control, Driver, Effect, GameId, Input, Setup, Wake};

/// Every host has saved within this many ticks of the last input or motion.
const QUIET_TICKS: u32 = 125;
const SETTINGS: [&str; 4] = ["sound", "volume", "reduced_motion", "wasd"];
const BUTTONS: [Button; 13] = [
    Up, Down, Left, Right, Up, Down, Left, Right, A, A, A, B, Menu,
];

/// A host with a pad, and what it stores.
pub trait Machine: Sized {
    /// With nothing stored.
    fn new(seed: u64) -> Self;

    fn driver(&mut self) -> &mut Driver;

    fn carry_out(&mut self, _: Effect) {}

    fn save(&mut self);

    /// Another, which starts from what this one has stored so far.
    fn rebooted(&mut self) -> Self;
}

fn state(machine: &mut impl Machine) -> Value {
    serde_json::to_value(machine.driver().arcade().state()).unwrap()
}

fn tick(machine: &mut impl Machine) {
    let now = machine.driver().next_tick();
    machine.driver().advance(now);
    while let Some(effect) = machine.driver().take_effect() {
        machine.carry_out(effect);
    }
    if machine.driver().take_save() {
        machine.save();
    }
}

fn open(machine: &mut impl Machine, game: GameId, setup: &Setup) {
    machine.driver().arcade_mut().open(game, setup).unwrap();
}

fn game_of(state: &Value) -> Option<GameId> {
    let mut games = GameId::ALL.iter().copied();
    games.find(|game| state["screen"] == game.name())
}

fn press(machine: &mut impl Machine, button: Button) {
    machine.driver().input(Input::Press(Control::Pad(button)));
    machine.driver().input(Input::Release(Control::Pad(button)));
}

/// Random buttons seldom make a move of Connect Four, so this clicks a block and an end.
fn click_a_move(machine: &mut impl Machine, random: &mut impl RngExt) {
    let Ok(centers) = serde_json::from_value::<Vec<(i32, i32)>>(state(machine)["centers"].take())
    else {
        return;
    };
    let last = centers.len() - 1;
    for piece in [
        random.random_range(2..last - 1),
        last * random.random_range(0..2),
    ] {
        machine
            .driver()
            .input(Input::PointerMove(centers[piece].into()));
        machine.driver().input(Input::PointerPress);
        machine.driver().input(Input::PointerRelease);
    }
}

/// The fields on screen that must outlast a reboot. A game with no move yet, or one that is over, need not.
fn kept_fields(state: &Value) -> Vec<&'static str> {
    let is_unfinished = state["winner"].is_null() && state["draw"] == false;
    let fields: &[&str] = match game_of(state) {
        Some(GameId::Connect4) if is_unfinished && !state["last_move"].is_null() => {
            &["board", "player", "opponent", "tally", "solved"]
        }
        Some(GameId::Connect4) => &["tally", "solved"],
        Some(GameId::Twenty48) if state["moves"] != 0 => &["grid", "score", "best", "top_ten"],
        Some(GameId::Bricks) if state["status"].is_string() && state["status"] != "lost" => &[
            "name", "level", "score", "lives", "bricks", "balls", "ranking",
        ],
        Some(GameId::Bricks) => &["ranking"],
        _ => &[],
    };
    [&SETTINGS, fields].concat()
}

/// Says whether a game in progress was compared.
fn check(machine: &mut impl Machine, when: &str) -> bool {
    let (before, mut rebooted) = (state(machine), machine.rebooted());
    let fields = kept_fields(&before);
    if let Some(game) = game_of(&before) {
        open(&mut rebooted, game, &Setup::default());
    }
    if fields.contains(&"lives") {
        press(&mut rebooted, A);
    }
    let pick = |state: &Value| -> Map<_, _> {
        let field = |&name: &&str| (name.to_owned(), state[name].clone());
        fields.iter().map(field).collect()
    };
    assert_eq!(pick(&state(&mut rebooted)), pick(&before), "{when}");
    fields.len() > SETTINGS.len() + 2
}

/// Plays each game in short bursts of input.
pub fn play_and_reboot<M: Machine>() {
    let mut court = Setup::default();
    (court.name, court.level) = (Some("Bo"), Some(0));
    for (&game, seed) in GameId::ALL.iter().cycle().zip(0..9) {
        let mut random = Xoshiro128PlusPlus::seed_from_u64(seed);
        let (mut machine, mut games_compared) = (M::new(seed), 0);
        open(&mut machine, game, &court);
        for burst in 0..60 {
            let when = format!("seed {seed}, burst {burst}");
            for _ in 0..random.random_range(1..=3) {
                press(&mut machine, *BUTTONS.choose(&mut random).unwrap());
            }
            if state(&mut machine)["menu"] == false {
                click_a_move(&mut machine, &mut random);
            }
            games_compared += play_until_quiet(&mut machine, &when);
        }
        assert!(games_compared >= 5, "seed {seed}: {games_compared}");
    }
}

/// Checks at the end of a life or a level, and once all has been still for a while. Gives the games compared.
fn play_until_quiet(machine: &mut impl Machine, when: &str) -> u32 {
    let (mut still_ticks, mut games_compared) = (0, 0);
    let mut is_in_flight = state(machine)["status"] == "playing";
    // The computer may be playing by itself, and then it is never still.
    for _ in 0..10 * QUIET_TICKS {
        let is_still = machine.driver().arcade().wake() == Wake::Never;
        still_ticks = if is_still { still_ticks + 1 } else { 0 };
        tick(machine);
        if still_ticks == QUIET_TICKS {
            return games_compared + u32::from(check(machine, when));
        }
        if is_in_flight && state(machine)["status"] != "playing" {
            is_in_flight = false;
            games_compared += u32::from(check(machine, when));
        }
    }
    games_compared
}
