//! Reads LBreakout2's level-set format, one level at a time, from borrowed bytes.

use super::faults::{Cause, LevelSetError, LevelWarning, Oddity};
use crate::games::bricks::rules::{COLUMNS, Cell, Field, ROWS, Rulebook};
use core::iter;

pub const LEVEL: &str = "Level:";
pub const EMPTY: u8 = b'.';

/// Names are in UTF-8 or Latin-1.
pub struct Heading<'a> {
    /// Of its `Level:`.
    pub line: usize,
    /// That word, as it stands in the bytes.
    #[cfg(feature = "script")]
    pub keyword: &'a [u8],
    #[cfg_attr(not(feature = "script"), expect(dead_code))]
    pub author: &'a [u8],
    pub name: &'a [u8],
    /// Whether it has anything to break.
    pub playable: bool,
}

/// One of a level's two grids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    Bricks,
    Bonus,
}

impl Layer {
    pub const fn keyword(self) -> &'static str {
        match self {
            Layer::Bricks => "Bricks:",
            Layer::Bonus => "Bonus:",
        }
    }
}

/// What a cell that is not empty holds.
#[derive(Clone, Copy)]
pub struct Letter {
    pub layer: Layer,
    pub cell: Cell,
    character: char,
    line: usize,
}

impl Letter {
    /// One that is not plain ASCII means nothing, and so counts as empty.
    pub const fn byte(self) -> u8 {
        match self.character.is_ascii_graphic() {
            true => self.character as u8,
            false => EMPTY,
        }
    }

    /// The warning about it, if it stands for nothing.
    pub fn unknown(self) -> Option<LevelWarning> {
        let (is_known, what) = match self.layer {
            Layer::Bricks => (Rulebook::Own.brick(self.byte()).is_some(), "brick"),
            Layer::Bonus => (Rulebook::Own.bonus(self.byte()).is_some(), "bonus"),
        };
        (!is_known).then_some(Oddity::Letter(self.character, what).at(self.line))
    }
}

#[derive(Clone)]
pub struct Levels<'a> {
    rest: &'a [u8],
    line: usize,
    has_read_a_level: bool,
}

