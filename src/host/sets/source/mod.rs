//! The bytes of a level set's file, which an edit changes no more than it must.
//!
//! The format is one of bytes, and only the names in it are text. So the letters are read as they
//! stand, whatever a detector would take the whole file for.

use super::level::Level;
use crate::{
    game::LevelSet,
    games::bricks::{
        levels::{LEVEL, Layer, LevelSetError, LevelWarning, Levels, cells},
        workshop::Sheet,
    },
    host::text::{Codec, NotText, utf_16_order},
};
use core::{mem, ops::Range};
use std::{format, prelude::rust_2024::*, sync::Arc};

const NEW_VERSION: &str = "Version: 1.00\n";

/// Why some bytes are not a level set.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SourceError {
    /// They are no text.
    #[error(transparent)]
    NotText(#[from] NotText),
    /// They are not in the format.
    #[error(transparent)]
    Format(#[from] LevelSetError),
}

/// A level set's file, in whatever encoding it was saved.
pub struct SetSource {
    /// As in the file, except that UTF-16 has become UTF-8.
    bytes: Vec<u8>,
    /// The file's byte-order mark if it is in UTF-16, and otherwise nothing.
    utf_16_mark: Vec<u8>,
    codec: Codec,
    line_end: &'static str,
    levels: Vec<Placed>,
}

/// A level, and where its parts lie in the bytes.
struct Placed {
    level: Level,
    /// From the end of the level before it. The first level begins at its `Level:`.
    whole: Range<usize>,
    /// From its `Level:` to its first row.
    heading: Range<usize>,
    /// The author's and the level's own, unless the file has no line for one.
    names: [Option<Range<usize>>; 2],
    /// Each of both grids, to the end of its line.
    rows: Vec<Range<usize>>,
}

impl SetSource {
    /// The most that a set's file may have.
    pub const LIMIT_MIB: u64 = 16;

    /// It may have no level at all.
    pub fn read(file: &[u8], codec: Codec) -> Result<Self, SourceError> {
        let text = codec.decode(file)?;
        let (bytes, utf_16_mark) = match utf_16_order(file) {
            Some(_) => (
                format!("\u{feff}{}", text.content).into(),
                file[..2].to_vec(),
            ),
            None => (file.to_vec(), Vec::new()),
        };
        Ok(SetSource {
            levels: place_levels(&bytes, codec)?,
            line_end: text.line_end(),
            bytes,
            utf_16_mark,
            codec,
        })
    }

    /// The set to play, in UTF-8. All that it leaves out goes to `warn`, with its line in the file.
    pub fn to_set(&self, warn: impl FnMut(LevelWarning)) -> Result<LevelSet<Vec<u8>>, SourceError> {
        LevelSet::read(&self.bytes, warn)?;
        Ok(LevelSet::read(self.text().as_bytes(), drop)?.copied())
    }

    /// Its levels alone, in UTF-8.
    pub(in crate::host) fn text(&self) -> String {
        self.levels().map(|level| plain_text(level, "\n")).collect()
    }

    pub(in crate::host) fn levels(&self) -> impl Iterator<Item = &Level> {
        self.levels.iter().map(|placed| &placed.level)
    }

    /// The file with these `levels` in the place of its own.
    pub(in crate::host) fn with_levels(&self, levels: &[Arc<Level>]) -> Vec<u8> {
        let all = self.bytes.len();
        let start = self.levels.first().map_or(all, |first| first.whole.start);
        let end = self.levels.last().map_or(all, |last| last.whole.end);
        let mut bytes = match all {
            0 => NEW_VERSION.into(),
            _ => self.bytes[..start].to_vec(),
        };
        for (index, level) in levels.iter().enumerate() {
            if index > 0 || self.levels.is_empty() {
                self.end_line(&mut bytes);
            }
            bytes.extend(
                match level.origin.and_then(|origin| self.levels.get(origin)) {
                    Some(placed) => self.changed(placed, level),
                    None => self.new_level(level),
                },
            );
        }
        if end < all {
            self.end_line(&mut bytes);
            bytes.extend(&self.bytes[end..]);
        }
        match self.utf_16_mark.is_empty() {
            true => bytes,
            false => self
                .codec
                .encode(&String::from_utf8_lossy(&bytes), &self.utf_16_mark),
        }
    }

    /// The file's last line may have no end.
    fn end_line(&self, bytes: &mut Vec<u8>) {
        if !matches!(bytes.last(), None | Some(b'\r' | b'\n')) {
            bytes.extend(self.line_end.bytes());
        }
    }

    fn new_level(&self, level: &Level) -> Vec<u8> {
        let names = [&level.author, &level.name].map(|name| self.encode(name));
        let (text, first_row) = (plain_text(level, self.line_end), self.heading(&names));
        let grids = text.splitn(5, self.line_end).last().unwrap_or_default();
        [&first_row, grids.as_bytes()].concat()
    }

    /// The bytes of the level that was `placed`, as they must be for it to read as `level`.
    fn changed(&self, placed: &Placed, level: &Level) -> Vec<u8> {
        if placed.level == *level {
            return self.bytes[placed.whole.clone()].to_vec();
        }
        // Where spaces are cells, or blank lines stand round the names, a change can shift what follows.
        let slight = self.patched(placed, level, false);
        let reads_back =
            place_levels(&slight, self.codec).is_ok_and(|read| read[0].level == *level);
        match reads_back {
            true => slight,
            false => self.patched(placed, level, true),
        }
    }

    /// If `is_thorough`, the heading and every cell are written afresh, and not just what has changed.
    fn patched(&self, placed: &Placed, new: &Level, is_thorough: bool) -> Vec<u8> {
        let (old, mut patches) = (&placed.level, Vec::new());
        let names = [(&old.author, &new.author), (&old.name, &new.name)];
        let names = [0, 1].map(|which| match (names[which], &placed.names[which]) {
            ((old, new), Some(place)) if old == new => self.bytes[place.clone()].to_vec(),
            ((_, new), _) => self.encode(new),
        });
        match is_thorough {
            true => patches.push((placed.heading.clone(), self.heading(&names))),
            false => {
                let places = placed.names.iter().cloned().zip(names);
                patches.extend(places.filter_map(|(place, name)| Some((place?, name))));
            }
        }
        for (row, (old, new)) in placed.rows.iter().zip(rows(old).zip(rows(new))) {
            let mut start = row.start;
            let widths = cells(&self.bytes[row.clone()]).map(|(_, width)| width);
            for (width, (old, new)) in widths.zip(old.bytes().zip(new.bytes())) {
                if old != new || is_thorough {
                    patches.push((start..start + width, [new].into()));
                }
                start += width;
            }
        }
        let (mut bytes, mut done) = (Vec::new(), placed.whole.start);
        for (place, patch) in patches {
            bytes.extend(&self.bytes[mem::replace(&mut done, place.end)..place.start]);
            bytes.extend(patch);
        }
        [&bytes, &self.bytes[done..placed.whole.end]].concat()
    }

    fn heading(&self, [author, name]: &[Vec<u8>; 2]) -> Vec<u8> {
        let lines = [
            LEVEL.as_bytes(),
            author,
            name,
            Layer::Bricks.keyword().as_bytes(),
            b"",
        ];
        lines.join(self.line_end.as_bytes())
    }

    /// In the file's encoding if it reads back from that, and otherwise in UTF-8.
    fn encode(&self, name: &str) -> Vec<u8> {
        let bytes = self.codec.encode(name, &self.bytes);
        match decode(&bytes, self.codec) == name {
            true => bytes,
            false => name.into(),
        }
    }
}

/// Each name by itself, since a set may have been put together from many people's files.
fn decode(name: &[u8], codec: Codec) -> String {
    codec
        .decode(name)
        .map_or_else(|_| String::new(), |text| text.content)
}

fn rows(level: &Level) -> impl Iterator<Item = &str> {
    [Layer::Bricks, Layer::Bonus]
        .into_iter()
        .flat_map(|layer| level.sheet.rows(layer))
}

pub(in crate::host) fn plain_text(level: &Level, line_end: &str) -> String {
    let mut text = String::new();
    let written = level.sheet.write(&level.author, &level.name, &mut text);
    written.expect("a string takes all");
    text.replace('\n', line_end)
}

fn place_levels(bytes: &[u8], codec: Codec) -> Result<Vec<Placed>, LevelSetError> {
    let place = |part: &[u8]| {
        let start = part.as_ptr().addr().checked_sub(bytes.as_ptr().addr())?;
        Some(start..start + part.len()).filter(|place| place.end <= bytes.len())
    };
    let (mut reader, mut levels) = (Levels::new(bytes), Vec::<Placed>::new());
    loop {
        let (mut sheet, mut rows) = (Sheet::default(), Vec::new());
        let Some(heading) = reader.read_rows(
            &mut |letter| sheet.set(letter.layer, letter.cell, letter.byte()),
            &mut |row| rows.extend(place(row)),
        ) else {
            return Ok(levels);
        };
        let heading = heading?;
        let keyword = place(heading.keyword).map_or(0, |place| place.start);
        let start = levels.last().map_or(keyword, |last| last.whole.end);
        levels.push(Placed {
            level: Level {
                author: decode(heading.author, codec),
                name: decode(heading.name, codec),
                sheet,
                origin: Some(levels.len()),
            },
            whole: start..bytes.len() - reader.rest().len(),
            heading: keyword..rows[0].start,
            names: [heading.author, heading.name].map(place),
            rows,
        });
    }
}

#[cfg(test)]
mod tests;
