use super::{items::READ_TRIES, *};
use crate::{Button, Control, Device, GameId, Input, Screen, Setup, arcade::with_chunk};
use embedded_storage::nor_flash as sync;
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
        make_moves(&mut driver, session);
        store.save(&mut driver, &mut [0x5A; PAGE][..session % 2 * PAGE]);
        contents(&driver)
    }
}

fn make_moves(driver: &mut Driver, session: usize) {
    let setup = Setup {
        size: Some(10 - session as u32 % 8),
        ..Setup::default()
    };
    driver.arcade_mut().open(GameId::Twenty48, &setup).unwrap();
    for button in [Button::Left, Button::Up, Button::Right, Button::Down].repeat(1 + session % 3) {
        driver
            .arcade_mut()
            .input(Input::Press(Control::Pad(button)));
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
        let mut chip = holding(bytes);
        assert!(shows(&chip.boot().0, notice));
        (0..30).for_each(|session| drop(chip.play(session)));
        assert_eq!(stored(&mut chip, key), bytes);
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
    let (buffer, mut store) = (&mut [0; ITEM_BYTES], chip.boot().1);
    finish(|| store.items.write(buffer, CURRENT, &save)).unwrap();
    chip
}

fn stored(chip: &mut Chip, key: u8) -> Vec<u8> {
    let (buffer, mut store) = (&mut [0; ITEM_BYTES], chip.boot().1);
    let bytes = finish(|| store.items.read(buffer, key)).unwrap();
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

#[test]
fn a_cut_while_a_save_is_adopted_loses_nothing_and_a_later_save_is_not_replaced() {
    let mut old = Chip::filled(0xFF, 3);
    let (saved, untouched) = (old.play(0), old.bytes.clone());
    let mut adopt = |new: &mut Chip| {
        FlashStore::new(new, 0..3 * PAGE as u32)
            .adopt(&mut FlashStore::new(&mut old, 0..3 * PAGE as u32))
    };
    for (byte, steps_left) in [0xFF, 0x5A]
        .into_iter()
        .flat_map(|byte| (0..400).map(move |steps| (byte, steps)))
    {
        let mut new = Chip {
            steps_left,
            ..Chip::filled(byte, 3)
        };
        adopt(&mut new);
        new.steps_left = usize::MAX;
        adopt(&mut new);
        assert!(contents(&new.boot().0) == saved, "step {steps_left}");
        let later = new.play(1);
        adopt(&mut new);
        assert!(contents(&new.boot().0) == later);
    }
    assert!(old.bytes == untouched);
}

#[test]
fn nothing_is_saved_in_the_place_of_an_old_save_that_could_not_be_adopted() {
    let (mut old, mut new) = (Chip::filled(0xFF, 3), Chip::filled(0xFF, 3));
    old.play(0);
    old.failing_reads = READ_TRIES;
    let (mut driver, mut store) = new.boot();
    store.adopt(&mut FlashStore::new(&mut old, 0..3 * PAGE as u32));
    store.restore_driver(&mut driver);
    store.save(&mut driver, &mut []);
    assert!(shows(&driver, "the flash memory cannot be read"));
    assert!(new.bytes.iter().all(|&byte| byte == 0xFF));
}

/// A blocking chip with pages of `PAGE` bytes and words of `WORD`, which holds its user to both.
struct Strict<const PAGE: usize, const WORD: usize>(Vec<u8>);

impl<const PAGE: usize, const WORD: usize> ErrorType for Strict<PAGE, WORD> {
    type Error = NorFlashErrorKind;
}

impl<const PAGE: usize, const WORD: usize> sync::ReadNorFlash for Strict<PAGE, WORD> {
    const READ_SIZE: usize = 1;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        bytes.copy_from_slice(&self.0[offset as usize..][..bytes.len()]);
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.0.len()
    }
}

impl<const PAGE: usize, const WORD: usize> sync::NorFlash for Strict<PAGE, WORD> {
    const WRITE_SIZE: usize = WORD;
    const ERASE_SIZE: usize = PAGE;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        sync::check_erase(self, from, to).unwrap();
        self.0[from as usize..to as usize].fill(0xFF);
        Ok(())
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        sync::check_write(self, offset, bytes.len()).unwrap();
        let place = &mut self.0[offset as usize..][..bytes.len()];
        assert!(
            place.iter().all(|&byte| byte == 0xFF),
            "a word is written twice"
        );
        place.copy_from_slice(bytes);
        Ok(())
    }
}

