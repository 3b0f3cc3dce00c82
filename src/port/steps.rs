//! The loop for a display board, a step at a time: blocking, or async.

use super::{
    driver::Driver,
    flash::FlashStore,
    hardware::{AsyncHardware, Hardware},
    panel::{AsyncStripSink, StripSink},
    save_timer::SavePolicy,
    turn::{Rest, Turn},
};
use crate::{
    arcade::{
        Arcade,
        lineup::{Everything, Lineup},
    },
    engine::{canvas::Look, device::Device, screen::Screen, search::SearchBudget},
};
use embedded_storage_async::nor_flash::NorFlash;

/// The arcade on a board. Call [`step`](Self::step), or await [`step_async`](Self::step_async), for ever.
///
/// If B is held at the first step, it shows a [test picture](Hardware::wants_test_picture) instead, for
/// checking the display's settings and the buttons' wiring. This is a whole port:
///
/// ```no_run
/// use embedded_graphics::{pixelcolor::Rgb565, prelude::*};
/// use tricade::{Button, FittedPanel, Hardware, Port};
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
/// fn play(display: impl DrawTarget<Color = Rgb565>, seed: u64) {
///     let mut panel = FittedPanel::new(display).expect("the display is large enough");
///     let mut port = Port::new(panel.screen(), seed);
///     while port.step(&mut MyBoard, &mut panel).is_ok() {}
/// }
/// ```
pub struct Port<L: Lineup = Everything> {
    pub(crate) driver: Driver<L>,
    turn: Turn,
}

impl Port {
    /// For a board with a pad. The `seed` decides all that is random, so take it from something
    /// that differs at each start.
    #[inline(always)] // So that a constant screen links only its own typefaces and theme.
    pub fn new(screen: Screen, seed: u64) -> Self {
        Port::with_device(screen, Device::Board, seed)
    }

    /// As [`new`](Self::new), for a board with other controls, such as a [touch screen](Hardware::touch).
    ///
    /// # Panics
    ///
    /// If the `device` has touch and the screen is too small for it: see [`Device::check`].
    #[inline(always)]
    pub fn with_device(screen: Screen, device: Device, seed: u64) -> Self {
        Port::with_lineup(screen, device, seed)
    }
}

impl<L: Lineup> Port<L> {
    /// As [`with_device`](Port::with_device), with only what the [lineup](crate::lineup) `L` holds.
    #[inline(always)]
    pub fn with_lineup(screen: Screen, device: Device, seed: u64) -> Self {
        Port::on(L::look(screen, device), seed)
    }

    #[inline(never)] // Its parts pass through the stack, and must not stay in the frame of `main`.
    fn on(mut look: Look, seed: u64) -> Self {
        // The save holds only what the player has changed, so the first settings must be alike on every device.
        look.platform.starts_with_music = false;
        Port {
            driver: Driver::on(look, seed),
            turn: Turn::default(),
        }
    }

    /// Says how much the computer players may think, in the place of [`SearchBudget::BOARD`].
    pub fn set_search_budget(&mut self, budget: SearchBudget) {
        self.driver.arcade_mut().set_search_budget(budget);
    }

    /// For reading its state, its text or its picture between steps.
    pub const fn arcade(&self) -> &Arcade<L> {
        self.driver.arcade()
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

    /// As [`step`](Self::step), awaiting the timer and the panel. It awaits the timer at every
    /// step, however busy the game is, so other tasks get their turn.
    ///
    /// Its future may be dropped at any point. The next step then shows the whole screen, if need be.
    pub async fn step_async<H: AsyncHardware, P: AsyncStripSink>(
        &mut self,
        hardware: &mut H,
        panel: &mut P,
    ) -> Result<(), P::Error> {
        self.driver.set_save_policy(SavePolicy::Never);
        self.play_and_show_async(hardware, panel).await?;
        self.driver.take_changes();
        Ok(())
    }

    /// As [`step_saving`](Self::step_saving), awaiting the timer, the panel and the flash.
    pub async fn step_saving_async<H: AsyncHardware, P: AsyncStripSink, F: NorFlash>(
        &mut self,
        hardware: &mut H,
        panel: &mut P,
        store: &mut FlashStore<F>,
    ) -> Result<(), P::Error> {
        self.driver.set_save_policy(SavePolicy::WhenQuiet);
        self.play_and_show_async(hardware, panel).await?;
        if self.driver.take_save() {
            store.save_async(&mut self.driver).await;
        }
        Ok(())
    }

    fn play_and_show<H: Hardware, P: StripSink>(
        &mut self,
        hardware: &mut H,
        panel: &mut P,
    ) -> Result<(), P::Error> {
        let Port { driver, turn } = self;
        if panel.is_slow() {
            driver.wait_for_still_pictures();
        }
        if let Rest::Until(deadline) = turn.begin(driver, hardware) {
            hardware.sleep_until(deadline);
        }
        if turn.play(driver, hardware, |at| panel.to_screen(at)) {
            panel.send_strips(|buffer| {
                turn.paint_strip(driver, hardware, buffer, P::IS_BIG_ENDIAN)
            })?;
            turn.end_frame();
        }
        Ok(())
    }

    async fn play_and_show_async<H: AsyncHardware, P: AsyncStripSink>(
        &mut self,
        hardware: &mut H,
        panel: &mut P,
    ) -> Result<(), P::Error> {
        let Port { driver, turn } = self;
        if panel.is_slow() {
            driver.wait_for_still_pictures();
        }
        let deadline = match turn.begin(driver, hardware) {
            Rest::Until(deadline) => deadline,
            Rest::None => Some(hardware.now()),
        };
        hardware.wait_until(deadline).await;
        if turn.play(driver, hardware, |at| panel.to_screen(at)) {
            panel
                .send_strips(|buffer| turn.paint_strip(driver, hardware, buffer, P::IS_BIG_ENDIAN))
                .await?;
            turn.end_frame();
        }
        Ok(())
    }
}

impl<F: NorFlash> FlashStore<F> {
    /// Takes up what is stored. Call it once, before the first step.
    pub fn restore(&mut self, port: &mut Port<impl Lineup>) {
        self.restore_driver(&mut port.driver);
    }

    /// As [`restore`](Self::restore), awaiting the flash.
    pub async fn restore_async(&mut self, port: &mut Port<impl Lineup>) {
        self.restore_driver_async(&mut port.driver).await;
    }
}
