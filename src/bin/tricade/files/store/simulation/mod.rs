//! Several copies of the program play over one faulty disk. When it has healed, no game, best score
//! or ranking line may be lost or doubled. `SIMULATION_SEEDS` makes a longer run.

mod disk;

use super::{SAVE_FILE, Store};
use crate::host::snapshot;
use disk::FaultyDisk;
use rand::{RngExt, seq::IndexedRandom};
use serde_json::Value;
use std::{
    collections::{BTreeMap, BTreeSet},
    env,
    path::Path,
    sync::LazyLock,
};
use tricade::{
    Arcade, Control, Device, Effect, GameId, Input, Key, LevelSet, Record, Save, Screen, Setup,
};

const FOLDER: &str = "/data";
const RANKING: &str = "/data/ranking.txt";
const STEPS: usize = 80;

/// Two levels that a serve clears.
static LEVELS: LazyLock<LevelSet> = LazyLock::new(|| {
    let blank = "..............\n";
    let level = format!(
        "Level:\n\n\nBricks:\n{}**************\nBonus:\n{}",
        blank.repeat(17),
        blank.repeat(18)
    );
    LevelSet::new(&*level.repeat(2).into_bytes().leak(), |_| {}).unwrap()
});

/// What the disk must hold in the end.
#[derive(Default)]
struct Expected {
    /// The name of each brick game that has a score and has reached the disk.
    safe: BTreeMap<u32, String>,
    /// Every brick game with a score, and every line that any has had.
    scored: BTreeSet<u32>,
    lines: BTreeSet<String>,
    /// For each size of 2048, the last grid that was saved and any that may have been since.
    grids: BTreeMap<u32, Vec<Value>>,
    bests: BTreeMap<u32, u64>,
}

impl Expected {
    fn note(&mut self, record: &Record, is_safe: bool) {
        if record.score() > 0 {
            let id = record.game_id().unwrap().get();
            self.scored.insert(id);
            self.lines.insert(record.to_string());
            self.safe
                .extend(is_safe.then(|| (id, record.name().to_owned())));
        }
    }
}

struct Program {
    arcade: Arcade,
    store: Store<FaultyDisk>,
    /// What has happened since its last good save.
    ended: Vec<Record>,
    played: BTreeMap<u32, Value>,
}

impl Program {
    /// All copies have the same seed, as scripts do.
    fn start(disk: &FaultyDisk, id: u64) -> Program {
        let mut store = Store::new(disk.clone(), Path::new(FOLDER), Path::new(RANKING), id);
        let mut arcade = Arcade::new(Screen::Wide, Device::Desktop, 0);
        arcade.set_run_id(id);
        let stored = store.load().ok().flatten().unwrap_or_default();
        arcade.restore(&Save::salvage(&stored));
        arcade.offer_levels(*LEVELS);
        store.begin_from(&snapshot(&arcade));
        Program {
            arcade,
            store,
            ended: Vec::new(),
            played: BTreeMap::new(),
        }
    }

    fn state(&self) -> Value {
        serde_json::to_value(self.arcade.state()).unwrap()
    }

    fn tap(&mut self, keys: &[Key], ticks: u32) {
        for &key in keys {
            self.arcade.input(Input::Press(Control::Key(key)));
            self.arcade.input(Input::Release(Control::Key(key)));
        }
        (0..ticks).for_each(|_| self.arcade.tick());
        while let Some(effect) = self.arcade.take_effect() {
            if let Effect::RecordScore(record) = effect {
                self.store.add_finished_game(record.clone());
                self.ended.push(record);
            }
        }
    }

    fn begin_bricks(&mut self, name: &str) {
        let mut setup = Setup::default();
        (setup.name, setup.level, setup.levels) = (Some(name), Some(0), Some(*LEVELS));
        self.arcade.open(GameId::Bricks, &setup).unwrap();
        self.tap(&[Key::Enter], 30);
    }

    /// One step of continuing, serving or going on to the next level.
    fn play_bricks(&mut self) {
        self.arcade.open(GameId::Bricks, &Setup::default()).unwrap();
        if Save::salvage(&snapshot(&self.arcade))
            .unfinished_game()
            .is_some()
        {
            self.tap(&[Key::Enter], 30);
        }
    }

    fn play_2048(&mut self, size: u32, moves: &[Key]) {
        let mut setup = Setup::default();
        setup.size = Some(size);
        self.arcade.open(GameId::Twenty48, &setup).unwrap();
        self.tap(&[Key::Left, Key::Up, Key::Right, Key::Down], 0);
        self.tap(moves, 0);
        self.played.insert(size, self.state());
    }

    /// Says whether all went well.
    fn save(&mut self, expected: &mut Expected) -> bool {
        let save = snapshot(&self.arcade);
        let outcome = self.store.save(&save);
        let is_saved = outcome.saved.is_ok();
        Save::salvage(&save)
            .unfinished_game()
            .inspect(|game| expected.note(game, is_saved));
        self.ended
            .iter()
            .for_each(|game| expected.note(game, is_saved || outcome.recorded.is_ok()));
        for (&size, state) in &self.played {
            let grids = expected
                .grids
                .entry(size)
                .or_insert_with(|| vec![Value::Null]);
            if is_saved {
                grids.clear();
                let best = expected.bests.entry(size).or_default();
                *best = state["best"].as_u64().unwrap().max(*best);
            }
            grids.push(state["grid"].clone());
        }
        if is_saved {
            (self.ended, self.played) = Default::default();
        }
        is_saved && outcome.recorded.is_ok()
    }

