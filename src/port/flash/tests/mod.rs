mod adopting;
mod largest;
mod spoiled;

use super::{fake::FakeFlash, items::READ_TRIES, *};
use crate::{
    Button, Control, Device, GameId, Input, Screen, Setup,
    engine::random::Random,
    games::save_tests::{largest_save, sealed, with_chunk},
};

const PAGE: usize = 4096;
type Chip = FakeFlash<PAGE>;

const FIXTURES: [&[u8]; 3] = [
    include_bytes!("../../../../tests/fixtures/version-1.save"),
    include_bytes!("../../../../tests/fixtures/version-2.save"),
    include_bytes!("../../../../tests/fixtures/version-3.save"),
];

impl Chip {
    fn filled(byte: u8, pages: usize) -> Self {
        Chip::holding(vec![byte; pages * PAGE])
    }

    /// As another firmware's code would leave it.
    fn noisy(seed: u64, pages: usize) -> Self {
        let (mut chip, mut random) = (Chip::filled(0, pages), Random::stream(seed, "flash"));
        chip.bytes.fill_with(|| random.within(0..=255) as u8);
        chip
    }

    fn store(&mut self) -> FlashStore<&mut Chip> {
        let range = 0..self.bytes.len() as u32;
        FlashStore::try_new(self, range).unwrap()
    }

    fn boot(&mut self) -> (Driver, FlashStore<&mut Chip>) {
        let (mut driver, mut store) = (Driver::new(Screen::Square, Device::Board, 1), self.store());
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
    driver
        .arcade()
        .try_save(&mut [0; Save::LARGEST])
        .unwrap()
        .to_vec()
}

/// Bytes that differ from those of any other `version`, in the head or the tail or both.
fn long_bytes(version: usize, length: usize) -> Vec<u8> {
    let mut bytes = vec![(version / 2) as u8; length];
    bytes[length - 1] = version.div_ceil(2) as u8;
    bytes
}

fn write<F: NorFlash>(store: &mut FlashStore<F>, bytes: &[u8]) -> Result<(), ItemError> {
    let buffer = &mut [0; ITEM_BYTES];
    finish(|| store.items.write(buffer, Slot::Current, bytes))
}

fn read<F: NorFlash>(store: &mut FlashStore<F>) -> Vec<u8> {
    let space = &mut [0; _];
    let bytes = finish(|| store.items.read(space, Slot::Current));
    bytes.unwrap().unwrap_or_default().to_vec()
}

fn shows(driver: &Driver, wanted: &str) -> bool {
    let mut found = false;
    driver.arcade().read_text(|text, _| found |= text == wanted);
    found
}

#[test]
fn a_cut_at_any_step_leaves_the_old_save_or_the_new_and_the_next_save_works() {
    let mut chip = Chip::filled(0xFF, 3);
    for session in 0..27 {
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
    let plain = [0x00, 0x5A].map(|byte| Chip::filled(byte, 3));
    let noisy = (0..12).map(|seed| Chip::noisy(seed, 4));
    for (index, mut chip) in plain.into_iter().chain(noisy).enumerate() {
        for session in 0..40 {
            let saved = chip.play(session);
            assert!(contents(&chip.boot().0) == saved, "{index}, {session}");
        }
    }
}

#[test]
fn saves_go_on_where_other_firmware_has_taken_some_of_the_pages() {
    for seed in 0..12 {
        let mut chip = Chip::filled(0xFF, 4);
        chip.play(0);
        chip.bytes[2 * PAGE..].copy_from_slice(&Chip::noisy(seed, 2).bytes);
        for session in 1..60 {
            let saved = chip.play(session);
            assert!(contents(&chip.boot().0) == saved, "{seed}, {session}");
        }
    }
}

#[test]
fn an_unusable_save_is_set_aside_and_a_newer_one_is_left_alone() {
    let newer = sealed(b"Tricade\xFF from the future");
    for (bytes, notice, key) in [
        (&b"nonsense"[..], "Old save set aside", Slot::SetAside),
        (&newer, "Cannot save", Slot::Current),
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
    let mut chip = Chip::filled(0xFF, 8);
    let (buffer, mut store) = (&mut [0; ITEM_BYTES], chip.boot().1);
    finish(|| store.items.write(buffer, Slot::Current, save)).unwrap();
    chip
}

fn stored(chip: &mut Chip, key: Slot) -> Vec<u8> {
    let (buffer, mut store) = (&mut [0; _], chip.boot().1);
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
        assert!(stored(&mut chip, Slot::Current) == contents(&expected));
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
    assert!(stored(&mut chip, Slot::SetAside) == bad);
}

#[test]
fn an_unknown_chunk_is_kept_even_if_that_means_saving_nothing() {
    for (length, can_save) in [(100, true), (3600, false)] {
        let unknown = vec![7; length];
        let before = with_chunk(FIXTURES[2], b"NEW1", 1, &unknown);
        let mut chip = holding(&before);
        chip.play(0);
        let after = stored(&mut chip, Slot::Current);
        assert_eq!(after != before, can_save);
        assert!(after.windows(length).any(|window| window == unknown));

        let (mut driver, mut store) = chip.boot();
        store.save(&mut driver, &mut []);
        assert_eq!(shows(&driver, "the saved data is too large"), !can_save);
    }
}

fn keeps_saves_within_its_range<const PAGE: usize, const WORD: usize>(pages: usize) {
    let range = PAGE..(1 + pages) * PAGE;
    let mut chip = FakeFlash::<PAGE, WORD>::holding(vec![0x5A; range.end + PAGE]);
    let mut last = contents(&Chip::filled(0xFF, 3).boot().0);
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
    assert_eq!(chip.overwritten(), 0);
    let mut outside = chip.bytes[..range.start]
        .iter()
        .chain(&chip.bytes[range.end..]);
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
        let chip = BlockingFlash(FakeFlash::<PAGE, WORD>::holding(vec![0xFF; 65536]));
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
