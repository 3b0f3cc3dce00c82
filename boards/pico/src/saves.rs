//! Where in flash the saves are. `memory.x` keeps both places free, and a new UF2 leaves them alone.

use crate::flash::Flash;
use core::ops::Range;
use tricade::FlashStore;

const KIB: u32 = 1024;
/// The end of the Pico's 2 MiB.
const AT_THE_END: Range<u32> = (2048 - 64) * KIB..2048 * KIB;
const BEFORE_THE_END: Range<u32> = (2048 - 128) * KIB..AT_THE_END.start;
const SETTINGS_SECTOR: u32 = AT_THE_END.end - 4 * KIB;

/// Release 1 saved at the end on every board. Where that holds a settings sector, what release 1
/// left there is copied to the place before it, once.
pub fn open(has_settings_sector: bool) -> FlashStore<Flash> {
    let store =
        |range: Range<u32>, spared| FlashStore::new(Flash::new(range.clone(), spared), range);
    if !has_settings_sector {
        return store(AT_THE_END, None);
    }
    let mut new = store(BEFORE_THE_END, None);
    new.adopt(&mut store(AT_THE_END, Some(SETTINGS_SECTOR)));
    new
}
