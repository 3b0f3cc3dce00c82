//! The file that `--record` writes.

use super::device;
use crate::{console, outlet::Outlet};
use anyhow::{Context, Result};
use std::{fs::File, io::ErrorKind, path::Path};

/// Empties the file. A failure to write it later is reported, and play goes on.
pub fn create_recording(path: &Path) -> Result<Outlet> {
    let failed = format!("cannot write {}", path.display());
    // Opening a pipe in the usual way would wait for ever for a reader.
    let probe = match device::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        opened => Some(opened.context(failed.clone())?),
    };
    let file = File::create(path).context(failed.clone())?;
    drop(probe);
    Ok(Outlet::new(file, move |error| {
        console::error(format_args!("the recording stops: {failed}: {error}"))
    }))
}
