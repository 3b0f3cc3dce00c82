//! Keeps the save in NOR flash, spread over its pages so that they wear evenly.

#[cfg(test)]
mod tests;

use super::driver::Driver;
use crate::{
    arcade::{Arcade, Save, SaveError},
    games::common::Reply,
};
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
const READ_TRIES: u8 = 3;
const FLASH_FAILED: &str = "the flash memory failed";
const FROM_A_NEWER_RELEASE: &str = "the saved data is from a newer Tricade";

/// Where a [`Port`](crate::Port) keeps games, best scores and the top ten. A power cut at any moment leaves
/// either the last save or the one before it.
pub struct FlashStore<F: NorFlash> {
    map: MapStorage<u8, F, Cache<Uncached, Uncached, Uncached, u8>>,
    /// Of what is stored, so that the same is not written twice.
    checksum: Option<[u8; 4]>,
    /// Whether what is stored must stay as it is, since it could not be read, used or set aside.
    is_read_only: bool,
    is_failing: bool,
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
            is_read_only: false,
            is_failing: false,
        }
    }

    /// As [`restore`](Self::restore), for a host with a loop of its own.
    pub fn restore_driver(&mut self, driver: &mut Driver) {
        with_buffer(|buffer| {
            // A read may fail by chance.
            for _ in 0..READ_TRIES {
                match self.fetch(buffer) {
                    Ok(Some(bytes)) => return self.take_up(bytes, driver),
                    Err(Error::Storage { .. }) => {}
                    Err(Error::BufferTooSmall(_)) => {
                        return self.leave_alone(FROM_A_NEWER_RELEASE, driver);
                    }
                    // What some other firmware has left is erased by the first save.
                    Ok(None) | Err(_) => return driver.arcade_mut().restore(&Save::default()),
                }
            }
            // The save may well be there, so nothing may be written over it.
            self.leave_alone("the flash memory cannot be read", driver);
        });
    }

    /// Stores the driver's games, unless they are stored already. A failure is shown on its screen.
    ///
    /// It works in `scratch` if that has 3,872 bytes, and otherwise on the stack.
    pub fn save(&mut self, driver: &mut Driver, scratch: &mut [u8]) {
        if self.is_read_only {
            return;
        }
        let result = match scratch.first_chunk_mut() {
            Some(buffer) => self.store(buffer, driver.arcade()),
            None => with_buffer(|buffer| self.store(buffer, driver.arcade())),
        };
        // A run of failures is reported once.
        if let (false, Err(why)) = (
            core::mem::replace(&mut self.is_failing, result.is_err()),
            result,
        ) {
            driver.reply(Reply::CannotSave(why));
        }
    }

    /// Restores all that can be used of a stored save, and tells the player of the rest.
    fn take_up(&mut self, bytes: &[u8], driver: &mut Driver) {
        let save = match Save::parse(bytes) {
            Ok(save) => {
                self.checksum = bytes.last_chunk().copied();
                save
            }
            Err(SaveError::Newer) => return self.leave_alone(FROM_A_NEWER_RELEASE, driver),
            Err(_) => {
                let rest = Save::salvage(bytes);
                match with_buffer(|other| self.write(other, SET_ASIDE, &bytes)) {
                    Ok(()) if rest.is_empty() => {
                        driver.reply(Reply::SaveSetAside("the saved data is damaged"))
                    }
                    Ok(()) => driver.reply(Reply::SaveSetAside(Save::SALVAGED)),
                    Err(_) => self.leave_alone(FLASH_FAILED, driver),
                }
                rest
            }
        };
        driver.arcade_mut().restore(&save);
    }

    fn leave_alone(&mut self, why: &str, driver: &mut Driver) {
        self.is_read_only = true;
        driver.reply(Reply::CannotSave(why));
    }

    fn store(
        &mut self,
        buffer: &mut [u8; ITEM_BYTES],
        arcade: &Arcade,
    ) -> Result<(), &'static str> {
        let save = arcade.try_save(&mut buffer[..Save::CAPACITY]).ok();
        let save = save
            .filter(|_| !arcade.has_overflowed())
            .ok_or("the saved data is too large")?;
        let checksum = save.last_chunk().copied();
        if checksum == self.checksum {
            return Ok(());
        }
        let mut result = self.write(buffer, CURRENT, &Saving(arcade));
        if let Err(Error::Corrupted { .. }) = result {
            let erased = finish(pin!(self.map.erase_all()));
            result = erased.and_then(|()| self.write(buffer, CURRENT, &Saving(arcade)));
        }
        self.checksum = checksum.filter(|_| result.is_ok());
        result.map_err(|_| FLASH_FAILED)
    }

    #[inline(never)] // Its future must be off the stack before the games are loaded.
    fn fetch<'a>(&mut self, buffer: &'a mut [u8]) -> Result<Option<&'a [u8]>, Error<F::Error>> {
        finish(pin!(self.map.fetch_item(buffer, &CURRENT)))
    }

    fn write<'a>(
        &mut self,
        buffer: &mut [u8],
        key: u8,
        value: &impl Value<'a>,
    ) -> Result<(), Error<F::Error>> {
        finish(pin!(self.map.store_item(buffer, &key, value)))
    }
}

#[inline(never)] // So that the buffer is on the stack only while it is needed.
fn with_buffer<T>(work: impl FnOnce(&mut [u8; ITEM_BYTES]) -> T) -> T {
    work(&mut [0; ITEM_BYTES])
}

/// Writes straight into the store's buffer, since there is no RAM for a second one.
struct Saving<'a>(&'a Arcade);

impl<'a> Value<'a> for Saving<'_> {
    fn serialize_into(&self, buffer: &mut [u8]) -> Result<usize, SerializationError> {
        let save = self.0.try_save(buffer);
        save.map(<[u8]>::len)
            .map_err(|_| SerializationError::BufferTooSmall)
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
