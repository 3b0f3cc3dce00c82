//! Comparing a picture with its reference, and leaving evidence when they differ.

use super::{Picture, comparison::side_by_side};
use std::{
    env, format, fs, io,
    path::{Path, PathBuf},
    prelude::rust_2024::*,
};

/// A PNG file that a picture must equal.
///
/// When it does not, `NAME.difference.png` is written beside `NAME.png`, with the expected, the actual and the
/// difference side by side and enlarged. It is removed when the picture next passes.
///
/// With `UPDATE_SNAPSHOTS` set to `1` or `true`, the reference is written instead. Without that, a missing
/// reference is a failure. Where `CI` is set too, every check fails, since updating would pass any picture.
#[derive(Clone, Debug)]
pub struct Snapshot {
    reference: PathBuf,
    evidence: PathBuf,
    updates: Result<bool, Mismatch>,
}

/// Why a picture does not pass, with where to look and what to do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Mismatch(String);

impl Snapshot {
    /// A relative path starts at the working folder, which in a test is the crate's.
    pub fn new(reference: impl Into<PathBuf>) -> Self {
        let reference = reference.into();
        Snapshot {
            evidence: reference.clone(),
            reference,
            updates: Snapshot::are_updates_asked_for(),
        }
    }

    /// What the environment says, for a test that keeps references of another kind.
    pub fn are_updates_asked_for() -> Result<bool, Mismatch> {
        let variable = |name| env::var_os(name).unwrap_or_default();
        let refuse = |why: &str| Err(Mismatch(format!("UPDATE_SNAPSHOTS {why}")));
        match variable("UPDATE_SNAPSHOTS")
            .to_ascii_lowercase()
            .to_str()
            .map(str::trim)
        {
            Some("" | "0" | "false") => Ok(false),
            Some("1" | "true") if variable("CI").is_empty() => Ok(true),
            Some("1" | "true") => {
                refuse("is refused while CI is set, since every picture would pass")
            }
            _ => refuse("must be 1, true, 0 or false"),
        }
    }

    /// Leaves the picture of a failure in `folder`.
    pub fn with_evidence_in(self, folder: impl AsRef<Path>) -> Self {
        let evidence = folder
            .as_ref()
            .join(self.reference.file_name().unwrap_or_default());
        Snapshot { evidence, ..self }
    }

    /// Says whether to write the reference, whatever the environment says.
    pub fn updating(self, updates: bool) -> Self {
        Snapshot {
            updates: Ok(updates),
            ..self
        }
    }

    /// Compares every pixel.
    pub fn check(&self, actual: &Picture) -> Result<(), Mismatch> {
        let (updates, evidence) = (
            self.updates.clone()?,
            self.evidence.with_extension("difference.png"),
        );
        // An earlier failure's picture would mislead. Mostly there is none to remove.
        let _ = fs::remove_file(&evidence);

        let expected = Picture::read(&self.reference);
        if expected.as_ref().is_ok_and(|expected| expected == actual) {
            return Ok(());
        }
        if updates {
            return write(actual, &self.reference);
        }
        write(&side_by_side(expected.as_ref().ok(), actual), &evidence)?;
        let (reference, look_at) = (self.reference.display(), evidence.display());
        let problem = match expected {
            Ok(expected) => format!(
                "the picture differs from {reference}: {}",
                how(actual, &expected)
            ),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                format!("there is no reference at {reference}")
            }
            Err(error) => format!("{reference} cannot be read: {error}"),
        };
        Err(Mismatch(format!(
            "{problem}\nLook at {look_at}.\nIf the picture is right, run the test with UPDATE_SNAPSHOTS=1."
        )))
    }
}

fn how(actual: &Picture, expected: &Picture) -> String {
    let [size, wanted] =
        [actual, expected].map(|picture| format!("{}x{}", picture.width, picture.height));
    let pairs = actual.pixels.iter().zip(&expected.pixels);
    match size == wanted {
        true => format!(
            "{} of {} pixels",
            pairs.filter(|(a, b)| a != b).count(),
            actual.pixels.len()
        ),
        false => format!("it is {size}, and not {wanted}"),
    }
}

fn write(picture: &Picture, file: &Path) -> Result<(), Mismatch> {
    let folder = file.parent().map_or(Ok(()), fs::create_dir_all);
    let written = folder.and_then(|()| picture.write(file));
    written.map_err(|error| Mismatch(format!("{} cannot be written: {error}", file.display())))
}
