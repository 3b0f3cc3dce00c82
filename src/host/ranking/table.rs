//! A ranking that another program or a spreadsheet has written as a table.

use super::{
    cells::{self, Cell, SEPARATORS, Splitter},
    columns::Columns,
    lines::Line,
    plain::{self, Score},
};
use std::{format, prelude::rust_2024::*, vec};

/// A header is looked for in this many lines.
const LONGEST_TITLE: usize = 10;
/// Stands for white space, which parts the cells only under a header whose words it parts.
const SPACE: char = ' ';

/// What a line is to a table.
pub enum Row<'a> {
    /// With the name as it is written.
    Game(Cell<'a>, u64),
    /// It has cells and a number, but nothing says which is the score.
    Unclear,
    /// It has the table's cells, but not a name and a score in theirs.
    Faulty,
    /// It is no row. This is its text, without the empty cells that a spreadsheet has added.
    Other(Cell<'a>),
}

pub struct Table<'a> {
    separator: char,
    /// What stands between two cells of its first row, such as ` | `.
    joint: String,
    splitter: Splitter,
    width: usize,
    columns: Option<Columns>,
    pub header: Option<Line<'a>>,
    /// Whether the file is this table, and not plain lines with a few rows among them.
    pub is_whole_file: bool,
    rows: usize,
}

impl<'a> Table<'a> {
    /// The table that `lines` are, if they are one.
    pub fn judge(lines: &[Line<'a>]) -> Option<Self> {
        let separators = [SPACE].into_iter().chain(SEPARATORS.into_iter().rev());
        let tables = separators.filter_map(|separator| Table::split_by(separator, lines));
        tables.max_by_key(|table| {
            (
                table.header.is_some() && table.columns.is_some(),
                table.rows,
            )
        })
    }

    /// Of names and scores alone, for a file whose name promises a table.
    pub fn new(separator: char) -> Self {
        Table {
            separator,
            joint: separator.into(),
            splitter: Splitter::new(separator),
            width: 2,
            columns: Some(Columns { name: 0, score: 1 }),
            header: None,
            is_whole_file: true,
            rows: 0,
        }
    }

    fn split_by(separator: char, lines: &[Line<'a>]) -> Option<Self> {
        let mut table = Table::new(separator);
        let split = Vec::from_iter(lines.iter().map(|(_, line)| table.split(line)));
        let header = find_header(lines, &split);
        let headings = header.map_or(&[][..], |index| &split[index]);
        let body = lines
            .iter()
            .zip(&split)
            .skip(header.map_or(0, |index| index + 1));
        let body = body.filter(|((_, line), _)| line.contains(|c: char| c.is_ascii_digit()));
        let body = Vec::from_iter(body.map(|(&(_, line), cells)| (line, cells)));
        table.header = header.map(|index| lines[index]);
        if separator == SPACE {
            (table.width, table.columns) = (headings.len(), Some(Columns::named(headings)?));
            let fits = |&(line, _): &(&str, _)| matches!(table.read(line), Row::Game(..));
            return body.first().is_none_or(fits).then_some(table);
        }

        let has_own_cells = |&&(line, cells): &&(&str, &Vec<Cell>)| {
            is_a_row(cells) && (Columns::named(headings).is_some() || !is_grouped(line, cells))
        };
        let mut rows = Vec::from_iter(body.iter().filter(has_own_cells).copied());
        table.width = match header {
            Some(_) => headings.len(),
            None => usual_width(rows.iter().map(|(_, cells)| cells.len()))?,
        };
        rows.retain(|(_, cells)| cells.len() <= table.width);
        let fits = |cells: &&Vec<Cell>| is_a_row(cells) && cells.len() <= table.width;
        let cells = Vec::from_iter(body.iter().map(|&(_, cells)| cells).filter(fits).cloned());
        (table.columns, table.rows) = (Columns::of(headings, &cells), rows.len());
        if let Some((first, _)) = rows.first() {
            let padded = [format!(" {separator} "), format!("{separator} ")];
            table.joint = padded
                .into_iter()
                .find(|it| first.contains(it))
                .unwrap_or(table.joint);
        }

        // Release 2 added plain lines to tables, so those do not count against one.
        let foreign = |lines: &[(&str, _)]| {
            let lines = lines.iter();
            lines
                .filter(|(line, _)| plain::parse(line).is_none())
                .count()
        };
        let is_most = Columns::named(headings).is_some() || 2 * rows.len() > body.len();
        let is_leading = body.first().is_some_and(|(_, cells)| fits(cells));
        table.is_whole_file = is_most || is_leading;
        // A colon is as likely to be a time of day.
        let is_some = 2 * foreign(&rows) > foreign(&body) && (is_leading || separator != ':');
        (is_most || is_some).then_some(table)
    }

    pub fn read<'line>(&mut self, line: &'line str) -> Row<'line> {
        let mut cells = self.split(line);
        let count = cells
            .iter()
            .rposition(|cell| !cell.is_empty())
            .map_or(0, |last| last + 1);
        cells.truncate(count);
        if let [only] = &mut cells[..] {
            return Row::Other(core::mem::take(only));
        }
        let game = self
            .columns
            .and_then(|columns| self.game_in(&cells, columns));
        match game {
            Some(_) if count > self.width && self.separator != SPACE => Row::Faulty,
            Some((name, score)) => Row::Game(name, score),
            None if self.columns.is_none() && is_a_row(&cells) => Row::Unclear,
            None if count > 2 && count == self.width && self.separator != SPACE => Row::Faulty,
            None => Row::Other(line.into()),
        }
    }

