//! What never changes about a game.

use super::{chunk::Chunk, edition::Edition};
use crate::engine::{canvas::Canvas, rect::Rect, widgets::Topic};

pub struct About {
    /// On the command line, in scripts and in `state`.
    pub name: &'static str,
    pub title: &'static str,
    /// The line under the title in the launcher.
    pub blurb: &'static str,
    /// Draws the launcher's picture.
    pub picture: fn(&mut Canvas, Rect),
    pub help: &'static [Topic],
    /// The first edition that has it. Older recordings find the launcher without it.
    pub since: Edition,
    pub chunk: ChunkFormat,
}

/// How one chunk of a save is known and checked.
#[derive(Clone, Copy)]
pub struct ChunkFormat {
    /// Four capitals or digits that no other chunk has. It never changes.
    pub tag: [u8; 4],
    /// The version that is written. Every one from 1 up to it can be read.
    pub version: u8,
    /// The most bytes that are written, for which the arcade keeps room.
    pub capacity: usize,
    /// Whether play could have led to this chunk.
    pub is_valid: fn(Chunk) -> bool,
}