    fn close(mut self, expected: &mut Expected) -> bool {
        self.save(expected) & self.store.close().is_ok()
    }
}

fn play(disk: &FaultyDisk, names_differ: bool, expected: &mut Expected) -> Vec<Program> {
    let below = |count: usize| disk.0.borrow_mut().random.random_range(0..count);
    let mut copies = Vec::new();
    for step in 0..STEPS {
        if copies.len() <= below(4) {
            copies.push(Program::start(disk, step as u64 + 1));
        }
        let index = below(copies.len());
        let copy = &mut copies[index];
        match below(16) {
            0..3 => copy.begin_bricks(&if names_differ {
                format!("P{step}")
            } else {
                "Bo".to_owned()
            }),
            3..7 => (0..=below(3)).for_each(|_| copy.play_bricks()),
            7..9 => {
                let moves =
                    [(); 12].map(|()| [Key::Left, Key::Up, Key::Right, Key::Down][below(4)]);
                copy.play_2048(5 + below(3) as u32, &moves);
            }
            9 => {
                let state = &mut *disk.0.borrow_mut();
                state.full_for = *[None, None, Some(""), Some("games"), Some("ranking")]
                    .choose(&mut state.random)
                    .unwrap();
            }
            10 => drop(copies.remove(index)),
            11 => _ = copies.remove(index).close(expected),
            _ => {}
        }
        if let Some(copy) = copies.get_mut(index).filter(|_| below(4) > 0) {
            copy.save(expected);
        }
        if std::mem::take(&mut disk.0.borrow_mut().is_off) {
            copies.clear();
        }
    }
    copies
}

fn check_ranking(disk: &FaultyDisk, names_differ: bool, expected: &Expected) {
    let bytes = disk.0.borrow().files.get(Path::new(RANKING)).cloned();
    let text = String::from_utf8(bytes.unwrap_or_default()).unwrap();
    assert!(
        text.lines().all(|line| expected.lines.contains(line)),
        "a line is not a game's:\n{text}"
    );
    assert!(
        (expected.safe.len()..=expected.scored.len()).contains(&text.lines().count()),
        "{:?}\n{text}",
        expected.safe
    );
    if names_differ {
        let names: Vec<&str> = text
            .lines()
            .flat_map(|line| line.split(' ').next())
            .collect();
        assert_eq!(
            BTreeSet::from_iter(&names).len(),
            names.len(),
            "a game is doubled:\n{text}"
        );
        expected
            .safe
            .values()
            .for_each(|name| assert!(names.contains(&&**name), "{name} is lost:\n{text}"));
    }
}

fn check_2048(last: &mut Program, expected: &Expected) {
    last.arcade
        .open(GameId::Twenty48, &Setup::default())
        .unwrap();
    last.tap(&[Key::Escape, Key::Down, Key::Down], 0);
    last.tap(&[Key::Left; 8], 0);
    for size in 2..=7 {
        let state = last.state();
        let grids = expected
            .grids
            .get(&size)
            .filter(|grids| !grids.contains(&Value::Null));
        assert!(
            grids.is_none_or(|grids| grids.contains(&state["grid"])),
            "the game of size {size} is lost"
        );
        assert!(
            state["best"].as_u64() >= expected.bests.get(&size).copied(),
            "the best of size {size} is lost"
        );
        last.tap(&[Key::Right], 0);
    }
}

/// Gives how many games had to be in the ranking.
fn run(seed: u64) -> usize {
    let (disk, names_differ, mut expected) = (
        FaultyDisk::new(seed),
        !seed.is_multiple_of(4),
        Expected::default(),
    );
    let set_faults = |rate: f64| {
        let state = &mut *disk.0.borrow_mut();
        (state.failure_rate, state.cut_rate, state.full_for) = (rate, rate / 2.0, None);
    };
    set_faults([0.0, 0.02, 0.1][seed as usize % 3]);
    let copies = play(&disk, names_differ, &mut expected);
    set_faults(0.0);
    copies
        .into_iter()
        .for_each(|copy| assert!(copy.close(&mut expected)));

    // A new game ends whichever one is unfinished.
    let mut last = Program::start(&disk, u64::MAX);
    let mut setup = Setup::default();
    (setup.name, setup.level) = (Some("Last"), Some(0));
    last.arcade.open(GameId::Bricks, &setup).unwrap();
    last.tap(&[Key::Enter], 0);
    assert!(last.save(&mut expected));
    Save::parse(&disk.0.borrow().files[&Path::new(FOLDER).join(SAVE_FILE)]).unwrap();
    check_ranking(&disk, names_differ, &expected);
    check_2048(&mut last, &expected);
    expected.safe.len()
}

#[test]
fn nothing_is_lost_or_doubled() {
    let seeds = env::var("SIMULATION_SEEDS").map_or(120, |seeds| seeds.parse().unwrap());
    let games = (0..seeds).map(|seed| {
        let games = std::panic::catch_unwind(|| run(seed));
        games.unwrap_or_else(|_| panic!("seed {seed} failed"))
    });
    assert!(
        games.sum::<usize>() as u64 > 5 * seeds,
        "too few games were played"
    );
}
