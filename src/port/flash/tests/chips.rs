//! Flash chips in memory.

use crate::engine::random::Random;
use embedded_storage::nor_flash as sync;
use embedded_storage_async::nor_flash::{ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};

pub const PAGE: usize = 4096;
/// An erase is cut after each stretch of this many bytes.
const ERASE_STEP: usize = 512;

/// Flash whose power fails after so many steps. Writing a byte is one.
#[derive(Clone)]
pub struct Chip {
    pub bytes: Vec<u8>,
    pub steps_left: usize,
    pub failing_reads: u8,
    /// After this many bytes, one silently fails to be written.
    pub weak_after: Option<usize>,
    pub erasures: Vec<u32>,
}

impl Chip {
    pub fn filled(byte: u8, pages: usize) -> Self {
        Chip {
            bytes: vec![byte; pages * PAGE],
            steps_left: usize::MAX,
            failing_reads: 0,
            weak_after: None,
            erasures: vec![0; pages],
        }
    }

    /// As another firmware's code would leave it.
    pub fn noisy(seed: u64, pages: usize) -> Self {
        let (mut chip, mut random) = (Chip::filled(0, pages), Random::stream(seed, "flash"));
        chip.bytes.fill_with(|| random.within(0..=255) as u8);
        chip
    }

    fn step(&mut self) -> Result<(), NorFlashErrorKind> {
        self.steps_left = self
            .steps_left
            .checked_sub(1)
            .ok_or(NorFlashErrorKind::Other)?;
        Ok(())
    }
}

impl ErrorType for Chip {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Chip {
    const READ_SIZE: usize = 1;

    async fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        if let Some(left) = self.failing_reads.checked_sub(1) {
            self.failing_reads = left;
            return Err(NorFlashErrorKind::Other);
        }
        bytes.copy_from_slice(&self.bytes[offset as usize..][..bytes.len()]);
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.bytes.len()
    }
}

impl NorFlash for Chip {
    const WRITE_SIZE: usize = 1;
    const ERASE_SIZE: usize = PAGE;

    async fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        for at in (from as usize..to as usize).step_by(ERASE_STEP) {
            self.step()?;
            self.bytes[at..at + ERASE_STEP].fill(0xFF);
            self.erasures[at / PAGE] += u32::from(at % PAGE == 0);
        }
        Ok(())
    }

    async fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        for (at, byte) in (offset as usize..).zip(bytes) {
            self.step()?;
            if self.weak_after != Some(0) {
                self.bytes[at] &= byte;
            }
            self.weak_after = self.weak_after.and_then(|left| left.checked_sub(1));
        }
        Ok(())
    }
}

/// A blocking chip with pages of `PAGE` bytes and words of `WORD`, which holds its user to both.
pub struct Strict<const PAGE: usize, const WORD: usize>(pub Vec<u8>);

impl<const PAGE: usize, const WORD: usize> ErrorType for Strict<PAGE, WORD> {
    type Error = NorFlashErrorKind;
}

impl<const PAGE: usize, const WORD: usize> sync::ReadNorFlash for Strict<PAGE, WORD> {
    const READ_SIZE: usize = 1;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        bytes.copy_from_slice(&self.0[offset as usize..][..bytes.len()]);
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.0.len()
    }
}

impl<const PAGE: usize, const WORD: usize> sync::NorFlash for Strict<PAGE, WORD> {
    const WRITE_SIZE: usize = WORD;
    const ERASE_SIZE: usize = PAGE;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        sync::check_erase(self, from, to).unwrap();
        self.0[from as usize..to as usize].fill(0xFF);
        Ok(())
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        sync::check_write(self, offset, bytes.len()).unwrap();
        let place = &mut self.0[offset as usize..][..bytes.len()];
        assert!(
            place.iter().all(|&byte| byte == 0xFF),
            "a word is written twice"
        );
        place.copy_from_slice(bytes);
        Ok(())
    }
}
