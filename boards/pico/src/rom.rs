//! Erases and programs flash through the boot ROM. The `rp2040-flash` crate does the same, but
//! cannot be linked beside this version of the HAL.

use core::{mem, ptr};
use rp2040_hal::rom_data;

/// With a block size that nothing is a multiple of, the ROM erases by 4 KiB sectors.
const NO_BLOCKS: u32 = 1 << 31;

pub enum Change<'a> {
    /// This many bytes, in whole sectors.
    Erase(usize),
    /// From RAM, since flash cannot be read meanwhile.
    Program(&'a [u8; 256]),
}

/// All that `run_from_ram` needs, looked up while flash can still be read.
struct Routines {
    connect: unsafe extern "C" fn(),
    stop_reading: unsafe extern "C" fn(),
    erase: unsafe extern "C" fn(u32, usize, u32, u8),
    program: unsafe extern "C" fn(u32, *const u8, usize),
    flush_cache: unsafe extern "C" fn(),
    start_reading: unsafe extern "C" fn(),
}

/// # Safety
///
/// The range must hold no code or constants. The second core and DMA must not be reading flash.
pub unsafe fn change_flash(offset: u32, change: Change) {
    // The second-stage loader brings back fast reading, and returns when it is called from RAM.
    // SAFETY: any 256 bytes are 64 words.
    let loader: [u32; 64] = unsafe { mem::transmute(crate::BOOT2) };
    let routines = Routines {
        connect: rom_data::connect_internal_flash::ptr(),
        stop_reading: rom_data::flash_exit_xip::ptr(),
        erase: rom_data::flash_range_erase::ptr(),
        program: rom_data::flash_range_program::ptr(),
        flush_cache: rom_data::flash_flush_cache::ptr(),
        // SAFETY: it is Thumb code that runs at any address, hence the odd one.
        start_reading: unsafe {
            mem::transmute::<*const u8, unsafe extern "C" fn()>(loader.as_ptr().cast::<u8>().add(1))
        },
    };
    let (data, length) = match change {
        Change::Erase(length) => (ptr::null(), length),
        Change::Program(page) => (page.as_ptr(), page.len()),
    };
    // SAFETY: with interrupts off, nothing runs from flash until it can be read again.
    cortex_m::interrupt::free(|_| unsafe { run_from_ram(&routines, offset, data, length) });
}

/// It must call nothing in flash. The emulator rig fails if it does.
#[inline(never)]
#[unsafe(link_section = ".data.run_from_ram")]
unsafe fn run_from_ram(routines: &Routines, offset: u32, data: *const u8, length: usize) {
    // SAFETY: the caller vouches for the range, and flash is readable again at the end.
    unsafe {
        (routines.connect)();
        (routines.stop_reading)();
        if data.is_null() {
            (routines.erase)(offset, length, NO_BLOCKS, 0);
        } else {
            (routines.program)(offset, data, length);
        }
        (routines.flush_cache)();
        (routines.start_reading)();
    }
}
