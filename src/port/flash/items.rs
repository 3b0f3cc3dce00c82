//! Bytes in flash, which are replaced at one stroke. Nothing here knows what a save means.
//!
//! An item of sequential-storage must fit one page. So more bytes than a `PIECE` are stored as two
//! items: a tail, and then a head whose extra last byte is the tail's key. Each slot has two keys
//! for tails and uses them in turn, so the old bytes are whole until the new head is.

use super::region::{LEAST_PAGE, Region};
use embedded_storage_async::nor_flash::{NorFlash, ReadNorFlash};
use sequential_storage::{
    Error,
    cache::{Cache, Uncached},
    map::{MapConfig, MapStorage, SerializationError, Value},
};

/// As many bytes as fit the least page beside their headers, whatever the word size.
pub const PIECE: usize = 3840;
pub const MOST_BYTES: usize = 2 * PIECE;
/// A piece, its keys, and padding to any word size.
pub const ITEM_BYTES: usize = PIECE + 32;
/// A head, both tails and the item that replaces one of them.
const PIECES_FOR_A_TAIL: usize = 4;
pub const READ_TRIES: u8 = 3;
const WRITE_TRIES: u8 = 2;

/// Room for one item.
pub type Buffer = [u8; ITEM_BYTES];
/// Room for a head, and for its tail's item after it.
pub type Space = [u8; PIECE + ITEM_BYTES];

/// Each one's value is its key in flash.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    /// Flash that has nothing in this slot has nothing of ours.
    Current = 0,
    /// The last save that could not be used.
    SetAside = 1,
}

impl Slot {
    const fn tail_keys(self) -> [u8; 2] {
        [2 + self as u8, 4 + self as u8]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemError {
    /// The chip reported an error.
    Failed,
    /// There are more bytes than can be read, or than the region has room for.
    TooLong,
}

/// How what a slot holds compares with the bytes that are to replace it.
#[derive(Clone, Copy, Default)]
struct Stored {
    is_same_head: bool,
    is_same_tail: bool,
    tail_key: Option<u8>,
}

pub struct Items<F: NorFlash>(MapStorage<u8, Region<F>, Cache<Uncached, Uncached, Uncached, u8>>);

impl<F: NorFlash> Items<F> {
    pub fn new(region: Region<F>) -> Self {
        let config = MapConfig::new(region.range());
        Items(MapStorage::new(region, config, Cache::new_uncached()))
    }

    pub fn flash(&mut self) -> &mut F {
        &mut self.0.flash().flash
    }

    /// The same items, in a view that never changes the chip. A plain read may, to repair it.
    pub fn untouched(&mut self) -> Items<impl NorFlash> {
        Items::new(self.0.flash().untouched())
    }

    /// What some other firmware has left counts as nothing. A head that has lost its tail comes alone.
    pub async fn read<'a>(
        &mut self,
        space: &'a mut Space,
        slot: Slot,
    ) -> Result<Option<&'a [u8]>, ItemError> {
        let Some(head) = self.fetch(space, slot as u8).await? else {
            return Ok(None);
        };
        let length = match head.split_at_checked(PIECE) {
            None | Some((_, [])) => head.len(),
            Some((_, &[tail_key])) => {
                let tail = self.fetch(&mut space[PIECE..], tail_key).await?;
                PIECE + tail.map_or(0, <[u8]>::len)
            }
            Some(_) => return Err(ItemError::TooLong),
        };
        match length {
            ..=MOST_BYTES => Ok(Some(&space[..length])),
            _ => Err(ItemError::TooLong),
        }
    }

