use super::*;
use crate::{Button, Control, Device, GameId, Input, Screen, Setup, arcade::with_chunk};
use embedded_storage_async::nor_flash::{ErrorType, NorFlashErrorKind, ReadNorFlash};

const FIXTURES: [&[u8]; 3] = [
    include_bytes!("../../../tests/fixtures/version-1.save"),
    include_bytes!("../../../tests/fixtures/version-2.save"),
    include_bytes!("../../../tests/fixtures/version-3.save"),
];
const PAGE: usize = 4096;
/// An erase is cut after each stretch of this many bytes.
const ERASE_STEP: usize = 512;

/// Flash whose power fails after so many steps. Writing a byte is one.
#[derive(Clone)]
struct Chip {
    bytes: Vec<u8>,
    steps_left: usize,
    failing_reads: u8,
    erasures: Vec<u32>,
}

impl Chip {
    fn filled(byte: u8, pages: usize) -> Self {
        Chip {
            bytes: vec![byte; pages * PAGE],
            steps_left: usize::MAX,
            failing_reads: 0,
            erasures: vec![0; pages],
        }
    }

    fn step(&mut self) -> Result<(), NorFlashErrorKind> {
        self.steps_left = self
            .steps_left
            .checked_sub(1)
            .ok_or(NorFlashErrorKind::Other)?;
        Ok(())
    }

    fn boot(&mut self) -> (Driver, FlashStore<&mut Chip>) {
        let range = 0..self.bytes.len() as u32;
        let (mut driver, mut store) = (
            Driver::new(Screen::Square, Device::Board, 1),
            FlashStore::new(self, range),
        );
        store.restore_driver(&mut driver);
        (driver, store)
    }

    /// Boots, makes some moves and saves. Gives what it tried to save.
    fn play(&mut self, session: usize) -> Vec<u8> {
        let (mut driver, mut store) = self.boot();
        let setup = Setup {
            size: Some(10 - session as u32 % 8),
            ..Setup::default()
        };
        driver.arcade_mut().open(GameId::Twenty48, &setup).unwrap();
        for button in
            [Button::Left, Button::Up, Button::Right, Button::Down].repeat(1 + session % 3)
        {
            driver
                .arcade_mut()
                .input(Input::Press(Control::Pad(button)));
        }
        store.save(&mut driver, &mut [0x5A; PAGE][..session % 2 * PAGE]);
        contents(&driver)
    }
}

fn contents(driver: &Driver) -> Vec<u8> {
    driver.arcade().save(&mut [0; Save::CAPACITY]).to_vec()
}

fn shows(driver: &Driver, wanted: &str) -> bool {
    let mut found = false;
    driver.arcade().read_text(|text, _| found |= text == wanted);
    found
}

impl ErrorType for Chip {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Chip {
    const READ_SIZE: usize = 1;

    async fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        if let Some(left) = self.failing_reads.checked_sub(1) {
            self.failing_reads = left;
            return Err(NorFlashErrorKind::Other);
        }
        bytes.copy_from_slice(&self.bytes[offset as usize..][..bytes.len()]);
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.bytes.len()
    }
}

impl NorFlash for Chip {
    const WRITE_SIZE: usize = 1;
    const ERASE_SIZE: usize = PAGE;

    async fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        for at in (from as usize..to as usize).step_by(ERASE_STEP) {
            self.step()?;
            self.bytes[at..at + ERASE_STEP].fill(0xFF);
            self.erasures[at / PAGE] += u32::from(at % PAGE == 0);
        }
        Ok(())
    }

    async fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        for (at, byte) in (offset as usize..).zip(bytes) {
            self.step()?;
            self.bytes[at] &= byte;
        }
        Ok(())
    }
}

#[test]
fn a_cut_at_any_step_leaves_the_old_save_or_the_new_and_the_next_save_works() {
    let mut chip = Chip::filled(0xFF, 2);
    for session in 0..18 {
        let old = contents(&chip.clone().boot().0);
        for steps_left in 0.. {
            let mut cut = Chip {
                steps_left,
                ..chip.clone()
            };
            let new = cut.play(session);
            let was_cut = core::mem::replace(&mut cut.steps_left, usize::MAX) == 0;
            let found = contents(&cut.boot().0);
            assert!(
                found == new || (was_cut && found == old),
                "session {session}, step {steps_left}"
            );
            let next = cut.play(session + 1);
            assert!(
                contents(&cut.boot().0) == next,
                "session {session}, after step {steps_left}"
            );
            if !was_cut {
                break;
            }
        }
        chip.play(session);
    }
    assert!(
        chip.erasures.iter().all(|&count| count > 0),
        "every page must have been reused"
    );
}

