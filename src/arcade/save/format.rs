//! The bytes of a save: a header, chunks and a checksum. `docs/saving.md` has the layout.
//!
//! The header and the checksum are the same in every format, so that a newer save can be told from
//! a damaged one.

use crate::game::{Chunk, Encoder, Tag, TooLarge};
use crc::{CRC_32_ISO_HDLC, Crc};

pub const MAGIC: &[u8; 7] = b"Tricade";
/// The format in which each chunk has a tag, a version and a checksum of its own.
pub const KEYED: u8 = 3;
pub static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
const CHECKSUM_BYTES: usize = 4;
/// A chunk's tag, version and length.
const HEADER_BYTES: usize = 4 + 1 + 4;
/// What a save takes besides its chunks.
pub const SAVE_OVERHEAD: usize = MAGIC.len() + 1 + CHECKSUM_BYTES;
pub const CHUNK_OVERHEAD: usize = HEADER_BYTES + CHECKSUM_BYTES;
/// Each costs a checksum, so without a limit a large file could take hours to search.
const MOST_FALSE_STARTS: u8 = 32;

/// All but the checksum at the end, if that is right.
pub fn checked(bytes: &[u8]) -> Option<&[u8]> {
    let (body, sum) = bytes.split_last_chunk()?;
    (CHECKSUM.checksum(body) == u32::from_le_bytes(*sum)).then_some(body)
}

/// Takes a length, and that many bytes, off the start of `rest`.
pub fn take_sized<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let (length, after) = rest.split_first_chunk()?;
    let bytes;
    (bytes, *rest) = after.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    Some(bytes)
}

/// A keyed chunk as it is stored.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub tag: [u8; 4],
    pub chunk: Chunk<'a>,
    /// With its header and its checksum.
    pub whole: &'a [u8],
}

impl<'a> Frame<'a> {
    /// The one that `bytes` seem to start with. Its checksum has yet to be checked.
    fn at_start_of(bytes: &'a [u8]) -> Option<Self> {
        let (&tag, rest) = bytes.split_first_chunk::<4>()?;
        let (&version, mut rest) = rest
            .split_first()
            .filter(|_| tag.iter().all(u8::is_ascii_alphanumeric))?;
        let body = take_sized(&mut rest)?;
        Some(Frame {
            tag,
            chunk: Chunk {
                version,
                bytes: body,
            },
            whole: bytes.get(..CHUNK_OVERHEAD + body.len())?,
        })
    }
}

/// Every whole frame in `bytes`. After damage it searches on for the next one.
pub fn frames(mut bytes: &[u8]) -> impl Iterator<Item = Frame<'_>> + Clone {
    let mut false_starts = 0;
    core::iter::from_fn(move || {
        while !bytes.is_empty() && false_starts < MOST_FALSE_STARTS {
            match Frame::at_start_of(bytes) {
                Some(frame) if checked(frame.whole).is_some() => {
                    bytes = &bytes[frame.whole.len()..];
                    return Some(frame);
                }
                seeming => false_starts += u8::from(seeming.is_some()),
            }
            bytes = &bytes[1..];
        }
        None
    })
}

/// Writes a whole frame of a `chunk` that is at hand.
pub fn write_frame(tag: Tag, chunk: Chunk, encoder: &mut Encoder) -> Result<(), TooLarge> {
    let start = encoder.written().len();
    encoder.bytes(&header(tag, chunk.version, chunk.bytes.len()))?;
    encoder.bytes(chunk.bytes)?;
    encoder.bytes(&CHECKSUM.checksum(&encoder.written()[start..]).to_le_bytes())
}

fn header(tag: Tag, version: u8, length: usize) -> [u8; HEADER_BYTES] {
    let ([a, b, c, d], [e, f, g, h]) = (tag, (length as u32).to_le_bytes());
    [a, b, c, d, version, e, f, g, h]
}

/// Writes a save. A chunk that does not fit leaves it as it was.
pub struct Writer<'a> {
    space: &'a mut [u8],
    length: usize,
}

impl<'a> Writer<'a> {
    pub fn new(space: &'a mut [u8]) -> Result<Self, TooLarge> {
        let header = space.get_mut(..SAVE_OVERHEAD).ok_or(TooLarge)?;
        header[..MAGIC.len()].copy_from_slice(MAGIC);
        header[MAGIC.len()] = KEYED;
        Ok(Writer {
            space,
            length: MAGIC.len() + 1,
        })
    }

    /// `fill` writes the chunk's body. If it writes nothing, there is no chunk.
    pub fn chunk(
        &mut self,
        tag: Tag,
        version: u8,
        fill: impl FnOnce(&mut Encoder) -> Result<(), TooLarge>,
    ) -> Result<(), TooLarge> {
        let free = self.free();
        let end = free.len().saturating_sub(CHECKSUM_BYTES);
        let mut encoder = Encoder::new(free.get_mut(HEADER_BYTES..end).unwrap_or_default());
        fill(&mut encoder)?;
        if let length @ 1.. = encoder.written().len() {
            free[..HEADER_BYTES].copy_from_slice(&header(tag, version, length));
            seal(free, HEADER_BYTES + length);
            self.length += CHUNK_OVERHEAD + length;
        }
        Ok(())
    }

    #[cfg(feature = "script")]
    pub fn copy(&mut self, tag: Tag, chunk: Chunk) -> Result<(), TooLarge> {
        self.chunk(tag, chunk.version, |encoder| encoder.bytes(chunk.bytes))
    }

    /// Adds whole frames as they are.
    pub fn frames(&mut self, bytes: &[u8]) -> Result<(), TooLarge> {
        Encoder::new(self.free()).bytes(bytes)?;
        self.length += bytes.len();
        Ok(())
    }

    pub fn finish(self) -> &'a [u8] {
        seal(self.space, self.length);
        &self.space[..self.length + CHECKSUM_BYTES]
    }

    /// Short of the room for the save's checksum.
    fn free(&mut self) -> &mut [u8] {
        let end = self.space.len() - CHECKSUM_BYTES;
        &mut self.space[self.length..end]
    }
}

/// Writes the checksum of the first `length` bytes after them.
fn seal(bytes: &mut [u8], length: usize) {
    let (body, rest) = bytes.split_at_mut(length);
    rest[..CHECKSUM_BYTES].copy_from_slice(&CHECKSUM.checksum(body).to_le_bytes());
}
