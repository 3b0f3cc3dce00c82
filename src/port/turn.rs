//! The parts of a board's loop that never wait, which the blocking loop and the async one share.

use super::{
    buttons::Buttons,
    chord::Chord,
    driver::{Driver, earliest},
    finger::Finger,
    hardware::Hardware,
};
use crate::{arcade::lineup::Lineup, game::Effect};
use embedded_graphics::{geometry::Point, primitives::Rectangle};

/// Takes a driver through one turn of the loop, with a board's controls and its speaker.
#[derive(Default)]
pub struct Turn {
    /// Made at the first step, when the clock's rate is known.
    controls: Option<(Buttons, Finger)>,
    chord: Chord,
    /// Still true at the next step if sending failed, or if its future was dropped.
    is_sending: bool,
}

/// What to do before the next step's work.
pub enum Rest {
    None,
    /// Until the controls change, or the counter has this reading.
    Until(Option<u32>),
}

impl Turn {
    pub fn begin<H: Hardware>(
        &mut self,
        driver: &mut Driver<impl Lineup>,
        hardware: &mut H,
    ) -> Rest {
        let (buttons, finger) = self.controls.get_or_insert_with(|| {
            // Ticks count from the clock's zero, so that a test rig knows when they fall.
            driver.start_clock(H::COUNTS_PER_SECOND, 0);
            if H::HOLDING_A_IS_MENU {
                driver.arcade_mut().let_a_stand_for_menu();
            }
            if hardware.wants_test_picture() {
                driver.show_test_picture();
            }
            (
                Buttons::new(H::COUNTS_PER_SECOND),
                Finger::new(H::COUNTS_PER_SECOND),
            )
        });
        if core::mem::take(&mut self.is_sending) {
            driver.forget_display();
        }
        if driver.needs_frame() || buttons.has_changes() {
            return Rest::None;
        }
        let chord = self.chord.deadline().filter(|_| H::LEFT_AND_RIGHT_ARE_A);
        let deadlines = [driver.deadline(), finger.deadline(), chord]
            .into_iter()
            .flatten();
        Rest::Until(earliest(
            deadlines.chain(buttons.settles_at()),
            hardware.now(),
        ))
    }

    /// Plays up to now, and says whether there is a frame to send.
    pub fn play<H: Hardware, L: Lineup>(
        &mut self,
        driver: &mut Driver<L>,
        hardware: &mut H,
        to_screen: impl Fn(Point) -> Point,
    ) -> bool {
        let Some((buttons, finger)) = &mut self.controls else {
            return false;
        };
        if let Some(date) = hardware.date()
            && driver.arcade().date() != Some(date)
            && L::HAS_DAILY
        {
            driver.arcade_mut().set_date(date);
        }
        let now = buttons.poll(hardware);
        while let Some((at, input)) = buttons.take() {
            driver.advance(at);
            let is_urgent = driver.arcade().is_urgent();
            let pass = &mut |input| driver.input_with(input, hardware.levels());
            match H::LEFT_AND_RIGHT_ARE_A {
                true => self
                    .chord
                    .follow(input, at, H::COUNTS_PER_SECOND, is_urgent, pass),
                false => pass(input),
            }
        }
        driver.advance(now);
        if H::LEFT_AND_RIGHT_ARE_A {
            self.chord.advance(now, &mut |input| {
                driver.input_with(input, hardware.levels())
            });
        }
        finger.follow(hardware.touch().map(to_screen), now, |input| {
            driver.input_with(input, hardware.levels())
        });
        while let Some(input) = hardware.take_input() {
            driver.input_with(input, hardware.levels());
        }
        // A board has no terminal and no files.
        while let Some(effect) = driver.take_effect() {
            if let Effect::Play(sound) = effect {
                driver.play(sound);
            }
        }
        driver.update_speaker(now, |note| hardware.sound(note));

        self.is_sending = driver.needs_frame();
        if self.is_sending {
            driver.begin_frame();
        }
        self.is_sending
    }

    pub fn paint_strip(
        &mut self,
        driver: &mut Driver<impl Lineup>,
        hardware: &mut impl Hardware,
        buffer: &mut [u16],
        is_big_endian: bool,
    ) -> Option<Rectangle> {
        let (area, _) = driver.next_strip_in_order(buffer, is_big_endian)?;
        // A whole screen takes longer than a tick; a press or a note during it keeps its time.
        if let Some((buttons, _)) = &mut self.controls {
            let now = buttons.glance(hardware);
            // Asked first, so that a board fetches no more code between strips.
            if driver.is_a_note_due(now) {
                driver.update_speaker(now, |note| hardware.sound(note));
            }
        }
        Some(area)
    }

    /// The whole frame has reached the display.
    pub const fn end_frame(&mut self) {
        self.is_sending = false;
    }
}
