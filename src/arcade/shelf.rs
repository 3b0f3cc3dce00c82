//! Where the games that are not being played rest, as their encoded chunks.

use super::save::Part;
use crate::games::{
    Both, GameId,
    common::{Chunk, SavedGame, TooLarge},
};
use bytemuck::{Pod, Zeroable, bytes_of, bytes_of_mut};
use core::ops::Range;
use heapless::Vec;

/// Beyond what the games' own chunks can need. Real games leave far more than this free.
const SPARE_BYTES: usize = 64;
/// With every game.
pub const CAPACITY: usize = {
    let (mut sum, mut index) = (SPARE_BYTES, 0);
    while index < GameId::ALL.len() {
        sum += GameId::ALL[index].chunk().capacity;
        index += 1;
    }
    sum
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// The game as it is saved. There is always room for it.
    Saved(GameId),
    /// A game that was set up over the saved one, and has had no move yet.
    Draft(GameId),
    /// The chunks of a save that this build has no use for, with their headers.
    Unknown,
}

struct Entry {
    key: Key,
    length: u16,
}

/// `Room` is as many bytes as the games' chunks can need.
pub struct Shelf<Room> {
    /// In the order of their bytes, which have no gaps.
    entries: Vec<Entry, { 2 * GameId::ALL.len() + 1 }>,
    bytes: Both<Room, [u8; SPARE_BYTES]>,
    /// Whose chunk it gives as a `SavedGame`.
    active: GameId,
    /// Whether it has had no room for something that a save should hold.
    has_overflowed: bool,
}

impl<Room: Pod> Shelf<Room> {
    #[inline(never)] // So that it is built in its place, and not on the stack.
    pub fn new() -> Self {
        Shelf {
            entries: Vec::new(),
            bytes: Both::zeroed(),
            active: GameId::ALL[0],
            has_overflowed: false,
        }
    }

    pub const fn has_overflowed(&self) -> bool {
        self.has_overflowed
    }

    pub const fn saved_game(&mut self, id: GameId) -> &mut dyn SavedGame {
        self.active = id;
        self
    }

    pub fn get(&self, key: Key) -> Option<Chunk<'_>> {
        let version = match key {
            Key::Saved(id) | Key::Draft(id) => Part::Game(id).version(),
            Key::Unknown => 0,
        };
        let (_, range) = self.find(key)?;
        Some(Chunk {
            version,
            bytes: &bytes_of(&self.bytes)[range],
        })
    }

    /// Says whether it was there.
    pub fn remove(&mut self, key: Key) -> bool {
        let Some((index, range)) = self.find(key) else {
            return false;
        };
        let used = self.used();
        bytes_of_mut(&mut self.bytes).copy_within(range.end..used, range.start);
        self.entries.remove(index);
        true
    }

    /// Replaces the chunk under `key` by what `write` puts into the free space. A saved game pushes
    /// out drafts and, at last, unknown chunks. Any other chunk that does not fit is dropped.
    pub fn put(&mut self, key: Key, write: &dyn Fn(&mut [u8]) -> Result<usize, TooLarge>) {
        self.remove(key);
        let drafts = GameId::ALL.iter().map(|&id| Key::Draft(id));
        let mut expendable = drafts
            .chain([Key::Unknown])
            .filter(|_| matches!(key, Key::Saved(_)));
        loop {
            let used = self.used();
            if let Ok(length) = write(&mut bytes_of_mut(&mut self.bytes)[used..]) {
                return self.entries.extend([Entry {
                    key,
                    length: length as u16,
                }]);
            }
            let lost = expendable.find(|&other| self.remove(other)).unwrap_or(key);
            debug_assert!(
                !matches!(lost, Key::Saved(_)),
                "{key:?} is over its capacity"
            );
            self.has_overflowed |= !matches!(lost, Key::Draft(_));
            if lost == key {
                return;
            }
        }
    }

    fn used(&self) -> usize {
        self.entries
            .iter()
            .map(|entry| usize::from(entry.length))
            .sum()
    }

    fn find(&self, key: Key) -> Option<(usize, Range<usize>)> {
        let mut end = 0;
        self.entries.iter().enumerate().find_map(|(index, entry)| {
            let start = end;
            end += usize::from(entry.length);
            (entry.key == key).then_some((index, start..end))
        })
    }
}

impl<Room: Pod> SavedGame for Shelf<Room> {
    fn get(&self) -> Option<Chunk<'_>> {
        self.get(Key::Saved(self.active))
    }

    fn put(&mut self, store: &dyn Fn(&mut [u8]) -> Result<usize, TooLarge>) {
        self.put(Key::Saved(self.active), store);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn put(shelf: &mut Shelf<impl Pod>, key: Key, byte: u8, length: usize) {
        shelf.put(key, &|space| {
            space.get_mut(..length).ok_or(TooLarge)?.fill(byte);
            Ok(length)
        })
    }

    #[test]
    fn a_chunk_can_grow_and_go_without_disturbing_the_others() {
        let (mut shelf, game) = (Shelf::<[u8; CAPACITY - SPARE_BYTES]>::new(), GameId::ALL[0]);
        let keys = [Key::Saved(game), Key::Draft(game), Key::Unknown];
        for (byte, key) in (1..).zip(keys) {
            put(&mut shelf, key, byte, 2);
        }
        put(&mut shelf, keys[0], 9, 3);
        put(&mut shelf, keys[1], 8, CAPACITY);
        let found = keys.map(|key| shelf.get(key).map(|chunk| chunk.bytes));
        assert_eq!(found, [Some(&[9, 9, 9][..]), None, Some(&[3, 3])]);
        assert!(!shelf.has_overflowed(), "a draft is no loss");

        put(&mut shelf, keys[0], 9, CAPACITY);
        assert!(shelf.get(Key::Unknown).is_none() && shelf.has_overflowed());
    }
}
