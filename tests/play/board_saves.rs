//! What a board shows after it has been switched off and on.

#[path = "../support/reboots.rs"]
mod reboots;

use embedded_storage::nor_flash::{ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};
use reboots::Machine;
use std::{cell::RefCell, rc::Rc};
use tricade::{
    BlockingFlash, Device, Driver, FittedPanel, FlashStore, Port, SavePolicy, Screen,
    embedded_graphics::geometry::Size,
    testing::{FakeBoard, Picture},
};

const FLASH_BYTES: u32 = 64 * 1024;

/// NOR flash. Its clones are the same chip.
#[derive(Clone)]
struct Ram(Rc<RefCell<Vec<u8>>>);

impl Ram {
    fn blank() -> Self {
        Ram(Rc::new(vec![0xFF; FLASH_BYTES as usize].into()))
    }

    fn store(&self) -> FlashStore<BlockingFlash<Ram>> {
        FlashStore::try_new(BlockingFlash(self.clone()), 0..FLASH_BYTES).unwrap()
    }
}

impl ErrorType for Ram {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Ram {
    const READ_SIZE: usize = 1;

    fn read(&mut self, at: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        bytes.copy_from_slice(&self.0.borrow()[at as usize..][..bytes.len()]);
        Ok(())
    }

    fn capacity(&self) -> usize {
        FLASH_BYTES as usize
    }
}

impl NorFlash for Ram {
    const WRITE_SIZE: usize = 4;
    const ERASE_SIZE: usize = 4096;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        self.0.borrow_mut()[from as usize..to as usize].fill(0xFF);
        Ok(())
    }

    fn write(&mut self, at: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        for (cell, byte) in self.0.borrow_mut()[at as usize..].iter_mut().zip(bytes) {
            *cell &= byte;
        }
        Ok(())
    }
}

/// Switches on, presses each of the `buttons` with time to save after it, and gives the text then on screen.
fn text_after(flash: &Ram, buttons: &str) -> Vec<String> {
    let presses = buttons.split(' ').map(|it| format!("pad {it}\nwait 180\n"));
    let mut board = FakeBoard::new(&presses.collect::<String>()).unwrap();
    let mut panel = FittedPanel::new(Picture::new(Size::new(128, 64))).unwrap();
    let (mut port, mut store) = (Port::new(panel.screen(), 7), flash.store());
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
        let flash = Ram::blank();
        assert_eq!(text_after(&flash, played), text_after(&flash, back));
    }
}

struct Board {
    driver: Driver,
    flash: Ram,
    store: FlashStore<BlockingFlash<Ram>>,
}

impl Board {
    fn start(flash: Ram, seed: u64) -> Self {
        let (mut driver, mut store) = (
            Driver::new(Screen::Square, Device::Board, seed),
            flash.store(),
        );
        driver.set_save_policy(SavePolicy::WhenQuiet);
        store.restore_driver(&mut driver);
        Board {
            driver,
            flash,
            store,
        }
    }
}

impl Machine for Board {
    fn new(seed: u64) -> Self {
        Board::start(Ram::blank(), seed)
    }

    fn driver(&mut self) -> &mut Driver {
        &mut self.driver
    }

    fn save(&mut self) {
        self.store.save(&mut self.driver, &mut []);
    }

    fn rebooted(&self) -> Self {
        Board::start(Ram(Rc::new(RefCell::clone(&self.flash.0))), u64::MAX)
    }
}

#[test]
fn whenever_a_save_was_due_a_reboot_gives_the_state_that_was_on_screen() {
    reboots::play_and_reboot::<Board>();
}