impl<'a> Levels<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Levels {
            rest: bytes,
            line: 0,
            has_read_a_level: false,
        }
    }

    fn error(&self, cause: Cause) -> LevelSetError {
        let line = self.line;
        LevelSetError { line, cause }
    }

    fn next_line(&mut self) -> Result<&'a [u8], LevelSetError> {
        self.next_whole_line().map(<[u8]>::trim_ascii)
    }

    /// With its outer spaces.
    fn next_whole_line(&mut self) -> Result<&'a [u8], LevelSetError> {
        self.line += 1;
        if self.rest.is_empty() {
            return Err(self.error(Cause::CutShort));
        }
        let end = self
            .rest
            .iter()
            .position(|byte| matches!(byte, b'\r' | b'\n'));
        let (mut line, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        // These are patterns since on a board `strip_prefix` calls `memcmp`, for each of a level's lines.
        self.rest = match rest {
            [b'\r', b'\n', rest @ ..] | [_, rest @ ..] => rest,
            [] => rest,
        };
        // Sets that were joined end to end may each begin with a byte-order mark.
        while let [0xEF, 0xBB, 0xBF, rest @ ..] = line {
            line = rest;
        }
        Ok(line)
    }

    fn next_filled_line(&mut self) -> Result<&'a [u8], LevelSetError> {
        loop {
            let line = self.next_line()?;
            if !line.is_empty() {
                return Ok(line);
            }
        }
    }

    fn expect(&self, line: &[u8], keyword: &'static str) -> Result<(), LevelSetError> {
        if is(line, keyword) {
            Ok(())
        } else {
            Err(self.error(Cause::Expected(keyword)))
        }
    }

    /// The lines up to the next keyword, but no more than two grids have.
    fn lines_ahead(&self) -> impl Iterator<Item = &'a [u8]> {
        let mut ahead = self.clone();
        let lines = iter::from_fn(move || ahead.next_filled_line().ok());
        lines.take(2 * ROWS).take_while(|line| !is_keyword(line))
    }

    /// Whether the grid that begins here is short of rows unless lines of spaces count as rows.
    fn spaces_are_cells(&self) -> bool {
        let rows = self.lines_ahead().take(ROWS);
        rows.filter(|row| could_be_a_row(row)).count() < ROWS
    }

    /// The next line that can be a row. If `spaces_are_cells`, that may be one of nothing else.
    fn next_row(
        &mut self,
        mut spaces_are_cells: impl FnMut() -> bool,
    ) -> Result<&'a [u8], LevelSetError> {
        loop {
            let line = self.next_whole_line()?;
            match line.trim_ascii() {
                [] if line.len() >= COLUMNS && spaces_are_cells() => return Ok(line),
                [] => {}
                // A row that is whole without its leading spaces is only indented.
                row if could_be_a_row(row) => return Ok(row),
                _ => return Ok(line),
            }
        }
    }

    /// Reads a layer's keyword and the rows under it.
    fn grid(
        &mut self,
        layer: Layer,
        place: &mut dyn FnMut(Letter),
        on_row: &mut dyn FnMut(&'a [u8]),
    ) -> Result<(), LevelSetError> {
        let (keyword, heading) = (layer.keyword(), self.next_filled_line()?);
        self.expect(heading, keyword)?;
        // Looking ahead reads the whole grid, so it is done once at most, and only for a line of spaces.
        let (start, mut known) = (self.clone(), None);
        for row in 0..ROWS as u8 {
            let line = self.next_row(|| *known.get_or_insert_with(|| start.spaces_are_cells()))?;
            if is_keyword(line.trim_ascii()) {
                return Err(self.error(Cause::RowCount(keyword, row.into())));
            }
            on_row(line);
            let mut rest = line;
            for column in 0..COLUMNS as u8 {
                // Most cells are empty, and a board reads a level within a frame.
                if let [EMPTY | b' ', after @ ..] = rest {
                    rest = after;
                    continue;
                }
                let Some((character, width)) = cells(rest).next() else {
                    return Err(self.error(Cause::ShortRow(column.into())));
                };
                rest = &rest[width..];
                place(Letter {
                    layer,
                    cell: Cell { column, row },
                    character,
                    line: self.line,
                });
            }
        }
        // Only the bricks have a keyword that must follow, so only there can extra rows be told.
        let mut extra = self.lines_ahead().take_while(|_| layer == Layer::Bricks);
        match extra.next().filter(|line| line.len() >= COLUMNS) {
            Some(_) => {
                let count = 1 + extra.count();
                (0..=count).try_for_each(|_| self.next_filled_line().map(drop))?;
                Err(self.error(Cause::RowCount(keyword, ROWS + count)))
            }
            None => Ok(()),
        }
    }

    /// Reads the author and the name. Either may be an empty line, and where the two are not the very
    /// next lines, blank lines are passed over. One line alone is the name.
    fn names(&mut self) -> Result<[&'a [u8]; 2], LevelSetError> {
        let is_followed_by_bricks = |levels: &Self| {
            let line = levels.clone().next_filled_line();
            line.is_ok_and(|line| is(line, Layer::Bricks.keyword()))
        };
        let mut adjacent = self.clone();
        let names = [adjacent.next_line()?, adjacent.next_line()?];
        if is_followed_by_bricks(&adjacent) {
            *self = adjacent;
            return Ok(names);
        }
        let mut names: [&[u8]; 2] = [b"", b""];
        for _ in ["author", "name"] {
            if !is_followed_by_bricks(self) {
                names = [names[1], self.next_filled_line()?];
            }
        }
        Ok(names)
    }

    fn level(
        &mut self,
        heading: &'a [u8],
        place: &mut dyn FnMut(Letter),
        on_row: &mut dyn FnMut(&'a [u8]),
    ) -> Result<Heading<'a>, LevelSetError> {
        self.expect(heading, LEVEL)?;
        let (line, mut playable) = (self.line, false);
        let [author, name] = self.names()?;
        let mut place_brick = |letter: Letter| {
            let brick = || Rulebook::Own.brick(letter.byte());
            playable = playable || brick().is_some_and(|brick| brick.kind.is_breakable());
            place(letter);
        };
        self.grid(Layer::Bricks, &mut place_brick, on_row)?;
        self.grid(Layer::Bonus, place, on_row)?;
        self.has_read_a_level = true;
        Ok(Heading {
            line,
            #[cfg(feature = "script")]
            keyword: heading,
            author,
            name,
            playable,
        })
    }

    /// Checks the next level, and keeps none of its bricks.
    pub fn skim(&mut self) -> Option<Result<Heading<'a>, LevelSetError>> {
        self.read(&mut |_| {})
    }

    /// Adds the next level's bricks to `field`, by its rulebook.
    pub fn read_into(&mut self, field: &mut Field) -> Option<Result<Heading<'a>, LevelSetError>> {
        self.read(&mut |letter| match letter.layer {
            Layer::Bricks => field.set(letter.cell, field.rulebook.brick(letter.byte())),
            Layer::Bonus => {
                if let Some(bonus) = field.rulebook.bonus(letter.byte()) {
                    field.give(letter.cell, bonus);
                }
            }
        })
    }

    /// Gives each letter of the next level to `place`. After the last level it stays where it is.
    pub fn read(
        &mut self,
        place: &mut dyn FnMut(Letter),
    ) -> Option<Result<Heading<'a>, LevelSetError>> {
        self.read_rows(place, &mut |_| {})
    }

    /// As `read`, and gives `on_row` each row from its first cell to the end of its line.
    pub fn read_rows(
        &mut self,
        place: &mut dyn FnMut(Letter),
        on_row: &mut dyn FnMut(&'a [u8]),
    ) -> Option<Result<Heading<'a>, LevelSetError>> {
        let mut ahead = self.clone();
        let mut heading = ahead.next_filled_line().ok()?;
        // Before any level and not just the first, so that sets can be joined end to end.
        while is_version(heading) {
            heading = ahead.next_filled_line().ok()?;
        }
        if self.has_read_a_level && !is_keyword(heading) {
            // With any part of a level after it, it is a fault and no closing remark.
            let mut rest = ahead.clone();
            iter::from_fn(|| rest.next_filled_line().ok()).find(|line| is_keyword(line))?;
        }
        *self = ahead;
        Some(self.level(heading, place, on_row))
    }

    /// The number of the first line that has not been read and is not blank.
    pub fn first_line_left(&self) -> Option<usize> {
        let mut ahead = self.clone();
        ahead.next_filled_line().ok().map(|_| ahead.line)
    }

    /// All that has not been read.
    #[cfg(feature = "script")]
    pub const fn rest(&self) -> &'a [u8] {
        self.rest
    }
}

