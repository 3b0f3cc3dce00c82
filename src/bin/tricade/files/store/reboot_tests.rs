//! The store on a real disk, saving when the window would, under random play.

#[path = "../../../../../tests/support/reboots.rs"]
mod reboots;

use super::{SAVE_FILE, Store};
use crate::{files::Disk, host::snapshot};
use reboots::Machine;
use std::fs;
use tempfile::TempDir;
use tricade::{Device, Driver, Effect, Save, SavePolicy, Screen};

const RANKING_FILE: &str = "ranking.txt";

struct Computer {
    driver: Driver,
    store: Store<Disk>,
    folder: TempDir,
}

impl Computer {
    fn start(folder: TempDir, seed: u64) -> Self {
        let mut store = Store::new(Disk, folder.path(), &folder.path().join(RANKING_FILE), seed);
        let mut driver = Driver::new(Screen::Square, Device::Board, seed);
        driver.set_save_policy(SavePolicy::Soon);
        if let Some(stored) = store.load().unwrap() {
            driver.arcade_mut().restore(&Save::parse(&stored).unwrap());
        }
        store.begin_from(&snapshot(driver.arcade()));
        Computer {
            driver,
            store,
            folder,
        }
    }
}

impl Machine for Computer {
    fn new(seed: u64) -> Self {
        Computer::start(TempDir::new().unwrap(), seed)
    }

    fn driver(&mut self) -> &mut Driver {
        &mut self.driver
    }

    fn carry_out(&mut self, effect: Effect) {
        if let Effect::RecordScore(record) = effect {
            self.store.add_finished_game(record);
        }
    }

    fn save(&mut self) {
        self.store.save(&snapshot(self.driver.arcade()));
    }

    fn rebooted(&self) -> Self {
        let copy = TempDir::new().unwrap();
        for name in [SAVE_FILE, RANKING_FILE] {
            if let Ok(bytes) = fs::read(self.folder.path().join(name)) {
                fs::write(copy.path().join(name), bytes).unwrap();
            }
        }
        Computer::start(copy, u64::MAX)
    }
}

#[test]
fn whenever_a_save_was_due_a_restart_gives_the_state_that_was_on_screen() {
    reboots::play_and_reboot::<Computer>();
}
