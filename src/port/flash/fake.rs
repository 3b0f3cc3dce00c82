//! NOR flash in memory, whose power can be cut.

use embedded_storage::nor_flash::{self as blocking, ErrorType, NorFlashErrorKind};
use embedded_storage_async::nor_flash as awaited;
use std::{prelude::rust_2024::*, vec};

/// An erase is cut after each stretch of this many bytes.
const ERASE_STEP: usize = 512;

/// Flash for testing a port's saves, with pages of `PAGE` bytes and words of `WORD`. It has both the async
/// traits and the blocking ones, and panics if it is used across a page's or a word's bounds.
///
/// Lend it to a store, cut its power at each step of a save in turn, and boot again:
///
/// ```
/// use tricade::{Control, Device, Driver, FlashStore, Input, Key, Screen, testing::FakeFlash};
///
/// fn boot(flash: &mut FakeFlash) -> (Driver, FlashStore<&mut FakeFlash>) {
///     let mut driver = Driver::new(Screen::Square, Device::Keyboard, 7);
///     let mut store = FlashStore::try_new(flash, 0..16 * 4096).unwrap();
///     store.restore_driver(&mut driver);
///     (driver, store)
/// }
///
/// for steps in 0.. {
///     let mut flash = FakeFlash::erased(16);
///     flash.cut_power_after(steps);
///     let (mut driver, mut store) = boot(&mut flash);
///     driver.input(Input::Press(Control::Key(Key::Enter)));
///     store.save(&mut driver, &mut []);
///     if !flash.restore_power() {
///         break; // The whole save was written.
///     }
///     boot(&mut flash).0.arcade().read_text(|text, _| assert_ne!(text, "Old save set aside"));
/// }
/// ```
#[derive(Clone)]
pub struct FakeFlash<const PAGE: usize = 4096, const WORD: usize = 1> {
    /// All that it holds.
    pub bytes: Vec<u8>,
    pub(super) steps_left: usize,
    pub(super) has_failed: bool,
    pub(super) failing_reads: u8,
    /// After this many bytes, one silently fails to be written.
    pub(super) weak_after: Option<usize>,
    pub(super) erasures: Vec<u32>,
    pub(super) overwritten: usize,
}

impl FakeFlash {
    /// So many `pages` of 4 KiB, as they leave the factory.
    pub fn erased(pages: usize) -> Self {
        FakeFlash::holding(vec![0xFF; pages * 4096])
    }
}

impl<const PAGE: usize, const WORD: usize> FakeFlash<PAGE, WORD> {
    /// With any contents, such as another firmware's: `FakeFlash::<1024, 8>::holding(bytes)`.
    pub fn holding(bytes: Vec<u8>) -> Self {
        FakeFlash {
            erasures: vec![0; bytes.len() / PAGE],
            bytes,
            steps_left: usize::MAX,
            has_failed: false,
            failing_reads: 0,
            weak_after: None,
            overwritten: 0,
        }
    }

    /// After so many more `steps`, every write and erase fails. Writing a byte is one, and so is erasing 512.
    pub const fn cut_power_after(&mut self, steps: usize) {
        self.steps_left = steps;
    }

    /// Says whether a cut had stopped a write or an erase.
    pub const fn restore_power(&mut self) -> bool {
        self.steps_left = usize::MAX;
        core::mem::replace(&mut self.has_failed, false)
    }

    /// How often each page has been erased.
    pub fn erasures(&self) -> &[u32] {
        &self.erasures
    }

    /// How many bytes were written that had not been erased, which flash with error correction forbids.
    pub const fn overwritten(&self) -> usize {
        self.overwritten
    }

    fn step(&mut self) -> Result<(), NorFlashErrorKind> {
        self.has_failed |= self.steps_left == 0;
        self.steps_left = self
            .steps_left
            .checked_sub(1)
            .ok_or(NorFlashErrorKind::Other)?;
        Ok(())
    }
}

impl<const PAGE: usize, const WORD: usize> ErrorType for FakeFlash<PAGE, WORD> {
    type Error = NorFlashErrorKind;
}

impl<const PAGE: usize, const WORD: usize> blocking::ReadNorFlash for FakeFlash<PAGE, WORD> {
    const READ_SIZE: usize = 1;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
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

impl<const PAGE: usize, const WORD: usize> blocking::NorFlash for FakeFlash<PAGE, WORD> {
    const WRITE_SIZE: usize = WORD;
    const ERASE_SIZE: usize = PAGE;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        blocking::check_erase(self, from, to).expect("an erase is of whole pages");
        let stretch = ERASE_STEP.min(PAGE);
        for at in (from as usize..to as usize).step_by(stretch) {
            self.step()?;
            self.bytes[at..at + stretch].fill(0xFF);
            self.erasures[at / PAGE] += u32::from(at % PAGE == 0);
        }
        Ok(())
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        blocking::check_write(self, offset, bytes.len()).expect("a write is of whole words");
        for (at, byte) in (offset as usize..).zip(bytes) {
            self.step()?;
            self.overwritten += usize::from(self.bytes[at] != 0xFF);
            if self.weak_after != Some(0) {
                self.bytes[at] &= byte;
            }
            self.weak_after = self.weak_after.and_then(|left| left.checked_sub(1));
        }
        Ok(())
    }
}

impl<const PAGE: usize, const WORD: usize> awaited::ReadNorFlash for FakeFlash<PAGE, WORD> {
    const READ_SIZE: usize = 1;

    async fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        blocking::ReadNorFlash::read(self, offset, bytes)
    }

    fn capacity(&self) -> usize {
        self.bytes.len()
    }
}

impl<const PAGE: usize, const WORD: usize> awaited::NorFlash for FakeFlash<PAGE, WORD> {
    const WRITE_SIZE: usize = WORD;
    const ERASE_SIZE: usize = PAGE;

    async fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        blocking::NorFlash::erase(self, from, to)
    }

    async fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        blocking::NorFlash::write(self, offset, bytes)
    }
}
