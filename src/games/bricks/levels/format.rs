//! Reads LBreakout2's level-set format, one level at a time, from borrowed bytes.

use crate::games::bricks::rules::{Bonus, Brick, COLUMNS, Cell, Field, Kind, ROWS};

/// Why some bytes are not a level set, and on which line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct LevelSetError {
    pub(super) line: usize,
    pub(super) cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("expected `{0}`")]
    Expected(&'static str),
    #[error("the file ends in the middle of a level")]
    CutShort,
    #[error("`{0}` needs 18 rows and has {1}")]
    RowCount(&'static str, usize),
    #[error("a row needs 14 characters and this has {0}")]
    ShortRow(usize),
    #[error("`{}` is not a kind of {}", .0.escape_ascii(), .1)]
    Letter(u8, &'static str),
    #[error("the set has no level with a brick to break")]
    NothingToPlay,
}

pub struct Heading<'a> {
    /// Of its `Level:`.
    pub line: usize,
    /// In UTF-8 or Latin-1.
    pub name: &'a [u8],
    /// Whether it has anything to break.
    pub playable: bool,
}

pub enum Letter {
    Brick(Kind),
    Bonus(Bonus),
}

#[derive(Clone)]
pub struct Levels<'a> {
    rest: &'a [u8],
    line: usize,
}

impl<'a> Levels<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Levels {
            rest: bytes,
            line: 0,
        }
    }

    fn error(&self, cause: Cause) -> LevelSetError {
        let line = self.line;
        LevelSetError { line, cause }
    }

    fn next_line(&mut self) -> Result<&'a [u8], LevelSetError> {
        self.line += 1;
        if self.rest.is_empty() {
            return Err(self.error(Cause::CutShort));
        }
        let end = self
            .rest
            .iter()
            .position(|byte| matches!(byte, b'\r' | b'\n'));
        let (line, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = rest.strip_prefix(b"\r\n").or(rest.get(1..)).unwrap_or(rest);
        // Sets that were joined end to end may each begin with a byte-order mark.
        let mut line = line;
        while let Some(rest) = line.strip_prefix("\u{feff}".as_bytes()) {
            line = rest;
        }
        Ok(line.trim_ascii())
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
        let found = line.eq_ignore_ascii_case(keyword.as_bytes());
        if found {
            Ok(())
        } else {
            Err(self.error(Cause::Expected(keyword)))
        }
    }

    /// Reads `keyword` and the rows under it, and gives each letter but `.` to `place`.
    fn grid(
        &mut self,
        keyword: &'static str,
        mut place: impl FnMut(Cell, u8) -> Result<(), &'static str>,
    ) -> Result<(), LevelSetError> {
        let heading = self.next_filled_line()?;
        self.expect(heading, keyword)?;
        for row in 0..ROWS as u8 {
            let line = self.next_filled_line()?;
            if is_keyword(line) {
                return Err(self.error(Cause::RowCount(keyword, row.into())));
            }
            let letters = line
                .get(..COLUMNS)
                .ok_or(self.error(Cause::ShortRow(line.len())))?;
            for (column, &letter) in (0..).zip(letters).filter(|&(_, &letter)| letter != b'.') {
                let placed = place(Cell { column, row }, letter);
                placed.map_err(|what| self.error(Cause::Letter(letter, what)))?;
            }
        }
        // Only the bricks have a keyword that must follow, so only there can extra rows be told.
        let mut ahead = self.clone();
        let extra = core::iter::from_fn(|| ahead.next_filled_line().ok())
            .take(ROWS)
            .position(is_keyword);
        match extra {
            Some(extra @ 1..)
                if keyword == "Bricks:" && self.clone().next_filled_line()?.len() >= COLUMNS =>
            {
                Err(ahead.error(Cause::RowCount(keyword, ROWS + extra)))
            }
            _ => Ok(()),
        }
    }

    /// Reads the author and the name, and gives the name. Either may be an empty line, and where the
    /// two are not the very next lines, blank lines are passed over.
    fn name(&mut self) -> Result<&'a [u8], LevelSetError> {
        let is_followed_by_bricks = |levels: &Self| {
            levels
                .clone()
                .next_filled_line()
                .is_ok_and(|line| line.eq_ignore_ascii_case(b"Bricks:"))
        };
        let mut adjacent = self.clone();
        let (_author, name) = (adjacent.next_line()?, adjacent.next_line()?);
        if is_followed_by_bricks(&adjacent) {
            *self = adjacent;
            return Ok(name);
        }
        let mut name: &[u8] = b"";
        for _ in ["author", "name"] {
            if !is_followed_by_bricks(self) {
                name = self.next_filled_line()?;
            }
        }
        Ok(name)
    }

    fn level(
        &mut self,
        heading: &[u8],
        mut place: impl FnMut(Cell, u8, Letter),
    ) -> Result<Heading<'a>, LevelSetError> {
        self.expect(heading, "Level:")?;
        let (line, mut playable) = (self.line, false);
        let name = self.name()?;
        self.grid("Bricks:", |cell, letter| {
            let kind = Kind::from_letter(letter).ok_or("brick")?;
            playable |= kind.is_breakable();
            place(cell, letter, Letter::Brick(kind));
            Ok(())
        })?;
        self.grid("Bonus:", |cell, letter| {
            place(
                cell,
                letter,
                Letter::Bonus(Bonus::from_letter(letter).ok_or("bonus")?),
            );
            Ok(())
        })?;
        Ok(Heading {
            line,
            name,
            playable,
        })
    }

    /// Checks the next level, and keeps none of its bricks.
    pub fn skim(&mut self) -> Option<Result<Heading<'a>, LevelSetError>> {
        self.read(|_, _, _| {})
    }

    /// Adds the next level's bricks to `field`.
    pub fn read_into(&mut self, field: &mut Field) -> Option<Result<Heading<'a>, LevelSetError>> {
        self.read(|cell, _, letter| match letter {
            Letter::Brick(kind) => field.set(cell, Some(Brick::new(kind, Bonus::Chance))),
            Letter::Bonus(bonus) => {
                field.set(cell, field.get(cell).map(|brick| Brick { bonus, ..brick }))
            }
        })
    }

    /// Gives each letter of the next level to `place`, with its meaning.
    pub fn read(
        &mut self,
        place: impl FnMut(Cell, u8, Letter),
    ) -> Option<Result<Heading<'a>, LevelSetError>> {
        let mut heading = self.next_filled_line().ok()?;
        // Before any level and not just the first, so that sets can be joined end to end.
        while heading
            .get(..8)
            .is_some_and(|start| start.eq_ignore_ascii_case(b"Version:"))
        {
            heading = self.next_filled_line().ok()?;
        }
        Some(self.level(heading, place))
    }
}

fn is_keyword(line: &[u8]) -> bool {
    ["Level:", "Bricks:", "Bonus:"]
        .iter()
        .any(|keyword| line.eq_ignore_ascii_case(keyword.as_bytes()))
}
