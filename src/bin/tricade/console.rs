//! Standard output and standard error, which may be closed and may be a terminal.

use anyhow::{Context, Result};
use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
};

/// A file of nothing but faults must not flood the terminal.
const MOST_WARNINGS: usize = 50;

/// Nobody reads standard output any more, which is no failure.
#[derive(Debug, thiserror::Error)]
#[error("standard output is closed")]
pub struct Closed;

/// Writes and flushes a line.
pub fn print(line: impl Display) -> Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    match writeln!(out, "{line}").and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Err(Closed.into()),
        result => result.context("cannot write to standard output"),
    }
}

pub fn warn(message: impl Display) {
    complain("warning", message);
}

pub fn complain(severity: &str, message: impl Display) {
    prompt(format_args!("{severity}: {}\n", harmless(message)));
}

/// Writes to standard error as it is.
pub fn prompt(text: impl Display) {
    // With standard error gone, there is nowhere left to say so.
    let _ = io::stderr().write_all(text.to_string().as_bytes());
}

/// Spells out control characters, so that a name or a path cannot command the terminal.
pub fn harmless(text: impl Display) -> String {
    let spell = |c: char| {
        if c.is_control() {
            c.escape_default().to_string()
        } else {
            c.to_string()
        }
    };
    text.to_string().chars().map(spell).collect()
}

/// The start of a user's word, in backticks.
pub fn quoted(word: &str) -> String {
    match word.char_indices().nth(40) {
        Some((end, _)) => format!("`{}...`", &word[..end]),
        None => format!("`{word}`"),
    }
}

/// A function that warns that `what` was skipped on the line that it is given.
pub fn skip_warnings(source: impl Display, what: &'static str) -> impl FnMut(usize) {
    let mut count = 0;
    move |line| {
        count += 1;
        if count <= MOST_WARNINGS {
            warn(format_args!("{source}: line {line}: skipped {what}"));
        } else if count == MOST_WARNINGS + 1 {
            warn(format_args!(
                "{source}: more are skipped, from line {line} on"
            ));
        }
    }
}
