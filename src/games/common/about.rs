//! What never changes about a game.

use super::{
    chunk::{Chunk, TooLarge},
    edition::Edition,
    record::Record,
    records::Records,
    top_tens::TopTens,
};
use crate::engine::{canvas::Canvas, rect::Rect, text::Label};
use core::{
    hash::{Hash, Hasher},
    ptr,
};

pub struct About {
    /// On the command line, in scripts and in `state`.
    pub name: &'static str,
    pub title: &'static str,
    /// The line under the title in the launcher.
    pub blurb: &'static str,
    /// The same in three or four words, for a compact screen.
    pub short_blurb: &'static str,
    /// What the launcher says of the player's best, if there is one: in full, or in a few letters.
    pub best: fn(CardFacts, &Records, is_short: bool) -> Option<Label>,
    /// Draws the launcher's picture.
    pub picture: fn(&mut Canvas, Rect),

    /// The first edition that has it. Older recordings find the launcher without it.
    pub since: Edition,
    /// Whether it shows what a player has typed, and so needs the typefaces' accented letters.
    pub shows_names: bool,
}

/// What the launcher knows of a game that is put away.
#[derive(Clone, Copy, Default)]
pub struct CardFacts {
    /// Whether it has an unfinished game.
    pub is_waiting: bool,
    /// Whatever its `best` needs besides the records. They are zeros until the game has been opened.
    pub figures: [u8; 2],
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
    /// What to keep when two copies of the program have both changed it.
    pub resolve: fn(Conflict) -> Resolution,
    /// Puts each game that `resolve` gives up into its top ten, as it stood.
    pub record_overtaken: fn(Conflict, &mut TopTens),
    /// The ranking line that its unfinished game would get if it ended now, even with no score.
    pub unfinished: fn(Chunk) -> Option<Record>,
}

impl ChunkFormat {
    /// Of two changes the later is kept, and it holds no game for the ranking.
    pub const fn new(
        tag: [u8; 4],
        version: u8,
        capacity: usize,
        is_valid: fn(Chunk) -> bool,
    ) -> Self {
        ChunkFormat {
            tag,
            version,
            capacity,
            is_valid,
            resolve: |_| Resolution::Ours,
            record_overtaken: |_, _| {},
            unfinished: |_| None,
        }
    }
}

/// Three valid chunks: this copy's, this copy's when it last saved, and the one that is stored.
#[derive(Clone, Copy)]
pub struct Conflict<'a> {
    pub ours: Chunk<'a>,
    pub before: Option<Chunk<'a>>,
    pub theirs: Chunk<'a>,
}

pub enum Resolution {
    Ours,
    Theirs,
    /// This writes parts of both as a chunk of the newest version, and gives its length.
    Combine(fn(Conflict, &mut [u8]) -> Result<usize, TooLarge>),
}

/// Each is a static, so its address identifies it.
impl Hash for About {
    fn hash<H: Hasher>(&self, state: &mut H) {
        ptr::hash(self, state);
    }
}
