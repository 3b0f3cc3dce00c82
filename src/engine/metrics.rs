//! The typefaces and the spacing that suit a screen of each size.

use super::{
    rect::Rect,
    text::{Font, faces::*},
};

/// Screens are grouped by how much text they hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    /// Fewer than 120 rows, as 128x64.
    Tiny,
    /// As 128x128, 160x128 and 240x135.
    Small,
    /// From 240x240 up.
    Medium,
    /// From 400x320 up.
    Large,
}

impl Class {
    #[inline(always)]
    pub const fn of(screen: Rect) -> Class {
        match (screen.width, screen.height) {
            (400.., 320..) => Class::Large,
            (240.., 240..) => Class::Medium,
            (_, 120..) => Class::Small,
            _ => Class::Tiny,
        }
    }
}

/// A distance in pixels on a tiny, a small, a medium and a large screen.
#[derive(Clone, Copy)]
pub struct Length(pub [u8; 4]);

/// The letters that a build must be able to show.
#[derive(Clone, Copy)]
pub enum Alphabet {
    Ascii,
    Latin1,
}

pub struct Metrics {
    pub class: Class,
    /// For hints, captions and small print.
    pub small: &'static Font,
    /// For menus, messages and names.
    pub body: &'static Font,
    /// For titles. It may have only letters and digits.
    pub heading: &'static Font,
    /// For numbers that take all the room they have, from the largest down. The last is `small` or
    /// smaller.
    pub numerals: &'static [&'static Font],
}

static TINY_METRICS: Metrics = Metrics {
    class: Class::Tiny,
    small: &TINY,
    body: &NARROW,
    heading: &BOLD,
    numerals: &[&BOLD, &HEAVY_5X9, &HEAVY_4X9, &NARROW, &TINY],
};

/// Where flash is scarcest, a build that shows no names goes without the accented letters.
static TINY_ASCII_METRICS: Metrics = Metrics {
    class: Class::Tiny,
    small: &TINY_ASCII,
    body: &NARROW_ASCII,
    heading: &BOLD_ASCII,
    numerals: &[
        &BOLD_ASCII,
        &HEAVY_5X9,
        &HEAVY_4X9,
        &NARROW_ASCII,
        &TINY_ASCII,
    ],
};

static SMALL_METRICS: Metrics = Metrics {
    class: Class::Small,
    small: &TINY,
    body: &NARROW,
    heading: &BOLD,
    numerals: &[
        &BOLD_2X_DIGITS,
        &BOLD,
        &HEAVY_5X9,
        &HEAVY_4X9,
        &NARROW,
        &TINY,
    ],
};

static MEDIUM_METRICS: Metrics = Metrics {
    class: Class::Medium,
    small: &NARROW,
    body: &BOLD,
    heading: &BOLD_2X,
    numerals: &[
        &BOLD_3X_DIGITS,
        &BOLD_2X,
        &HEAVY_9X18,
        &HEAVY_7X16,
        &BOLD,
        &HEAVY_5X9,
        &HEAVY_4X9,
        &NARROW,
    ],
};

static LARGE_METRICS: Metrics = Metrics {
    class: Class::Large,
    small: &BOLD,
    body: &NARROW_2X,
    heading: &BOLD_3X,
    numerals: &[
        &BOLD_4X_DIGITS,
        &BOLD_3X,
        &BOLD_2X_DIGITS,
        &HEAVY_9X18,
        &HEAVY_7X16,
        &NARROW_2X,
        &BOLD,
        &HEAVY_5X9,
        &HEAVY_4X9,
        &NARROW,
    ],
};

impl Metrics {
    /// Inlined, so that a constant screen leaves the other classes' typefaces unlinked.
    #[inline(always)]
    pub const fn of(screen: Rect, alphabet: Alphabet) -> &'static Metrics {
        match Class::of(screen) {
            Class::Tiny if matches!(alphabet, Alphabet::Ascii) => &TINY_ASCII_METRICS,
            Class::Tiny => &TINY_METRICS,
            Class::Small => &SMALL_METRICS,
            Class::Medium => &MEDIUM_METRICS,
            Class::Large => &LARGE_METRICS,
        }
    }

    pub const fn px(&self, Length(lengths): Length) -> i32 {
        lengths[self.class as usize] as i32
    }

    /// Whether the screen is below 240x240, where art has few pixels to work with.
    pub const fn is_compact(&self) -> bool {
        matches!(self.class, Class::Tiny | Class::Small)
    }

    /// The body face if `text` fits `width` in it, and otherwise the small one.
    pub fn font_for(&self, text: &str, width: i32) -> &'static Font {
        match self.body.width(text) <= width {
            true => self.body,
            false => self.small,
        }
    }

    /// The numerals whose digits are at most this high, or else the smallest.
    pub fn numerals_within(&self, height: i32) -> &'static [&'static Font] {
        let fitting = self
            .numerals
            .iter()
            .position(|font| font.capitals <= height);
        &self.numerals[fitting.unwrap_or(self.numerals.len() - 1)..]
    }
}
