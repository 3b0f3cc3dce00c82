//! Random streams that give the same numbers on every platform.

use core::ops::RangeInclusive;
use rand::{Rng, RngExt, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;

/// Folds `bytes` into `hash`, the same way on every platform (FNV-1a).
pub fn digest(hash: u64, bytes: &[u8]) -> u64 {
    const FNV_PRIME: u64 = 0x0100_0000_01b3;
    let absorb = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME);
    bytes.iter().fold(hash, absorb)
}

/// A stream of random numbers, which are the same on every platform.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random(Xoshiro128PlusPlus);

impl Default for Random {
    fn default() -> Self {
        Random::stream(0, "")
    }
}

/// Where a stream has got to, as it is stored.
pub type RandomState = [u8; 16];

impl Random {
    pub(crate) fn from_state(state: RandomState) -> Self {
        Random(Xoshiro128PlusPlus::from_seed(state))
    }

    pub(crate) fn state(&self) -> RandomState {
        self.0.state()
    }

    /// The stream that `seed` gives to `purpose`. Drawing from one never disturbs another.
    pub(crate) fn stream(seed: u64, purpose: &str) -> Self {
        Random(Xoshiro128PlusPlus::seed_from_u64(digest(
            seed,
            purpose.as_bytes(),
        )))
    }

    /// A stream of its own for one game, so that its length does not change the next game.
    pub(crate) fn fork(&mut self) -> Self {
        Random(Xoshiro128PlusPlus::from_rng(&mut self.0))
    }

    /// Whether this stream comes to where `later` is, within so many `draws`.
    pub(crate) fn reaches(mut self, later: &Random, draws: u32) -> bool {
        for _ in 0..draws {
            if self == *later {
                break;
            }
            self.0.next_u32();
        }
        self == *later
    }

    /// Any number of `range`, which must not be empty.
    pub fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        self.0.random_range(range)
    }

    /// An index into something `count` long, which must not be empty.
    pub(crate) fn index(&mut self, count: usize) -> usize {
        self.within(0..=count as i32 - 1) as usize
    }

    pub(crate) fn one_in(&mut self, count: usize) -> bool {
        self.index(count) == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_numbers(seed: u64, purpose: &str) -> [usize; 6] {
        let mut random = Random::stream(seed, purpose);
        core::array::from_fn(|_| random.index(1000))
    }

    /// Scripts replay by these numbers: an upgrade of `rand` must not change them.
    #[test]
    fn the_numbers_are_pinned() {
        assert_eq!(first_numbers(1, "rules"), [153, 492, 437, 399, 942, 341]);
    }

    #[test]
    fn seeds_and_purposes_give_separate_streams() {
        assert_ne!(first_numbers(1, "rules"), first_numbers(2, "rules"));
        assert_ne!(first_numbers(1, "rules"), first_numbers(1, "sparks"));
    }
}