fn keeps_saves_within_its_range<const PAGE: usize, const WORD: usize>(pages: usize) {
    let range = PAGE..(1 + pages) * PAGE;
    let mut chip = Strict::<PAGE, WORD>(vec![0x5A; range.end + PAGE]);
    let mut last = contents(&Driver::new(Screen::Square, Device::Board, 1));
    for session in 0..80 {
        let mut store = FlashStore::try_new(
            BlockingFlash(&mut chip),
            range.start as u32..range.end as u32,
        )
        .unwrap();
        let mut driver = Driver::new(Screen::Square, Device::Board, 1);
        match session % 2 {
            0 => store.restore_driver(&mut driver),
            _ => finish(|| store.restore_driver_async(&mut driver)),
        }
        assert!(
            contents(&driver) == last,
            "pages of {PAGE}, session {session}"
        );
        make_moves(&mut driver, session);
        match session % 3 {
            0 => store.save(&mut driver, &mut []),
            _ => finish(|| store.save_async(&mut driver)),
        }
        last = contents(&driver);
    }
    let mut outside = chip.0[..range.start].iter().chain(&chip.0[range.end..]);
    assert!(outside.all(|&byte| byte == 0x5A));
}

#[test]
fn blocking_flash_with_small_or_large_pages_and_words_keeps_saves() {
    keeps_saves_within_its_range::<1024, 2>(12);
    keeps_saves_within_its_range::<1024, 4>(15);
    keeps_saves_within_its_range::<2048, 8>(6);
    keeps_saves_within_its_range::<4096, 32>(3);
    keeps_saves_within_its_range::<16384, 16>(2);
}

#[test]
fn a_range_that_cannot_be_used_is_refused_with_its_cause() {
    fn refusal<const PAGE: usize, const WORD: usize>(start: u32, end: u32) -> String {
        let chip = BlockingFlash(Strict::<PAGE, WORD>(vec![0xFF; 65536]));
        FlashStore::try_new(chip, start..end)
            .err()
            .unwrap()
            .to_string()
    }
    assert_eq!(
        refusal::<1024, 4>(0, 11264),
        "the range must be 12288 bytes or more"
    );
    assert_eq!(
        refusal::<1024, 4>(16384, 0),
        "the range must be 12288 bytes or more"
    );
    assert_eq!(
        refusal::<16384, 4>(0, 16384),
        "the range must be 32768 bytes or more"
    );
    assert_eq!(
        refusal::<1024, 4>(512, 16384),
        "the range must start and end at the edge of a page of 1024 bytes"
    );
    assert_eq!(
        refusal::<1024, 4>(0, 66560),
        "the range must lie within the flash, which has 65536 bytes"
    );
    assert_eq!(
        refusal::<4096, 256>(0, 8192),
        "the flash has words of 256 bytes, and the most is 32"
    );
}

#[test]
fn the_largest_save_fits_a_page_whatever_the_word() {
    let chip = BlockingFlash(Strict::<1024, 32>(vec![0xFF; ROOM_FOR_ANY_SAVE]));
    let (buffer, mut store) = (
        &mut [0; ITEM_BYTES],
        FlashStore::new(chip, 0..ROOM_FOR_ANY_SAVE as u32),
    );
    for byte in 0..7 {
        let save = &[byte; Save::CAPACITY][..];
        finish(|| store.items.write(buffer, CURRENT, &save)).unwrap();
        assert_eq!(finish(|| store.items.read(buffer, CURRENT)), Ok(Some(save)));
    }
}
