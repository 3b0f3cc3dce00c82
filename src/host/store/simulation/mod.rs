//! Several copies of the program play over one faulty disk, while sets are edited and the folder is moved. When
//! the disk has healed, nothing that was stored may be lost or doubled. `SIMULATION_SEEDS` makes a longer run.

mod copy;
mod disk;
mod expected;

use super::folder::LOCK;
use crate::{GameId, Input, Key, host::Files};
use copy::Copy;
use disk::FaultyDisk;
use expected::{Expected, Played, position};
use std::{env, mem, path::PathBuf};

const STEPS: u64 = 70;
/// So few that no game of 2048 on its first grid can end.
const MOST_MOVES: u64 = 28;

/// A level that a serve clears. Its `mark` is where it has a drop that no brick releases.
fn level(mark: usize) -> String {
    let blank = "..............\n";
    let mut drops = blank.repeat(18);
    let at = mark / 14 * blank.len() + mark % 14;
    drops.replace_range(at..=at, "l");
    format!(
        "Level:\n\n\nBricks:\n{}**************\nBonus:\n{drops}",
        blank.repeat(17)
    )
}

struct World {
    disk: FaultyDisk,
    copies: Vec<(Copy, Played)>,
    /// The copy that has the focus.
    front: usize,
    /// Whether a copy may be played without the focus, as a script or another machine can.
    is_unruly: bool,
    /// Whether every brick game has one name, so that many lines are alike.
    has_one_name: bool,
    /// The name of each set's file, and how often it has been deleted.
    sets: [(String, usize); 2],
    expected: Expected,
}

impl World {
    fn new(seed: u64) -> Self {
        let mut world = World {
            disk: FaultyDisk::new(seed),
            copies: Vec::new(),
            front: 0,
            is_unruly: seed % 2 == 1,
            has_one_name: seed.is_multiple_of(5),
            sets: ["Arch", "Bridge"].map(|name| (format!("levels/{name}"), 0)),
            expected: Expected::default(),
        };
        (0..2).for_each(|set| world.make_set(set));
        world
    }

    /// Tells a set from the other, and from those that were deleted.
    fn identity(&self, set: usize) -> usize {
        2 * self.sets[set].1 + set
    }

    fn set_file(&self, set: usize) -> PathBuf {
        self.disk.path(&self.sets[set].0)
    }

    fn make_set(&mut self, set: usize) {
        let text = String::from_iter((0..2).map(|number| level(2 * self.identity(set) + number)));
        let file = self.set_file(set);
        self.disk.0.borrow_mut().files.insert(file, text.into());
    }

    /// As another program would.
    fn change_set(&mut self, set: usize, step: u64) {
        let (file, change) = (self.set_file(set), self.disk.below(5));
        // An editor would write the old file again, and then the new one could as well be a copy of that.
        let is_editing = |(copy, _): &mut (Copy, _)| {
            copy.work();
            copy.session.host.store.unwritten_sets().count() > 0
        };
        if change >= 2 && self.copies.iter_mut().any(is_editing) {
            return;
        }
        let bytes = self.disk.0.borrow_mut().files.remove(&file).unwrap();
        if change >= 2 {
            self.sets[set].0 = format!("levels/Set {step}");
        }
        if change == 4 {
            self.sets[set].1 += 1;
            // What the editor has made goes on in a file of its own.
            let kept = self.disk.path(&format!("old/{step}"));
            self.disk.0.borrow_mut().files.insert(kept, bytes);
            return self.make_set(set);
        }
        let more = if change == 2 {
            String::new()
        } else {
            level(150 + step as usize)
        };
        let file = self.set_file(set);
        self.disk
            .0
            .borrow_mut()
            .files
            .insert(file, [bytes, more.into()].concat());
    }

    fn catch_up(&mut self, index: usize) -> bool {
        self.observe(index);
        let is_stored = self.copies[index].0.catch_up();
        if is_stored {
            self.expected
                .note_stored(mem::take(&mut self.copies[index].1));
        }
        is_stored
    }

    fn observe(&mut self, index: usize) {
        let (copy, played) = &mut self.copies[index];
        for game in mem::take(&mut copy.session.host.ended)
            .into_iter()
            .chain(copy.unfinished())
        {
            self.expected.see(&game);
            played.games.push(game);
        }
    }