    /// Stores `bytes`, unless the slot holds those very bytes already, and reads them back.
    pub async fn write(
        &mut self,
        buffer: &mut Buffer,
        slot: Slot,
        bytes: &[u8],
    ) -> Result<(), ItemError> {
        let (head, tail) = bytes.split_at(bytes.len().min(PIECE));
        if tail.len() > PIECE || (!tail.is_empty() && !self.has_room_for_a_tail()) {
            return Err(ItemError::TooLong);
        }
        let mut is_past_repair = false;
        for tries in 0..=WRITE_TRIES {
            let mut stored = self.compare(buffer, slot, head, tail).await?;
            if stored.is_some_and(|stored| stored.is_same_head && stored.is_same_tail) {
                return Ok(());
            } else if tries == WRITE_TRIES {
                break;
            }
            // Another firmware's data may be anywhere in new flash, or may have broken the order of our pages.
            if is_past_repair || (stored.is_none() && slot == Slot::Current) {
                self.0.flash().clear().await.or(Err(ItemError::Failed))?;
                stored = None;
            }
            let stored = stored.unwrap_or_default();
            match self.store(buffer, slot, head, tail, stored).await {
                Ok(()) => {}
                Err(Error::Corrupted { .. }) => is_past_repair = true,
                Err(Error::FullStorage) => return Err(ItemError::TooLong),
                Err(_) => break,
            }
        }
        Err(ItemError::Failed)
    }

    /// `None` if the slot is empty.
    async fn compare(
        &mut self,
        buffer: &mut Buffer,
        slot: Slot,
        head: &[u8],
        tail: &[u8],
    ) -> Result<Option<Stored>, ItemError> {
        let (stored_head, tail_key) = match self.fetch(buffer, slot as u8).await {
            Ok(Some(item)) => (&item[..item.len().min(PIECE)], item.get(PIECE).copied()),
            // Another firmware's bytes can look like the header of a long item.
            Ok(None) | Err(ItemError::TooLong) => return Ok(None),
            Err(error) => return Err(error),
        };
        Ok(Some(Stored {
            is_same_head: stored_head == head,
            is_same_tail: match tail_key {
                Some(key) => self.fetch(buffer, key).await? == Some(tail),
                None => tail.is_empty(),
            },
            tail_key,
        }))
    }

    async fn store(
        &mut self,
        buffer: &mut Buffer,
        slot: Slot,
        head: &[u8],
        tail: &[u8],
        stored: Stored,
    ) -> Result<(), Error<F::Error>> {
        let tail_key = if tail.is_empty() {
            None
        } else if stored.is_same_tail {
            stored.tail_key
        } else {
            let [one, other] = slot.tail_keys();
            let key = if stored.tail_key == Some(one) {
                other
            } else {
                one
            };
            self.0.store_item(buffer, &key, &Piece(tail, None)).await?;
            // A head must never name a tail that was spoiled.
            if self.fetch(buffer, key).await != Ok(Some(tail)) {
                return Ok(());
            }
            Some(key)
        };
        let head = Piece(head, tail_key);
        self.0.store_item(buffer, &(slot as u8), &head).await
    }

    /// One page is always kept empty.
    fn has_room_for_a_tail(&mut self) -> bool {
        let page = Region::<F>::ERASE_SIZE;
        (self.0.flash().capacity() / page - 1) * (page / LEAST_PAGE) >= PIECES_FOR_A_TAIL
    }

    /// Reads one item's value into the start of `buffer`.
    async fn fetch<'a>(
        &mut self,
        buffer: &'a mut [u8],
        key: u8,
    ) -> Result<Option<&'a [u8]>, ItemError> {
        // A read may fail by chance.
        for _ in 0..READ_TRIES {
            let length = match self.0.fetch_item::<&[u8]>(buffer, &key).await {
                Ok(Some(value)) => value.len(),
                Err(Error::Storage { .. }) => continue,
                Err(Error::BufferTooSmall(_)) => return Err(ItemError::TooLong),
                Ok(None) | Err(_) => return Ok(None),
            };
            buffer.copy_within(size_of_val(&key)..size_of_val(&key) + length, 0);
            return Ok(Some(&buffer[..length]));
        }
        Err(ItemError::Failed)
    }
}

/// An item's bytes, and the key of the item that goes on from them.
struct Piece<'a>(&'a [u8], Option<u8>);

impl<'a> Value<'a> for Piece<'_> {
    fn serialize_into(&self, buffer: &mut [u8]) -> Result<usize, SerializationError> {
        let length = self.0.serialize_into(buffer)?;
        Ok(length + self.1.as_slice().serialize_into(&mut buffer[length..])?)
    }

    fn deserialize_from(_: &'a [u8]) -> Result<(Self, usize), SerializationError> {
        Err(SerializationError::InvalidFormat)
    }
}
