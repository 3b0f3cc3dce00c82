//! Reads the boards and level sets that are named on the command line, which may be pipes.

use super::{disk, same};
use anyhow::{Context, Error, Result, ensure};
use std::path::Path;
use tricade::{
    Board,
    host::{self, BOARD_LIMIT_MIB, Codec, Failure, SetSource},
};

pub fn read_board(path: &Path) -> Result<Board> {
    let board = host::read_board(&read(path, BOARD_LIMIT_MIB)?, Codec::DETECTING);
    board
        .map_err(Error::from_boxed)
        .with_context(|| path.display().to_string())
}

pub fn read_levels(path: &Path) -> Result<Vec<u8>, Failure> {
    read(path, SetSource::LIMIT_MIB)
}

/// The file need not exist yet, but its folder must.
pub fn check_editable(path: &Path) -> Result<()> {
    let has_a_folder = same::resolve(path).parent().is_some_and(Path::is_dir);
    ensure!(
        has_a_folder,
        Failure::new("edit", path, "there is no such folder")
    );
    Ok(())
}

fn read(path: &Path, limit_mib: u64) -> Result<Vec<u8>, Failure> {
    disk::read_limited(path, limit_mib).map_err(|error| Failure::of("read", path, &error))
}
