//! A table's cells, and the numbers and the names in them.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, WriterBuilder};
use std::{borrow::Cow, format, iter, prelude::rust_2024::*, vec};

/// Where two split a file equally well, the earlier is the likelier, since it is the rarer inside a cell.
pub const SEPARATORS: [char; 5] = ['\t', '|', ';', ',', ':'];
const DIGIT_GROUPERS: [char; 8] = [',', '.', ' ', '\'', '’', '\u{a0}', '\u{202f}', '\u{2009}'];
/// A spreadsheet takes a cell that begins with one of these for a formula.
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

/// A cell's text, without its quotes and the spaces round it. Most can be borrowed from their line.
pub type Cell<'a> = Cow<'a, str>;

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

    pub fn split<'a>(&mut self, line: &'a str) -> Vec<Cell<'a>> {
        self.reader.reset();
        self.output.resize(line.len() + 1, 0);
        let mut rest = line;
        Vec::from_iter(iter::from_fn(|| self.take_cell(&mut rest)))
    }

    fn take_cell<'a>(&mut self, rest: &mut &'a str) -> Option<Cell<'a>> {
        // The reader takes a quote for one only at the very start of a cell.
        let start = rest.trim_start_matches(' ');
        let (mut result, read, length) = self.reader.read_field(start.as_bytes(), &mut self.output);
        if result == ReadFieldResult::InputEmpty {
            // No input tells it that the line has ended, and with it the last cell.
            (result, ..) = self.reader.read_field(&[], &mut self.output[length..]);
        }
        let ReadFieldResult::Field { .. } = result else {
            return None;
        };
        *rest = &start[read..];
        let cell = &self.output[..length];
        if cell.iter().any(|byte| matches!(byte, b'\r' | b'\n')) {
            let text = String::from_utf8_lossy(cell);
            return Some(Vec::from_iter(text.split_whitespace()).join(" ").into());
        }
        let unquoted = start.strip_prefix('"').unwrap_or(start);
        Some(match unquoted.get(..length) {
            Some(text) if text.as_bytes() == cell => text.trim().into(),
            _ => String::from_utf8_lossy(cell).trim().to_owned().into(),
        })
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
pub fn unguarded(mut cell: Cell) -> Cell {
    if cell.strip_prefix('\'').is_some_and(needs_a_guard) {
        cell.to_mut().remove(0);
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
