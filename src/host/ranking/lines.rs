//! Splits a ranking's text into the lines that may each hold a record.

use super::{cells::SEPARATORS, plain};
use crate::host::text::Text;
use core::iter;

/// A quoted cell may have this many line ends in it.
const MOST_BREAKS: usize = 10;

/// A line, after its number.
pub type Line<'a> = (usize, &'a str);

/// Each line that holds more than separators and rules. A row whose quoted cell has line ends in it is one line.
pub fn filled_lines(text: &Text) -> impl Iterator<Item = Line<'_>> {
    let offset = |part: &str| part.as_ptr().addr() - text.content.as_ptr().addr();
    let mut lines = (1..).zip(text.lines());
    let rows = iter::from_fn(move || {
        let (number, first) = lines.next()?;
        if has_a_lone_quote(first) && opens_a_cell(first) {
            let mut ahead = lines.clone();
            let last = ahead
                .by_ref()
                .take(MOST_BREAKS)
                .find(|(_, line)| has_a_lone_quote(line));
            if let Some((_, last)) = last.filter(|(_, last)| closes_a_cell(last)) {
                lines = ahead;
                return Some((
                    number,
                    &text.content[offset(first)..offset(last) + last.len()],
                ));
            }
        }
        Some((number, first))
    });
    let is_filling = |c: char| !c.is_whitespace() && !SEPARATORS.contains(&c) && !"-=+".contains(c);
    // It tells a spreadsheet the separator.
    let is_hint = |line: &str| line.starts_with("sep=") && line.len() == "sep=;".len();
    rows.filter(move |(_, line)| line.contains(is_filling) && !is_hint(line))
}

/// In a plain line a quote is only a part of the name.
fn has_a_lone_quote(line: &str) -> bool {
    let count = line.bytes().filter(|&byte| byte == b'"').count();
    count % 2 == 1 && plain::parse(line).is_none()
}

fn opens_a_cell(line: &str) -> bool {
    let mut before = line
        .rsplit('"')
        .skip(1)
        .map(|part| part.trim_end_matches(' '));
    before.any(|part| part.is_empty() || part.ends_with(SEPARATORS))
}

fn closes_a_cell(line: &str) -> bool {
    let mut after = line.split('"').skip(1);
    after.any(|part| part.is_empty() || part.starts_with(SEPARATORS))
}