    /// `score` as a row, unless the columns are unclear. If `is_padded`, it is spaced as the others are.
    pub fn write(&self, (name, score): &Score, is_padded: bool) -> Option<String> {
        let (columns, name) = (self.columns?, cells::guarded(name));
        let (filler, name) = match self.separator {
            SPACE => ("-", name.into_owned()),
            separator => ("", cells::quoted(&name, separator)),
        };
        let mut cells = vec![filler.to_owned(); self.width];
        (cells[columns.name], cells[columns.score]) = (name, score.to_string());
        let row = match is_padded {
            true => cells.join(&self.joint),
            false => cells.join(&self.separator.to_string()),
        };
        Some(row.trim_matches(SPACE).to_owned())
    }

    fn game_in<'line>(
        &self,
        cells: &[Cell<'line>],
        Columns { name, score }: Columns,
    ) -> Option<Score<'line>> {
        if self.separator != SPACE {
            let name = cells.get(name).filter(|name| !name.is_empty())?;
            return Some((name.clone(), cells::number(cells.get(score)?)?));
        }
        // Any words too many are the name's. So none before it may be a word of its own.
        let extra = cells.len().checked_sub(self.width)?;
        let is_word =
            |cell: &Cell| cell.contains(char::is_alphabetic) && cells::place(cell).is_none();
        let score = cells::number(&cells[score + if score > name { extra } else { 0 }])?;
        (!cells[..name].iter().any(is_word))
            .then(|| (cells[name..=name + extra].join(" ").into(), score))
    }

    fn split<'line>(&mut self, line: &'line str) -> Vec<Cell<'line>> {
        match self.separator {
            SPACE => line.split_whitespace().map(Cell::from).collect(),
            _ => self.splitter.split(line),
        }
    }
}

fn filled(cells: &[Cell]) -> usize {
    cells.iter().filter(|cell| !cell.is_empty()).count()
}

fn is_a_row(cells: &[Cell]) -> bool {
    filled(cells) > 1 && cells.iter().any(|cell| cells::number(cell).is_some())
}

/// Whether the line may as well be a name and a score, as `Ann 1,500` and `Ann;1 500` may.
fn is_grouped(line: &str, cells: &[Cell]) -> bool {
    let is_digits = |cell: &Cell| cell.parse::<u64>().is_ok();
    (plain::parse_typed(line).is_some() && !line.contains('\t'))
        || (plain::parse(line).is_some() && !cells.iter().any(is_digits))
}

/// The first line that names both columns, or else the last line of words before the first row.
fn find_header(lines: &[Line], split: &[Vec<Cell>]) -> Option<usize> {
    let is_words = |&index: &usize| {
        // A line that we may have written is a header only if rows follow it.
        let is_ours = plain::parse(lines[index].1).is_some()
            && split.get(index + 1).is_none_or(|next| !is_a_row(next));
        filled(&split[index]) > 1 && !is_a_row(&split[index]) && !is_ours
    };
    let mut top = (0..split.len().min(LONGEST_TITLE)).filter(is_words);
    let named = top
        .clone()
        .find(|&index| Columns::named(&split[index]).is_some());
    let first_row = split.iter().position(|cells| is_a_row(cells));
    let heads_the_rows = |&index: &usize| {
        // A first row whose score cannot be read should get its warning.
        let has_digits = lines[index].1.contains(char::is_numeric);
        first_row
            .is_some_and(|row| index < row && split[index].len() == split[row].len() && !has_digits)
    };
    named.or(top.rfind(heads_the_rows))
}

/// Of equally common widths, the narrower.
fn usual_width(widths: impl Iterator<Item = usize>) -> Option<usize> {
    let mut widths = Vec::from_iter(widths);
    widths.sort_unstable();
    let runs = widths.chunk_by(PartialEq::eq).rev();
    runs.max_by_key(|run| run.len()).map(|run| run[0])
}
