//! The blocking loop for a display board.

use super::flash::FlashStore;
use super::{
    buttons::Buttons,
    driver::{Driver, earliest},
    hardware::Hardware,
    panel::StripSink,
    save_timer::SavePolicy,
};
use crate::{
    engine::{
        device::Device, input::Button, platform::Platform, screen::Screen, search::SearchBudget,
    },
    games::common::Effect,
};
use embedded_storage_async::nor_flash::NorFlash;

/// The arcade on a board with a pad. Call [`step`](Self::step) for ever.
///
/// If B is held at the first step, it shows a test picture instead, for checking the display's
/// settings and the buttons' wiring. This is a whole port:
///
/// ```no_run
/// use embedded_graphics::{pixelcolor::Rgb565, prelude::*};
/// use tricade::{Button, DrawTargetPanel, Hardware, Port, Screen};
///
/// # fn milliseconds() -> u32 { 0 }
/// # fn pin_is_low(_: u8) -> bool { false }
/// struct MyBoard;
///
/// impl Hardware for MyBoard {
///     const COUNTS_PER_SECOND: u32 = 1_000;
///
///     fn now(&mut self) -> u32 {
///         milliseconds()
///     }
///
///     fn is_down(&mut self, button: Button) -> bool {
///         use Button::*;
///         let pins = [(Up, 2), (Down, 3), (Left, 4), (Right, 5), (A, 6), (B, 7), (Menu, 8)];
///         pins.into_iter().any(|(wired, pin)| wired == button && pin_is_low(pin))
///     }
/// }
///
/// fn play<D: DrawTarget<Color = Rgb565>>(display: D, seed: u64) -> Result<(), D::Error> {
///     let mut panel: DrawTargetPanel<D> = DrawTargetPanel::new(display);
///     let mut port = Port::new(Screen::Square, seed);
///     loop {
///         port.step(&mut MyBoard, &mut panel)?;
///     }
/// }
/// ```
pub struct Port {
    driver: Driver,
    /// Made at the first step, when the clock's rate is known.
    buttons: Option<Buttons>,
}

impl Port {
    /// The `seed` decides all that is random, so take it from something that differs at each start.
    #[inline(always)] // So that a constant screen links only its own typefaces and theme.
    pub fn new(screen: Screen, seed: u64) -> Self {
        Port::on(crate::games::platform(screen, Device::Board), seed)
    }

    #[inline(never)] // Its parts pass through the stack, and must not stay in the frame of `main`.
    fn on(platform: Platform, seed: u64) -> Self {
        Port {
            driver: Driver::on(platform, seed),
            buttons: None,
        }
    }

    /// Says how much the computer players may think, in the place of [`SearchBudget::BOARD`].
    pub fn set_search_budget(&mut self, budget: SearchBudget) {
        self.driver.arcade_mut().set_search_budget(budget);
    }

    /// Sleeps until something is due, plays up to now, and shows what changed.
    /// The first step, and the one after an error, do not sleep and show the whole screen.
    pub fn step<H: Hardware, P: StripSink>(
        &mut self,
        hardware: &mut H,
        panel: &mut P,
    ) -> Result<(), P::Error> {
        self.driver.set_save_policy(SavePolicy::Never);
        self.play_and_show(hardware, panel)?;
        // A save that was planned by `step_saving` must not keep it awake.
        self.driver.take_changes();
        Ok(())
    }

    /// As [`step`](Self::step), and saves to `store`: at the end of a life or a level, and after
    /// two seconds without input or motion. It never saves while a ball flies.
    pub fn step_saving<H: Hardware, P: StripSink, F: NorFlash>(
        &mut self,
        hardware: &mut H,
        panel: &mut P,
        store: &mut FlashStore<F>,
    ) -> Result<(), P::Error> {
        self.driver.set_save_policy(SavePolicy::WhenQuiet);
        self.play_and_show(hardware, panel)?;
        if self.driver.take_save() {
            store.save(&mut self.driver, bytemuck::cast_slice_mut(panel.scratch()));
        }
        Ok(())
    }

    fn play_and_show<H: Hardware, P: StripSink>(
        &mut self,
        hardware: &mut H,
        panel: &mut P,
    ) -> Result<(), P::Error> {
        let driver = &mut self.driver;
        let buttons = self.buttons.get_or_insert_with(|| {
            // Ticks count from the clock's zero, so that a test rig knows when they fall.
            driver.start_clock(H::COUNTS_PER_SECOND, 0);
            if hardware.is_down(Button::B) {
                driver.show_test_picture();
            }
            Buttons::new(H::COUNTS_PER_SECOND)
        });
        if !driver.needs_frame() && !buttons.has_changes() {
            let deadlines = driver.deadline().into_iter().chain(buttons.settles_at());
            let deadline = earliest(deadlines, hardware.now());
            hardware.sleep_until(deadline);
        }

        let now = buttons.poll(hardware);
        while let Some((at, input)) = buttons.take() {
            driver.advance(at);
            driver.input(input);
        }
        driver.advance(now);
        // There is no console and there are no files.
        while let Some(effect) = driver.take_effect() {
            if let Effect::Play(sound) = effect {
                driver.play(sound);
            }
        }
        driver.update_speaker(now, |note| hardware.sound(note));

        if !driver.needs_frame() {
            return Ok(());
        }
        driver.begin_frame();
        let sent = panel.send_strips(|buffer| {
            let (area, _) = driver.next_strip(buffer)?;
            // A whole screen takes longer than a tick; a press or a note during it keeps its time.
            driver.update_speaker(buttons.glance(hardware), |note| hardware.sound(note));
            Some(area)
        });
        sent.inspect_err(|_| driver.forget_display())
    }
}

impl<F: NorFlash> FlashStore<F> {
    /// Takes up what is stored. Call it once, before the first step.
    pub fn restore(&mut self, port: &mut Port) {
        self.restore_driver(&mut port.driver);
    }
}
