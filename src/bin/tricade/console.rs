//! Standard output and standard error, which may be closed, may be full and may be a terminal.

use crate::outlet::Outlet;
use anyhow::{Result, anyhow};
use std::{
    fmt::Display,
    io::{self, ErrorKind},
    sync::{
        LazyLock,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};
use tricade::host::Severity;

/// How long a program that is ending waits for a reader.
pub const LAST_WAIT: Duration = Duration::from_millis(500);

static OUTPUT: LazyLock<Outlet> = LazyLock::new(|| Outlet::new(io::stdout(), drop));
/// With standard error gone, there is nowhere left to say so.
static ERRORS: LazyLock<Outlet> = LazyLock::new(|| Outlet::new(io::stderr(), drop));
static HAS_REPORTED_AN_ERROR: AtomicBool = AtomicBool::new(false);

/// Nobody reads standard output any more, which is no failure.
#[derive(Debug, thiserror::Error)]
#[error("standard output is closed")]
pub struct Closed;

/// Writes a line, and waits until it has been written.
pub fn print(line: impl Display) -> Result<()> {
    ERRORS.drain(Duration::MAX);
    announce(line);
    match OUTPUT.drain(Duration::MAX) {
        None => Ok(()),
        Some(ErrorKind::BrokenPipe) => Err(Closed.into()),
        Some(failure) => Err(anyhow!("cannot write to standard output: {failure}")),
    }
}

/// Writes a line without waiting: a game goes on whether or not anyone reads it.
pub fn announce(line: impl Display) {
    OUTPUT.send(format!("{line}\n").as_bytes());
}

/// Waits until both streams are written, but for each no longer than `patience`.
pub fn flush(patience: Duration) {
    OUTPUT.drain(patience);
    ERRORS.drain(patience);
}

pub fn error(message: impl Display) {
    HAS_REPORTED_AN_ERROR.store(true, Ordering::SeqCst);
    complain("error", message);
}

pub fn has_reported_an_error() -> bool {
    HAS_REPORTED_AN_ERROR.load(Ordering::SeqCst)
}

pub fn warn(message: impl Display) {
    complain("warning", message);
}

/// For a store.
pub fn log(severity: Severity, message: &str) {
    match severity {
        Severity::Warning => warn(message),
        Severity::Error => error(message),
    }
}

pub fn complain(severity: &str, message: impl Display) {
    prompt(format_args!("{severity}: {}\n", harmless(message)));
}

/// Writes to standard error as it is.
pub fn prompt(text: impl Display) {
    ERRORS.send(text.to_string().as_bytes());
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
