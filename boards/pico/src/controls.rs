//! The board as a port sees it: buttons, clock and speaker, and sleeping until there is news.

use crate::{pins::Pins, speaker::Speaker};
use cortex_m::peripheral::NVIC;
use embedded_hal::{delay::DelayNs, digital::InputPin};
use heapless::Vec;
use rp2040_hal::{
    Timer,
    fugit::MicrosDurationU32,
    gpio::{DynPinId, FunctionSioInput, Interrupt as Edge, Pin, PullUp},
    pac::{Interrupt, interrupt},
    timer::{Alarm, Alarm0},
};
use tricade::{Button, Hardware, Note};

const MOST_BUTTON_PINS: usize = 12;
const EDGES: [Edge; 2] = [Edge::EdgeLow, Edge::EdgeHigh];
const WAKERS: [Interrupt; 2] = [Interrupt::IO_IRQ_BANK0, Interrupt::TIMER_IRQ_0];

pub struct Controls {
    buttons: Vec<(Button, Pin<DynPinId, FunctionSioInput, PullUp>), MOST_BUTTON_PINS>,
    timer: Timer,
    alarm: Alarm0,
    speaker: Option<Speaker>,
}

impl Controls {
    pub fn new(
        buttons: &[(Button, u8)],
        pins: &mut Pins,
        mut timer: Timer,
        speaker: Option<Speaker>,
    ) -> Self {
        let buttons: Vec<_, _> = buttons
            .iter()
            .map(|&(button, pin)| (button, pins.take(pin)))
            .collect();
        for (_, pin) in &buttons {
            EDGES
                .into_iter()
                .for_each(|edge| pin.set_interrupt_enabled(edge, true));
        }
        let mut alarm = timer.alarm_0().unwrap();
        alarm.enable_interrupt();
        Controls {
            buttons,
            timer,
            alarm,
            speaker,
        }
    }

    pub fn has(&self, button: Button) -> bool {
        self.buttons.iter().any(|(wired, _)| *wired == button)
    }
}

impl Hardware for Controls {
    const COUNTS_PER_SECOND: u32 = 1_000_000;

    fn now(&mut self) -> u32 {
        self.timer.get_counter_low()
    }

    fn is_down(&mut self, button: Button) -> bool {
        self.buttons
            .iter_mut()
            .any(|(wired, pin)| *wired == button && pin.is_low() == Ok(true))
    }

    fn wants_test_picture(&mut self) -> bool {
        self.is_down(if self.has(Button::B) {
            Button::B
        } else {
            Button::Left
        })
    }

    fn sound(&mut self, note: Option<Note>) {
        if let Some(speaker) = &mut self.speaker {
            speaker.sound(note);
        }
    }

    fn sleep_until(&mut self, deadline: Option<u32>) {
        if let Some(deadline) = deadline {
            // From one reading, so that the alarm is not late by the time that setting it takes.
            let now = self.timer.get_counter();
            let micros = deadline.wrapping_sub(now.ticks() as u32) as i32;
            if micros <= 0
                || self
                    .alarm
                    .schedule_at(now + MicrosDurationU32::micros(micros as u32))
                    .is_err()
            {
                return;
            }
        }
        for waker in WAKERS {
            NVIC::unpend(waker);
            // SAFETY: the handlers share no data with us.
            unsafe { NVIC::unmask(waker) };
        }
        while WAKERS.into_iter().all(NVIC::is_enabled) {
            cortex_m::asm::wfe();
        }
        WAKERS.into_iter().for_each(NVIC::mask);

        // Cleared before the buttons are next read, so that any later edge ends the next sleep.
        self.alarm.cancel().ok();
        self.alarm.clear_interrupt();
        for (_, pin) in &mut self.buttons {
            EDGES.into_iter().for_each(|edge| pin.clear_interrupt(edge));
        }
    }
}

/// A display takes a third of a second to start, and the processor sleeps through it.
impl DelayNs for Controls {
    fn delay_ns(&mut self, nanos: u32) {
        // One more, since the counter may be about to step.
        let end = self.now().wrapping_add(nanos.div_ceil(1000) + 1);
        while end.wrapping_sub(self.now()) as i32 > 0 {
            self.sleep_until(Some(end));
        }
    }
}

// Each handler only masks itself, which is how `sleep_until` knows that it ran.

#[interrupt]
fn IO_IRQ_BANK0() {
    NVIC::mask(Interrupt::IO_IRQ_BANK0);
}

#[interrupt]
fn TIMER_IRQ_0() {
    NVIC::mask(Interrupt::TIMER_IRQ_0);
}
