//! What has gone wrong with a file, in words for the console and for the screen.

use std::{
    fmt::{self, Display},
    format,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    prelude::rust_2024::*,
};

/// A file of nothing but faults must not flood the terminal.
const MOST_WARNINGS: usize = 50;

/// How much a line for the console matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// Something is left out or done another way, and nothing is lost.
    Warning,
    /// Something has not been stored.
    Error,
}

/// Writes a line to the host's console.
pub type Log = fn(Severity, &str);

/// What could not be done with a file, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    action: String,
    file: PathBuf,
    cause: String,
}

impl Failure {
    /// `action` is the verb in "cannot write FILE".
    pub fn new(action: impl Display, file: &Path, cause: impl Display) -> Self {
        Failure {
            action: action.to_string(),
            file: file.to_owned(),
            cause: cause.to_string(),
        }
    }

    /// As [`new`](Self::new), with the system's `error` put into a player's words.
    pub fn of(action: &str, file: &Path, error: &io::Error) -> Self {
        let text = error.to_string();
        let cause = match error.kind() {
            _ if error.get_ref().is_some() => &text,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full",
            ErrorKind::ReadOnlyFilesystem => "the disk is read-only",
            ErrorKind::PermissionDenied => "you have no permission for it",
            ErrorKind::NotFound => "there is no such file or folder",
            ErrorKind::IsADirectory => "it is a folder",
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
                "a file stands where its folder should be"
            }
            _ => text.split(" (os error").next().unwrap_or_default(),
        };
        Failure::new(action, file, cause)
    }

    /// The same failure, as that of another `action`.
    pub fn during(self, action: impl Display) -> Self {
        Failure::new(action, &self.file, self.cause)
    }

    /// Why, without the file.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// The file's own name and the cause. The screen has no room for a path, and a recording should not hold one.
    pub fn for_the_screen(&self) -> String {
        let name = self.file.file_name().unwrap_or(self.file.as_os_str());
        format!("{:.20}: {}", name.to_string_lossy(), self.cause)
    }
}

impl Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Failure { action, cause, .. } = self;
        write!(out, "cannot {action} {}: {cause}", self.file.display())
    }
}

impl core::error::Error for Failure {}

/// Warns of the lines of one file that are skipped, up to a limit.
pub struct SkipWarnings {
    source: String,
    log: Log,
    count: usize,
}

impl SkipWarnings {
    /// Each warning begins with the `source`.
    pub fn new(source: impl Display, log: Log) -> Self {
        SkipWarnings {
            source: source.to_string(),
            log,
            count: 0,
        }
    }

    /// `what` follows the word "skipped".
    pub fn skip(&mut self, line: usize, what: impl Display) {
        let source = &self.source;
        self.count += 1;
        let warning = match self.count.checked_sub(MOST_WARNINGS + 1) {
            None => format!("{source}: line {line}: skipped {what}"),
            Some(0) => format!("{source}: more are skipped, from line {line} on"),
            Some(_) => return,
        };
        (self.log)(Severity::Warning, &warning);
    }
}