    fn focus_on(&mut self, index: usize) {
        if index != self.front && self.front < self.copies.len() {
            self.copies[self.front].0.session.input(Input::Blur);
            self.catch_up(self.front);
        }
        self.front = index;
        self.catch_up(index);
    }

    fn close(&mut self, index: usize) -> bool {
        let is_stored = self.catch_up(index);
        self.copies.remove(index);
        self.front = usize::MAX;
        is_stored
    }

    fn play(&mut self, index: usize, step: u64) {
        let (set, action, count) = (
            self.disk.below(2),
            self.disk.below(9),
            1 + self.disk.below(3),
        );
        let (file, identity) = (self.set_file(set), self.identity(set));
        let (copy, played) = &mut self.copies[index];
        match action {
            0..2 if copy.choose(&file) => {
                let name = if self.has_one_name {
                    "Bo".to_owned()
                } else {
                    format!("P{step}")
                };
                copy.open(GameId::Bricks, Some(&name));
                copy.start_bricks();
                self.expected.sets.insert(name, identity);
                copy.play_bricks();
            }
            2..6 => {
                for _ in 0..count {
                    self.copies[index].0.play_bricks();
                    self.observe(index);
                }
            }
            6..8 => {
                copy.open(GameId::Twenty48, None);
                for _ in 0..count {
                    let before = copy.state();
                    if before["moves"].as_u64() < Some(MOST_MOVES) {
                        copy.tap(
                            &[[Key::Left, Key::Up, Key::Right, Key::Down][self.disk.below(4)]],
                        );
                    }
                    let [before, after] = [before, copy.state()].map(|state| position(&state));
                    if after != before {
                        self.expected
                            .parents
                            .entry(after.clone())
                            .or_default()
                            .push(before);
                        played.positions.push(after);
                    }
                }
            }
            8 => {
                copy.work();
                copy.hear();
                let Ok(replies) = copy.session.host.store.edit(&file) else {
                    return;
                };
                let name = format!("Made{step}x");
                copy.session.reply(replies);
                let keys = "+n".chars().chain(name.chars()).map(Key::Char);
                copy.tap(&Vec::from_iter(keys.chain([
                    Key::Enter,
                    Key::Escape,
                    Key::Up,
                    Key::Enter,
                ])));
                played.level_names.push(name);
            }
            _ => {}
        }
        self.observe(index);
    }

    fn step(&mut self, step: u64, has_faults: bool) {
        if self.copies.len() <= self.disk.below(4) {
            self.copies
                .push((Copy::start(&self.disk, step + 1), Played::default()));
        }
        let index = match self.disk.below(3) {
            0 => self.disk.below(self.copies.len()),
            _ => self.front.min(self.copies.len() - 1),
        };
        if index != self.front && (!self.is_unruly || self.disk.below(2) == 0) {
            self.focus_on(index);
        }
        match self.disk.below(24) {
            0 | 1 => self.change_set(self.disk.below(2), step),
            2 if has_faults => {
                let starts = [
                    None,
                    None,
                    Some(""),
                    Some("games"),
                    Some("ranking"),
                    Some("levels"),
                ];
                let start = starts[self.disk.below(starts.len())];
                self.disk.0.borrow_mut().full_for = start;
            }
            3 if has_faults => self.copies.truncate(index),
            4 => _ = self.close(index),
            5 if self.disk.below(2) == 0 => {
                (0..self.copies.len()).for_each(|_| _ = self.close(0));
                self.disk.move_folder(format!("/moved/{step}").as_ref());
            }
            _ => {
                self.play(index, step);
                match self.disk.below(4) {
                    0 => self.copies[index].0.session.save(),
                    1 => self.copies[index].0.work(),
                    2 => self.copies[index].0.hear(),
                    _ => _ = self.catch_up(index),
                }
            }
        }
        if mem::take(&mut self.disk.0.borrow_mut().is_off) {
            self.copies.clear();
        }
    }

