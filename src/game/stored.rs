//! How a game goes into its chunk of a save, and comes out of it.

use super::{
    calendar::Entry,
    chunk::{Chunk, Decoder, Encoder, TooLarge},
    record::Record,
};
use bytemuck::{Pod, Zeroable, bytes_of_mut};
use serde::{Serialize, de::DeserializeOwned};

/// What a game saves. Any type that serde can write and read is one. A game implements it by hand to have
/// versions, or room of another size.
pub trait Stored: Sized {
    /// As many bytes as its chunk can need, which the arcade sets aside.
    type Room: Pod;

    /// The version that is written. Every one from 1 up to it can be read.
    const VERSION: u8 = 1;

    fn encode(&self, encoder: &mut Encoder) -> Result<(), TooLarge>;

    /// `None` unless `bytes` are just what `encode` writes.
    fn decode(bytes: &[u8]) -> Option<Self>;

    /// Writes an older version's chunk as `encode` would have.
    fn migrate(_old: Chunk, _encoder: &mut Encoder) -> Option<()> {
        None
    }

    /// Whether play could have led here. It is asked of all that comes from a save.
    fn is_possible(&self) -> bool {
        true
    }

    /// The ranking line that its unfinished game would get if it ended now, even with no score.
    fn unfinished(&self) -> Option<Record> {
        None
    }

    /// The result that its daily game gets, when another copy's save takes its place.
    fn overtaken_by(&self, _other: &Self) -> Option<Entry> {
        None
    }

    /// Writes a chunk of any version as one of the newest.
    fn renew(chunk: Chunk, encoder: &mut Encoder) -> Result<(), TooLarge> {
        match chunk.version == Self::VERSION {
            true => encoder.bytes(chunk.bytes),
            false => Self::migrate(chunk, encoder).ok_or(TooLarge),
        }
    }

    /// From a chunk of any version.
    fn from_chunk(chunk: Chunk) -> Option<Self> {
        let mut room = Self::Room::zeroed();
        let mut encoder = Encoder::new(bytes_of_mut(&mut room));
        Self::renew(chunk, &mut encoder).ok()?;
        Self::decode(encoder.written())
    }
}

impl<T: Serialize + DeserializeOwned> Stored for T {
    type Room = [u8; 1024];

    fn encode(&self, encoder: &mut Encoder) -> Result<(), TooLarge> {
        encoder.write(self)
    }

    fn decode(bytes: &[u8]) -> Option<Self> {
        let mut decoder = Decoder::new(bytes);
        decoder.read().filter(|_| decoder.is_at_end())
    }
}
