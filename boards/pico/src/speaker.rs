//! A square wave on one pin, by PWM. A narrower pulse is a quieter note.

use crate::pins::Pins;
use rp2040_hal::{
    gpio::{FunctionPwm, PullNone},
    pac,
};
use tricade::Note;

/// Slows the system clock so that the lowest note's period fits the 16-bit counter.
const DIVIDER: u8 = 32;

/// The pulse of the loudest note. Quieter ones are narrower in proportion.
#[derive(Clone, Copy)]
pub enum WidestPulse {
    HalfThePeriod,
    /// For a piezo that sounds no louder for a pulse of more than this many microseconds.
    Micros(u32),
}

pub struct Speaker {
    pwm: pac::PWM,
    slice: usize,
    counts_per_second: u32,
    widest_pulse: WidestPulse,
}

impl Speaker {
    /// The HAL fixes a slice in its type, and a board's table gives a number, so we use the registers.
    pub fn new(
        pin: u8,
        widest_pulse: WidestPulse,
        pins: &mut Pins,
        pwm: pac::PWM,
        system_hertz: u32,
        resets: &mut pac::RESETS,
    ) -> Self {
        resets.reset().modify(|_, w| w.pwm().clear_bit());
        while resets.reset_done().read().pwm().bit_is_clear() {}
        pins.take::<FunctionPwm, PullNone>(pin);
        let slice = usize::from(pin / 2 % 8);
        // SAFETY: any divider is valid.
        pwm.ch(slice)
            .div()
            .write(|w| unsafe { w.int().bits(DIVIDER) });
        // A note begins only as the counter wraps, which after a reset would take 17 ms.
        // SAFETY: any period is valid.
        pwm.ch(slice).top().write(|w| unsafe { w.top().bits(0xff) });
        pwm.ch(slice).csr().write(|w| w.en().set_bit());
        let counts_per_second = system_hertz / u32::from(DIVIDER);
        Speaker {
            pwm,
            slice,
            counts_per_second,
            widest_pulse,
        }
    }

    /// In silence the pin stays low, so that no current flows.
    pub fn sound(&mut self, note: Option<Note>) {
        let slice = self.pwm.ch(self.slice);
        let mut pulse = 0;
        if let Some(note) = note {
            let period = self.counts_per_second / u32::from(note.hertz);
            let widest = match self.widest_pulse {
                WidestPulse::HalfThePeriod => period / 2,
                WidestPulse::Micros(micros) => {
                    (self.counts_per_second / 1000 * micros / 1000).min(period / 2)
                }
            };
            pulse = (widest * u32::from(note.strength) / u32::from(Note::FULL_STRENGTH)) as u16;
            // SAFETY: any period is valid.
            slice
                .top()
                .write(|w| unsafe { w.top().bits(period as u16 - 1) });
        }
        // SAFETY: so is any pulse. Only the speaker's half of the slice reaches a pin.
        slice
            .cc()
            .write(|w| unsafe { w.a().bits(pulse).b().bits(pulse) });
    }
}
