//! Pins by number, so that a board can be a table.

use embedded_hal::digital::OutputPin;
use rp2040_hal::{
    Sio,
    gpio::{
        self, DynBankId, DynPinId, Function, FunctionSioOutput, Pin, PinState, PullNone, PullType,
    },
    pac,
};

pub type Output = Pin<DynPinId, FunctionSioOutput, PullNone>;

pub struct Pins {
    /// A bit for each pin that has not been handed out.
    free: u32,
}

impl Pins {
    pub fn new(
        io: pac::IO_BANK0,
        pads: pac::PADS_BANK0,
        sio: Sio,
        resets: &mut pac::RESETS,
    ) -> Self {
        // This brings the bank out of reset. Its typed pins are dropped unused.
        gpio::Pins::new(io, pads, sio.gpio_bank0, resets);
        Pins {
            free: (1 << 30) - 1,
        }
    }

    /// Panics if the table names a pin twice, or one that the chip lacks.
    pub fn take<F: Function, P: PullType>(&mut self, num: u8) -> Pin<DynPinId, F, P> {
        assert!(num < 32 && self.free >> num & 1 == 1);
        self.free &= !(1 << num);
        let bank = DynBankId::Bank0;
        // SAFETY: we own the whole bank, and `free` lets each pin out once.
        let pin = unsafe { gpio::new_pin(DynPinId { bank, num }) };
        pin.into_pull_type().try_into_function().ok().unwrap()
    }

    pub fn output(&mut self, num: u8, state: PinState) -> Output {
        let mut pin: Output = self.take(num);
        let Ok(()) = pin.set_state(state);
        pin
    }
}
