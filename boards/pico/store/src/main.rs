//! Reads a save on standard input, and writes the 64 KiB in which a board would hold it to standard output.

use anyhow::Result;
use std::io::{self, Read, Write};
use tricade::{Device, Driver, FlashStore, Save, Screen, testing::FakeFlash};

const BYTES: u32 = 64 << 10;

fn main() -> Result<()> {
    let (mut save, mut flash) = (Vec::new(), FakeFlash::erased(BYTES as usize / 4096));
    io::stdin().read_to_end(&mut save)?;
    let mut driver = Driver::new(Screen::Wide, Device::Board, 0);
    driver.arcade_mut().restore(&Save::parse(&save)?);
    FlashStore::try_new(&mut flash, 0..BYTES)?.save(&mut driver, &mut []);
    Ok(io::stdout().write_all(&flash.bytes)?)
}
