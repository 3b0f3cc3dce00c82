//! Good input gone wrong, for property tests of the parsers.

use proptest::{
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed, TestRunner},
};

/// The same cases on every run. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` make a longer run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Gives `sample`, and then mangled copies of it, to `check`, which says whether it took them.
///
/// "Refused, or else harmless" would hold of a reader that refused everything. So the sample itself
/// must pass, and of the others some must pass and some must not.
pub fn assert_some_pass(cases: u32, sample: &[u8], check: impl Fn(&[u8]) -> bool) {
    assert!(check(sample), "the sample itself is refused");
    let counts = std::cell::Cell::new([0_u32; 2]);
    let result = TestRunner::new(seeded(cases)).run(&mangled(sample), |bytes| {
        let mut now = counts.get();
        now[usize::from(check(&bytes))] += u32::from(bytes != sample);
        counts.set(now);
        Ok(())
    });
    result.unwrap();
    let [refused, passed] = counts.get();
    assert!(
        refused.min(passed) >= cases / 100,
        "{refused} were refused, and {passed} passed"
    );
}

/// `sample` after a few cuts, changed bytes, insertions and repeats.
pub fn mangled(sample: impl Into<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let sample = sample.into();
    let edit = (0..8, any::<Index>(), any::<u8>(), 1..24_usize);
    prop::collection::vec(edit, 1..4).prop_map(move |edits| {
        let mut bytes = sample.clone();
        for (kind, place, byte, length) in edits {
            let Some(at) = (!bytes.is_empty()).then(|| place.index(bytes.len())) else {
                break;
            };
            let span = at..bytes.len().min(at + length);
            match kind {
                0 => bytes.truncate(at),
                1 => drop(bytes.drain(span)),
                2 => drop(bytes.splice(at..at, bytes[span].to_vec())),
                3 => bytes.insert(at, b"\n\r ,;\"-9"[usize::from(byte % 8)]),
                4 => bytes[at] ^= 1 << (byte % 8),
                5 => bytes[at] = byte % 12,
                _ => bytes[at] = byte,
            }
        }
        bytes
    })
}
