//! Writing on I2C, with no wait that a loose wire could make endless.
//!
//! rp2040-hal 0.12 overlooks an unanswered byte near the end of a write, and its next write then
//! waits for ever. So it only sets the block up, and we use the registers.

use crate::{OledBoard, pins::Pins};
use embedded_hal::{
    delay::DelayNs,
    i2c::{ErrorKind, ErrorType, I2c, Operation},
};
use rp2040_hal::{
    I2C, Timer,
    fugit::HertzU32,
    gpio::{DynPinId, FunctionI2c, Pin, PullUp},
    i2c::{ValidatedPinScl, ValidatedPinSda},
    pac::{I2C0, IO_BANK0, RESETS, i2c0::RegisterBlock},
};

const SPEED: HertzU32 = HertzU32::kHz(400);
/// The block's whole queue takes 0.4 ms to send.
const PATIENCE_MICROS: u32 = 2_000;
/// A device that has missed a clock may hold SDA low until it has had up to this many more.
const CLEARING_CLOCKS: u8 = 9;

type Line = Pin<DynPinId, FunctionI2c, PullUp>;
type Lines = (ValidatedPinSda<Line, I2C0>, ValidatedPinScl<Line, I2C0>);

pub struct I2cBus {
    /// `None` only while it is being restarted.
    block: Option<I2C<I2C0, Lines>>,
    scl: u8,
    resets: RESETS,
    clock: HertzU32,
    timer: Timer,
}

impl I2cBus {
    pub fn new(
        board: &OledBoard,
        pins: &mut Pins,
        block: I2C0,
        clock: HertzU32,
        resets: RESETS,
        timer: Timer,
    ) -> Self {
        let sda = ValidatedPinSda::validate(pins.take(board.sda), &block).ok();
        let scl = ValidatedPinScl::validate(pins.take(board.scl), &block).ok();
        let mut bus = I2cBus {
            block: None,
            scl: board.scl,
            resets,
            clock,
            timer,
        };
        bus.start(block, (sda.unwrap(), scl.unwrap()));
        bus
    }

    fn start(&mut self, block: I2C0, (sda, scl): Lines) {
        let block = I2C::new_controller(block, sda, scl, SPEED, &mut self.resets, self.clock);
        self.block = Some(block);
    }

    /// Stops the block, frees the lines, and starts afresh.
    fn restart(&mut self) {
        if let Some(block) = self.block.take() {
            let (block, lines) = block.free(&mut self.resets);
            self.free_sda();
            self.start(block, lines);
        }
    }

    fn free_sda(&mut self) {
        // SAFETY: we own this pin, though the HAL's wrapper for it gives no way to drive it.
        let scl = unsafe { &*IO_BANK0::ptr() }
            .gpio(self.scl.into())
            .gpio_ctrl();
        for _ in 0..CLEARING_CLOCKS {
            scl.modify(|_, w| w.outover().low().oeover().enable());
            self.timer.delay_us(5);
            scl.modify(|_, w| w.outover().normal().oeover().normal());
            self.timer.delay_us(5);
        }
    }

    fn send(&mut self, address: u8, bytes: &[u8]) -> Result<(), ErrorKind> {
        let registers = registers();
        registers.ic_enable().write(|w| w.enable().disabled());
        // SAFETY: any address is valid.
        registers
            .ic_tar()
            .write(|w| unsafe { w.ic_tar().bits(address.into()) });
        registers.ic_enable().write(|w| w.enable().enabled());
        registers.ic_clr_intr().read();
        for (index, &byte) in bytes.iter().enumerate() {
            self.wait_for(|| registers.ic_status().read().tfnf().is_not_full())?;
            let is_last = index + 1 == bytes.len();
            // SAFETY: so is any byte.
            registers
                .ic_data_cmd()
                .write(|w| unsafe { w.stop().bit(is_last).dat().bits(byte) });
        }
        self.wait_for(|| registers.ic_raw_intr_stat().read().stop_det().is_active())
    }

    fn wait_for(&self, is_ready: impl Fn() -> bool) -> Result<(), ErrorKind> {
        let began = self.timer.get_counter_low();
        loop {
            // It is read first, since a write that is aborted also stops.
            let is_ready = is_ready();
            let is_aborted = registers().ic_raw_intr_stat().read().tx_abrt().is_active();
            if is_aborted || self.timer.get_counter_low().wrapping_sub(began) > PATIENCE_MICROS {
                return Err(ErrorKind::Bus);
            } else if is_ready {
                return Ok(());
            }
        }
    }
}

fn registers() -> &'static RegisterBlock {
    // SAFETY: the one `I2cBus` owns the block.
    unsafe { &*I2C0::ptr() }
}

impl ErrorType for I2cBus {
    type Error = ErrorKind;
}

impl I2c for I2cBus {
    /// It can do one write, which is all that a display asks for.
    fn transaction(&mut self, address: u8, operations: &mut [Operation]) -> Result<(), ErrorKind> {
        let [Operation::Write(bytes)] = operations else {
            return Err(ErrorKind::Other);
        };
        self.send(address, bytes).inspect_err(|_| self.restart())
    }
}
