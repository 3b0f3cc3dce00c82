//! Keeps the save in NOR flash, spread over its pages so that they wear evenly.

mod blocking;
#[cfg(any(test, feature = "testing"))]
pub mod fake;
mod items;
mod region;
#[cfg(test)]
mod tests;
mod untouched;

pub use blocking::BlockingFlash;
pub use region::FlashError;

use super::driver::Driver;
use crate::{
    arcade::{Arcade, Save, SaveError, lineup::Lineup},
    game::Reply,
};
use core::ops::Range;
use embedded_storage_async::nor_flash::NorFlash;
use items::{Buffer, ITEM_BYTES, ItemError, Items, MOST_BYTES, Slot, Space};
use region::{LEAST_PAGE, Region};

/// For a save of one page, the one that replaces it, and the page that is always kept empty.
const LEAST_ROOM: usize = 3 * LEAST_PAGE;
const TOO_LARGE: &str = "the saved data is too large";
const UNREADABLE: &str = "the flash memory cannot be read";
const FROM_A_NEWER_RELEASE: &str = "the saved data is from a newer Tricade";

/// Where a [`Port`](crate::Port) keeps games, best scores and the top ten. A power cut at any moment leaves
/// either the last save or the one before it.
///
/// It takes async NOR flash, or blocking flash in a [`BlockingFlash`], and either serves both loops.
pub struct FlashStore<F: NorFlash> {
    items: Items<F>,
    /// Why what is stored must stay as it is: it could not be read, used or set aside.
    read_only: Option<&'static str>,
    is_failing: bool,
}

impl<F: NorFlash> FlashStore<F> {
    /// Uses `range` of `flash`, which must be whole pages: two at least, and 12 KiB at least.
    ///
    /// The largest save needs 16 KiB besides one page, which is 20 KiB on most chips. With less, a save
    /// of more than 3,840 bytes is refused, and the screen says so.
    pub fn try_new(flash: F, range: Range<u32>) -> Result<Self, FlashError> {
        FlashStore::with_least(LEAST_ROOM, flash, range)
    }

    /// A place that firmware no longer saves in, to [adopt](Self::adopt) from. Two pages are enough, and it
    /// refuses to save.
    pub fn old_place(flash: F, range: Range<u32>) -> Result<Self, FlashError> {
        let store = FlashStore::with_least(0, flash, range)?;
        Ok(FlashStore {
            read_only: Some("this flash memory is only for reading"),
            ..store
        })
    }

    fn with_least(bytes: usize, flash: F, range: Range<u32>) -> Result<Self, FlashError> {
        let capacity = flash.capacity();
        if range.end as usize > capacity {
            return Err(FlashError::OutOfBounds(capacity));
        }
        Ok(FlashStore {
            items: Items::new(Region::new(flash, range, bytes)?),
            read_only: None,
            is_failing: false,
        })
    }

    /// The chip, for what else the firmware keeps on it, or for a test to cut its power.
    pub fn flash(&mut self) -> &mut F {
        self.items.flash()
    }

    /// For firmware that has moved its saves: if this store is empty, copies the save that `old`
    /// holds, and changes nothing there. Call it at every start, before restoring, and for the newest
    /// of several old places first. A power cut meanwhile loses nothing.
    #[inline(never)] // So that the buffers are on the stack only while they are needed.
    pub fn adopt<G: NorFlash>(&mut self, old: &mut FlashStore<G>) {
        let (space, mut old) = (&mut [0; _], old.items.untouched());
        if self.read_only.is_some() || finish(|| self.items.read(space, Slot::Current)) != Ok(None)
        {
            return;
        }
        // If the copy fails, a fresh save here would hide the old one for good.
        self.read_only = match finish(|| old.read(space, Slot::Current)) {
            Ok(Some(bytes)) => {
                with_buffer(|buffer| finish(|| self.items.write(buffer, Slot::Current, bytes)))
                    .err()
                    .map(why_unwritten)
            }
            Err(ItemError::Failed) => Some(UNREADABLE),
            // No older firmware wrote a save that is too long, so that is someone else's data.
            Ok(None) | Err(ItemError::TooLong) => None,
        };
    }

