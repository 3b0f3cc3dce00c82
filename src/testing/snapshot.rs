//! Comparing a picture with its reference, and leaving evidence when they differ.

use super::Picture;
use std::{
    env, format, fs, io,
    path::{Path, PathBuf},
    prelude::rust_2024::*,
};

/// A PNG file that a picture must equal.
///
/// When it does not, `NAME.actual.png` and `NAME.difference.png` are written beside `NAME.png`. They
/// are removed when it next does. With `UPDATE_SNAPSHOTS=1` in the environment, the reference is
/// written instead. Without that, a missing reference is a failure.
#[derive(Clone, Debug)]
pub struct Snapshot {
    reference: PathBuf,
    evidence: PathBuf,
    updates: bool,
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
            updates: env::var_os("UPDATE_SNAPSHOTS").is_some_and(|value| value == "1"),
        }
    }

    /// Leaves the actual and the difference pictures in `folder`.
    pub fn with_evidence_in(self, folder: impl AsRef<Path>) -> Self {
        let evidence = folder
            .as_ref()
            .join(self.reference.file_name().unwrap_or_default());
        Snapshot { evidence, ..self }
    }

    /// Says whether to write the reference, whatever the environment says.
    pub fn updating(self, updates: bool) -> Self {
        Snapshot { updates, ..self }
    }

    /// Compares every pixel.
    pub fn check(&self, actual: &Picture) -> Result<(), Mismatch> {
        let [actual_file, difference_file] =
            ["actual.png", "difference.png"].map(|end| self.evidence.with_extension(end));
        // An earlier failure's pictures would mislead. Mostly there are none to remove.
        let _ = [&actual_file, &difference_file].map(fs::remove_file);

        let expected = Picture::read(&self.reference);
        if expected.as_ref().is_ok_and(|expected| expected == actual) {
            return Ok(());
        }
        if self.updates {
            return write(actual, &self.reference);
        }
        write(actual, &actual_file)?;
        let (reference, mut look_at) =
            (self.reference.display(), actual_file.display().to_string());
        let problem = match expected {
            Ok(expected) => {
                write(&actual.difference(&expected), &difference_file)?;
                look_at += &format!(" and {}", difference_file.display());
                format!(
                    "the picture differs from {reference}: {}",
                    how(actual, &expected)
                )
            }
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
