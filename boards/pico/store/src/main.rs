//! Reads a save on standard input, and writes the 64 KiB in which a board would hold it to standard output.

use anyhow::Result;
use embedded_storage::nor_flash::{ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};
use std::io::{self, Read, Write};
use tricade::{BlockingFlash, Device, Driver, FlashStore, Save, Screen};

const BYTES: u32 = 64 << 10;

/// With the sizes of an RP2040's flash, as our firmware gives them.
struct Memory<'a>(&'a mut [u8]);

impl ErrorType for Memory<'_> {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Memory<'_> {
    const READ_SIZE: usize = 1;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        bytes.copy_from_slice(&self.0[offset as usize..][..bytes.len()]);
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.0.len()
    }
}

impl NorFlash for Memory<'_> {
    const WRITE_SIZE: usize = 1;
    const ERASE_SIZE: usize = 4096;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        self.0[from as usize..to as usize].fill(0xFF);
        Ok(())
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        self.0[offset as usize..][..bytes.len()].copy_from_slice(bytes);
        Ok(())
    }
}

fn main() -> Result<()> {
    let (mut save, mut flash) = (Vec::new(), vec![0xFF; BYTES as usize]);
    io::stdin().read_to_end(&mut save)?;
    let mut driver = Driver::new(Screen::Wide, Device::Board, 0);
    driver.arcade_mut().restore(&Save::parse(&save)?);
    FlashStore::try_new(BlockingFlash(Memory(&mut flash)), 0..BYTES)?.save(&mut driver, &mut []);
    Ok(io::stdout().write_all(&flash)?)
}
