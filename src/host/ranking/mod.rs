//! The text of a ranking file, which only ever grows. `docs/files.md` has its rules.

mod cells;
mod columns;
mod lines;
mod plain;
mod reader;
mod table;
#[cfg(test)]
mod tests;

pub use plain::{Score, parse as parse_plain};
pub use reader::Fault;

use super::text::{Codec, NotText, Text};
use lines::filled_lines;
use reader::Reader;
use std::{format, prelude::rust_2024::*};
use table::Table;

/// A way to write a game's line, if the file has it.
type Spelling = fn(&Option<Table>, &Score) -> Option<String>;

/// The first that reads back is used.
const SPELLINGS: [Spelling; 3] = [
    |table, score| table.as_ref()?.write(score, true),
    |table, score| table.as_ref()?.write(score, false),
    |_, score| Some(plain::write(score)),
];

pub struct RankingText {
    bytes: Vec<u8>,
    text: Text,
    codec: Codec,
    /// Whether its encoding could not hold a name, so that it has become UTF-8.
    pub is_converted: bool,
}

impl RankingText {
    pub fn decode(bytes: Vec<u8>, codec: Codec) -> Result<Self, NotText> {
        Ok(RankingText {
            text: codec.decode(&bytes)?,
            codec,
            bytes,
            is_converted: false,
        })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// What each line that is neither blank nor a heading gives, after its number.
    pub fn lines(&self) -> impl Iterator<Item = (usize, Result<Score<'_>, Fault>)> {
        let mut reader = Reader::new(&self.text);
        let lines =
            filled_lines(&self.text).filter_map(move |line| Some((line.0, reader.read(line)?)));
        let mut lines = lines.peekable();
        core::iter::from_fn(move || match lines.next()? {
            // A lone name before a lone score has the same fault as that.
            (number, Err(Fault::NoRecord))
                if matches!(lines.peek(), Some((_, Err(Fault::SplitRecord)))) =>
            {
                Some((number, Err(Fault::SplitRecord)))
            }
            line => Some(line),
        })
    }

    pub fn scores(&self) -> impl Iterator<Item = Score<'_>> {
        self.lines().filter_map(|(_, score)| score.ok())
    }

    /// Adds a line for each of `scores`. A file whose name promises a table with this `separator` gets rows,
    /// even if it has none yet.
    pub fn add(&mut self, scores: &[Score], separator: Option<char>) {
        let table = Reader::new(&self.text)
            .table
            .filter(|table| table.is_whole_file || separator.is_some());
        let table = table.or(separator.map(Table::new));
        let header = separator.filter(|_| filled_lines(&self.text).next().is_none());
        let header = header.map(|separator| format!("Name{separator}Score"));
        // A byte-order mark tells a spreadsheet that the encoding has changed.
        let mark = if table.is_some() { "\u{feff}" } else { "" };
        let longer = SPELLINGS.into_iter().find_map(|spell| {
            let mut lines = Vec::from_iter(header.clone());
            for score in scores {
                lines.push(spell(&table, score)?);
            }
            let longer = self.with(lines, mark)?;
            let is_right = longer
                .scores()
                .eq(self.scores().chain(scores.iter().cloned()));
            is_right.then_some(longer)
        });
        match (longer, scores) {
            (Some(longer), _) => *self = longer,
            // Of several games, one odd name should not decide how all are spelt.
            (None, [_, _, ..]) => scores
                .chunks(scores.len() / 2)
                .for_each(|some| self.add(some, separator)),
            (None, _) => {
                let lines = scores.iter().map(plain::quoted).collect();
                self.with(lines, mark)
                    .into_iter()
                    .for_each(|longer| *self = longer);
            }
        }
    }

    /// With `lines` at its end, in its own encoding if they read back from that, and else in UTF-8 after `mark`.
    fn with(&self, lines: Vec<String>, mark: &str) -> Option<RankingText> {
        let (old, end) = (&self.text.content, self.text.line_end());
        let start = if old.ends_with(|c| c != '\r' && c != '\n') {
            end
        } else {
            ""
        };
        let addition = format!("{start}{}{end}", lines.join(end));
        let whole = format!("{old}{addition}");
        let bytes = [&self.bytes[..], &self.codec.encode(&addition, &self.bytes)].concat();
        let same_way = RankingText::decode(bytes, self.codec).ok()?;
        let is_converted = same_way.text.content != whole;
        let longer = match is_converted {
            true => RankingText::decode(format!("{mark}{whole}").into(), self.codec).ok()?,
            false => same_way,
        };
        Some(RankingText {
            is_converted: is_converted || self.is_converted,
            ..longer
        })
    }
}