#[test]
fn pages_wear_evenly_and_the_same_save_is_not_written_twice() {
    let mut chip = Chip::filled(0xFF, 16);
    (0..1000).for_each(|session| drop(chip.play(session)));
    let (least, most) = (
        chip.erasures.iter().min().unwrap(),
        chip.erasures.iter().max().unwrap(),
    );
    assert!(*least > 5 && most - least <= 1, "{:?}", chip.erasures);

    let before = chip.steps_left;
    let (mut driver, mut store) = chip.boot();
    store.save(&mut driver, &mut []);
    assert_eq!(chip.steps_left, before);
}

#[test]
fn flash_that_other_firmware_has_used_is_taken_over() {
    for byte in [0x00, 0x5A] {
        let mut chip = Chip::filled(byte, 3);
        let saved = chip.play(0);
        assert!(contents(&chip.boot().0) == saved);
    }
}

#[test]
fn an_unusable_save_is_set_aside_and_a_newer_one_is_left_alone() {
    let newer = crate::arcade::sealed(b"Tricade\xFF from the future");
    for (bytes, notice, key) in [
        (&b"nonsense"[..], "Old save set aside", SET_ASIDE),
        (&newer, "Cannot save", CURRENT),
    ] {
        let mut chip = Chip::filled(0xFF, 3);
        chip.boot()
            .1
            .write(&mut [0; ITEM_BYTES], CURRENT, &bytes)
            .unwrap();
        assert!(shows(&chip.boot().0, notice));
        (0..30).for_each(|session| drop(chip.play(session)));
        let mut buffer = [0; ITEM_BYTES];
        assert_eq!(
            finish(pin!(chip.boot().1.map.fetch_item(&mut buffer, &key))),
            Ok(Some(bytes))
        );
    }
}

#[test]
fn a_failing_chip_is_reported() {
    let mut chip = Chip {
        steps_left: 0,
        ..Chip::filled(0xFF, 3)
    };
    let (mut driver, mut store) = chip.boot();
    store.save(&mut driver, &mut []);
    assert!(shows(&driver, "Cannot save"));
}

/// A chip that holds `save`, as the firmware of its day would have left it.
fn holding(save: &[u8]) -> Chip {
    let mut chip = Chip::filled(0xFF, 3);
    chip.boot()
        .1
        .write(&mut [0; ITEM_BYTES], CURRENT, &save)
        .unwrap();
    chip
}

fn stored(chip: &mut Chip, key: u8) -> Vec<u8> {
    let (mut buffer, mut store) = ([0; ITEM_BYTES], chip.boot().1);
    let bytes: Option<&[u8]> = finish(pin!(store.map.fetch_item(&mut buffer, &key))).unwrap();
    bytes.unwrap().to_vec()
}

#[test]
fn a_read_error_at_boot_never_costs_the_save() {
    let mut chip = Chip::filled(0xFF, 3);
    let saved = chip.play(0);

    chip.failing_reads = 1;
    assert!(contents(&chip.boot().0) == saved, "it tries again");

    chip.failing_reads = READ_TRIES;
    let (mut driver, mut store) = chip.boot();
    assert!(shows(&driver, "the flash memory cannot be read"));
    store.save(&mut driver, &mut []);
    assert!(contents(&chip.boot().0) == saved);
}

#[test]
fn every_format_opens_whole_and_is_whole_once_it_is_written_again() {
    for save in FIXTURES {
        let mut expected = Driver::new(Screen::Square, Device::Board, 1);
        expected.arcade_mut().restore(&Save::parse(save).unwrap());
        let mut chip = holding(save);
        let (mut driver, mut store) = chip.boot();
        assert!(contents(&driver) == contents(&expected));
        store.save(&mut driver, &mut []);
        assert!(stored(&mut chip, CURRENT) == contents(&expected));
    }
}

#[test]
fn a_bad_chunk_is_set_aside_and_the_other_games_go_on() {
    let good = FIXTURES[2];
    let bad = with_chunk(good, b"CON4", 1, b"nonsense");
    let mut chip = holding(&bad);
    let driver = chip.boot().0;
    assert!(shows(&driver, Save::SALVAGED));
    assert!(contents(&driver) == contents(&holding(good).boot().0));
    assert!(stored(&mut chip, SET_ASIDE) == bad);
}

#[test]
fn an_unknown_chunk_is_kept_even_if_that_means_saving_nothing() {
    for (length, can_save) in [(100, true), (2500, false)] {
        let unknown = vec![7; length];
        let before = with_chunk(FIXTURES[2], b"NEW1", 1, &unknown);
        let mut chip = holding(&before);
        chip.play(0);
        let after = stored(&mut chip, CURRENT);
        assert_eq!(after != before, can_save);
        assert!(after.windows(length).any(|window| window == unknown));

        let (mut driver, mut store) = chip.boot();
        store.save(&mut driver, &mut []);
        assert_eq!(shows(&driver, "the saved data is too large"), !can_save);
    }
}
