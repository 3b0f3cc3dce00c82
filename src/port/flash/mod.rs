//! Keeps the save in NOR flash, spread over its pages so that they wear evenly.

mod blocking;
mod items;
mod region;
#[cfg(test)]
mod tests;

pub use blocking::BlockingFlash;
pub use region::FlashError;

use super::driver::Driver;
use crate::{
    arcade::{Arcade, Loss, Save, SaveError},
    games::{common::Reply, lineup::Lineup},
};
use core::{
    ops::Range,
    pin::pin,
    task::{Context, Poll, Waker},
};
use embedded_storage_async::nor_flash::NorFlash;
use items::{Buffer, ITEM_BYTES, Items, Unread};
use region::{LEAST_PAGE, Region};
use sequential_storage::map::{SerializationError, Value};

const CURRENT: u8 = 0;
/// The last save that could not be used.
const SET_ASIDE: u8 = 1;
/// For the largest save, the one that replaces it, and the page that is always kept empty.
const ROOM_FOR_ANY_SAVE: usize = 3 * LEAST_PAGE;
const FLASH_FAILED: &str = "the flash memory failed";
const FROM_A_NEWER_RELEASE: &str = "the saved data is from a newer Tricade";

/// Where a [`Port`](crate::Port) keeps games, best scores and the top ten. A power cut at any moment leaves
/// either the last save or the one before it.
///
/// It takes async NOR flash, or blocking flash in a [`BlockingFlash`], and either serves both loops.
pub struct FlashStore<F: NorFlash> {
    items: Items<F>,
    /// Of what is stored, so that the same is not written twice.
    checksum: Option<[u8; 4]>,
    /// Why what is stored must stay as it is: it could not be read, used or set aside.
    read_only: Option<&'static str>,
    is_failing: bool,
}

impl<F: NorFlash> FlashStore<F> {
    /// Uses `range` of `flash`, which must be whole pages: two at least, and 12 KiB at least.
    pub fn try_new(flash: F, range: Range<u32>) -> Result<Self, FlashError> {
        match flash.capacity() {
            capacity if range.end as usize > capacity => Err(FlashError::OutOfBounds(capacity)),
            _ => Region::new(flash, range, ROOM_FOR_ANY_SAVE).map(FlashStore::on),
        }
    }

    /// As [`try_new`](Self::try_new), for a range that is known to be good. It also takes 8 KiB,
    /// in which a save of more than about 2,000 bytes cannot be replaced.
    ///
    /// # Panics
    ///
    /// If it is not whole pages or is too small, or if the chip's words are too large.
    pub fn new(flash: F, range: Range<u32>) -> Self {
        match Region::new(flash, range, 0) {
            Ok(region) => FlashStore::on(region),
            Err(error) => panic!("{error}"),
        }
    }

    fn on(region: Region<F>) -> Self {
        FlashStore {
            items: Items::new(region),
            checksum: None,
            read_only: None,
            is_failing: false,
        }
    }

    /// For firmware that has moved its saves: if this store is empty, copies the save that `old`
    /// holds. Call it at every start, before restoring. A power cut meanwhile loses nothing.
    #[inline(never)] // So that the buffers are on the stack only while they are needed.
    pub fn adopt<G: NorFlash>(&mut self, old: &mut FlashStore<G>) {
        let buffer = &mut [0; ITEM_BYTES];
        if finish(|| self.items.read(buffer, CURRENT)) != Ok(None) {
            return;
        }
        // A fresh save here would hide the old one for good.
        self.read_only = match finish(|| old.items.read(buffer, CURRENT)) {
            Ok(Some(bytes)) => {
                with_buffer(|other| finish(|| self.items.write(other, CURRENT, &bytes)))
                    .err()
                    .map(|_| FLASH_FAILED)
            }
            Ok(None) => None,
            Err(unread) => Some(reason(unread)),
        };
    }

    /// As [`restore`](Self::restore), for a host with a loop of its own.
    pub fn restore_driver(&mut self, driver: &mut Driver<impl Lineup>) {
        with_buffer(|buffer| {
            let found = finish(|| self.items.read(buffer, CURRENT));
            if let Some(damaged) = self.take_up(found, driver) {
                with_buffer(|other| finish(|| self.set_aside(other, damaged, driver)));
            }
        });
    }

    /// As [`restore_driver`](Self::restore_driver), awaiting the flash.
    pub async fn restore_driver_async(&mut self, driver: &mut Driver<impl Lineup>) {
        let buffer = &mut [0; ITEM_BYTES];
        let found = self.items.read(buffer, CURRENT).await;
        if let Some(damaged) = self.take_up(found, driver) {
            self.set_aside(&mut [0; ITEM_BYTES], damaged, driver).await;
        }
    }

