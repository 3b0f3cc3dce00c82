//! The chunks that the arcade has whichever games are in it.

use super::migrate::SETTINGS_VERSION;
use crate::{
    arcade::settings::Settings,
    game::{Best, Bests, ChunkFormat, Decoder, StoredRanking, Tag},
};

pub const BESTS: Tag = *b"BEST";
/// Whatever the host wants stored with the games.
pub const NOTE: Tag = *b"HOST";
pub const SETTINGS: Tag = *b"SETS";
/// The top ten, on a device that has no ranking file.
pub const RANKING: Tag = *b"RANK";
/// The tag of the game that was opened last.
pub const LAST_GAME: Tag = *b"LAST";

pub const FORMATS: [ChunkFormat; 5] = [
    ChunkFormat::new(BESTS, Bests::CAPACITY, |chunk| {
        chunk.bytes.len().is_multiple_of(Best::BYTES)
    }),
    ChunkFormat::new(NOTE, 0, |_| true),
    ChunkFormat {
        version: SETTINGS_VERSION,
        ..ChunkFormat::new(SETTINGS, 2, |chunk| Settings::read(chunk).is_some())
    },
    ChunkFormat::new(RANKING, StoredRanking::CAPACITY, |chunk| {
        let mut decoder = Decoder::new(chunk.bytes);
        decoder.read().as_ref().is_some_and(StoredRanking::is_valid) && decoder.is_at_end()
    }),
    ChunkFormat::new(LAST_GAME, 4, |chunk| chunk.bytes.len() == 4),
];
