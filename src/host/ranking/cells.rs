//! A table's cells, and the numbers and the names in them.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, WriterBuilder};
use std::{borrow::Cow, format, prelude::rust_2024::*, vec};

/// Where two split a file equally well, the earlier is the likelier, since it is the rarer inside a cell.
pub const SEPARATORS: [char; 5] = ['\t', '|', ';', ',', ':'];
const DIGIT_GROUPERS: [char; 8] = [',', '.', ' ', '\'', '’', '\u{a0}', '\u{202f}', '\u{2009}'];
/// A spreadsheet takes a cell that begins with one of these for a formula.
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

/// Splits one line at a time, so that a name with a stray quote cannot swallow the lines after it.
pub struct Splitter {
    reader: Box<Reader>,
    /// Kept from line to line, since there may be a million.
    output: Vec<u8>,
}

impl Splitter {
    pub fn new(separator: char) -> Self {
        let reader = ReaderBuilder::new().delimiter(separator as u8).build();
        Splitter {
            reader: reader.into(),
            output: Vec::new(),
        }
    }

    /// The cells of `line`, without their quotes and the spaces round them.
    pub fn split(&mut self, line: &str) -> Vec<String> {
        let Splitter { reader, output } = self;
        let (mut rest, mut cells, mut length) = (line.as_bytes(), Vec::new(), 0);
        reader.reset();
        output.resize(line.len() + 1, 0);
        loop {
            // The reader takes a quote for one only at the very start of a cell.
            while let ([b' ', after @ ..], 0) = (rest, length) {
                rest = after;
            }
            let (result, read, written) = reader.read_field(rest, &mut output[length..]);
            (rest, length) = (&rest[read..], length + written);
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { .. } => {
                    let cell = String::from_utf8_lossy(&output[..length]);
                    cells.push(
                        match cell.bytes().any(|byte| matches!(byte, b'\r' | b'\n')) {
                            true => Vec::from_iter(cell.split_whitespace()).join(" "),
                            false => cell.trim().to_owned(),
                        },
                    );
                    length = 0;
                }
                ReadFieldResult::OutputFull | ReadFieldResult::End => return cells,
            }
        }
    }
}

/// `text` as a cell, in quotes if it needs them.
pub fn quoted(text: &str, separator: char) -> String {
    let mut writer = WriterBuilder::new().delimiter(separator as u8).build();
    let mut output = vec![0; 2 * text.len() + 2];
    let (_, _, length) = writer.field(text.as_bytes(), &mut output);
    let (_, end) = writer.finish(&mut output[length..]);
    String::from_utf8_lossy(&output[..length + end]).into_owned()
}

/// `name`, after an apostrophe if it would be taken for a formula, a number or a total.
pub fn guarded(name: &str) -> Cow<'_, str> {
    match needs_a_guard(name) {
        true => format!("'{name}").into(),
        false => name.into(),
    }
}

/// The name that `guarded` has made into `cell`.
pub fn unguarded(mut cell: String) -> String {
    if cell.strip_prefix('\'').is_some_and(needs_a_guard) {
        cell.remove(0);
    }
    cell
}

fn needs_a_guard(name: &str) -> bool {
    let bare = name.trim_start_matches('\'');
    bare.starts_with(FORMULA_SIGNS) || number(bare).is_some() || is_total(bare)
}

pub fn is_total(cell: &str) -> bool {
    let word = cell.trim_end_matches(':');
    word.eq_ignore_ascii_case("total") || word.eq_ignore_ascii_case("sum")
}

/// A whole number, whose digits may be in groups of three, and which may end in `.0` or `.00`.
pub fn number(cell: &str) -> Option<u64> {
    let cell = [".0", ".00", ",0", ",00"]
        .into_iter()
        .find_map(|end| cell.strip_suffix(end))
        .unwrap_or(cell);
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let Some(grouper) = cell.chars().find(|c| !c.is_ascii_digit()) else {
        return cell.parse().ok();
    };
    let (first, later) = cell.split_once(grouper)?;
    let is_grouped = DIGIT_GROUPERS.contains(&grouper)
        && is_digits(first)
        && first.len() <= 3
        && !first.starts_with('0')
        && later
            .split(grouper)
            .all(|group| group.len() == 3 && is_digits(group));
    cell.replace(grouper, "")
        .parse()
        .ok()
        .filter(|_| is_grouped)
}

/// A place in a ranking, such as `2`, `2.`, `#2` or `2nd`.
pub fn place(cell: &str) -> Option<usize> {
    let cell = cell.strip_prefix('#').unwrap_or(cell);
    let digits = [".", ")", ":", "st", "nd", "rd", "th"]
        .into_iter()
        .find_map(|end| cell.strip_suffix(end));
    digits.unwrap_or(cell).parse().ok()
}

/// How many of `cells` count from 1, as places do. Ties may share a place.
pub fn count_places<'a>(cells: impl Iterator<Item = &'a str>) -> usize {
    let mut before = 0;
    let follows = |(position, cell): &(usize, &str)| {
        let expected = [*position, before + 1, before.max(1)];
        let place = place(cell).filter(|place| expected.contains(place));
        place.map(|place| before = place).is_some()
    };
    (1..).zip(cells).take_while(follows).count()
}
