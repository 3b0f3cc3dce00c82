//! All that the arcade knows of older saves. Each game has a file like this for its own chunk.

use super::format::take_sized;
use crate::game::{Chunk, Decoder, Tag};

pub const SETTINGS_VERSION: u8 = 4;

/// Formats 1 and 2 have no tags. Their chunks are known by this order, and are of version 1.
const ORDER: [Tag; 6] = [*b"BEST", *b"HOST", *b"SETS", *b"CON4", *b"2048", *b"BRIX"];

fn tags(format: u8) -> impl Iterator<Item = Tag> + Clone {
    ORDER
        .into_iter()
        .filter(move |tag| format > 1 || tag != b"SETS")
}

/// The chunks in the `body` of a save of format 1 or 2, as far as they go.
pub fn chunks(format: u8, mut body: &[u8]) -> impl Iterator<Item = (Tag, Chunk<'_>)> {
    tags(format).map_while(move |tag| {
        Some((
            tag,
            Chunk {
                version: 1,
                bytes: take_sized(&mut body)?,
            },
        ))
    })
}

/// Whether such a `body` has every chunk, and nothing more.
pub fn is_whole(format: u8, mut body: &[u8]) -> bool {
    tags(format).all(|_| take_sized(&mut body).is_some()) && body.is_empty()
}

/// The switches and the volume. Each older version has fewer switches, and the first two have no volume.
pub fn settings(chunk: Chunk) -> Option<[u8; 2]> {
    match (chunk.version, chunk.bytes) {
        (1, &[switches @ ..8]) | (2, &[switches @ ..16]) => Some([switches, 0]),
        (3, bytes @ &[0..32, _]) | (SETTINGS_VERSION, bytes) => bytes.try_into().ok(),
        _ => None,
    }
}

/// Bytes that begin with a board's ranking: those of its `own` chunk, unless they have no lines. Version 1 of
/// `BRIX` has the ranking after a name, and may have come through a build without that game.
pub fn ranking<'a>(own: &'a [u8], chunk_of: impl Fn(Tag) -> Option<Chunk<'a>>) -> &'a [u8] {
    let (Some(Chunk { version: 1, bytes }), [] | [0]) = (chunk_of(*b"BRIX"), own) else {
        return own;
    };
    let mut decoder = Decoder::new(bytes);
    decoder.read::<&str>().map_or(own, |_| decoder.rest())
}
