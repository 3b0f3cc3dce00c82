//! The browser's local storage, as the files of a data folder.

use crate::browser::Browser;
use base64::prelude::*;
use std::{
    io,
    path::{Path, PathBuf},
};
use tricade::host::{Files, check_size};
use wasm_bindgen::JsValue;

/// Some browsers give all local files one storage, so our keys carry our name.
const PREFIX: &str = "tricade/";
/// The storage holds only text. Any other file is in Base64, after this.
const BINARY: &str = "base64:";

/// A file's key is its path from the data folder.
pub struct Storage(pub Browser);

impl Files for Storage {
    /// The page gives the store its jobs only while it is this tab's turn.
    type Lock = ();

    fn read(&self, path: &Path, limit_mib: u64) -> io::Result<Option<Vec<u8>>> {
        let Some(text) = self.0.get(&key(path)).map_err(failure)? else {
            return Ok(None);
        };
        let binary = text
            .strip_prefix(BINARY)
            .and_then(|data| BASE64_STANDARD.decode(data).ok());
        let bytes = binary.unwrap_or_else(|| text.into_bytes());
        check_size(bytes.len() as u64, limit_mib).map(|()| Some(bytes))
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let text = match str::from_utf8(bytes) {
            Ok(text) if !text.starts_with(BINARY) && !text.contains('\0') => text.to_owned(),
            _ => format!("{BINARY}{}", BASE64_STANDARD.encode(bytes)),
        };
        self.0.set(&key(path), &text).map_err(failure)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.0.remove(&key(path)).map_err(failure)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let keys = self.0.keys().unwrap_or_default();
        let files = keys
            .iter()
            .filter_map(|key| key.strip_prefix(PREFIX))
            .map(PathBuf::from);
        files.filter(|file| file.parent() == Some(folder)).collect()
    }

    fn lock(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }
}

fn key(path: &Path) -> String {
    format!("{PREFIX}{}", path.display())
}

fn failure(thrown: JsValue) -> io::Error {
    io::Error::other(thrown.as_string().unwrap_or_default())
}