    /// The unfinished game can be played to its end, whatever has become of its set.
    fn finish_the_game(&mut self) {
        self.copies = vec![(Copy::start(&self.disk, u64::MAX), Played::default())];
        for _ in 0..200 {
            self.copies[0].0.play_bricks();
            assert!(self.catch_up(0));
            if self.copies[0].0.unfinished().is_none() {
                return;
            }
        }
        panic!("the game cannot be continued: {}", self.copies[0].0.state());
    }

    fn check_sets(&mut self) {
        let files = self
            .disk
            .0
            .borrow()
            .files
            .values()
            .flatten()
            .copied()
            .collect::<Vec<_>>();
        let all_text = String::from_utf8_lossy(&files);
        for name in &self.expected.level_names {
            assert!(all_text.contains(name), "the level {name} is lost");
        }
        let kept = self.disk.list(&self.disk.path(""));
        assert!(
            kept.iter()
                .all(|file| !file.to_string_lossy().contains("games.levels")),
            "{kept:?}"
        );

        for set in (0..2).filter(|_| !self.has_one_name) {
            let (file, identity, last) = (
                self.set_file(set),
                self.identity(set),
                &mut self.copies[0].0,
            );
            assert!(last.choose(&file));
            last.tap(&[Key::Escape]);
            assert!(last.click("Ranking"));
            last.tap(&[Key::Left]);
            let ten = last.state()["top_ten"].as_array().unwrap().clone();
            let is_its_own = |name: &str| self.expected.sets[name] == identity;
            assert!(
                ten.iter().all(|line| is_its_own(line[0].as_str().unwrap())),
                "{file:?} has another's games: {ten:?}"
            );
            for (name, score) in self
                .expected
                .safe
                .values()
                .filter(|game| is_its_own(&game.0))
            {
                let is_placed = |line: &serde_json::Value| {
                    line[0] == **name && line[1].as_u64() >= Some(*score)
                };
                assert!(
                    ten.len() == 10 || ten.iter().any(is_placed),
                    "{file:?} has lost {name} {score}: {ten:?}"
                );
            }
        }
    }
}

/// Gives how many games had to be in the ranking.
fn run(seed: u64) -> usize {
    let (mut world, rate) = (World::new(seed), [0, 10, 50][seed as usize % 3]);
    let set_faults = |disk: &FaultyDisk, rate: u32| {
        let state = &mut *disk.0.borrow_mut();
        (state.failure_rate, state.cut_rate, state.full_for) = (rate, rate / 2, None);
    };
    set_faults(&world.disk, rate);
    (0..STEPS).for_each(|step| world.step(step, rate > 0));
    set_faults(&world.disk, 0);
    (0..world.copies.len()).for_each(|_| assert!(world.close(0)));

    world.finish_the_game();
    let may_fork = world.is_unruly || rate > 0;
    world.expected.check_ranking(&world.disk, may_fork);
    world.check_sets();
    world.expected.check_2048(&mut world.copies[0].0, may_fork);
    world.expected.safe.len()
}

#[test]
fn nothing_is_lost_or_doubled() {
    let seeds = env::var("SIMULATION_SEEDS").map_or(120, |seeds| seeds.parse().unwrap());
    let run = |seed| std::panic::catch_unwind(|| run(seed)).map_err(|_| seed);
    let results = Vec::from_iter((0..seeds).map(run));
    let failed = Vec::from_iter(results.iter().filter_map(|result| result.err()));
    assert!(failed.is_empty(), "these seeds failed: {failed:?}");
    let games = results.into_iter().flatten();
    assert!(
        games.sum::<usize>() as u64 > 5 * seeds,
        "too few games were played"
    );
}

#[test]
fn a_game_that_another_copy_has_ranked_gets_no_second_line_when_the_folder_cannot_be_locked() {
    let world = World::new(0);
    let mut first = Copy::start(&world.disk, 1);
    assert!(first.choose(&world.set_file(0)));
    first.open(GameId::Bricks, Some("Bo"));
    first.start_bricks();
    first.play_bricks();
    assert!(first.catch_up());

    for mut copy in [first, Copy::start(&world.disk, 2)] {
        while copy.unfinished().is_some() {
            copy.play_bricks();
        }
        assert!(copy.catch_up());
        assert_eq!(world.disk.get("ranking.txt").unwrap(), b"Bo 6120\n");
        world.disk.0.borrow_mut().broken_lock = Some(world.disk.path(LOCK));
    }
}
