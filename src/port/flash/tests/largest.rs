//! Saves that take more than a page.

use super::*;
use items::PIECE;

fn arcade_with(save: &[u8]) -> Driver {
    let mut driver = Driver::new(Screen::Square, Device::Board, 1);
    driver.arcade_mut().restore(&Save::parse(save).unwrap());
    driver
}

#[test]
fn the_largest_save_that_play_can_make_outlasts_a_reboot_and_play_goes_on() {
    let (largest, mut chip) = (largest_save(), Chip::filled(0xFF, 5));
    let mut driver = arcade_with(&largest);
    chip.store().save(&mut driver, &mut []);
    assert!(!shows(&driver, "Cannot save"));
    assert!(contents(&chip.boot().0) == largest);

    let before = chip.steps_left;
    chip.store().save(&mut driver, &mut []);
    assert_eq!(chip.steps_left, before, "it is not written twice");
    for session in 0..30 {
        let saved = chip.play(session);
        assert!(saved.len() > PIECE && contents(&chip.boot().0) == saved);
    }
}

#[test]
fn a_cut_leaves_the_old_head_with_the_old_tail_or_the_new_with_the_new() {
    let (mut chip, mut old) = (Chip::filled(0xFF, 5), Vec::new());
    let lengths = [5400, 5400, 5400, 900, MOST_BYTES, PIECE + 1, PIECE, 5400];
    for (version, length) in lengths.into_iter().enumerate() {
        let (new, next) = (long_bytes(version, length), long_bytes(99, MOST_BYTES));
        let mut whole = chip.clone();
        write(&mut whole.store(), &new).unwrap();
        // Each step near the start and the end, where the pages change, and a sample of the rest.
        let steps = chip.steps_left - whole.steps_left;
        for steps_left in (0..steps).filter(|&at| at < 24 || at + 4 > steps || at % 211 == 0) {
            let mut cut = Chip {
                steps_left,
                ..chip.clone()
            };
            assert_eq!(write(&mut cut.store(), &new), Err(ItemError::Failed));
            cut.steps_left = usize::MAX;
            let found = read(&mut cut.store());
            assert!(found == old || found == new, "{version}, {steps_left}");
            write(&mut cut.store(), &next).unwrap();
            assert!(read(&mut cut.store()) == next, "{version}, {steps_left}");
        }
        assert!(read(&mut whole.store()) == new);
        (chip, old) = (whole, new);
    }
}

#[test]
fn the_least_range_holds_the_most_bytes_whatever_the_page_and_the_word() {
    fn check<const PAGE: usize, const WORD: usize>(pages: usize, length: usize) {
        let chip = BlockingFlash(FakeFlash::<PAGE, WORD>::holding(vec![0xFF; pages * PAGE]));
        let mut store = FlashStore::try_new(chip, 0..(pages * PAGE) as u32).unwrap();
        for version in 0..20 {
            let bytes = long_bytes(version, length);
            assert_eq!(write(&mut store, &bytes), Ok(()), "pages of {PAGE}");
            assert!(read(&mut store) == bytes, "pages of {PAGE}");
        }
        assert_eq!(store.flash().0.overwritten(), 0, "pages of {PAGE}");
    }
    check::<1024, 32>(12, PIECE);
    check::<1024, 32>(20, MOST_BYTES);
    check::<8192, 32>(3, MOST_BYTES);
    check::<16384, 32>(2, MOST_BYTES);
}

#[test]
fn a_range_that_is_too_small_for_a_save_says_so_and_keeps_the_last_one() {
    let mut chip = Chip::filled(0xFF, 4);
    let (saved, mut driver) = (chip.play(0), arcade_with(&largest_save()));
    chip.store().save(&mut driver, &mut []);
    assert!(shows(&driver, "the saved data is too large"));
    assert!(contents(&chip.boot().0) == saved);
}

#[test]
fn a_long_save_with_a_bad_chunk_is_set_aside_whole() {
    let good = largest_save();
    let bad = with_chunk(&good, b"CON4", 1, b"nonsense");
    let mut chip = holding(&bad);
    assert!(contents(&chip.boot().0) == good);
    (0..20).for_each(|session| drop(chip.play(session)));
    assert!(stored(&mut chip, Slot::SetAside) == bad);
}
