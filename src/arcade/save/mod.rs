//! A save, as its checked chunks.

pub mod format;
#[cfg(feature = "script")]
mod merge;
pub(super) mod migrate;
pub mod shared;

pub use format::{Writer, write_frame};

use super::{
    catalog::MOST_CHUNKS,
    lineup::{Contents, Everything, Lineup},
    shelf::SPARE_BYTES,
};
use crate::game::{Best, Chunk, ChunkFormat, Tag};
use format::{CHUNK_OVERHEAD, KEYED, MAGIC, SAVE_OVERHEAD};

/// Why some bytes cannot be restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// They are not a save, or not all of one. Set them aside, and [salvage](Save::salvage) them.
    #[error("the saved data is damaged")]
    Damaged,
    /// They pass the checksum, but no play could have led to some of them. Set them aside, and
    /// [salvage](Save::salvage) them.
    #[error("the saved data is impossible")]
    Impossible,
    /// A later release wrote them. Leave them alone.
    #[error("the saved data is from a newer Tricade")]
    Newer,
}

/// Games in progress, settings and best scores, checked and ready to [restore](crate::Arcade::restore).
#[derive(Clone, Copy, Debug, Default)]
pub struct Save<'a> {
    /// All that it was read from.
    bytes: &'a [u8],
    /// The format's number, and the bytes that its chunks are in.
    body: (u8, &'a [u8]),
    /// The chunks that its lineup knows.
    formats: &'static [Option<ChunkFormat>],
    /// In the order of `formats`. None of them is empty.
    chunks: [Option<Chunk<'a>>; MOST_CHUNKS],
}

impl<'a> Save<'a> {
    /// The most that [`Arcade::try_save`](crate::Arcade::try_save) writes, with all the chunks from later
    /// releases that an arcade can carry. Allow 1,100 bytes more for each [game of your own](crate::game).
    pub const LARGEST: usize = {
        let (mut sum, mut index) = (SAVE_OVERHEAD + SPARE_BYTES, 0);
        while let Some(format) = Everything::FORMATS[index] {
            (sum, index) = (sum + CHUNK_OVERHEAD + format.capacity, index + 1);
        }
        sum
    };

    /// What to [tell the player](crate::Reply::SaveSetAside) when a save has been salvaged in part.
    pub const SALVAGED: &'static str = "a part of it was unusable, and the rest is kept";

    /// Checks the format, the checksums, and that every game in it is possible.
    pub fn parse(bytes: &'a [u8]) -> Result<Self, SaveError> {
        Save::parse_for::<Everything>(bytes)
    }

    /// As [`parse`](Self::parse), for an arcade with the lineup `L`. It neither checks nor
    /// links the games that `L` leaves out.
    pub fn parse_for<L: Lineup>(bytes: &'a [u8]) -> Result<Self, SaveError> {
        let mut save = Save::of(L::FORMATS);
        save.read(bytes).map(|()| save)
    }

    /// All the good chunks in `bytes`, which [`parse`](Self::parse) may have refused. A bad chunk
    /// costs only itself.
    pub fn salvage(bytes: &'a [u8]) -> Self {
        Save::salvage_for::<Everything>(bytes)
    }

    /// As [`salvage`](Self::salvage), for an arcade with the lineup `L`.
    pub fn salvage_for<L: Lineup>(bytes: &'a [u8]) -> Self {
        let mut save = Save::of(L::FORMATS);
        save.read(bytes).ok();
        save
    }

    /// Whether it holds nothing at all.
    pub fn is_empty(&self) -> bool {
        self.known().chain(self.unknown()).next().is_none()
    }

    /// Whatever a host has stored with the games.
    pub fn note(&self) -> &'a [u8] {
        self.body(shared::NOTE)
    }

    /// Writes it with another `note`, so that a host's own data changes at one stroke with the games. The lengths
    /// of its bytes and of the note, and [`LARGEST`](Self::LARGEST) more, are always enough `space`.
    #[cfg(feature = "script")]
    pub fn with_note<'b>(
        &self,
        note: &[u8],
        space: &'b mut [u8],
    ) -> Result<&'b [u8], crate::game::TooLarge> {
        let mut writer = Writer::new(space)?;
        writer.chunk(shared::NOTE, 1, |encoder| encoder.bytes(note))?;
        for (tag, chunk) in self.without(shared::NOTE).known().chain(self.unknown()) {
            writer.copy(tag, chunk)?;
        }
        Ok(writer.finish())
    }

    /// All that it was read from.
    pub(crate) const fn bytes(&self) -> &'a [u8] {
        self.bytes
    }

    pub(crate) fn get(&self, tag: Tag) -> Option<Chunk<'a>> {
        self.chunks[self.format(tag)?.0]
    }

    pub(crate) fn bests(&self) -> impl Iterator<Item = Best> + Clone + use<'a> {
        Best::list(self.body(shared::BESTS))
    }

    /// The bytes of a chunk, or none.
    pub(crate) fn body(&self, tag: Tag) -> &'a [u8] {
        self.get(tag).map_or(&[], |chunk| chunk.bytes)
    }

    /// Without a chunk, so that a merge takes the other side's.
    #[cfg(feature = "script")]
    pub(crate) fn without(self, tag: Tag) -> Self {
        self.with(tag, None)
    }

    /// With this `chunk` in the place of the one that has the `tag`.
    #[cfg(feature = "script")]
    pub(crate) fn with(mut self, tag: Tag, chunk: Option<Chunk<'a>>) -> Self {
        if let Some((place, _)) = self.format(tag) {
            self.chunks[place] = chunk;
        }
        self
    }

    /// The good chunks that its lineup knows.
    pub(crate) fn known(&self) -> impl Iterator<Item = (Tag, Chunk<'a>)> {
        let both = self.formats.iter().zip(self.chunks);
        both.filter_map(|(format, chunk)| Some((format.as_ref()?.tag, chunk?)))
    }

    /// The chunks from later releases, and those of games that its lineup leaves out.
    pub(super) fn unknown(&self) -> impl Iterator<Item = (Tag, Chunk<'a>)> {
        let is_unknown = |&(tag, chunk): &(Tag, Chunk)| {
            self.format(tag)
                .is_none_or(|(_, format)| chunk.version > format.version)
        };
        self.stored().filter(is_unknown)
    }

    fn of(formats: &'static [Option<ChunkFormat>]) -> Self {
        Save {
            formats,
            ..Save::default()
        }
    }

    /// With its place in `formats`.
    fn format(&self, tag: Tag) -> Option<(usize, &'static ChunkFormat)> {
        self.formats
            .iter()
            .flatten()
            .enumerate()
            .find(|(_, format)| format.tag == tag)
    }

    /// Every chunk that has passed its checksum and is not empty.
    fn stored(&self) -> impl Iterator<Item = (Tag, Chunk<'a>)> + use<'a> {
        let (number, body) = self.body;
        let (old, keyed): (&[u8], &[u8]) = if number < KEYED {
            (body, &[])
        } else {
            (&[], body)
        };
        let frames = format::frames(keyed).map(|frame| (frame.tag, frame.chunk));
        migrate::chunks(number, old)
            .chain(frames)
            .filter(|(_, chunk)| !chunk.bytes.is_empty())
    }

    /// Takes every good chunk, and says what is wrong with the rest.
    fn read(&mut self, bytes: &'a [u8]) -> Result<(), SaveError> {
        let is_whole;
        (self.body, is_whole) =
            match format::checked(bytes).and_then(|body| body.strip_prefix(MAGIC)) {
                Some(&[number @ 1..KEYED, ref body @ ..]) => {
                    ((number, body), Ok(migrate::is_whole(number, body)))
                }
                Some([KEYED, body @ ..]) => {
                    let length: usize = format::frames(body).map(|frame| frame.whole.len()).sum();
                    ((KEYED, body), Ok(length == body.len()))
                }
                Some([number, ..]) if *number > KEYED => return Err(SaveError::Newer),
                _ => ((KEYED, bytes), Err(SaveError::Damaged)),
            };
        self.bytes = bytes;
        let are_good = self
            .stored()
            .fold(true, |all, (tag, chunk)| all & self.accept(tag, chunk));
        (is_whole? && are_good)
            .then_some(())
            .ok_or(SaveError::Impossible)
    }

    /// Says whether the chunk is good, or unknown. Of two good ones with one tag, the higher version is used.
    fn accept(&mut self, tag: Tag, chunk: Chunk<'a>) -> bool {
        let Some((place, format)) = self.format(tag).filter(|it| chunk.version <= it.1.version)
        else {
            return true;
        };
        let is_valid = chunk.version > 0 && (format.is_valid)(chunk);
        if is_valid && self.chunks[place].is_none_or(|other| other.version < chunk.version) {
            self.chunks[place] = Some(chunk);
        }
        is_valid
    }
}