    /// Stores the driver's games, unless they are stored already. A failure is shown on its screen.
    ///
    /// It works in `scratch` if that has 3,872 bytes, and otherwise on the stack.
    pub fn save(&mut self, driver: &mut Driver<impl Lineup>, scratch: &mut [u8]) {
        let mut save_in = |buffer: &mut Buffer| finish(|| self.save_in(buffer, driver));
        match scratch.first_chunk_mut() {
            Some(buffer) => save_in(buffer),
            None => with_buffer(save_in),
        }
    }

    /// As [`save`](Self::save), awaiting the flash. Its future holds the 3,872 bytes.
    pub async fn save_async(&mut self, driver: &mut Driver<impl Lineup>) {
        self.save_in(&mut [0; ITEM_BYTES], driver).await;
    }

    /// Restores all that can be used of a stored save, and gives it back if the rest is damaged.
    fn take_up<'a, L: Lineup>(
        &mut self,
        found: Result<Option<&'a [u8]>, Unread>,
        driver: &mut Driver<L>,
    ) -> Option<&'a [u8]> {
        let (mut save, mut damaged) = (Save::default(), None);
        match found {
            Ok(Some(bytes)) => match Save::parse_for::<L>(bytes) {
                Ok(whole) => (save, self.checksum) = (whole, bytes.last_chunk().copied()),
                Err(SaveError::Newer) => self.read_only = Some(FROM_A_NEWER_RELEASE),
                Err(_) => (save, damaged) = (Save::salvage_for::<L>(bytes), Some(bytes)),
            },
            Ok(None) => {}
            // The save may well be there, so nothing may be written over it.
            Err(unread) => self.read_only = Some(reason(unread)),
        }
        driver.arcade_mut().restore(&save);
        if let Some(why) = self.read_only {
            driver.reply(Reply::CannotSave(why));
        }
        damaged
    }

    async fn set_aside<L: Lineup>(
        &mut self,
        buffer: &mut Buffer,
        damaged: &[u8],
        driver: &mut Driver<L>,
    ) {
        let reply = match self.items.write(buffer, SET_ASIDE, &damaged).await {
            Ok(()) if Save::salvage_for::<L>(damaged).is_empty() => {
                Reply::SaveSetAside("the saved data is damaged")
            }
            Ok(()) => Reply::SaveSetAside(Save::SALVAGED),
            Err(_) => Reply::CannotSave(self.read_only.insert(FLASH_FAILED)),
        };
        driver.reply(reply);
    }

    async fn save_in(&mut self, buffer: &mut Buffer, driver: &mut Driver<impl Lineup>) {
        if self.read_only.is_some() {
            return;
        }
        let result = self.store(buffer, driver.arcade()).await;
        // A run of failures is reported once.
        if let (false, Err(why)) = (
            core::mem::replace(&mut self.is_failing, result.is_err()),
            result,
        ) {
            driver.reply(Reply::CannotSave(why));
        }
    }

    async fn store(
        &mut self,
        buffer: &mut Buffer,
        arcade: &Arcade<impl Lineup>,
    ) -> Result<(), &'static str> {
        let save = arcade
            .save_losing(Loss::LastPlaces, &mut buffer[..Save::CAPACITY])
            .ok();
        let save = save
            .filter(|_| !arcade.has_overflowed())
            .ok_or("the saved data is too large")?;
        let checksum = save.last_chunk().copied();
        if checksum == self.checksum {
            return Ok(());
        }
        // Until the write is over, either save may be the stored one.
        self.checksum = None;
        self.items
            .write(buffer, CURRENT, &Saving(arcade))
            .await
            .map_err(|_| FLASH_FAILED)?;
        self.checksum = checksum;
        Ok(())
    }
}

const fn reason(unread: Unread) -> &'static str {
    match unread {
        Unread::Failed => "the flash memory cannot be read",
        Unread::TooLong => FROM_A_NEWER_RELEASE,
    }
}

#[inline(never)] // So that the buffer is on the stack only while it is needed.
fn with_buffer<T>(work: impl FnOnce(&mut Buffer) -> T) -> T {
    work(&mut [0; ITEM_BYTES])
}

/// Writes straight into the store's buffer, since there is no RAM for a second one.
struct Saving<'a, L: Lineup>(&'a Arcade<L>);

impl<'a, L: Lineup> Value<'a> for Saving<'_, L> {
    fn serialize_into(&self, buffer: &mut [u8]) -> Result<usize, SerializationError> {
        let save = self.0.save_losing(Loss::LastPlaces, buffer);
        save.map(<[u8]>::len)
            .map_err(|_| SerializationError::BufferTooSmall)
    }

    fn deserialize_from(_: &'a [u8]) -> Result<(Self, usize), SerializationError> {
        Err(SerializationError::InvalidFormat)
    }
}

/// Runs the future that `start` makes: a blocking loop has nothing else to do while flash works.
#[inline(never)] // So that the future is on the stack once, and only while it runs.
fn finish<F: Future>(start: impl FnOnce() -> F) -> F::Output {
    let mut future = pin!(start());
    loop {
        if let Poll::Ready(result) = future
            .as_mut()
            .poll(&mut Context::from_waker(Waker::noop()))
        {
            return result;
        }
    }
}
