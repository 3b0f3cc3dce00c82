//! Bitmap typefaces, as `build.rs` bakes them.

use super::truncated;
use crate::engine::rect::Rect;
use core::{
    hash::{Hash, Hasher},
    iter,
    ops::{Range, RangeInclusive},
    ptr,
};

/// Views take these from the screen's metrics, and never by name.
pub mod faces {
    use super::{Font, Glyph};

    include!(concat!(env!("OUT_DIR"), "/fonts.rs"));
}

pub struct Font {
    /// From the baseline up to the highest accent.
    ascent: i32,
    /// The height of a capital letter.
    pub capitals: i32,
    pub descent: i32,
    /// The blank at the end of each advance.
    gap: i32,
    /// The first of the `common` characters, which follow each other.
    first: char,
    common: &'static [Glyph],
    rarer_characters: &'static [RangeInclusive<char>],
    /// One for each of those, then the placeholder for all others.
    rarer: &'static [Glyph],
    bitmap: &'static [u8],
}

pub(super) struct Glyph {
    /// Where in the font's bitmap its rows begin. Each is padded to whole bytes.
    start: u16,
    pub width: u8,
    pub height: u8,
    pub left: i8,
    /// Above the baseline.
    pub top: i8,
    pub advance: u8,
}

impl Font {
    /// From one line of a paragraph to the next.
    pub const fn line_height(&self) -> i32 {
        self.capitals + self.descent + 1 + self.capitals / 7
    }

    /// Whether it has every character of `text`. The large sizes have only some.
    pub fn has_all(&self, text: &str) -> bool {
        let placeholder = &self.rarer[self.rarer.len() - 1];
        text.chars().all(|c| !ptr::eq(self.glyph(c), placeholder))
    }

    pub fn width(&self, text: &str) -> i32 {
        (self.advance(text) - self.gap).max(0)
    }

    /// From where `text` starts to where more text would follow it.
    pub fn advance(&self, text: &str) -> i32 {
        text.chars().map(|c| i32::from(self.glyph(c).advance)).sum()
    }

    /// The longest start of `text` that is at most `width` wide.
    pub fn fitting<'a>(&self, text: &'a str, width: i32) -> &'a str {
        let (mut room, mut rest) = (width + self.gap, text.chars());
        while let Some(character) = rest.next() {
            room -= i32::from(self.glyph(character).advance);
            if room < 0 {
                return &text[..text.len() - rest.as_str().len() - character.len_utf8()];
            }
        }
        text
    }

    /// Of `texts`, which say the same at less and less length, the first that fits `width`.
    pub fn first_fitting<'a>(&self, texts: &[&'a str], width: i32) -> &'a str {
        let fitting = texts.iter().find(|text| self.width(text) <= width);
        fitting.or(texts.last()).copied().unwrap_or("")
    }

    /// `text`, or where that is wider than `width`, as much as fits with two dots after it.
    pub fn abridged(&self, text: &str, width: i32) -> heapless::String<64> {
        match self.width(text) <= width {
            true => truncated(format_args!("{text}")),
            false => truncated(format_args!(
                "{}..",
                self.fitting(text, width - self.advance(".."))
            )),
        }
    }

    /// The rows of `area` that a line can ink, with the top of its capitals at `y`.
    pub fn rows(&self, y: i32, area: Rect) -> Rect {
        let top = y + self.capitals - self.ascent;
        Rect::new(area.x, top, area.width, self.ascent + self.descent)
    }

    #[inline(always)]
    pub(super) fn glyph(&self, character: char) -> &Glyph {
        let index = (character as usize).wrapping_sub(self.first as usize);
        self.common
            .get(index)
            .unwrap_or_else(|| self.rarer_glyph(character))
    }

    #[inline(never)] // So that the loops over a text keep their values in a Cortex-M0's few registers.
    fn rarer_glyph(&self, character: char) -> &Glyph {
        let mut glyphs = self.rarer;
        for range in self.rarer_characters {
            let count = *range.end() as usize - *range.start() as usize + 1;
            let index = (character as usize).wrapping_sub(*range.start() as usize);
            if index < count {
                return &glyphs[index];
            }
            glyphs = &glyphs[count..];
        }
        &glyphs[0]
    }

    /// The ink in each of these `rows` of `glyph`, the leftmost pixel in the lowest bit.
    #[inline(always)]
    pub(super) fn ink(&self, glyph: &Glyph, rows: Range<i32>) -> impl Iterator<Item = u32> {
        let length = usize::from(glyph.width).div_ceil(8);
        let start = usize::from(glyph.start) + rows.start as usize * length;
        let mut rest = &self.bitmap[start..][..rows.len() * length];
        iter::from_fn(move || {
            let row = rest.split_off(..length.max(1))?;
            Some(
                row.iter()
                    .rfold(0, |bits, &byte| bits << 8 | u32::from(byte)),
            )
        })
    }
}

/// Fonts are statics, so their address identifies them.
impl Hash for Font {
    fn hash<H: Hasher>(&self, state: &mut H) {
        ptr::hash(self, state);
    }
}

#[cfg(test)]
mod tests {
    use super::{faces::*, *};
    use crate::engine::{canvas::ascii, text::Align, theme::full::WHITE};
    use embedded_graphics::geometry::Point;
    use std::collections::HashMap;

    fn picture(font: &'static Font, text: &str, width: usize) -> Vec<String> {
        let at = Point::new(0, font.ascent - font.capitals);
        let height = (font.ascent + font.descent) as usize;
        ascii(width, height, |canvas| {
            canvas.text(text, at, Align::Left, font.pen(WHITE));
        })
    }

    #[test]
    #[rustfmt::skip]
    fn baking_gives_back_the_drawings_and_a_box_for_what_is_missing() {
        assert_eq!(picture(&NARROW, "Ég\u{416}", 15), [
            "...............",
            "..#............",
            ".#.............",
            "...............",
            "####......#####",
            "#.........#...#",
            "#.....###.#...#",
            "###..#..#.#...#",
            "#....#..#.#...#",
            "#....#..#.#...#",
            "####..###.#####",
            "........#......",
            "......##.......",
        ]);
    }

    #[test]
    fn no_two_characters_look_the_same() {
        for font in [&TINY, &NARROW, &BOLD] {
            let mut seen = HashMap::new();
            // The soft hyphen is a hyphen on purpose.
            for character in ('!'..='~')
                .chain('¡'..='¬')
                .chain('®'..='ÿ')
                .chain(['\u{416}'])
            {
                let twin = seen.insert(picture(font, &character.to_string(), 14), character);
                assert_eq!(twin, None, "looks like {character}");
            }
        }
    }

    #[test]
    fn fitting_stops_before_the_character_that_overflows() {
        let width = NARROW.width("añ");
        assert_eq!(NARROW.fitting("año", width), "añ");
        assert_eq!(NARROW.fitting("año", width - 1), "a");
    }

    #[test]
    fn a_text_that_is_cut_short_says_so() {
        let width = NARROW.width("Sunrise");
        assert_eq!(NARROW.abridged("Sunrise", width), "Sunrise");
        assert_eq!(NARROW.abridged("Sunrise", width - 1), "Sunris..");
    }
}
