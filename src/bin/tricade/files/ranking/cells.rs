//! A spreadsheet's cells, and the numbers in them.

use std::borrow::Cow;

/// Where counts are equal, the earlier is the likelier, since it is the rarer inside a cell.
pub const DELIMITERS: [char; 4] = ['\t', '|', ';', ','];
const DIGIT_GROUPERS: [char; 8] = [',', '.', ' ', '\'', '’', '\u{a0}', '\u{202f}', '\u{2009}'];

/// The cells of `line` without their quotes and the spaces round them, up to the last that is filled.
pub fn split(line: &str, delimiter: char) -> Vec<Cow<'_, str>> {
    let is_padding = |c: char| c.is_whitespace() && c != delimiter;
    let (mut cells, mut rest) = (Vec::new(), Some(line));
    while let Some(text) = rest.map(|text| text.trim_start_matches(is_padding)) {
        let closed = closing_quote(text).map(|end| {
            (
                &text[1..end],
                text[end + 1..].trim_start_matches(is_padding),
            )
        });
        let cell;
        (cell, rest) = match closed {
            Some((inside, after)) if after.is_empty() || after.starts_with(delimiter) => (
                inside.trim().replace("\"\"", "\"").into(),
                after.strip_prefix(delimiter),
            ),
            _ => match text.split_once(delimiter) {
                Some((cell, after)) => (Cow::from(cell.trim()), Some(after)),
                None => (text.trim().into(), None),
            },
        };
        cells.push(cell);
    }
    cells.truncate(
        cells
            .iter()
            .rposition(|cell| !cell.is_empty())
            .map_or(0, |last| last + 1),
    );
    cells
}

/// Where the quotation that opens `text` ends. A doubled quote is part of it.
fn closing_quote(text: &str) -> Option<usize> {
    let mut at = text.starts_with('"').then_some(1)?;
    loop {
        at += text[at..].find('"')?;
        if !text[at + 1..].starts_with('"') {
            return Some(at);
        }
        at += 2;
    }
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

/// Whether `place` can follow `before` as the one at this `position`, from 1. Ties may share a place.
pub fn is_next_place(place: usize, before: usize, position: usize) -> bool {
    place == position || place == before + 1 || (place == before && position > 1)
}
