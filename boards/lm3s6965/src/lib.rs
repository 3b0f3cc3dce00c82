//! Tricade on the LM3S6965 evaluation board, as QEMU emulates it: a Cortex-M3, a 128x64 OLED and five keys.

#![no_std]

mod clock;
mod keys;
mod oled;
mod registers;

use keys::Keys;
use oled::Oled;
use tricade::{Button, Device, Hardware, Port, lineup::Lineup};

/// The last eight bytes of RAM, which `memory.x` keeps free. At power-on they hold noise.
const SEED: *const u64 = 0x2000_fff8 as _;

struct Board {
    keys: Keys,
}

impl Hardware for Board {
    const COUNTS_PER_SECOND: u32 = 1_000;
    const HOLDING_A_IS_MENU: bool = true;

    fn now(&mut self) -> u32 {
        let now = clock::milliseconds();
        self.keys.read(now);
        now
    }

    fn is_down(&mut self, button: Button) -> bool {
        self.keys.is_down(button)
    }

    /// No key can be seen at power-on.
    fn wants_test_picture(&mut self) -> bool {
        false
    }

    /// The clock's interrupt wakes it every millisecond.
    fn sleep_until(&mut self, _: Option<u32>) {
        cortex_m::asm::wfi();
    }
}

/// Plays for ever. Nothing is saved, since QEMU's flash cannot be written.
#[inline(always)] // So that only this screen's typefaces and theme are linked.
pub fn run<L: Lineup>() -> ! {
    clock::start();
    let (mut board, mut oled) = (Board { keys: Keys::new() }, Oled::new());
    // SAFETY: this is RAM that nothing else uses, and any bits are a `u64`.
    let seed = unsafe { SEED.read_volatile() };
    let mut port = Port::<L>::with_lineup(oled::SCREEN, Device::Board, seed);

    loop {
        let Ok(()) = port.step(&mut board, &mut oled);
    }
}

/// Stops where a debugger, or the emulator, can see it.
#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    cortex_m::asm::udf()
}

/// None of the chip's interrupts is enabled. The usual table for them would take 960 bytes.
#[unsafe(link_section = ".vector_table.interrupts")]
#[unsafe(no_mangle)]
static __INTERRUPTS: [usize; 1] = [0];
