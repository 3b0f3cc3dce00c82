//! The `.board` text that holds a position.

use super::{
    round::Position,
    rules::{Grid, HIGHEST_RANK, Rank, SIZES, value},
};
use crate::{engine::text::truncated, game::Board};
use core::{fmt, str::FromStr};
use heapless::String;

impl From<&Position> for Board {
    fn from(
        &Position {
            grid: Grid { size, ranks },
            score,
        }: &Position,
    ) -> Self {
        Board {
            side: size,
            cells: ranks,
            score,
        }
    }
}

impl From<&Board> for Position {
    fn from(&Board { side, cells, score }: &Board) -> Self {
        Position {
            grid: Grid {
                size: side,
                ranks: cells,
            },
            score,
        }
    }
}

/// Why a text is not a board, and on which line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct BoardError {
    line: usize,
    cause: Cause,
}

/// The start of a word that is at fault.
type Quote = String<24>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error("the {0} is missing")]
    Missing(&'static str),
    #[error("the size must be from 2 to 10, not `{0}`")]
    Size(Quote),
    #[error("the score must be a whole number from 0 to 2^64 - 1, not `{0}`")]
    Score(Quote),
    #[error("a tile must be 0 or a power of two from 2 to 2^30, not `{0}`")]
    Tile(Quote),
    #[error("too {} cells: the {part} needs {needed} and has {found}", if found < needed { "few" } else { "many" })]
    Count {
        part: &'static str,
        needed: usize,
        found: usize,
    },
}

#[derive(Clone, Copy)]
struct Word<'a> {
    line: usize,
    text: &'a str,
}

impl Word<'_> {
    fn read<T>(
        self,
        accept: impl FnOnce(u64) -> Option<T>,
        fault: fn(Quote) -> Cause,
    ) -> Result<T, BoardError> {
        // Spreadsheets may quote every cell.
        let number = self.text.trim_matches('"').parse().ok();
        number.and_then(accept).ok_or_else(|| BoardError {
            line: self.line,
            cause: fault(truncated(format_args!("{}", self.text))),
        })
    }
}

fn words(text: &str) -> impl Iterator<Item = Word<'_>> + Clone {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}');
    (1..).zip(text.lines()).flat_map(move |(line, text)| {
        let words = text
            .split(is_separator)
            .filter(|text| !matches!(*text, "" | "\"\""));
        words.map(move |text| Word { line, text })
    })
}

fn rank(value: u64) -> Option<Rank> {
    let rank = value.checked_ilog2().unwrap_or(0) as Rank;
    (rank <= HIGHEST_RANK && u64::from(super::rules::value(rank)) == value).then_some(rank)
}

/// Cells may flow over any lines. But where there is a line for each row, each must be a whole row:
/// otherwise one cell too few and one too many would shift all the tiles between them.
fn check_count<'a>(
    cells: impl Iterator<Item = Word<'a>>,
    size: usize,
    mut line: usize,
) -> Result<(), BoardError> {
    let count = |line, part, needed, found| {
        let cause = Cause::Count {
            part,
            needed,
            found,
        };
        if found == needed {
            Ok(())
        } else {
            Err(BoardError { line, cause })
        }
    };
    let mut cells = cells.peekable();
    let (mut total, mut rows, mut each_row) = (0, 0, Ok(()));
    while let Some(first) = cells.next() {
        line = first.line;
        let found = 1 + core::iter::from_fn(|| cells.next_if(|cell| cell.line == line)).count();
        each_row = each_row.and(count(line, "row", size, found));
        (total, rows) = (total + found, rows + 1);
    }
    if rows == size {
        each_row
    } else {
        count(line, "grid", size * size, total)
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let missing = |line, what| BoardError {
            line,
            cause: Cause::Missing(what),
        };
        let mut words = words(text);

        let first = words.next().ok_or(missing(1, "size"))?;
        let known_size = |size: u64| SIZES.into_iter().find(|&known| u64::from(known) == size);
        let mut grid = Grid::empty(first.read(known_size, Cause::Size)?);
        let second = words.next().ok_or(missing(first.line + 1, "score"))?;
        let score = second.read(Some, Cause::Score)?;

        for (cell, word) in grid.cells_mut().iter_mut().zip(words.clone()) {
            *cell = word.read(rank, Cause::Tile)?;
        }
        check_count(words, grid.size(), second.line + 1)?;
        Ok(Board::from(&Position { grid, score }))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Position { grid, score } = self.into();
        writeln!(out, "{}\n{score}", grid.size())?;
        for row in grid.cells().chunks(grid.size()) {
            row.iter()
                .try_for_each(|&rank| write!(out, "{} ", value(rank)))?;
            writeln!(out)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ways_that_people_write_a_board_all_read_the_same() {
        for text in [
            "2\n12\n0 2 \n4 8 \n",
            "\u{feff}2\r\n12\r\n0 2\r\n4 8",
            "2\r12\r0 2\r4 8\r",
            "\n2\n\n12\n\n\t0\u{a0}2\n\n4   8\n\n",
            "2,\n12,\n0,2\n4;8\n",
            "\"2\",\"\"\n\"12\",\"\"\n\"0\",\"2\"\n\"4\",\"8\"\n",
            "2 12 0 2 4 8",
        ] {
            let board: Board = text.parse().unwrap();
            assert_eq!(board.to_string(), "2\n12\n0 2 \n4 8 \n", "{text:?}");
        }
    }

    #[test]
    fn faults_are_named_with_their_line() {
        let tile = "a tile must be 0 or a power of two from 2 to 2^30, not";
        for (text, message) in [
            ("", "line 1: the size is missing"),
            ("2\n", "line 2: the score is missing"),
            ("11\n0", "line 1: the size must be from 2 to 10, not `11`"),
            (
                "2\n-4",
                "line 2: the score must be a whole number from 0 to 2^64 - 1, not `-4`",
            ),
            ("2\n0\n0 2\n\n6 2", &format!("line 5: {tile} `6`")),
            ("2\n0\n1 2\n2 2", &format!("line 3: {tile} `1`")),
            (
                "2\n0\n2147483648 2\n2 2",
                &format!("line 3: {tile} `2147483648`"),
            ),
            (
                "2\n0\n0 2",
                "line 3: too few cells: the grid needs 4 and has 2",
            ),
            (
                "2\n0\n0 2\n2 2\n4",
                "line 5: too many cells: the grid needs 4 and has 5",
            ),
            (
                "2\n0\n0\n2 2 4",
                "line 3: too few cells: the row needs 2 and has 1",
            ),
        ] {
            assert_eq!(text.parse::<Board>().unwrap_err().to_string(), message);
        }
    }
}
