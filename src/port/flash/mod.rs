//! Keeps the save in NOR flash, spread over its pages so that they wear evenly.

#[cfg(test)]
mod tests;

use super::Port;
use crate::{Arcade, Reply, Save, SaveError};
use core::{
    ops::Range,
    pin::{Pin, pin},
    task::{Context, Poll, Waker},
};
use embedded_storage_async::nor_flash::NorFlash;
use sequential_storage::{
    Error,
    cache::{Cache, Uncached},
    map::{MapConfig, MapStorage, SerializationError, Value},
};

const CURRENT: u8 = 0;
/// The last save that could not be used.
const SET_ASIDE: u8 = 1;
/// A save, its key, and padding to any word size.
const ITEM_BYTES: usize = Save::CAPACITY + 32;

/// Where a [`Port`] keeps games, best scores and the top ten. A power cut at any moment leaves
/// either the last save or the one before it.
pub struct FlashStore<F: NorFlash> {
    map: MapStorage<u8, F, Cache<Uncached, Uncached, Uncached, u8>>,
    /// Of what is stored, so that the same is not written twice.
    checksum: Option<[u8; 4]>,
    /// A newer firmware's save must stay as it is.
    read_only: bool,
    failing: bool,
}

impl<F: NorFlash> FlashStore<F> {
    /// Uses `range` of `flash`.
    ///
    /// # Panics
    ///
    /// Unless the range is at least two whole pages, of 4 KiB or more.
    pub fn new(flash: F, range: Range<u32>) -> Self {
        assert!(F::ERASE_SIZE >= 4096, "a save must fit one page");
        FlashStore {
            map: MapStorage::new(flash, MapConfig::new(range), Cache::new_uncached()),
            checksum: None,
            read_only: false,
            failing: false,
        }
    }

    /// Takes up what is stored. Call it once, before the first step.
    #[inline(never)] // Its buffer must not stay on the stack.
    pub fn restore(&mut self, port: &mut Port) {
        let (arcade, mut buffer) = (&mut port.arcade, [0; ITEM_BYTES]);
        let bytes: &[u8] = match finish(pin!(self.map.fetch_item(&mut buffer, &CURRENT))) {
            Ok(Some(bytes)) => bytes,
            // Flash that some other firmware has used is erased by the first save.
            Ok(None) | Err(_) => return,
        };
        match Save::parse(bytes) {
            Ok(save) => {
                arcade.restore(&save);
                self.checksum = bytes.last_chunk().copied();
            }
            Err(SaveError::Newer) => {
                self.read_only = true;
                arcade.reply(Reply::CannotSave("the saved data is from a newer Tricade"));
            }
            Err(_) => {
                self.read_only = with_buffer(|other| self.write(other, SET_ASIDE, &bytes)).is_err();
                arcade.reply(Reply::SaveSetAside("the saved data is damaged"));
            }
        }
    }

    #[inline(never)]
    fn write<'a>(
        &mut self,
        buffer: &mut [u8],
        key: u8,
        value: &impl Value<'a>,
    ) -> Result<(), Error<F::Error>> {
        finish(pin!(self.map.store_item(buffer, &key, value)))
    }
}

/// Where a port saves, if anywhere.
pub trait Store {
    /// `spare` is memory that is idle meanwhile. If it is too small, the stack is used.
    fn save(&mut self, arcade: &mut Arcade, spare: &mut [u8]);
}

impl<F: NorFlash> Store for FlashStore<F> {
    fn save(&mut self, arcade: &mut Arcade, spare: &mut [u8]) {
        match spare.first_chunk_mut() {
            Some(buffer) => self.save_through(buffer, arcade),
            None => with_buffer(|buffer| self.save_through(buffer, arcade)),
        }
    }
}

impl<F: NorFlash> FlashStore<F> {
    #[inline(never)]
    fn save_through(&mut self, buffer: &mut [u8; ITEM_BYTES], arcade: &mut Arcade) {
        let space = buffer.first_chunk_mut();
        let checksum = space.and_then(|space| arcade.save(space).last_chunk().copied());
        if self.read_only || checksum == self.checksum {
            return;
        }
        let mut result = self.write(buffer, CURRENT, &Saving(arcade));
        if let Err(Error::Corrupted { .. }) = result {
            let erased = finish(pin!(self.map.erase_all()));
            result = erased.and_then(|()| self.write(buffer, CURRENT, &Saving(arcade)));
        }
        self.checksum = checksum.filter(|_| result.is_ok());
        if !core::mem::replace(&mut self.failing, result.is_err()) && self.failing {
            arcade.reply(Reply::CannotSave("the flash memory failed"));
        }
    }
}

#[inline(never)] // So that the buffer is on the stack only when it is needed.
fn with_buffer<T>(work: impl FnOnce(&mut [u8; ITEM_BYTES]) -> T) -> T {
    work(&mut [0; ITEM_BYTES])
}

/// Writes straight into the store's buffer, since there is no RAM for a second one.
struct Saving<'a>(&'a Arcade);

impl<'a> Value<'a> for Saving<'_> {
    fn serialize_into(&self, buffer: &mut [u8]) -> Result<usize, SerializationError> {
        let space = buffer
            .first_chunk_mut()
            .ok_or(SerializationError::BufferTooSmall)?;
        Ok(self.0.save(space).len())
    }

    fn deserialize_from(_: &'a [u8]) -> Result<(Self, usize), SerializationError> {
        Err(SerializationError::InvalidFormat)
    }
}

/// There is nothing else to do while flash works.
fn finish<T>(mut future: Pin<&mut impl Future<Output = T>>) -> T {
    loop {
        if let Poll::Ready(result) = future
            .as_mut()
            .poll(&mut Context::from_waker(Waker::noop()))
        {
            return result;
        }
    }
}
