//! The stored format: a header, chunks that each start with their length, and a checksum.
//!
//! The header and the checksum are the same in every version, so that a newer save can be told
//! from a damaged one. Any change to what a game stores needs a new version, and a migration.

#[cfg(test)]
pub mod tests;

use super::{Arcade, GameId, settings::Settings};
use crate::games::stored::Best;
use crc::{CRC_32_ISO_HDLC, Crc};

const MAGIC: &[u8; 7] = b"Tricade";
const VERSION: u8 = 2;
const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
const GAMES: usize = GameId::ALL.len();

/// Why some bytes cannot be restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// They are not a save, or not all of one. Set them aside.
    #[error("the saved data is damaged")]
    Damaged,
    /// They pass the checksum, but no play could have led to them. Set them aside.
    #[error("the saved data is impossible")]
    Impossible,
    /// A later release wrote them. Leave them alone.
    #[error("the saved data is from a newer Tricade")]
    Newer,
}

/// Games in progress, settings and best scores, checked and ready to [restore](Arcade::restore).
#[derive(Clone, Copy, Debug, Default)]
pub struct Save<'a> {
    pub(crate) bests: &'a [u8],
    note: &'a [u8],
    /// Added in version 2.
    settings: &'a [u8],
    /// In the launcher's order. An empty one has nothing stored.
    games: [&'a [u8]; GAMES],
}

impl<'a> Save<'a> {
    /// The most that [`Arcade::save`] writes. It fits a 4 KiB page of flash.
    pub const CAPACITY: usize = 3840;

    /// Checks the version, the checksum, and that every game in it is possible.
    pub fn parse(bytes: &'a [u8]) -> Result<Self, SaveError> {
        let (body, sum) = bytes.split_last_chunk().ok_or(SaveError::Damaged)?;
        let whole = CHECKSUM.checksum(body) == u32::from_le_bytes(*sum);
        let save = match body.strip_prefix(MAGIC).filter(|_| whole) {
            Some(&[version @ 1..=VERSION, ref chunks @ ..]) => Save::from_chunks(version, chunks),
            Some([version, ..]) if *version > VERSION => return Err(SaveError::Newer),
            _ => return Err(SaveError::Damaged),
        };
        save.filter(Save::is_possible).ok_or(SaveError::Impossible)
    }

    /// Whatever the host gave to [`merge`](Self::merge).
    pub const fn note(&self) -> &'a [u8] {
        self.note
    }

    /// Lays this save over `stored`, which another copy of the program may have written since
    /// this copy's save `before`. A game that this copy has not touched stays as it is stored, and
    /// of two best scores the higher stays.
    ///
    /// The host's `note` is stored with it, so that the two change at one stroke.
    /// `None` if `space` is too small; the lengths of this save, `stored` and `note` and 4 more do.
    pub fn merge<'b>(
        &self,
        before: &Save,
        stored: &Save,
        note: &[u8],
        space: &'b mut [u8],
    ) -> Option<&'b [u8]> {
        let (ours, theirs) = (Best::list(self.bests), Best::list(stored.bests));
        let mut writer = Writer::new(space)?;
        writer.bests(|list| {
            let kept = theirs.clone().filter(|&best| {
                !ours
                    .clone()
                    .any(|our| our.rivals(best) && our.score > best.score)
            });
            let new = ours.clone().filter(|&best| {
                !theirs
                    .clone()
                    .any(|their| their.rivals(best) && their.score >= best.score)
            });
            kept.chain(new).for_each(list);
        })?;
        writer.copy(note)?;
        for ((ours, before), theirs) in self.parts().zip(before.parts()).zip(stored.parts()) {
            let untouched = ours.is_empty() || (ours == before && !theirs.is_empty());
            writer.copy(if untouched { theirs } else { ours })?;
        }
        writer.finish()
    }

    /// Those that one copy of the program may change without the others.
    fn parts(&self) -> impl Iterator<Item = &'a [u8]> + use<'a> {
        [self.settings].into_iter().chain(self.games)
    }

    fn from_chunks(version: u8, mut rest: &'a [u8]) -> Option<Self> {
        let mut next = || {
            let (length, after) = rest.split_first_chunk()?;
            let chunk;
            (chunk, rest) = after.split_at_checked(u32::from_le_bytes(*length) as usize)?;
            Some(chunk)
        };
        let mut save = Save {
            bests: next()?,
            note: next()?,
            settings: if version >= 2 { next()? } else { &[] },
            ..Save::default()
        };
        for game in &mut save.games {
            *game = next()?;
        }
        rest.is_empty().then_some(save)
    }

    fn is_possible(&self) -> bool {
        let mut games = GameId::ALL.iter().zip(self.games);
        self.bests.len().is_multiple_of(Best::BYTES)
            && Settings::from_bytes(self.settings).is_some()
            && games.all(|(game, bytes)| bytes.is_empty() || (game.about().is_possible)(bytes))
    }
}

