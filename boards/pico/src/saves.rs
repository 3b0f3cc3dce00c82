//! Where in flash the saves are. The firmware in `restouch` includes this file too.

use core::ops::Range;
use embedded_storage_async::nor_flash::NorFlash;
use tricade::FlashStore;

const KIB: u32 = 1024;
/// After the image, which `memory.x` ends here, and before MicroPython's and CircuitPython's files,
/// which begin at 640 KiB and at 1 MiB.
const PLACE: Range<u32> = 512 * KIB..576 * KIB;
/// The end of the Pico's 2 MiB, where earlier releases saved.
const AT_THE_END: Range<u32> = (2048 - 64) * KIB..2048 * KIB;
/// Where release 2 saved on a board that keeps settings of its own in the last sector.
const BEFORE_THE_END: Range<u32> = (2048 - 128) * KIB..AT_THE_END.start;

/// If there is no save yet, copies one from an older place. `flash` gives the chip, for use in a range.
pub fn open<F: NorFlash>(
    flash: impl Fn(Range<u32>) -> F,
    has_settings_sector: bool,
) -> FlashStore<F> {
    let store = |range: Range<u32>| FlashStore::try_new(flash(range.clone()), range).unwrap();
    let newest_first = match has_settings_sector {
        true => [BEFORE_THE_END, AT_THE_END],
        false => [AT_THE_END, BEFORE_THE_END],
    };
    let mut new = store(PLACE);
    for old in newest_first {
        new.adopt(&mut store(old));
    }
    new
}
