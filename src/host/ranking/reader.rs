//! Reads each line of a ranking file as a row of its table, or else as a name and a score.

use super::{
    cells,
    lines::{Line, filled_lines},
    plain::{self, Score},
    table::{Row, Table},
};
use crate::host::text::Text;
use std::prelude::rust_2024::*;

/// A table is judged from this many lines at the top, and as many later ones that are not plain.
const SAMPLE: usize = 1000;

/// Why a line gives no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("a line that is not a name and a score")]
    NoRecord,
    #[error("a row that does not fit the table's columns")]
    Misfit,
    #[error("a row that is the total of those above it")]
    Total,
    #[error("a line above the header, which is taken for a title")]
    Title,
    #[error("its columns are unclear; a header such as Name,Score would settle it")]
    UnclearColumns,
    #[error("a name and its score must share a line")]
    SplitRecord,
}

impl Fault {
    /// Whether it is the fault of the file's form, so that one message covers all such lines.
    pub const fn is_of_the_file(self) -> bool {
        matches!(self, Fault::UnclearColumns | Fault::SplitRecord)
    }
}

pub struct Reader<'a> {
    text: &'a Text,
    pub table: Option<Table<'a>>,
    /// Whether some line shows that this is a file of plain lines, in which a comma groups digits.
    has_plain_lines: bool,
    /// Whether more than one line above the header could be a record, which is too many for a title.
    has_records_in_its_title: bool,
    /// The number of the last line that begins with its place. It is sought only once a line is no row,
    /// since the search reads through all of a table.
    last_placed: Option<usize>,
    /// Of the scores so far, once there is any.
    sum: Option<u64>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a Text) -> Self {
        let mut lines = filled_lines(text).filter(|(_, line)| plain::parse_marked(line).is_none());
        let mut sample = Vec::from_iter(lines.by_ref().take(SAMPLE));
        sample.extend(
            lines
                .filter(|(_, line)| plain::parse(line).is_none())
                .take(SAMPLE),
        );

        let table = Table::judge(&sample);
        let header = table
            .as_ref()
            .and_then(|table| table.header)
            .map_or(0, |header| header.0);
        let has_a_number = |line: &str| line.contains(|c: char| c.is_ascii_digit());
        let title = sample
            .iter()
            .filter(|&&(number, line)| number < header && has_a_number(line));
        let is_plain = |line| plain::parse_typed(line).is_some() && !line.contains(',');
        Reader {
            has_plain_lines: sample.iter().any(|(_, line)| is_plain(line)),
            has_records_in_its_title: title.count() > 1,
            last_placed: None,
            text,
            table,
            sum: None,
        }
    }

    /// `None` for a header or a title. The lines must come in their order.
    pub fn read(&mut self, (number, line): Line<'a>) -> Option<Result<Score<'a>, Fault>> {
        let header = self.table.as_ref().and_then(|table| table.header);
        let score = match (plain::parse_marked(line), header) {
            (Some(score), _) => Ok(score),
            (_, Some((_, header))) if line == header => return None,
            (_, Some((header, _))) if number < header => {
                return self.has_records_in_its_title.then_some(Err(Fault::Title));
            }
            _ => self.read_record(number, line),
        };
        if let Ok((_, score)) = score {
            self.sum = Some(self.sum.unwrap_or(0).saturating_add(score));
        }
        Some(score)
    }

    fn read_record(&mut self, number: usize, line: &'a str) -> Result<Score<'a>, Fault> {
        let rest = match self.table.as_mut().map(|table| table.read(line)) {
            Some(Row::Game(name, score)) if cells::is_total(&name) && self.sum == Some(score) => {
                return Err(Fault::Total);
            }
            Some(Row::Game(name, score)) => {
                return Ok((cells::unguarded(name), score));
            }
            Some(Row::Unclear) => return Err(Fault::UnclearColumns),
            Some(Row::Faulty) => return Err(Fault::Misfit),
            Some(Row::Other(rest)) => Some(rest),
            None => None,
        };
        let seek = || plain::last_placed(filled_lines(self.text));
        let last_placed = *self.last_placed.get_or_insert_with(seek);
        let placed = (number <= last_placed).then(|| plain::parse_placed(line));
        if let Some(score) = placed
            .flatten()
            .map(|(_, score)| score)
            .or_else(|| plain::parse(line))
        {
            return Ok(score);
        }
        let rest = rest.as_deref().unwrap_or(line);
        match plain::parse(rest).or_else(|| plain::parse_typed(rest)) {
            Some(_) if line == rest && line.contains(',') && !self.has_plain_lines => {
                Err(Fault::UnclearColumns)
            }
            Some((name, score)) => Ok((name.into_owned().into(), score)),
            None if cells::number(rest.trim()).is_some() => Err(Fault::SplitRecord),
            None => Err(Fault::NoRecord),
        }
    }
}
