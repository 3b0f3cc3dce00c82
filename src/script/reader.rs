//! Reads a script: its header first, and then its commands as they are needed.

use super::{
    command::{self, Step},
    error::{Error, Result, fail},
    header::HeaderReader,
    lines::{Lines, split_word},
};
use crate::host::Config;
use std::{io::Read, prelude::rust_2024::*, vec};

/// A script's commands, after its header. It reads no further than the line that it is on, so
/// another program can play through a pipe.
pub struct Script<R> {
    lines: Lines<R>,
    /// The line that showed where the header ends.
    first: Option<String>,
    /// What is left of the current line.
    steps: vec::IntoIter<Step>,
    /// The first word of each kind of line in the header, with where it first stood.
    #[cfg_attr(not(feature = "testing"), expect(dead_code))]
    header_words: Vec<(String, String)>,
}

impl<R: Read> Script<R> {
    /// Reads the header. The text is UTF-8, or UTF-16 with its mark. Errors name it by `source`.
    pub fn read(source: impl Into<String>, text: R) -> Result<(Self, Config)> {
        let (mut lines, mut header) = (Lines::new(source.into(), text), HeaderReader::default());
        let (mut first, mut header_words) = (lines.next_command()?, Vec::new());
        while let Some(line) = &first
            && header
                .accept(line)
                .map_err(|cause| Error::at(lines.place(), cause))?
        {
            let word = split_word(line).0.to_ascii_lowercase();
            if header_words.iter().all(|(known, _)| *known != word) {
                header_words.push((word, lines.place()));
            }
            first = lines.next_command()?;
        }
        let steps = vec::IntoIter::default();
        Ok((
            Script {
                lines,
                first,
                steps,
                header_words,
            },
            header.finish()?,
        ))
    }

    /// `None` at the script's end.
    pub fn next_step(&mut self) -> Result<Option<Step>> {
        loop {
            if let Some(step) = self.steps.next() {
                return Ok(Some(step));
            }
            let Some(line) = self
                .first
                .take()
                .map_or_else(|| self.lines.next_command(), |first| Ok(Some(first)))?
            else {
                return Ok(None);
            };
            let steps = parse(&line).map_err(|cause| Error::at(self.place(), cause))?;
            self.steps = steps.into_iter();
        }
    }

    /// Fails at the header's first line that does not begin with one of the `allowed` words.
    #[cfg(feature = "testing")]
    pub(crate) fn limit_header(&self, allowed: &[&str], why: &str) -> Result<()> {
        match self
            .header_words
            .iter()
            .find(|(word, _)| !allowed.contains(&word.as_str()))
        {
            Some((word, place)) => Err(Error::at(place, std::format!("`{word}` {why}"))),
            None => Ok(()),
        }
    }

    /// The source and the line that the last step came from.
    pub fn place(&self) -> String {
        self.lines.place()
    }
}

fn parse(line: &str) -> Result<Vec<Step>> {
    match command::parse(line) {
        // A `date` line may stand anywhere.
        Err(_)
            if !split_word(line).0.eq_ignore_ascii_case("date")
                && HeaderReader::default().accept(line) != Ok(false) =>
        {
            fail!(
                "`{}` must come before the first command",
                split_word(line).0
            )
        }
        result => result,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Edition, mangle::*};

    const SAMPLE: &str = "# A comment\nseed 7\nscreen 240x240\ndevice board\ngame 2048\nsize 4\nname Zoë\n\
        level 1\nboard 2 0\nboard 2 2 0 4\nranking Bo 5\nrecording\nkey left\nkey U+00A0\npad a\nhold key é\n\
        release pad b\nhold pointer\nmove -3 9\nclick 1 2\ntype a b\nblur\nwait 10\nshot a.png\nstate\n\
        reply {\"ranking\":{\"top\":[\"Bo 5\"],\"place\":1}}\nreply \"board-saved\"\n";

    fn count_steps(bytes: Vec<u8>) -> Result<usize> {
        let (mut script, _) = Script::read("test", &bytes[..])?;
        let mut count = 0;
        while script.next_step()?.is_some() {
            count += 1;
        }
        Ok(count)
    }

    #[test]
    fn the_sample_parses() {
        assert_eq!(count_steps(SAMPLE.into()).unwrap(), 33);
    }

    #[test]
    fn only_a_recording_that_names_no_edition_is_of_the_first() {
        let edition =
            |text: &str| Script::read("test", text.as_bytes()).map(|(_, header)| header.edition);
        assert_eq!(edition("recording"), Ok(Edition::First));
        assert_eq!(edition("edition 2\nrecording"), Ok(Edition::Second));
        assert_eq!(edition("seed 1"), Ok(Edition::default()));
        assert_eq!(edition("edition 1"), Ok(Edition::First));
        assert!(
            edition("edition 99")
                .unwrap_err()
                .to_string()
                .contains("needs a newer Tricade")
        );
    }

    #[test]
    fn a_mangled_script_parses_or_says_where_it_is_wrong() {
        assert_some_pass(2000, SAMPLE.as_bytes(), |bytes| {
            let says_where =
                |error: &Error| assert!(error.to_string().contains("line "), "{error}");
            count_steps(bytes.to_vec()).inspect_err(says_where).is_ok()
        });
    }
}
