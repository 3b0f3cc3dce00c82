//! Judges from a whole ranking file how its lines are to be read.
//!
//! A line that Tricade could have written is read as it was written, unless the lines that it could
//! not have written show that the file is something else.

use super::{
    cells,
    line::{self, Score},
    table::{Fault, SAMPLE, Table},
};
use crate::files::text::Text;

/// Fewer lines than these could well be names that begin with numbers.
const FEWEST_MARKED_PLACES: usize = 2;
const FEWEST_BARE_PLACES: usize = 3;

pub struct Dialect {
    table: Option<Table>,
    /// Whether nothing in the file tells if `Ann 1,500` has two cells or one score.
    has_unclear_commas: bool,
    /// The number of the last line that Tricade cannot have written. It only ever appends.
    last_foreign: usize,
    /// The number of the last line that begins with its place, as in `2. Bo 280`.
    last_placed: usize,
}

/// Each line that is not blank, with its number.
pub fn filled_lines(text: &Text) -> impl Iterator<Item = (usize, &str)> + Clone {
    let is_filled =
        |line: &str| line.contains(|c: char| !c.is_whitespace() && !cells::DELIMITERS.contains(&c));
    (1..)
        .zip(text.lines())
        .filter(move |&(_, line)| is_filled(line))
}

impl Dialect {
    pub fn of(text: &Text) -> Self {
        let (mut foreign, mut last_foreign, mut has_plain) = (Vec::new(), 0, false);
        for (number, line) in filled_lines(text) {
            if line::parse_plain(line).is_some() {
                has_plain = true;
            } else if line::parse_quoted(line).is_none() {
                last_foreign = number;
                foreign.extend(Some(line).filter(|_| foreign.len() < SAMPLE));
            }
        }
        let is_doubtful = |line: &str| {
            spaced(line).is_some_and(|(name, _)| !name.contains(cells::DELIMITERS))
                && !line.contains('\t')
        };
        let has_comma_rows = foreign
            .iter()
            .any(|line| line.contains(',') && !is_doubtful(line));
        has_plain |= foreign
            .iter()
            .any(|line| is_doubtful(line) && !line.contains(','));
        if !has_comma_rows {
            foreign.retain(|line| !is_doubtful(line));
        }
        let table = Table::judge(&foreign);
        Dialect {
            has_unclear_commas: !has_plain,
            last_foreign,
            last_placed: last_placed(text),
            table,
        }
    }

    /// `None` for a header.
    pub fn read<'a>(&self, number: usize, line: &'a str) -> Option<Result<Score<'a>, Fault>> {
        if number <= self.last_placed
            && let Some((_, name, score)) = placed(line)
        {
            return Some(Ok((name.into(), score)));
        }
        if let Some(score) = line::parse_quoted(line) {
            return Some(Ok(score));
        }
        if let Some((name, score)) = line::parse_plain(line)
            && !self.is_a_row(number, line)
        {
            return Some(Ok((name.into(), score)));
        }
        if is_heading(line)
            || self
                .table
                .as_ref()
                .is_some_and(|table| table.is_header(line))
        {
            return None;
        }
        let row = self.table.as_ref().and_then(|table| table.read(line));
        Some(row.unwrap_or_else(|| self.read_alone(line)))
    }

    /// Whether a line that Tricade could have written is a row of the table instead, as
    /// `Ann;12 500` may be.
    fn is_a_row(&self, number: usize, line: &str) -> bool {
        self.table.as_ref().is_some_and(|table| {
            table.fits(line)
                && (number < self.last_foreign || table.groups_digits || table.width() > 2)
        })
    }

    /// For a line that is no row of the file's table.
    fn read_alone<'a>(&self, line: &'a str) -> Result<Score<'a>, Fault> {
        match spaced(line).filter(|(name, _)| !name.contains(cells::DELIMITERS)) {
            Some(_) if self.has_unclear_commas && line.contains(',') => Err(Fault::UnclearComma),
            Some((name, score)) => Ok((name.into(), score)),
            None => {
                let row = Table::judge(&[line]).and_then(|table| table.read(line));
                row.unwrap_or(Err(Fault::NoRecord))
            }
        }
    }
}

/// A name, any white space, and a score.
fn spaced(line: &str) -> Option<(&str, u64)> {
    let (name, word) = line.trim().rsplit_once([' ', '\t'])?;
    Some((name.trim(), cells::number(word)?))
}

/// A place, a name and a score, with white space between them.
fn placed(line: &str) -> Option<(&str, &str, u64)> {
    let (words, score) = spaced(line).filter(|_| !line.contains('\t'))?;
    let (place, name) = words.split_once(' ')?;
    cells::place(place).map(|_| (place, name.trim(), score))
}

/// How far down the file its lines are numbered from 1, with their scores falling.
fn last_placed(text: &Text) -> usize {
    let (mut last, mut count, mut before, mut lowest, mut is_marked) = (0, 0, 0, u64::MAX, true);
    for (number, line) in filled_lines(text).skip_while(|(_, line)| spaced(line).is_none()) {
        let next =
            placed(line).and_then(|(word, _, score)| Some((word, cells::place(word)?, score)));
        let Some((word, place, score)) = next.filter(|&(_, place, score)| {
            cells::is_next_place(place, before, count + 1) && score <= lowest
        }) else {
            break;
        };
        is_marked &= word.parse::<usize>().is_err();
        (last, count, before, lowest) = (number, count + 1, place, score);
    }
    let fewest = if is_marked {
        FEWEST_MARKED_PLACES
    } else {
        FEWEST_BARE_PLACES
    };
    if count >= fewest { last } else { 0 }
}

/// Such as `Name Score`, or a spreadsheet's `sep=;`.
fn is_heading(line: &str) -> bool {
    let line = line.trim().to_lowercase();
    line.starts_with("sep=")
        || (line.contains(' ') && line.ends_with(" score") && !line.contains(cells::DELIMITERS))
}
