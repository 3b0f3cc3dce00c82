//! A script's lines, read one at a time so that another program can play through a pipe.

use super::error::{Error, Result, fail};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use std::{
    format,
    io::{BufReader, Bytes, Read},
    mem,
    prelude::rust_2024::*,
};

const LONGEST_LINE_KIB: usize = 64;

pub struct Lines<R> {
    source: String,
    bytes: Bytes<BufReader<DecodeReaderBytes<R, Vec<u8>>>>,
    after_return: bool,
    number: usize,
}

impl<R: Read> Lines<R> {
    pub fn new(source: String, bytes: R) -> Self {
        let text = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(bytes);

        Lines {
            source,
            bytes: BufReader::new(text).bytes(),
            after_return: false,
            number: 0,
        }
    }

    /// Where the last line came from.
    pub fn place(&self) -> String {
        format!("{}: line {}", self.source, self.number)
    }

    /// The next line that is neither blank nor a comment. Spaces at its end stay, for `type`.
    pub fn next_command(&mut self) -> Result<Option<String>> {
        while let Some(line) = self
            .next_line()
            .map_err(|cause| Error::at(self.place(), cause))?
        {
            let line = line.trim_start();
            if !line.is_empty() && !line.starts_with('#') {
                return Ok(Some(line.to_owned()));
            }
        }
        Ok(None)
    }

    /// Stops at the first byte of a line end: waiting for a second could stall a pipe.
    fn next_line(&mut self) -> Result<Option<String>> {
        self.number += 1;
        let mut bytes = Vec::new();
        loop {
            let byte = self.bytes.next().transpose().map_err(Error::new)?;
            let after_return = mem::replace(&mut self.after_return, byte == Some(b'\r'));
            match byte {
                None if bytes.is_empty() => return Ok(None),
                Some(b'\n') if after_return => {}
                None | Some(b'\r' | b'\n') => break,
                Some(byte) => bytes.push(byte),
            }
            if bytes.len() > LONGEST_LINE_KIB << 10 {
                fail!("it is longer than the limit of {LONGEST_LINE_KIB} KiB");
            }
        }
        String::from_utf8(bytes)
            .map(Some)
            .map_err(|_| Error::new("it is not UTF-8 text"))
    }
}

/// A line's first word, and all that follows the one space after it.
pub fn split_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).unwrap_or((line, ""))
}
