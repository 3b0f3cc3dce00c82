//! The wires to the display: commands a byte at a time, and pixels by DMA.
//!
//! Pixels go as 16-bit words, which puts their high byte first with no swapping. The HAL fixes the
//! word size in its type, so after it has set the block up we use the registers.

use crate::{
    Board,
    pins::{Output, Pins},
};
use core::sync::atomic::{Ordering, compiler_fence};
use embedded_hal::{digital::OutputPin, spi::MODE_3};
use rp2040_hal::{
    dma::{CH0, Channel, SingleChannel},
    fugit::HertzU32,
    gpio::{FunctionSpi, PinState, PullNone},
    pac::{self, dma::ch::ch_ctrl_trig::TREQ_SEL_A, spi0::RegisterBlock},
    spi::{Spi, SpiDevice, ValidatedPinSck, ValidatedPinTx},
};

pub struct Bus {
    spi: &'static RegisterBlock,
    /// The SPI block's signal that it has room for another word.
    pace: TREQ_SEL_A,
    dma: Channel<CH0>,
    chip_select: Output,
    data_command: Output,
}

impl Bus {
    pub fn new(
        board: &Board,
        pins: &mut Pins,
        (spi0, spi1): (pac::SPI0, pac::SPI1),
        dma: Channel<CH0>,
        clock: HertzU32,
        speed: HertzU32,
        resets: &mut pac::RESETS,
    ) -> Self {
        let chip_select = pins.output(board.chip_select, PinState::High);
        let data_command = pins.output(board.data_command, PinState::Low);
        // The blocks take turns every eight pins.
        let (registers, pace) = if (board.sck / 8).is_multiple_of(2) {
            set_up(spi0, board, pins, clock, speed, resets);
            (pac::SPI0::ptr(), TREQ_SEL_A::SPI0_TX)
        } else {
            set_up(spi1, board, pins, clock, speed, resets);
            (pac::SPI1::ptr(), TREQ_SEL_A::SPI1_TX)
        };
        // SAFETY: we own both blocks, and registers never move.
        let spi = unsafe { &*registers };
        Bus {
            spi,
            pace,
            dma,
            chip_select,
            data_command,
        }
    }

    /// Leaves the display selected and expecting data, so that pixels can follow.
    pub fn command(&mut self, command: u8, arguments: &[u8]) {
        self.wait();
        let Ok(()) = self.chip_select.set_high();
        self.set_word_size(8);
        let Ok(()) = self.data_command.set_low();
        let Ok(()) = self.chip_select.set_low();
        self.write(command);
        self.wait();
        let Ok(()) = self.data_command.set_high();
        arguments.iter().for_each(|&byte| self.write(byte));
    }

    /// What comes back is of no use, and is left to overflow.
    pub fn write(&mut self, byte: u8) {
        while self.spi.sspsr().read().tnf().bit_is_clear() {}
        // SAFETY: any value is valid data.
        self.spi
            .sspdr()
            .write(|w| unsafe { w.data().bits(byte.into()) });
    }

    /// Waits for what is being sent, and returns as soon as the sending of `pixels` has begun.
    ///
    /// # Safety
    ///
    /// `pixels` must stay where they are, unchanged, until the next call of any method that waits.
    pub unsafe fn start_pixels(&mut self, pixels: &[u16]) {
        self.wait();
        self.set_word_size(16);
        compiler_fence(Ordering::SeqCst);
        let channel = self.dma.ch();
        // SAFETY: the channel reads only `pixels`, and writes only the SPI block's data register.
        unsafe {
            channel
                .ch_read_addr()
                .write(|w| w.bits(pixels.as_ptr() as u32));
            channel
                .ch_write_addr()
                .write(|w| w.bits(self.spi.sspdr().as_ptr() as u32));
            channel
                .ch_trans_count()
                .write(|w| w.bits(pixels.len() as u32));
        }
        channel.ch_ctrl_trig().write(|w| {
            w.data_size().size_halfword().incr_read().set_bit();
            w.treq_sel().variant(self.pace).en().set_bit()
        });
    }

    /// Until the last bit is on the wire.
    pub fn wait(&mut self) {
        while self.dma.ch().ch_ctrl_trig().read().busy().bit_is_set() {}
        while self.spi.sspsr().read().bsy().bit_is_set() {}
        compiler_fence(Ordering::SeqCst);
    }

    /// The block may be changed only while it is disabled.
    fn set_word_size(&mut self, bits: u8) {
        self.spi.sspcr1().modify(|_, w| w.sse().clear_bit());
        // SAFETY: 4 to 16 bits are valid.
        self.spi
            .sspcr0()
            .modify(|_, w| unsafe { w.dss().bits(bits - 1) });
        self.spi.sspcr1().modify(|_, w| w.sse().set_bit());
    }
}

/// In mode 3 words follow each other with no gap, and modules that lack a chip select work too.
fn set_up<D: SpiDevice>(
    block: D,
    board: &Board,
    pins: &mut Pins,
    clock: HertzU32,
    speed: HertzU32,
    resets: &mut pac::RESETS,
) {
    let mosi = ValidatedPinTx::validate(pins.take::<FunctionSpi, PullNone>(board.mosi), &block);
    let sck = ValidatedPinSck::validate(pins.take::<FunctionSpi, PullNone>(board.sck), &block);
    let pinout = (mosi.ok().unwrap(), sck.ok().unwrap());
    Spi::<_, _, _, 8>::new(block, pinout).init(resets, clock, speed, MODE_3);
}
