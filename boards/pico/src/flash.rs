//! The chip that the firmware runs from, as NOR flash for saves.

use crate::rom::{self, Change};
use core::{ops::Range, ptr};
use embedded_storage_async::nor_flash::{ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};

/// Flash as seen past the cache, so that reading saves does not push the code out of it.
const UNCACHED: usize = 0x1300_0000;
const PAGE_BYTES: usize = 256;

/// The part of the chip in `range`, which must hold no code.
pub struct Flash {
    range: Range<u32>,
}

impl Flash {
    pub const fn new(range: Range<u32>) -> Self {
        Flash { range }
    }

    fn assert_within(&self, offset: u32, length: usize) {
        assert!(self.range.contains(&offset) && length <= (self.range.end - offset) as usize);
    }
}

impl ErrorType for Flash {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Flash {
    const READ_SIZE: usize = 1;

    async fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), NorFlashErrorKind> {
        self.assert_within(offset, bytes.len());
        let source = (UNCACHED + offset as usize) as *const u8;
        // SAFETY: it is mapped flash, and nothing changes it meanwhile.
        unsafe { ptr::copy_nonoverlapping(source, bytes.as_mut_ptr(), bytes.len()) };
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.range.end as usize
    }
}

impl NorFlash for Flash {
    const WRITE_SIZE: usize = 1;
    const ERASE_SIZE: usize = 4096;

    async fn erase(&mut self, from: u32, to: u32) -> Result<(), NorFlashErrorKind> {
        let length = (to - from) as usize;
        self.assert_within(from, length);
        // SAFETY: no code lies in the range.
        unsafe { rom::change_flash(from, Change::Erase(length)) };
        Ok(())
    }

    /// The boot ROM writes whole pages. Writing only clears bits, so 0xFF leaves a byte as it is.
    async fn write(&mut self, mut offset: u32, mut bytes: &[u8]) -> Result<(), NorFlashErrorKind> {
        self.assert_within(offset, bytes.len());
        while !bytes.is_empty() {
            let start = offset as usize % PAGE_BYTES;
            let (part, rest) = bytes.split_at(bytes.len().min(PAGE_BYTES - start));
            let mut page = [0xFF; PAGE_BYTES];
            page[start..][..part.len()].copy_from_slice(part);
            // SAFETY: as for erasing.
            unsafe { rom::change_flash(offset - start as u32, Change::Program(&page)) };
            (offset, bytes) = (offset + part.len() as u32, rest);
        }
        Ok(())
    }
}
