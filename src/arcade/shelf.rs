//! Where the games that are not being played rest, as their encoded chunks.

use super::{catalog::MOST_GAMES, list::Both};
use crate::game::{Encoder, Shelved, TooLarge};
use bytemuck::{Pod, Zeroable, bytes_of, bytes_of_mut};
use core::ops::Range;
use heapless::Vec;

/// Beyond what the games' own chunks can need. Real games leave far more than this free.
pub const SPARE_BYTES: usize = 64;

/// A game goes by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// The game as it is saved. There is always room for it.
    Saved(u8),
    /// A game that covers the saved one, and has had no move yet.
    Covering(u8),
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
    entries: Vec<Entry, { 2 * MOST_GAMES + 1 }>,
    bytes: Both<Room, [u8; SPARE_BYTES]>,
    /// The chunk that it gives as a [`Shelved`].
    open: Key,
    /// Whether it has had no room for something that a save should hold.
    has_overflowed: bool,
}

impl<Room: Pod> Shelf<Room> {
    #[inline(never)] // So that it is built in its place, and not on the stack.
    pub fn new() -> Self {
        Shelf {
            entries: Vec::new(),
            bytes: Both::zeroed(),
            open: Key::Unknown,
            has_overflowed: false,
        }
    }

    pub const fn has_overflowed(&self) -> bool {
        self.has_overflowed
    }

    pub const fn open_at(&mut self, key: Key) -> &mut dyn Shelved {
        self.open = key;
        self
    }

    pub fn get(&self, key: Key) -> Option<&[u8]> {
        Some(&bytes_of(&self.bytes)[self.find(key)?.1])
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
    /// out those that cover others and, at last, unknown chunks. Any other chunk that does not fit is dropped.
    pub fn put(&mut self, key: Key, write: &dyn Fn(&mut Encoder) -> Result<(), TooLarge>) {
        self.remove(key);
        let mut expendable = (0..MOST_GAMES as u8)
            .map(Key::Covering)
            .chain([Key::Unknown])
            .filter(|_| matches!(key, Key::Saved(_)));
        loop {
            let used = self.used();
            let mut encoder = Encoder::new(&mut bytes_of_mut(&mut self.bytes)[used..]);
            if write(&mut encoder).is_ok() {
                return self.entries.extend([Entry {
                    key,
                    length: encoder.written().len() as u16,
                }]);
            }
            let lost = expendable.find(|&other| self.remove(other)).unwrap_or(key);

            self.has_overflowed |= !matches!(lost, Key::Covering(_));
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

impl<Room: Pod> Shelved for Shelf<Room> {
    fn get(&self) -> Option<&[u8]> {
        self.get(self.open)
    }

    fn put(&mut self, store: &dyn Fn(&mut Encoder) -> Result<(), TooLarge>) {
        self.put(self.open, store);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CAPACITY: usize = 100;

    fn put(shelf: &mut Shelf<impl Pod>, key: Key, byte: u8, length: usize) {
        shelf.put(key, &|encoder| encoder.bytes(&vec![byte; length]))
    }

    #[test]
    fn a_chunk_can_grow_and_go_without_disturbing_the_others() {
        let (mut shelf, game) = (Shelf::<[u8; CAPACITY - SPARE_BYTES]>::new(), 0);
        let keys = [Key::Saved(game), Key::Covering(game), Key::Unknown];
        for (byte, key) in (1..).zip(keys) {
            put(&mut shelf, key, byte, 2);
        }
        put(&mut shelf, keys[0], 9, 3);
        put(&mut shelf, keys[1], 8, CAPACITY);
        let found = keys.map(|key| shelf.get(key));
        assert_eq!(found, [Some(&[9, 9, 9][..]), None, Some(&[3, 3])]);
        assert!(!shelf.has_overflowed(), "a game with no move is no loss");

        put(&mut shelf, keys[0], 9, CAPACITY);
        assert!(shelf.get(Key::Unknown).is_none() && shelf.has_overflowed());
    }
}
