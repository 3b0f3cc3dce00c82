//! A data folder in a zip.

use super::{
    files::{Files, check_size},
    folder::{KEPT_LEVELS, RANKING, SAVE, SETS},
};
use flate2::{Compression, bufread::DeflateDecoder, write::DeflateEncoder};
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveWriter, time::UtcDateTime};
use std::{
    collections::BTreeMap,
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    prelude::rust_2024::*,
};

/// For the zip, and for all that is unpacked from it together.
pub const LIMIT_MIB: u64 = 16;
const MOST_FILES: usize = 10_000;
/// The library has no clock, and this is the earliest time that a zip can hold: 1980.
const TIME: i64 = 315_532_800;

#[derive(Debug, thiserror::Error)]
pub enum ZipError {
    #[error("the zip is damaged, or cut short")]
    Damaged,
    #[error("the zip has a password, or is packed in an unusual way")]
    Unusual,
    #[error("unpacked, it is larger than the limit of {LIMIT_MIB} MiB")]
    TooLarge,
    #[error("it has more than {MOST_FILES} files")]
    TooMany,
    #[error("the zip has no Tricade data folder")]
    NoFolder,
    #[error("the zip has more than one data folder")]
    ManyFolders,
}

impl From<rawzip::Error> for ZipError {
    fn from(_: rawzip::Error) -> Self {
        ZipError::Damaged
    }
}

pub fn is_a_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// Each of the `files` has its path in the data folder, with `/` between the parts.
pub fn pack(files: &[(String, Vec<u8>)]) -> Result<Vec<u8>, rawzip::Error> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in files {
        let file = zip
            .new_file(name.as_str())
            .last_modified(UtcDateTime::from_unix(TIME));
        let (mut entry, config) = file
            .compression_method(CompressionMethod::DEFLATE)
            .start()?;
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
        writer.write_all(bytes)?;
        let (encoder, descriptor) = writer.finish()?;
        encoder.finish()?;
        entry.finish(descriptor)?;
    }
    zip.finish()
}

/// The files of the data folder in a zip, by their paths from that folder. They cannot be changed.
pub struct Unpacked(BTreeMap<PathBuf, Vec<u8>>);

impl Unpacked {
    /// The folder may lie at any depth, as when a system has zipped it whole. All beside it is ignored.
    pub fn of(zip: &[u8]) -> Result<Self, ZipError> {
        let archive = ZipArchive::from_slice(zip)?;
        let (mut entries, mut wanted) = (archive.entries(), Vec::new());
        for count in 0.. {
            let Some(entry) = entries.next_entry()? else {
                break;
            };
            if count == MOST_FILES {
                return Err(ZipError::TooMany);
            }
            // Windows may write a name in an older encoding, and with its own separator.
            let path = String::from_utf8_lossy(entry.file_path().as_ref()).replace('\\', "/");
            wanted.extend(
                split(&path).map(|(folder, name)| (folder.to_owned(), name.to_owned(), entry)),
            );
        }
        let with_saves = Vec::from_iter(wanted.iter().filter(|it| it.1 == SAVE));
        let folder = match (&with_saves[..], wanted.iter().find(|it| it.1 == RANKING)) {
            (&[only], _) | ([], Some(only)) => only.0.clone(),
            ([], None) => return Err(ZipError::NoFolder),
            _ => return Err(ZipError::ManyFolders),
        };
        wanted.retain(|it| it.0 == folder);
        let sizes = wanted.iter().map(|it| it.2.uncompressed_size_hint());
        check_size(sizes.fold(0, u64::saturating_add), LIMIT_MIB)
            .map_err(|_| ZipError::TooLarge)?;

        let mut files = BTreeMap::new();
        for (_, name, header) in wanted {
            let entry = archive.get_entry(header.wayfinder())?;
            let reader: Box<dyn Read> = match header.compression_method() {
                _ if header.flags().is_encrypted() => return Err(ZipError::Unusual),
                CompressionMethod::STORE => Box::new(entry.data()),
                CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(entry.data())),
                _ => return Err(ZipError::Unusual),
            };
            // One that is longer than it says then fails its check.
            let (reader, mut bytes) =
                (reader.take(header.uncompressed_size_hint() + 1), Vec::new());
            let read = entry.verifying_reader(reader).read_to_end(&mut bytes);
            read.map_err(|_| ZipError::Damaged)?;
            files.insert(name.into(), bytes);
        }
        Ok(Unpacked(files))
    }
}

/// The folder and the path in it, if `path` can be that of a file which a data folder has.
fn split(path: &str) -> Option<(&str, &str)> {
    let mut parts = path.rsplit('/');
    let name = parts
        .next()
        .filter(|name| !name.is_empty() && !name.starts_with('.'))?;
    let length = match parts.next() {
        Some(SETS) => SETS.len() + 1 + name.len(),
        _ if [SAVE, RANKING].contains(&name) || name.starts_with(KEPT_LEVELS) => name.len(),
        _ => return None,
    };
    Some(path.split_at(path.len() - length))
}

impl Files for Unpacked {
    type Lock = ();

    fn read(&self, path: &Path, limit_mib: u64) -> io::Result<Option<Vec<u8>>> {
        let read =
            |bytes: &Vec<u8>| check_size(bytes.len() as u64, limit_mib).map(|()| bytes.clone());
        self.0.get(path).map(read).transpose()
    }

    fn replace(&self, _: &Path, _: &[u8]) -> io::Result<()> {
        Err(ErrorKind::ReadOnlyFilesystem.into())
    }

    fn remove(&self, _: &Path) -> io::Result<()> {
        Err(ErrorKind::ReadOnlyFilesystem.into())
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let inside = self.0.keys().filter(|file| file.parent() == Some(folder));
        inside.cloned().collect()
    }

    fn lock(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }
}
