//! All that a display board needs besides its drivers: the loop of input, ticks and strips.

mod buttons;
mod flash;
mod hardware;
mod panel;
mod speaker;
mod test_picture;

pub use flash::FlashStore;
pub use hardware::Hardware;
pub use panel::{DrawTargetPanel, Panel};

use crate::{
    Arcade, Button, Damage, Device, Effect, Scheduler, Screen, SearchBudget, Wake,
    engine::{
        canvas::{Canvas, Strip},
        platform::Platform,
    },
};
use buttons::Buttons;
use core::mem;
use embedded_storage_async::nor_flash::NorFlash;
use flash::Store;
use speaker::Speaker;
use test_picture::TestPicture;

const QUIET_SECONDS_BEFORE_SAVING: u32 = 2;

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
    platform: Platform,
    arcade: Arcade,
    damage: Damage,
    /// Made at the first step, when the clock's rate is known.
    clock: Option<(Scheduler, Buttons)>,
    speaker: Speaker,
    testing: bool,
    /// Whether what the display shows is unknown.
    fresh: bool,
    /// When to save, unless something happens first.
    save_at: Option<u32>,
}

impl Port {
    /// The `seed` decides all that is random, so take it from something that differs at each start.
    // Not inlined, so that its temporaries leave the stack before play begins.
    #[inline(never)]
    pub fn new(screen: Screen, seed: u64) -> Self {
        Port {
            platform: Platform::new(screen, Device::Board),
            arcade: Arcade::new(screen, Device::Board, seed),
            damage: Damage::new(),
            clock: None,
            speaker: Speaker::default(),
            testing: false,
            fresh: true,
            save_at: None,
        }
    }

    /// Says how much the computer players may think, in the place of [`SearchBudget::BOARD`].
    pub fn set_search_budget(&mut self, budget: SearchBudget) {
        self.arcade.set_search_budget(budget);
    }

    /// Sleeps until something is due, plays up to now, and shows what changed.
    /// The first step, and the one after an error, do not sleep and show the whole screen.
    pub fn step<H: Hardware, P: Panel>(
        &mut self,
        hardware: &mut H,
        panel: &mut P,
    ) -> Result<(), P::Error> {
        self.turn(hardware, panel, None)
    }

    /// As [`step`](Self::step), and saves to `store`: at the end of a life or a level, and after
    /// two seconds without input or motion. It never saves while a ball flies.
    pub fn step_saving<H: Hardware, P: Panel, F: NorFlash>(
        &mut self,
        hardware: &mut H,
        panel: &mut P,
        store: &mut FlashStore<F>,
    ) -> Result<(), P::Error> {
        self.turn(hardware, panel, Some(store))
    }

    fn turn<H: Hardware, P: Panel>(
        &mut self,
        hardware: &mut H,
        panel: &mut P,
        store: Option<&mut dyn Store>,
    ) -> Result<(), P::Error> {
        let (now, changed) = self.play(hardware);
        let mut due = self
            .save_at
            .take_if(|at| now.wrapping_sub(*at) as i32 >= 0)
            .is_some()
            && !changed;
        // There is no console and there are no files.
        while let Some(effect) = self.arcade.take_effect() {
            due |= matches!(effect, Effect::Checkpoint | Effect::RecordScore(_));
            if let Effect::Play(sound) = effect {
                self.speaker.play::<H>(sound, now);
            }
        }
        self.speaker.update(hardware, now);
        if changed {
            let quiet = QUIET_SECONDS_BEFORE_SAVING * H::COUNTS_PER_SECOND;
            self.save_at = store.is_some().then_some(now.wrapping_add(quiet));
            self.show(hardware, panel)
                .inspect_err(|_| self.fresh = true)?;
        }
        if let Some(store) = store.filter(|_| due && !self.arcade.is_urgent()) {
            let wake = self.arcade.wake();
            store.save(&mut self.arcade, bytemuck::cast_slice_mut(panel.buffer()));
            // A failure has put up a notice.
            self.fresh = self.arcade.wake() != wake;
        }
        Ok(())
    }

    /// Sleeps, and then plays up to now. Gives the time, and whether a frame is needed.
    fn play<H: Hardware>(&mut self, hardware: &mut H) -> (u32, bool) {
        let (scheduler, buttons) = self.clock.get_or_insert_with(|| {
            self.testing = hardware.is_down(Button::B);
            // Ticks count from the clock's zero, so that a test rig knows when they fall.
            (
                Scheduler::new(H::COUNTS_PER_SECOND, 0),
                Buttons::new(H::COUNTS_PER_SECOND),
            )
        });
        if !self.fresh && !buttons.has_news() {
            let now = hardware.now();
            let tick = scheduler.deadline(self.arcade.wake());
            let deadlines = tick
                .into_iter()
                .chain(self.save_at)
                .chain(self.speaker.deadline())
                .chain(buttons.settles_at());
            hardware
                .sleep_until(deadlines.min_by_key(|deadline| deadline.wrapping_sub(now) as i32));
        }

        let now = buttons.poll(hardware);
        let was_moving = self.arcade.wake() == Wake::NEXT_TICK;
        let (mut changed, pressed) = (self.fresh, buttons.has_news());
        while let Some((at, input)) = buttons.take() {
            if !self.testing {
                changed |= play_until(at, scheduler, &mut self.arcade);
                self.arcade.input(input);
            }
        }
        changed |= play_until(now, scheduler, &mut self.arcade);
        // In the midst of motion, input shows with the next tick: a frame between two would delay it.
        changed |= pressed && !(was_moving && self.arcade.wake() == Wake::NEXT_TICK);
        (now, changed)
    }

    fn show<P: Panel>(
        &mut self,
        hardware: &mut impl Hardware,
        panel: &mut P,
    ) -> Result<(), P::Error> {
        let Some((_, buttons)) = &mut self.clock else {
            return Ok(());
        };
        let test_picture = self.testing.then(|| TestPicture(buttons.down()));
        let draw = |canvas: &mut Canvas| match &test_picture {
            Some(picture) => picture.draw(canvas),
            None => self.arcade.draw(canvas),
        };
        if mem::take(&mut self.fresh) {
            self.damage.forget();
        }
        self.damage.find(self.platform, draw);
        while let Some(area) = self.damage.take_strip(panel.buffer().len()) {
            let strip = Strip::new(area.into(), panel.buffer());
            draw(&mut Canvas::painting(self.platform, strip));
            // A whole screen takes longer than a tick; a press or a note during it keeps its time.
            let now = buttons.poll(hardware);
            self.speaker.update(hardware, now);
            panel.send(area)?;
        }
        panel.finish()
    }
}

/// Runs the ticks that are due, and says whether they can have changed the picture.
fn play_until(now: u32, scheduler: &mut Scheduler, arcade: &mut Arcade) -> bool {
    let wake = arcade.wake();
    let ticks = scheduler.ticks_due(now, wake);
    (0..ticks).for_each(|_| arcade.tick());
    wake <= Wake::After(ticks)
}
