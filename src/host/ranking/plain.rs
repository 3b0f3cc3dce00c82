//! The lines of a ranking file that are no rows of a table.

use super::cells::{self, SEPARATORS};
use std::{borrow::Cow, format, prelude::rust_2024::*};

/// Fewer lines than these could well be names that begin with numbers.
const FEWEST_MARKED_PLACES: usize = 2;
const FEWEST_BARE_PLACES: usize = 3;

/// A name and its score.
pub type Score<'a> = (Cow<'a, str>, u64);

/// `name score`. A name that ends in a comma or a semicolon gets one more comma.
pub fn write((name, score): &Score) -> String {
    let guard = if name.ends_with([',', ';']) { "," } else { "" };
    format!("{name}{guard} {score}")
}

/// Reads what `write` gives, and nothing else.
pub fn parse(line: &str) -> Option<Score<'_>> {
    let (before, digits) = split_off_digits(line);
    let before = before.strip_suffix(' ')?;
    let name = match before.strip_suffix(',') {
        Some(name) => Some(name).filter(|name| name.ends_with([',', ';']))?,
        None => Some(before).filter(|name| !name.ends_with(';'))?,
    };
    let is_name = !name.is_empty() && name == name.trim() && !name.contains(char::is_control);
    let is_as_we_write = digits == "0" || !digits.starts_with('0');
    Some((name.into(), digits.parse().ok()?)).filter(|_| is_name && is_as_we_write)
}

fn split_off_digits(line: &str) -> (&str, &str) {
    line.split_at(line.trim_end_matches(|c: char| c.is_ascii_digit()).len())
}

/// For a name that the rest of the file would make read otherwise: in quotes, with a tab after it.
pub fn quoted((name, score): &Score) -> String {
    format!("\"{}\"\t{score}", name.replace('"', "\"\""))
}

/// Reads a line that is spelt as only Tricade spells one, and so reads the same in any file.
pub fn parse_marked(line: &str) -> Option<Score<'_>> {
    let Some(after_quote) = line.strip_prefix('"').filter(|_| line.contains('\t')) else {
        let (before, _) = split_off_digits(line);
        return before.ends_with(", ").then(|| parse(line))?;
    };
    let (inside, digits) = after_quote.rsplit_once("\"\t")?;
    let score = (inside.replace("\"\"", "\"").into(), digits.parse().ok()?);
    (!inside.is_empty() && quoted(&score) == line).then_some(score)
}

/// A name, any white space and a score, as a person may type them.
pub fn parse_typed(line: &str) -> Option<Score<'_>> {
    let (name, word) = line.trim().rsplit_once(char::is_whitespace)?;
    let name = Some(name.trim()).filter(|name| !name.contains(SEPARATORS))?;
    Some((name.into(), cells::number(word)?))
}

/// A place, and what `parse_typed` reads, as in `2. Bo 280`.
pub fn parse_placed(line: &str) -> Option<(&str, Score<'_>)> {
    let (place, rest) = line.trim().split_once(' ')?;
    Some((place, parse_typed(rest)?)).filter(|_| cells::place(place).is_some())
}

/// The number of the last of the first `lines` that count from 1 with their scores falling, or else 0.
pub fn last_placed<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> usize {
    let mut lowest = u64::MAX;
    let falling = |(number, line)| {
        let (place, (_, score)) = parse_placed(line)?;
        (score <= core::mem::replace(&mut lowest, score)).then_some((number, place))
    };
    let lines = lines.skip_while(|(_, line)| parse_typed(line).or(parse(line)).is_none());
    let places = Vec::from_iter(lines.map_while(falling));
    let places = &places[..cells::count_places(places.iter().map(|&(_, place)| place))];
    let fewest = match places
        .iter()
        .any(|(_, place)| place.parse::<usize>().is_ok())
    {
        true => FEWEST_BARE_PLACES,
        false => FEWEST_MARKED_PLACES,
    };
    places
        .last()
        .filter(|_| places.len() >= fewest)
        .map_or(0, |last| last.0)
}