fn is_version(line: &[u8]) -> bool {
    line.get(..8).is_some_and(|start| is(start, "Version:"))
}

fn is(line: &[u8], keyword: &str) -> bool {
    line.eq_ignore_ascii_case(keyword.as_bytes())
}

fn is_keyword(line: &[u8]) -> bool {
    let keywords = [LEVEL, Layer::Bricks.keyword(), Layer::Bonus.keyword()];
    line.last() == Some(&b':') && keywords.iter().any(|keyword| is(line, keyword))
}

/// Whether a line without its outer spaces is a row of a set that writes its empty cells as dots.
fn could_be_a_row(line: &[u8]) -> bool {
    line.get(..COLUMNS)
        .is_some_and(|row| row.iter().all(|&byte| byte != b' '))
}

/// Each character of a row, with how many bytes it takes. It is UTF-8, and Latin-1 wherever it is not that.
pub fn cells(mut row: &[u8]) -> impl Iterator<Item = (char, usize)> {
    iter::from_fn(move || {
        let first = *row.first()?;
        let wide = (!first.is_ascii()).then(|| first_in_utf8(row)).flatten();
        let cell = wide.map_or((first.into(), 1), |it| (it, it.len_utf8()));
        row = &row[cell.1..];
        Some(cell)
    })
}

fn first_in_utf8(bytes: &[u8]) -> Option<char> {
    let start = &bytes[..bytes.len().min(char::MAX.len_utf8())];
    start.utf8_chunks().next()?.valid().chars().next()
}
