//! Writes that would not read back as they were meant.

use super::*;

/// Replaces `old` by `new`, with the power cut at a sample of the steps. Gives the chip that had no cut.
fn replace_with_cuts(chip: &Chip, old: &[u8], new: &[u8]) -> Chip {
    for steps_left in (0..).step_by(97) {
        let mut cut = Chip {
            steps_left,
            ..chip.clone()
        };
        let is_written = write(&mut cut.store(), new).is_ok();
        let was_cut = core::mem::replace(&mut cut.steps_left, usize::MAX) == 0;
        let found = read(&mut cut.store());
        assert!(
            found == new || (was_cut && found == old),
            "step {steps_left}"
        );
        if is_written {
            return cut;
        }
    }
    unreachable!()
}

#[test]
fn a_page_that_only_looks_blank_costs_no_save() {
    let (mut chip, mut old) = (Chip::filled(0xFF, 4), long_bytes(0, 3000));
    write(&mut chip.store(), &old).unwrap();
    // A cut in an erase can leave any bits of the page as they were.
    for page in chip.bytes.chunks_mut(PAGE).skip(1) {
        page[1000..2000].fill(0x5A);
    }
    for version in 1..6 {
        let new = long_bytes(version, 3000);
        (chip, old) = (replace_with_cuts(&chip, &old, &new), new);
    }
}

#[test]
fn a_byte_that_fails_to_be_written_costs_no_save() {
    // The second is in a tail, and the third in a head.
    for (length, weak_after) in [(900, 500), (5400, 500), (5400, 3000)] {
        let mut chip = Chip::filled(0xFF, 5);
        for version in [0, 2, 4] {
            write(&mut chip.store(), &long_bytes(version, length)).unwrap();
        }
        chip.weak_after = Some(weak_after);
        replace_with_cuts(&chip, &long_bytes(4, length), &long_bytes(6, length));
    }
}

#[test]
fn saves_go_on_wherever_they_stood_when_another_firmware_took_the_first_pages() {
    let mut before = Chip::filled(0xFF, 16);
    for saves in 0..48 {
        write(&mut before.store(), &long_bytes(saves, 5400)).unwrap();
        for end in [1000, 3 * PAGE + 1000] {
            let mut chip = before.clone();
            chip.bytes[..end.next_multiple_of(PAGE)].fill(0xFF);
            chip.bytes[..end].copy_from_slice(&Chip::noisy(saves as u64, 4).bytes[..end]);
            for version in 50..70 {
                let new = long_bytes(version, 5400);
                assert_eq!(write(&mut chip.store(), &new), Ok(()), "{saves}, {end}");
                assert!(read(&mut chip.store()) == new, "{saves}, {end}");
            }
        }
    }
}
