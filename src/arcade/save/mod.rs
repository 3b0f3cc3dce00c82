//! A save, as its checked chunks.

pub(super) mod format;
mod merge;
mod part;

pub use format::{Writer, write_frame};
pub use part::Part;

use super::shelf;
use crate::games::{
    GameList, Validators,
    common::{Chunk, Record},
    lineup::{Everything, Lineup},
};
use format::{CHUNK_OVERHEAD, Frame, KEYED, MAGIC, SAVE_OVERHEAD};
use merge::Merge;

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
#[derive(Clone, Copy, Debug)]
pub struct Save<'a> {
    /// In the order of `Part::all`. None of them is empty.
    parts: [Option<Chunk<'a>>; Part::COUNT],
    /// All its frames, among which may be unknown ones. An older format has none.
    frames: &'a [u8],
}

impl Default for Save<'_> {
    fn default() -> Self {
        Save {
            parts: [None; Part::COUNT],
            frames: &[],
        }
    }
}

impl<'a> Save<'a> {
    /// The most that [`Arcade::try_save`](crate::Arcade::try_save) writes, with all the chunks
    /// from later releases that an arcade can carry.
    pub const LARGEST: usize = {
        let (mut sum, mut index) = (SAVE_OVERHEAD + shelf::CAPACITY, 0);
        while index < Part::COUNT {
            sum += CHUNK_OVERHEAD + Part::at(index).format().capacity;
            index += 1;
        }
        sum
    };

    /// What to [tell the player](crate::Reply::SaveSetAside) when a save has been salvaged in part.
    pub const SALVAGED: &'static str = "a part of it was unusable, and the rest is kept";

    /// Checks the format, the checksums, and that every game in it is possible.
    pub fn parse(bytes: &'a [u8]) -> Result<Self, SaveError> {
        Save::parse_for::<Everything>(bytes)
    }

    /// As [`parse`](Self::parse), for an arcade with the lineup `L` and for no other. It neither checks nor
    /// links the games that `L` leaves out.
    pub fn parse_for<L: Lineup>(bytes: &'a [u8]) -> Result<Self, SaveError> {
        let mut save = Save::default();
        save.read(bytes, &L::Games::VALIDATORS).map(|()| save)
    }

    /// All the good chunks in `bytes`, which [`parse`](Self::parse) may have refused. A bad chunk
    /// costs only itself. Formats 1 and 2 have one checksum for all, so damage to those costs all.
    pub fn salvage(bytes: &'a [u8]) -> Self {
        Save::salvage_for::<Everything>(bytes)
    }

    /// As [`salvage`](Self::salvage), for an arcade with the lineup `L` and for no other.
    pub fn salvage_for<L: Lineup>(bytes: &'a [u8]) -> Self {
        let mut save = Save::default();
        save.read(bytes, &L::Games::VALIDATORS).ok();
        save
    }

    /// Whether it holds nothing at all.
    pub fn is_empty(&self) -> bool {
        self.parts.iter().all(Option::is_none) && self.unknown().next().is_none()
    }

