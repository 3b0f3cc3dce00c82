//! The part of a chip that holds saves, as flash whose pages are large enough for an item.

use super::untouched::Untouched;
use core::ops::Range;
use embedded_storage_async::nor_flash::{ErrorType, NorFlash, ReadNorFlash};

/// An item and its headers must fit one page.
pub const LEAST_PAGE: usize = 4096;
/// The most that sequential-storage reads or writes as one.
const LARGEST_WORD: usize = 32;

/// Why a [`FlashStore`](crate::FlashStore) cannot use a range of some flash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FlashError {
    /// With the bytes of one of the chip's pages.
    #[error("the range must start and end at the edge of a page of {0} bytes")]
    Unaligned(usize),
    /// With the bytes that are needed.
    #[error("the range must be {0} bytes or more")]
    TooSmall(usize),
    /// With the chip's capacity.
    #[error("the range must lie within the flash, which has {0} bytes")]
    OutOfBounds(usize),
    /// With the bytes that the chip reads or writes as one.
    #[error("the flash has words of {0} bytes, and the most is {LARGEST_WORD}")]
    WordTooLarge(usize),
}

/// Its addresses start at 0. Pages that are too small are taken several at a time.
pub struct Region<F> {
    pub flash: F,
    start: u32,
    length: u32,
}

impl<F: NorFlash> Region<F> {
    /// It must have `least_bytes`, and two pages. What is left over at its end goes unused.
    pub fn new(flash: F, range: Range<u32>, least_bytes: usize) -> Result<Self, FlashError> {
        let (word, page) = (F::READ_SIZE.max(F::WRITE_SIZE), F::ERASE_SIZE as u32);
        let groups = range.len() / Self::ERASE_SIZE;
        let least_groups = least_bytes.div_ceil(Self::ERASE_SIZE).max(2);
        if word > LARGEST_WORD {
            Err(FlashError::WordTooLarge(word))
        } else if !range.start.is_multiple_of(page) || !range.end.is_multiple_of(page) {
            Err(FlashError::Unaligned(F::ERASE_SIZE))
        } else if groups < least_groups {
            Err(FlashError::TooSmall(least_groups * Self::ERASE_SIZE))
        } else {
            let length = (groups * Self::ERASE_SIZE) as u32;
            Ok(Region {
                flash,
                start: range.start,
                length,
            })
        }
    }

    pub const fn range(&self) -> Range<u32> {
        0..self.length
    }

    /// The same bytes, in a view that never changes the chip.
    pub fn untouched(&mut self) -> Region<Untouched<&mut Self>> {
        Region {
            start: 0,
            length: self.length,
            flash: Untouched::new(self),
        }
    }

    /// Erases each page that is not blank.
    pub async fn clear(&mut self) -> Result<(), F::Error> {
        for page in self.range().step_by(Self::ERASE_SIZE) {
            self.clear_page(page).await?;
        }
        Ok(())
    }

    async fn clear_page(&mut self, page: u32) -> Result<(), F::Error> {
        let end = page + Self::ERASE_SIZE as u32;
        for offset in (page..end).step_by(LARGEST_WORD) {
            let mut word = [0; LARGEST_WORD];
            self.read(offset, &mut word).await?;
            if word != [0xFF; LARGEST_WORD] {
                return self.erase(page, end).await;
            }
        }
        Ok(())
    }
}

impl<F: NorFlash> ErrorType for Region<F> {
    type Error = F::Error;
}

impl<F: NorFlash> ReadNorFlash for Region<F> {
    const READ_SIZE: usize = F::READ_SIZE;

    fn read(
        &mut self,
        offset: u32,
        bytes: &mut [u8],
    ) -> impl Future<Output = Result<(), F::Error>> {
        self.flash.read(self.start + offset, bytes)
    }

    fn capacity(&self) -> usize {
        self.length as usize
    }
}

impl<F: NorFlash> NorFlash for Region<F> {
    const WRITE_SIZE: usize = F::WRITE_SIZE;
    const ERASE_SIZE: usize = LEAST_PAGE.next_multiple_of(F::ERASE_SIZE);

    fn erase(&mut self, from: u32, to: u32) -> impl Future<Output = Result<(), F::Error>> {
        self.flash.erase(self.start + from, self.start + to)
    }

    /// sequential-storage begins a page by writing its first word. It judges the page blank by that word
    /// and the last, and would write over whatever a cut erase or another firmware has left between them.
    async fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), F::Error> {
        if offset.is_multiple_of(Self::ERASE_SIZE as u32) {
            self.clear_page(offset).await?;
        }
        self.flash.write(self.start + offset, bytes).await
    }
}