impl Arcade {
    /// Writes all that should outlast this run, and gives back the part of `space` that holds it.
    ///
    /// A game that [`open`](Self::open) has set up over an unfinished one is left out until its
    /// first move, so that [`Save::merge`] keeps the unfinished one.
    pub fn save<'a>(&self, space: &'a mut [u8; Save::CAPACITY]) -> &'a [u8] {
        let write = |space| {
            let games = GameId::ALL.iter().map(|&game| self.games.get(game));
            let mut writer = Writer::new(space)?;
            writer.bests(|list| games.clone().for_each(|game| game.list_bests(list)))?;
            writer.copy(&[])?;
            writer.copy(&[self.settings.to_byte()])?;
            for game in games {
                writer.chunk(|space| Some(game.store(space)))?;
            }
            writer.finish()
        };
        write(space).expect("the capacity holds the largest state")
    }

    /// Takes up the games where they were left. Call it on a new arcade, before anything else.
    pub fn restore(&mut self, save: &Save) {
        self.settings = Settings::from_bytes(save.settings).unwrap_or_default();
        for (&id, bytes) in GameId::ALL.iter().zip(save.games) {
            let game = self.games.get_mut(id);
            Best::list(save.bests).for_each(|best| game.recall_best(best));
            if !bytes.is_empty() {
                game.restore(bytes);
            }
        }
    }
}

struct Writer<'a> {
    space: &'a mut [u8],
    length: usize,
}

impl<'a> Writer<'a> {
    fn new(space: &'a mut [u8]) -> Option<Self> {
        let mut writer = Writer { space, length: 0 };
        writer.put(MAGIC)?;
        writer.put(&[VERSION])?;
        Some(writer)
    }

    fn put(&mut self, bytes: &[u8]) -> Option<()> {
        self.space[self.length..]
            .get_mut(..bytes.len())?
            .copy_from_slice(bytes);
        self.length += bytes.len();
        Some(())
    }

    /// `fill` gives the length of what it wrote.
    fn chunk(&mut self, fill: impl FnOnce(&mut [u8]) -> Option<usize>) -> Option<()> {
        let (header, space) = self.space[self.length..].split_first_chunk_mut()?;
        let length = fill(space)?;
        *header = (length as u32).to_le_bytes();
        self.length += header.len() + length;
        Some(())
    }

    fn copy(&mut self, bytes: &[u8]) -> Option<()> {
        self.put(&(bytes.len() as u32).to_le_bytes())?;
        self.put(bytes)
    }

    fn bests(&mut self, each: impl FnOnce(&mut dyn FnMut(Best))) -> Option<()> {
        self.chunk(|space| {
            let mut list = Writer { space, length: 0 };
            let mut fits = Some(());
            each(&mut |best| fits = fits.and(list.put(&best.to_bytes())));
            fits.map(|()| list.length)
        })
    }

    fn finish(mut self) -> Option<&'a [u8]> {
        self.put(&CHECKSUM.checksum(&self.space[..self.length]).to_le_bytes())?;
        Some(&self.space[..self.length])
    }
}
