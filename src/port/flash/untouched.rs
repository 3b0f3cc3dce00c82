//! Flash that may belong to someone else by now, and so is only read.

use embedded_storage_async::nor_flash::{ErrorType, NorFlash, ReadNorFlash};
use heapless::Vec;

/// Flash with more bad pages than this holds no save of ours.
const MOST_ERASED_PAGES: usize = 16;

/// Before sequential-storage reads past a page that looks half erased, it erases that page. Here the
/// page only reads as erased from then on, and writes go nowhere.
pub struct Untouched<F> {
    flash: F,
    erased_pages: Vec<u32, MOST_ERASED_PAGES>,
}

impl<F> Untouched<F> {
    pub const fn new(flash: F) -> Self {
        Untouched {
            flash,
            erased_pages: Vec::new(),
        }
    }
}

impl<F: ErrorType> ErrorType for Untouched<F> {
    type Error = F::Error;
}

impl<F: NorFlash> ReadNorFlash for Untouched<F> {
    const READ_SIZE: usize = F::READ_SIZE;

    /// No read of sequential-storage's crosses the edge of a page.
    async fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), F::Error> {
        if self.erased_pages.contains(&(offset / F::ERASE_SIZE as u32)) {
            bytes.fill(0xFF);
            return Ok(());
        }
        self.flash.read(offset, bytes).await
    }

    fn capacity(&self) -> usize {
        self.flash.capacity()
    }
}

impl<F: NorFlash> NorFlash for Untouched<F> {
    const WRITE_SIZE: usize = F::WRITE_SIZE;
    const ERASE_SIZE: usize = F::ERASE_SIZE;

    async fn erase(&mut self, from: u32, to: u32) -> Result<(), F::Error> {
        for page in from / F::ERASE_SIZE as u32..to / F::ERASE_SIZE as u32 {
            self.erased_pages.push(page).ok();
        }
        Ok(())
    }

    async fn write(&mut self, _: u32, _: &[u8]) -> Result<(), F::Error> {
        Ok(())
    }
}