    /// Whatever the host gave to [`merge`](Self::merge).
    pub const fn note(&self) -> &'a [u8] {
        self.bytes_of(Part::HostData)
    }

    /// Lays this save over `stored`, which another copy of the program may have written since
    /// this copy's save `before`. A game that this copy has not touched stays as it is stored, with each
    /// size of 2048 as a game of its own. So does any chunk from a later release. Of two games that have
    /// both moved the further stays, and of two best scores the higher.
    ///
    /// The host's `note` is stored with it, so that the two change at one stroke. `None` if `space` is
    /// too small; the lengths of this save, `stored` and `note` and [`LARGEST`](Self::LARGEST) more do.
    pub fn merge<'b>(
        &self,
        before: &Save,
        stored: &Save,
        note: &[u8],
        space: &'b mut [u8],
    ) -> Option<&'b [u8]> {
        Merge {
            ours: self,
            before,
            stored,
            note,
        }
        .write(space)
        .ok()
    }

    /// The line that the unfinished brick game would get in the ranking if it ended now. Its score
    /// may be 0, and then it would get none.
    pub fn unfinished_game(&self) -> Option<Record> {
        Part::all().find_map(|part| (part.format().unfinished)(self.get(part)?))
    }

    /// At least as many bytes as its chunks hold.
    #[cfg(feature = "script")]
    pub(crate) fn size(&self) -> usize {
        let known = self.parts.iter().flatten().map(|chunk| chunk.bytes.len());
        known.sum::<usize>().max(self.frames.len())
    }

    /// Without the chunk that holds the [unfinished game](Self::unfinished_game), so that a merge takes
    /// the other side's.
    #[cfg(feature = "script")]
    pub(crate) fn without_unfinished_game(mut self) -> Self {
        for part in Part::all() {
            self.parts[part.index()].take_if(|chunk| (part.format().unfinished)(*chunk).is_some());
        }
        self
    }

    pub(super) const fn get(&self, part: Part) -> Option<Chunk<'a>> {
        self.parts[part.index()]
    }

    pub(super) const fn bests(&self) -> &'a [u8] {
        self.bytes_of(Part::Bests)
    }

    /// The chunks from later releases.
    pub(super) fn unknown(&self) -> impl Iterator<Item = Frame<'a>> + use<'a> {
        format::frames(self.frames).filter(|frame| frame.part().is_none())
    }

    const fn bytes_of(&self, part: Part) -> &'a [u8] {
        match self.get(part) {
            Some(chunk) => chunk.bytes,
            None => &[],
        }
    }

    /// Takes every good chunk, and says what is wrong with the rest.
    fn read(&mut self, bytes: &'a [u8], games: &Validators) -> Result<(), SaveError> {
        let is_whole = match format::checked(bytes).and_then(|body| body.strip_prefix(MAGIC)) {
            Some(&[format @ 1..KEYED, ref chunks @ ..]) => {
                self.read_positional(format, chunks, games)
            }
            Some([KEYED, frames @ ..]) => self.read_keyed(frames, games),
            Some([format, ..]) if *format > KEYED => return Err(SaveError::Newer),
            _ => {
                self.read_keyed(bytes, games);
                return Err(SaveError::Damaged);
            }
        };
        is_whole.then_some(()).ok_or(SaveError::Impossible)
    }

    fn read_positional(&mut self, format: u8, mut rest: &'a [u8], games: &Validators) -> bool {
        let mut is_whole = true;
        // Format 1 had no settings.
        for part in Part::OF_FORMAT_2
            .into_iter()
            .filter(|&part| format > 1 || part != Part::Settings)
        {
            let Some(bytes) = format::take_positional(&mut rest) else {
                return false;
            };
            is_whole &= self.accept(part, Chunk { version: 1, bytes }, games);
        }
        is_whole && rest.is_empty()
    }

    fn read_keyed(&mut self, frames: &'a [u8], games: &Validators) -> bool {
        let (mut is_whole, mut length) = (true, 0);
        for frame in format::frames(frames) {
            is_whole &= frame
                .part()
                .is_none_or(|part| self.accept(part, frame.chunk, games));
            (self.frames, length) = (frames, length + frame.whole.len());
        }
        is_whole && length == frames.len()
    }

    /// Says whether the chunk is good. Of two good ones for a part, the higher version is used.
    fn accept(&mut self, part: Part, chunk: Chunk<'a>, games: &Validators) -> bool {
        if chunk.bytes.is_empty() {
            return true;
        }
        let is_valid = chunk.version > 0 && part.is_valid(chunk, games);
        let place = &mut self.parts[part.index()];
        if is_valid && place.is_none_or(|other| other.version < chunk.version) {
            *place = Some(chunk);
        }
        is_valid
    }
}
