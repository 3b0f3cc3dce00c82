//! Firmware that has moved its saves.

use super::*;

fn adopt(new: &mut Chip, old: &mut Chip) -> Vec<u8> {
    let range = 0..old.bytes.len() as u32;
    let (mut driver, mut store) = (Driver::new(Screen::Square, Device::Board, 1), new.store());
    store.adopt(&mut FlashStore::old_place(old, range).unwrap());
    store.restore_driver(&mut driver);
    assert!(!shows(&driver, "Cannot save"));
    contents(&driver)
}

#[test]
fn a_cut_while_a_save_is_adopted_loses_nothing_and_a_later_save_is_not_replaced() {
    let mut old = Chip::filled(0xFF, 3);
    let (saved, untouched) = (old.play(0), old.bytes.clone());
    let mut adopt = |new: &mut Chip| {
        FlashStore::try_new(new, 0..3 * PAGE as u32)
            .unwrap()
            .adopt(&mut FlashStore::try_new(&mut old, 0..3 * PAGE as u32).unwrap())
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
    store.adopt(&mut FlashStore::try_new(&mut old, 0..3 * PAGE as u32).unwrap());
    store.restore_driver(&mut driver);
    store.save(&mut driver, &mut []);
    assert!(shows(&driver, "the flash memory cannot be read"));
    assert!(new.bytes.iter().all(|&byte| byte == 0xFF));
}

#[test]
fn an_old_place_is_never_changed_even_where_the_power_failed_in_an_erase() {
    let mut chip = Chip::filled(0xFF, 3);
    for session in 0..80 {
        for steps_left in 0..12 {
            let mut old = Chip {
                steps_left,
                ..chip.clone()
            };
            old.play(session);
            old.steps_left = usize::MAX;
            let (before, expected) = (old.bytes.clone(), contents(&old.clone().boot().0));
            let adopted = adopt(&mut Chip::filled(0xFF, 3), &mut old);
            assert!(adopted == expected, "session {session}, step {steps_left}");
            assert!(old.bytes == before, "session {session}, step {steps_left}");
        }
        chip.play(session);
    }
    assert!(chip.erasures.iter().all(|&count| count > 0));
}

#[test]
fn someone_elses_files_in_an_old_place_are_left_alone() {
    let nothing = contents(&Chip::filled(0xFF, 3).boot().0);
    for seed in 0..20 {
        let mut files = Chip::noisy(seed, 16);
        assert!(adopt(&mut Chip::filled(0xFF, 3), &mut files) == nothing);
        assert_eq!(files.steps_left, usize::MAX, "seed {seed}");
    }
}

#[test]
fn the_largest_save_is_adopted_whole() {
    let largest = largest_save();
    assert!(adopt(&mut Chip::filled(0xFF, 5), &mut holding(&largest)) == largest);
}

#[test]
fn a_save_in_two_pages_can_be_adopted_though_no_new_store_may_be_so_small() {
    let (mut old, range) = (Chip::filled(0xFF, 2), 0..2 * PAGE as u32);
    assert!(FlashStore::try_new(&mut old, range.clone()).is_err());
    let mut driver = Driver::new(Screen::Square, Device::Board, 1);
    let mut store = FlashStore::with_least(0, &mut old, range).unwrap();
    store.restore_driver(&mut driver);
    for session in 0..30 {
        make_moves(&mut driver, session);
        store.save(&mut driver, &mut []);
    }
    assert!(adopt(&mut Chip::filled(0xFF, 3), &mut old) == contents(&driver));
}
