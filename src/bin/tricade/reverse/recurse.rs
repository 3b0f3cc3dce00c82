//! The two reversals. Each deals with the ends, and then recurses on the middle.

use std::collections::VecDeque;

pub fn reverse_in_place(integers: &mut [i64]) {
    if let [first, middle @ .., last] = integers {
        std::mem::swap(first, last);
        reverse_in_place(middle);
    }
}

pub fn reversed_copy(integers: &[i64]) -> Vec<i64> {
    /// A deque grows at both ends without moving its middle, which keeps the whole linear.
    fn reversed(integers: &[i64]) -> VecDeque<i64> {
        let [first, middle @ .., last] = integers else {
            return integers.iter().copied().collect();
        };
        let mut copy = reversed(middle);
        copy.push_front(*last);
        copy.push_back(*first);
        copy
    }
    reversed(integers).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_reverse_odd_and_even_lengths() {
        for length in 0..8 {
            let mut integers: Vec<i64> = (0..length).collect();
            let expected: Vec<i64> = (0..length).rev().collect();
            assert_eq!(reversed_copy(&integers), expected);
            reverse_in_place(&mut integers);
            assert_eq!(integers, expected);
        }
    }
}
