//! A ranking that another program or a spreadsheet has written as a table.

use super::{
    cells::{self, DELIMITERS},
    line::{self, Score},
};
use std::borrow::Cow;

/// The shape of a table is judged from this many of its lines.
pub const SAMPLE: usize = 1000;
const NAME_WORDS: [&str; 6] = ["name", "player", "user", "nick", "initials", "who"];
const SCORE_WORDS: [&str; 4] = ["score", "points", "pts", "result"];

type Row<'a> = Vec<Cow<'a, str>>;

/// Why a line gives no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("a line that is not a name and a score")]
    NoRecord,
    #[error(
        "a line in which the score's column is unclear; a header such as `Name,Score,Level` would settle it"
    )]
    UnclearColumn,
    #[error(
        "a line whose comma may part two cells or group a score's digits; a header such as `Name,Score` would settle it"
    )]
    UnclearComma,
    #[error("a line with more cells than the table has columns")]
    TooManyCells,
}

pub struct Table {
    pub delimiter: char,
    width: usize,
    /// The name's and the score's.
    columns: Option<(usize, usize)>,
    /// The line that names the columns.
    header: Option<String>,
    /// Whether any score has its digits in groups.
    pub groups_digits: bool,
}

impl Table {
    /// The table that most of `lines` are rows of, if any is a row.
    pub fn judge(lines: &[&str]) -> Option<Table> {
        let rows_by = |delimiter| {
            let rows = lines
                .iter()
                .map(|&line| (line, cells::split(line, delimiter)));
            (
                delimiter,
                rows.filter(|(_, row)| row.len() > 1).collect::<Vec<_>>(),
            )
        };
        let candidates = DELIMITERS.into_iter().rev().map(rows_by);
        let (delimiter, rows) = candidates.max_by_key(|(_, rows)| rows.len())?;
        let has_a_number = |row: &Row| row.iter().any(|cell| cells::number(cell).is_some());
        let (above, body) = rows.split_at(
            rows.iter()
                .position(|(_, row)| has_a_number(row))
                .unwrap_or(rows.len()),
        );
        let named = above.iter().rfind(|(_, row)| mentions_a_score(row));
        let header = named.or(above.last());
        let body: Vec<&Row> = body
            .iter()
            .map(|(_, row)| row)
            .filter(|row| has_a_number(row))
            .collect();
        let width = header
            .map(|(_, row)| row.len())
            .or_else(|| usual_width(&body))?;
        let body: Vec<&Row> = body.into_iter().filter(|row| row.len() <= width).collect();
        let columns = match named {
            Some((_, row)) => named_columns(row, &body),
            None => infer_columns(&body, width),
        };
        let is_grouped =
            |cell: &Cow<str>| cells::number(cell).is_some() && cell.parse::<u64>().is_err();
        Some(Table {
            delimiter,
            width,
            columns,
            header: header.map(|(line, _)| (*line).to_owned()),
            groups_digits: columns.is_some_and(|(_, score)| {
                body.iter()
                    .any(|row| row.get(score).is_some_and(is_grouped))
            }),
        })
    }

    pub fn is_header(&self, line: &str) -> bool {
        self.header.as_deref() == Some(line)
    }

    /// Whether `line`, which we could have written, has the cells of a row as well.
    pub fn fits(&self, line: &str) -> bool {
        line.contains(self.delimiter)
            && cells::split(line, self.delimiter).len() == self.width
            && self.read(line) != Some(Err(Fault::NoRecord))
    }

    pub const fn width(&self) -> usize {
        self.width
    }

    /// `None` unless it has more than one cell.
    pub fn read<'a>(&self, line: &'a str) -> Option<Result<Score<'a>, Fault>> {
        let row = Some(cells::split(line, self.delimiter)).filter(|row| row.len() > 1)?;
        Some(match self.columns {
            _ if !row.iter().any(|cell| cells::number(cell).is_some()) => Err(Fault::NoRecord),
            None => Err(Fault::UnclearColumn),
            Some(_) if row.len() > self.width => Err(Fault::TooManyCells),
            Some((name, score)) => record(&row, name, score).ok_or(Fault::NoRecord),
        })
    }
}

fn record<'a>(row: &Row<'a>, name: usize, score: usize) -> Option<line::Score<'a>> {
    let name = row.get(name).filter(|name| !name.is_empty())?;
    Some((name.clone(), cells::number(row.get(score)?)?))
}

/// Of equally common widths, the narrower.
fn usual_width(body: &[&Row]) -> Option<usize> {
    let count = |&width: &usize| body.iter().filter(|row| row.len() == width).count();
    let mut widths: Vec<usize> = body.iter().map(|row| row.len()).collect();
    widths.sort_unstable();
    widths.dedup();
    widths.into_iter().rev().max_by_key(count)
}

fn is_numeric(body: &[&Row], column: usize) -> bool {
    let is_number = |row: &&&Row| {
        row.get(column)
            .is_some_and(|cell| cells::number(cell).is_some())
    };
    2 * body.iter().filter(is_number).count() > body.len()
}

fn mentions_a_score(row: &Row) -> bool {
    let mut headings = row.iter().map(|cell| cell.to_lowercase());
    headings.any(|heading| SCORE_WORDS.iter().any(|word| heading.contains(word)))
}

/// A heading that is just one of the words wins over one that only has such a word in it.
fn named_columns(header: &Row, body: &[&Row]) -> Option<(usize, usize)> {
    let headings: Vec<String> = header.iter().map(|cell| cell.to_lowercase()).collect();
    let find = |words: &[&str]| {
        let exact = headings
            .iter()
            .position(|heading| words.contains(&heading.as_str()));
        let mut partial = (0..headings.len())
            .filter(|&column| words.iter().any(|word| headings[column].contains(word)));
        exact.or_else(|| partial.next().filter(|_| partial.next().is_none()))
    };
    let score = find(&SCORE_WORDS)?;
    let name = find(&NAME_WORDS)
        .filter(|&name| name != score)
        .or_else(|| text_column(body, header.len()))?;
    Some((name, score))
}

/// The first column that has words in it, and not dates or places.
fn text_column(body: &[&Row], width: usize) -> Option<usize> {
    let is_text =
        |cell: &Cow<str>| cell.contains(char::is_alphabetic) && cells::place(cell).is_none();
    (0..width).find(|&column| {
        body.iter().any(|row| row.get(column).is_some_and(is_text)) && !is_numeric(body, column)
    })
}

/// Without a header, the score must be the only column of numbers besides one of places.
fn infer_columns(body: &[&Row], width: usize) -> Option<(usize, usize)> {
    let mut before = 0;
    let has_places = (1..).zip(body).all(|(position, row)| {
        let place =
            cells::place(&row[0]).filter(|&place| cells::is_next_place(place, before, position));
        place.map(|place| before = place).is_some()
    });
    let first = usize::from(has_places && width > 2);
    let name = text_column(body, width).unwrap_or(first);
    let mut scores = (first..width).filter(|&column| column != name && is_numeric(body, column));
    Some((name, scores.next()?)).filter(|_| scores.next().is_none())
}
