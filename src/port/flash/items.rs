//! Bytes under a key, in flash. Nothing here knows what a save means.

use super::region::Region;
use crate::arcade::Save;
use embedded_storage_async::nor_flash::NorFlash;
use sequential_storage::{
    Error,
    cache::{Cache, Uncached},
    map::{MapConfig, MapStorage, Value},
};

/// A save, its key, and padding to any word size.
pub const ITEM_BYTES: usize = Save::CAPACITY + 32;
pub const READ_TRIES: u8 = 3;

pub type Buffer = [u8; ITEM_BYTES];

/// Why an item that may well be there cannot be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unread {
    Failed,
    TooLong,
}

pub struct Items<F: NorFlash>(MapStorage<u8, Region<F>, Cache<Uncached, Uncached, Uncached, u8>>);

impl<F: NorFlash> Items<F> {
    pub fn new(region: Region<F>) -> Self {
        let config = MapConfig::new(region.range());
        Items(MapStorage::new(region, config, Cache::new_uncached()))
    }

    /// What some other firmware has left counts as nothing.
    pub async fn read<'a>(
        &mut self,
        buffer: &'a mut Buffer,
        key: u8,
    ) -> Result<Option<&'a [u8]>, Unread> {
        let start = buffer.as_ptr().addr();
        // A read may fail by chance.
        for _ in 0..READ_TRIES {
            // The place is kept and not the slice, whose borrow would outlast the loop.
            let (offset, length) = match self.0.fetch_item::<&[u8]>(buffer, &key).await {
                Ok(Some(bytes)) => (bytes.as_ptr().addr() - start, bytes.len()),
                Err(Error::Storage { .. }) => continue,
                Err(Error::BufferTooSmall(_)) => return Err(Unread::TooLong),
                Ok(None) | Err(_) => return Ok(None),
            };
            return Ok(Some(&buffer[offset..][..length]));
        }
        Err(Unread::Failed)
    }

    /// What some other firmware has left is erased first.
    pub async fn write<'a>(
        &mut self,
        buffer: &mut Buffer,
        key: u8,
        value: &impl Value<'a>,
    ) -> Result<(), Error<F::Error>> {
        let mut has_erased = false;
        loop {
            match self.0.store_item(buffer, &key, value).await {
                Err(Error::Corrupted { .. }) if !has_erased => self.0.erase_all().await?,
                result => return result,
            }
            has_erased = true;
        }
    }
}
