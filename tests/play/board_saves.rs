//! What a board shows after it has been switched off and on.

#[path = "../support/reboots.rs"]
mod reboots;

use reboots::Machine;
use std::ops::Range;
use tricade::{
    BlockingFlash, Device, Driver, FittedPanel, FlashStore, Port, SavePolicy, Screen,
    embedded_graphics::geometry::Size,
    testing::{FakeBoard, FakeFlash, Picture},
};

const RANGE: Range<u32> = 0..64 * 1024;

type Flash = FakeFlash<4096, 4>;

fn blank() -> Flash {
    Flash::holding(vec![0xFF; RANGE.len()])
}

/// Switches on, presses each of the `buttons` with time to save after it, and gives the text then on screen.
fn text_after(flash: &mut Flash, buttons: &str) -> Vec<String> {
    let presses = buttons.split(' ').map(|it| format!("pad {it}\nwait 180\n"));
    let mut board = FakeBoard::new(&presses.collect::<String>()).unwrap();
    let mut panel = FittedPanel::new(Picture::new(Size::new(128, 64))).unwrap();
    let (mut port, mut store) = (
        Port::new(panel.screen(), 7),
        FlashStore::try_new(BlockingFlash(flash), RANGE).unwrap(),
    );
    store.restore(&mut port);
    while board.is_playing() {
        port.step_saving(&mut board, &mut panel, &mut store)
            .unwrap();
    }
    let mut texts = Vec::new();
    port.arcade()
        .read_text(|text, _| texts.push(text.to_owned()));
    texts
}

#[test]
fn a_save_that_is_as_long_as_the_last_one_still_reaches_the_flash() {
    for (played, back) in [
        ("down a left up right down", "a"),
        ("menu a down down a", "menu down down"),
    ] {
        let flash = &mut blank();
        assert_eq!(text_after(flash, played), text_after(flash, back));
    }
}

struct Board {
    driver: Driver,
    store: FlashStore<BlockingFlash<Flash>>,
}

impl Board {
    fn start(flash: Flash, seed: u64) -> Self {
        let (mut driver, mut store) = (
            Driver::new(Screen::Square, Device::Board, seed),
            FlashStore::try_new(BlockingFlash(flash), RANGE).unwrap(),
        );
        driver.set_save_policy(SavePolicy::WhenQuiet);
        store.restore_driver(&mut driver);
        Board { driver, store }
    }
}

impl Machine for Board {
    fn new(seed: u64) -> Self {
        Board::start(blank(), seed)
    }

    fn driver(&mut self) -> &mut Driver {
        &mut self.driver
    }

    fn save(&mut self) {
        self.store.save(&mut self.driver, &mut []);
    }

    fn rebooted(&mut self) -> Self {
        Board::start(self.store.flash().0.clone(), u64::MAX)
    }
}

#[test]
fn whenever_a_save_was_due_a_reboot_gives_the_state_that_was_on_screen() {
    reboots::play_and_reboot::<Board>();
}
