//! Writing to what may be a pipe or a device, without ever waiting long for its reader.

use std::{
    fs::{File, OpenOptions},
    io::{self, ErrorKind, Write},
    path::Path,
    thread,
    time::{Duration, Instant},
};

const PATIENCE: Duration = Duration::from_secs(1);
const BETWEEN_TRIES: Duration = Duration::from_millis(20);

/// Opens a file that exists for writing, and leaves its contents as they are.
pub fn open(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::custom_flags(&mut options, libc::O_NONBLOCK);
    patiently(|| options.write(true).open(path))
}

/// `file` must be from `open`.
pub fn write(mut file: File, mut bytes: &[u8]) -> io::Result<()> {
    while !bytes.is_empty() {
        match patiently(|| file.write(bytes))? {
            0 => return Err(ErrorKind::WriteZero.into()),
            length => bytes = &bytes[length..],
        }
    }
    Ok(())
}

fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let started = Instant::now();
    loop {
        match attempt() {
            Err(error) if lacks_a_reader(&error) && started.elapsed() < PATIENCE => {
                thread::sleep(BETWEEN_TRIES)
            }
            Err(error) if lacks_a_reader(&error) => {
                return Err(io::Error::other("nothing is reading it"));
            }
            result => return result,
        }
    }
}

fn lacks_a_reader(error: &io::Error) -> bool {
    #[cfg(unix)]
    if error.raw_os_error() == Some(libc::ENXIO) {
        return true;
    }
    error.kind() == ErrorKind::WouldBlock
}
