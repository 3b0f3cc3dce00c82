//! A script's lines, read one at a time so that another program can play through a pipe.

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

const LONGEST_LINE_KIB: u64 = 64;

pub struct Lines {
    source: String,
    reader: Box<dyn BufRead>,
    number: usize,
}

impl Lines {
    pub fn open(path: &Path) -> Result<Self> {
        let (source, bytes): (_, Box<dyn Read>) = if path == Path::new("-") {
            ("standard input".to_owned(), Box::new(io::stdin()))
        } else {
            let file =
                File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
            (path.display().to_string(), Box::new(file))
        };
        let text = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(bytes);
        let reader = Box::new(BufReader::new(text));
        Ok(Lines {
            source,
            reader,
            number: 0,
        })
    }

    /// Where the last line came from.
    pub fn place(&self) -> String {
        format!("{}: line {}", self.source, self.number)
    }

    /// The next line that is neither blank nor a comment. Spaces at its end stay, for `type`.
    pub fn next_command(&mut self) -> Result<Option<String>> {
        while let Some(line) = self.next_line().with_context(|| self.place())? {
            let line = line.trim_start().trim_end_matches(['\r', '\n']);
            if !line.is_empty() && !line.starts_with('#') {
                return Ok(Some(line.to_owned()));
            }
        }
        Ok(None)
    }

    fn next_line(&mut self) -> Result<Option<String>> {
        self.number += 1;
        let limit = LONGEST_LINE_KIB << 10;
        let mut bytes = Vec::new();
        let length = self
            .reader
            .by_ref()
            .take(limit + 1)
            .read_until(b'\n', &mut bytes)?;
        ensure!(
            length as u64 <= limit,
            "it is longer than the limit of {LONGEST_LINE_KIB} KiB"
        );
        let line = String::from_utf8(bytes).map_err(|_| anyhow!("it is not UTF-8 text"))?;
        Ok((length > 0).then_some(line))
    }
}

/// A line's first word, and all that follows the one space after it.
pub fn split_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).unwrap_or((line, ""))
}
