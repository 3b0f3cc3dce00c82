//! Which of a table's columns hold the names and the scores.

use super::cells::{self, Cell};
use std::prelude::rust_2024::*;

/// The first list of each beats the second.
const NAME_WORDS: [&[&str]; 2] = [&["name"], &["player", "user", "nick", "initials", "who"]];
const SCORE_WORDS: [&[&str]; 2] = [&["score"], &["points", "pts", "result"]];

#[derive(Clone, Copy)]
pub struct Columns {
    pub name: usize,
    pub score: usize,
}

impl Columns {
    /// Those that `header` names, if it names both.
    pub fn named(header: &[Cell]) -> Option<Columns> {
        Columns::of(header, &[])
    }

    /// What the `header` does not name must be the only column of text, or of numbers, in the `rows`.
    pub fn of(header: &[Cell], rows: &[Vec<Cell>]) -> Option<Columns> {
        let score = find(header, SCORE_WORDS);
        let name = find(header, NAME_WORDS).filter(|&name| Some(name) != score);
        let column = |index: usize| {
            let cells = rows.iter().filter_map(move |row| row.get(index));
            cells.map(Cell::as_ref).filter(|cell| !cell.is_empty())
        };
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let mut free = Vec::from_iter((0..width).filter(|&index| column(index).count() > 0));
        let are_places = |index| cells::count_places(column(index)) == column(index).count();
        if free.len() > 2 && are_places(free[0]) {
            free.remove(0);
        }
        free.retain(|&index| ![name, score].contains(&Some(index)));
        let (numbers, mut texts): (Vec<_>, Vec<_>) = free.into_iter().partition(|&index| {
            2 * column(index).filter_map(cells::number).count() > column(index).count()
        });
        // Dates and times are no names.
        if texts.len() > 1 {
            texts.retain(|&index| column(index).any(|cell| cell.contains(char::is_alphabetic)));
        }
        Some(Columns {
            name: name.or(only(texts))?,
            score: score.or(only(numbers))?,
        })
    }
}

/// A heading that is just one of the words beats one that only has it in it.
fn find(header: &[Cell], words: [&[&str]; 2]) -> Option<usize> {
    let headings = Vec::from_iter(header.iter().map(|cell| cell.to_lowercase()));
    let matching = |is_a_match: &dyn Fn(&str) -> bool| {
        only((0..headings.len()).filter(|&index| is_a_match(&headings[index])))
    };
    words.into_iter().find_map(|words| {
        matching(&|heading| words.contains(&heading))
            .or_else(|| matching(&|heading| words.iter().any(|word| heading.contains(word))))
    })
}

fn only(columns: impl IntoIterator<Item = usize>) -> Option<usize> {
    let mut columns = columns.into_iter();
    columns.next().filter(|_| columns.next().is_none())
}
