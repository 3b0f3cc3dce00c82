//! Fixed-point numbers, for motion that is the same on every processor.

use core::ops::{Add, AddAssign, Div, Mul, Neg, Sub};

const FRACTION_BITS: u32 = 10;

/// A number in steps of 1/1024.
///
/// Products must stay below 2^11. That keeps them within the 32-bit multiply, which is the only
/// one that a Cortex-M0 has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fixed(i32);

impl Fixed {
    pub const ZERO: Fixed = Fixed(0);
    pub const ONE: Fixed = Fixed::whole(1);

    pub const fn whole(value: i32) -> Self {
        Fixed(value << FRACTION_BITS)
    }

    /// From a count of 1024ths.
    pub const fn from_bits(bits: i32) -> Self {
        Fixed(bits)
    }

    pub const fn to_bits(self) -> i32 {
        self.0
    }

    pub const fn ratio(numerator: i32, denominator: i32) -> Self {
        Fixed((numerator << FRACTION_BITS) / denominator)
    }

    pub const fn floor(self) -> i32 {
        self.0 >> FRACTION_BITS
    }

    pub const fn ceil(self) -> i32 {
        -(-self.0 >> FRACTION_BITS)
    }

    pub const fn round(self) -> i32 {
        (self.0 + Fixed::ONE.0 / 2) >> FRACTION_BITS
    }

    /// The sine of -180 to 180 degrees, to within 0.003, by Bhaskara's rational formula.
    pub const fn sine(degrees: i32) -> Self {
        let spread = degrees.abs() * (180 - degrees.abs());
        Fixed::ratio(4 * spread * degrees.signum(), 40500 - spread)
    }

    /// The cosine of -90 to 90 degrees.
    pub const fn cosine(degrees: i32) -> Self {
        Fixed::sine(90 - degrees)
    }

    /// The whole number that lies this share of the way from `from` to `to`.
    pub fn between(self, from: i32, to: i32) -> i32 {
        from + (self * (to - from)).round()
    }

    /// Bends progress from 0 to 1 so that it starts fast and lands softly.
    pub fn ease_out(self) -> Self {
        let left = Fixed::ONE - self;
        Fixed::ONE - left * left
    }
}

impl Add for Fixed {
    type Output = Fixed;
    fn add(self, other: Fixed) -> Fixed {
        Fixed(self.0 + other.0)
    }
}

impl AddAssign for Fixed {
    fn add_assign(&mut self, other: Fixed) {
        self.0 += other.0;
    }
}

impl Sub for Fixed {
    type Output = Fixed;
    fn sub(self, other: Fixed) -> Fixed {
        Fixed(self.0 - other.0)
    }
}

impl Neg for Fixed {
    type Output = Fixed;
    fn neg(self) -> Fixed {
        Fixed(-self.0)
    }
}

impl Mul for Fixed {
    type Output = Fixed;
    /// Rounds toward zero, so that motion to the left mirrors motion to the right.
    fn mul(self, other: Fixed) -> Fixed {
        Fixed(self.0 * other.0 / Fixed::ONE.0)
    }
}

impl Mul<i32> for Fixed {
    type Output = Fixed;
    fn mul(self, factor: i32) -> Fixed {
        Fixed(self.0 * factor)
    }
}

impl Div<i32> for Fixed {
    type Output = Fixed;
    fn div(self, divisor: i32) -> Fixed {
        Fixed(self.0 / divisor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_goes_the_right_way_on_both_sides_of_zero() {
        let rounded = |x: Fixed| (x.floor(), x.round(), x.ceil());
        assert_eq!(rounded(Fixed::ratio(7, 4)), (1, 2, 2));
        assert_eq!(rounded(Fixed::ratio(-7, 4)), (-2, -2, -1));
        assert_eq!(rounded(Fixed::whole(-3)), (-3, -3, -3));
    }

    #[test]
    fn products_mirror() {
        let (a, b) = (Fixed::ratio(7, 3), Fixed::ratio(2, 7));
        assert_eq!(-a * b, -(a * b));
    }

    #[test]
    fn sine_and_cosine_make_a_unit_vector() {
        assert_eq!(Fixed::sine(30), Fixed::ratio(1, 2));
        assert_eq!(Fixed::sine(-90), -Fixed::ONE);
        for degrees in -90..=90 {
            let (x, y) = (Fixed::sine(degrees), Fixed::cosine(degrees));
            let per_mille = ((x * x + y * y) * 1000).round();
            assert!((992..=1004).contains(&per_mille), "{degrees}: {per_mille}");
        }
    }

    #[test]
    fn easing_keeps_its_ends_and_leads_in_the_middle() {
        let eased = |n| Fixed::ratio(n, 2).ease_out().between(100, 200);
        assert_eq!([0, 1, 2].map(eased), [100, 175, 200]);
    }
}
