//! The store on a real disk, saving when the window would, under random play.

#[path = "../../../../tests/support/reboots.rs"]
mod reboots;

use super::{Disk, places};
use crate::console;
use reboots::Machine;
use std::fs;
use tempfile::TempDir;
use tricade::{
    Device, Driver, Effect, Save, SavePolicy, Screen,
    host::{Codec, Config, Files, Job, Store},
};

struct Computer {
    driver: Driver,
    store: Store<Disk>,
    folder: TempDir,
}

impl Computer {
    fn start(folder: TempDir, seed: u64) -> Self {
        let mut store = Store::new(
            Disk,
            places(Some(folder.path()), None, false),
            Codec::DETECTING,
            console::log,
        );
        let (mut driver, mut config) = (
            Driver::new(Screen::Square, Device::Board, seed),
            Config::default(),
        );
        driver.set_save_policy(SavePolicy::Soon);
        store.load(&mut config);
        let stored = config.stored.unwrap_or_default();
        driver.arcade_mut().restore(&Save::salvage(&stored));
        let save = snapshot(&driver);
        store.handle(Job::Begin { stored, save });
        Computer {
            driver,
            store,
            folder,
        }
    }
}

fn snapshot(driver: &Driver) -> Vec<u8> {
    driver
        .arcade()
        .try_save(&mut [0; Save::LARGEST])
        .unwrap()
        .to_vec()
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
            self.store
                .handle(Job::Record(record, snapshot(&self.driver)));
        }
    }

    fn save(&mut self) {
        self.store.handle(Job::Save(snapshot(&self.driver)));
    }

    fn rebooted(&mut self) -> Self {
        let copy = TempDir::new().unwrap();
        for file in Disk.list(self.folder.path()) {
            fs::copy(&file, copy.path().join(file.file_name().unwrap())).unwrap();
        }
        Computer::start(copy, u64::MAX)
    }
}

#[test]
fn whenever_a_save_was_due_a_restart_gives_the_state_that_was_on_screen() {
    reboots::play_and_reboot::<Computer>();
}