    /// As [`restore`](Self::restore), for a host with a loop of its own.
    #[inline(never)] // So that the save is on the stack only while it is needed.
    pub fn restore_driver(&mut self, driver: &mut Driver<impl Lineup>) {
        let space: &mut Space = &mut [0; _];
        let found = finish(|| self.items.read(space, Slot::Current));
        if let Some(damaged) = self.take_up(found, driver) {
            with_buffer(|buffer| finish(|| self.set_aside(buffer, damaged, driver)));
        }
    }

    /// As [`restore_driver`](Self::restore_driver), awaiting the flash.
    pub async fn restore_driver_async(&mut self, driver: &mut Driver<impl Lineup>) {
        let space: &mut Space = &mut [0; _];
        let found = self.items.read(space, Slot::Current).await;
        if let Some(damaged) = self.take_up(found, driver) {
            self.set_aside(&mut [0; ITEM_BYTES], damaged, driver).await;
        }
    }

    /// Stores the driver's games, unless they are stored already. A failure is shown on its screen.
    ///
    /// Its buffers take 7,680 bytes of stack, and 3,872 more unless `scratch` has that many.
    pub fn save(&mut self, driver: &mut Driver<impl Lineup>, scratch: &mut [u8]) {
        let mut save_in = |buffer: &mut Buffer| finish(|| self.save_in(buffer, driver));
        match scratch.first_chunk_mut() {
            Some(buffer) => save_in(buffer),
            None => with_buffer(save_in),
        }
    }

    /// As [`save`](Self::save), awaiting the flash. Its future holds all those bytes.
    pub async fn save_async(&mut self, driver: &mut Driver<impl Lineup>) {
        self.save_in(&mut [0; ITEM_BYTES], driver).await;
    }

    /// Restores all that can be used of a stored save, and gives it back if the rest is damaged.
    fn take_up<'a, L: Lineup>(
        &mut self,
        found: Result<Option<&'a [u8]>, ItemError>,
        driver: &mut Driver<L>,
    ) -> Option<&'a [u8]> {
        let (mut save, mut damaged) = (Save::default(), None);
        match found {
            Ok(Some(bytes)) => match Save::parse_for::<L>(bytes) {
                Ok(whole) => save = whole,
                Err(SaveError::Newer) => self.read_only = Some(FROM_A_NEWER_RELEASE),
                Err(_) => (save, damaged) = (Save::salvage_for::<L>(bytes), Some(bytes)),
            },
            Ok(None) => {}
            // The save may well be there, so nothing may be written over it.
            Err(ItemError::Failed) => self.read_only = Some(UNREADABLE),
            Err(ItemError::TooLong) => self.read_only = Some(FROM_A_NEWER_RELEASE),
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
        let reply = match self.items.write(buffer, Slot::SetAside, damaged).await {
            Ok(()) if Save::salvage_for::<L>(damaged).is_empty() => {
                Reply::SaveSetAside("the saved data is damaged")
            }
            Ok(()) => Reply::SaveSetAside(Save::SALVAGED),
            Err(error) => Reply::CannotSave(self.read_only.insert(why_unwritten(error))),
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
        let space = &mut [0; MOST_BYTES];
        let save = arcade.try_save(space).ok();
        let save = save.filter(|_| !arcade.has_overflowed()).ok_or(TOO_LARGE)?;
        let written = self.items.write(buffer, Slot::Current, save).await;
        written.map_err(why_unwritten)
    }
}

const fn why_unwritten(error: ItemError) -> &'static str {
    match error {
        ItemError::Failed => "the flash memory failed",
        ItemError::TooLong => TOO_LARGE,
    }
}

#[inline(never)] // So that the buffer is on the stack only while it is needed.
fn with_buffer<T>(work: impl FnOnce(&mut Buffer) -> T) -> T {
    work(&mut [0; ITEM_BYTES])
}

/// Runs the future that `start` makes: a blocking loop has nothing else to do while flash works.
#[inline(never)] // So that the future is on the stack once, and only while it runs.
fn finish<F: Future>(start: impl FnOnce() -> F) -> F::Output {
    embassy_futures::block_on(start())
}
