//! All that every host must work out, with no input or output of its own.

use super::{
    save_timer::{SavePolicy, SaveTimer},
    test_picture::TestPicture,
    voice::Voice,
};
use crate::{
    arcade::{
        Arcade, Page,
        lineup::{Everything, Lineup},
    },
    engine::{
        canvas::{Canvas, Damage, Look, Strip},
        device::Device,
        input::Input,
        music::Music,
        scheduler::{Scheduler, TICKS_PER_SECOND, Wake, has_passed},
        screen::{Screen, ScreenError},
        sound::{Note, Sound},
    },
    game::{Effect, LevelLibrary, Reply},
};
use bytemuck::Zeroable;
use core::mem;
use embedded_graphics::primitives::Rectangle;

/// A picture has settled once nothing is due for longer than this.
const STILL_TICKS: u32 = TICKS_PER_SECOND / 2;
/// A slow display is shown a picture that has not settled this long after the last input or frame.
const MOST_UNSEEN_TICKS: u32 = 5 * TICKS_PER_SECOND;

/// An [`Arcade`] with its ticks, its damage, the timing of its sounds and the time to save.
///
/// It never waits, reads or writes. It is told the time and the input, and is asked what to do, so
/// the same one serves a blocking loop, an async one and a window's event loop:
///
/// ```
/// use tricade::{Control, Device, Driver, Input, Key, SavePolicy, Screen};
///
/// let mut driver = Driver::new(Screen::Wide, Device::Desktop, 7);
/// driver.start_clock(1_000, 0); // milliseconds
/// driver.set_save_policy(SavePolicy::Soon);
/// driver.input(Input::Press(Control::Key(Key::Enter)));
///
/// let (mut buffer, mut pixels_sent, mut saves) = ([0; 320 * 8], 0, 0);
/// // A real host would sleep until the deadline, or until there is input.
/// while let Some(now) = driver.deadline() {
///     driver.advance(now);
///     while let Some(_effect) = driver.take_effect() {}
///     if driver.needs_frame() {
///         driver.begin_frame();
///         while let Some((_area, pixels)) = driver.next_strip(&mut buffer) {
///             pixels_sent += pixels.len();
///         }
///     }
///     saves += u32::from(driver.take_save());
/// }
/// assert_eq!((pixels_sent, saves), (320 * 240, 1));
/// ```
pub struct Driver<L: Lineup = Everything> {
    arcade: Arcade<L>,
    scheduler: Scheduler,
    damage: Damage<L::Cells>,
    needs_frame: bool,
    /// For a slow display: how long a change has waited to be shown.
    unseen_ticks: Option<u32>,
    /// Of the last frame that was begun.
    page: Page,
    /// Whether that frame is a new page, and nothing has changed since it was begun.
    is_sending_a_page: bool,
    voice: Voice,
    save_timer: SaveTimer,
    /// Takes the arcade's place.
    test_picture: Option<ShownPicture>,
}

/// With the way to draw it, so that a host which never shows it does not link it.
type ShownPicture = (TestPicture, fn(&TestPicture, &mut Canvas));

impl Driver {
    /// The rate of the clock until [`start_clock`](Self::start_clock) is called: microseconds.
    pub const MICROSECONDS: u32 = 1_000_000;

    /// With a new arcade, as [`Arcade::new`] makes it, and a clock at 0.
    #[inline(always)] // So that a constant screen links only its own typefaces and theme.
    pub fn new(screen: Screen, device: Device, seed: u64) -> Self {
        Driver::with_lineup(screen, device, seed)
    }
}

impl<L: Lineup> Driver<L> {
    /// As [`new`](Driver::new), with only what the [lineup](crate::lineup) `L` holds.
    #[inline(always)]
    pub fn with_lineup(screen: Screen, device: Device, seed: u64) -> Self {
        Driver::on(L::look(screen, device), seed)
    }

    #[inline(never)] // Its parts pass through the stack, and must not stay in the frame of `main`.
    pub(crate) fn on(look: Look, seed: u64) -> Self {
        Driver {
            scheduler: Scheduler::new(Driver::MICROSECONDS, 0),
            damage: Damage::with_table(Zeroable::zeroed()),
            needs_frame: true,
            unseen_ticks: None,
            page: Page::default(),
            is_sending_a_page: false,
            voice: Voice::default(),
            save_timer: SaveTimer::default(),
            test_picture: None,
            arcade: Arcade::on(look, seed),
        }
    }

    /// From here on, times are readings of a wrapping counter with this rate, which reads `now`.
    ///
    /// # Panics
    ///
    /// If `counts_per_second` is 0.
    pub const fn start_clock(&mut self, counts_per_second: u32, now: u32) {
        self.scheduler = Scheduler::new(counts_per_second, now);
    }

    /// Says when [`take_save`](Self::take_save) should be true. At first it never is.
    pub const fn set_save_policy(&mut self, policy: SavePolicy) {
        self.save_timer.set_policy(policy);
    }

    /// For reading its state, and for saving.
    pub const fn arcade(&self) -> &Arcade<L> {
        &self.arcade
    }

    /// For restoring a save, opening a game and the like. Give input and time to the driver.
    pub fn arcade_mut(&mut self) -> &mut Arcade<L> {
        self.arcade.enter_sole_game();
        (self.needs_frame, self.is_sending_a_page) = (true, false);
        &mut self.arcade
    }

    /// From here on, shows a picture for checking a display's settings, with a lamp for each button.
    pub fn show_test_picture(&mut self) {
        self.test_picture = Some((TestPicture::default(), TestPicture::draw));
        self.needs_frame = true;
    }

    /// For a slow display, such as e-paper. From here on a frame is needed only once the picture has settled, so a
    /// move costs one. What never settles, such as a demo, is shown every five seconds.
    pub fn wait_for_still_pictures(&mut self) {
        self.unseen_ticks.get_or_insert(0);
    }

    /// Runs the ticks that are due by `now`, and says how many. Call it before each input, too.
    pub fn advance(&mut self, now: u32) -> u32 {
        self.arcade.enter_sole_game();
        let wake = self.arcade.wake();
        let ticks = self.scheduler.ticks_due(now, wake);
        (0..ticks).for_each(|_| self.arcade.tick());
        if let Some(unseen) = self.unseen_ticks.as_mut().filter(|_| self.needs_frame) {
            *unseen = unseen.saturating_add(ticks);
        }
        if wake <= Wake::After(ticks) {
            self.needs_frame = true;
            self.note_change();
        }
        ticks
    }

    /// Takes one input, at once.
    pub fn input(&mut self, input: Input) {
        self.input_with(input, &());
    }

    /// As [`input`](Self::input), with levels [lent](Arcade::input_with).
    pub fn input_with(&mut self, input: Input, levels: &dyn LevelLibrary) {
        if let Some((picture, _)) = &mut self.test_picture {
            self.needs_frame = true;
            return picture.input(input);
        }
        self.arcade.enter_sole_game();
        self.unseen_ticks = self.unseen_ticks.and(Some(0));
        let was_moving = self.arcade.wake() == Wake::NEXT_TICK;
        self.arcade.input_with(input, levels);
        // In the midst of motion, input shows with the next tick: a frame between two would delay it.
        self.needs_frame |= !was_moving || self.arcade.wake() != Wake::NEXT_TICK;
        self.note_change();
    }

    /// As [`Arcade::resize`]. The next frame is the whole screen.
    pub fn resize(&mut self, screen: Screen) -> Result<(), ScreenError> {
        self.arcade_mut().resize(screen)?;
        self.damage.clear();
        self.forget_display();
        self.note_change();
        Ok(())
    }

    /// Tells the arcade how an effect or a save went.
    pub fn reply(&mut self, reply: Reply) {
        self.arcade_mut().reply(reply);
    }

    /// The next piece of work for the host. Take them all after each input and each advance.
    pub fn take_effect(&mut self) -> Option<Effect> {
        let effect = self.arcade.take_effect()?;
        if let Effect::Checkpoint | Effect::RecordScore(_) = effect {
            self.save_timer.note_checkpoint();
        }
        Some(effect)
    }

    /// For a speaker with one voice: times the sound of an [`Effect::Play`], note by note. A short
    /// sound never cuts a longer one. A host that can mix sounds has no need of this.
    pub fn play(&mut self, sound: Sound) {
        self.voice.play(
            sound,
            self.scheduler.last_reading(),
            self.scheduler.counts_per_second(),
        );
    }

    /// Calls `sound` if the speaker must change at `now`, with the note or with `None` for silence.
    /// While no sound plays, that is the melody of any [music](Arcade::music).
    pub fn update_speaker(&mut self, now: u32, sound: impl FnOnce(Option<Note>)) {
        // The lineup is asked here too, so that the compiler knows when there is none.
        if L::EXTRAS.music {
            self.voice.melody = self.arcade.music().and_then(Music::melody);
        }
        if let Some(note) = self.voice.update(now, self.scheduler.counts_per_second()) {
            sound(note);
        }
    }

    /// Whether a sound's note has had its time.
    pub(super) fn is_a_note_due(&self, now: u32) -> bool {
        self.voice.deadline().is_some_and(|at| has_passed(at, now))
    }

    /// Whether the picture may have changed since the last frame was begun.
    pub fn needs_frame(&self) -> bool {
        let is_due =
            |unseen| unseen >= MOST_UNSEEN_TICKS || self.arcade.wake() > Wake::After(STILL_TICKS);
        self.needs_frame && self.unseen_ticks.is_none_or(is_due)
    }

    /// Finds what has changed, for [`next_strip`](Self::next_strip) to hand out.
    pub fn begin_frame(&mut self) {
        self.arcade.enter_sole_game();
        (self.needs_frame, self.unseen_ticks) = (false, self.unseen_ticks.and(Some(0)));
        let page = self.arcade.page();
        // A new page is sent whole, so the display need not wait while it is compared with the last.
        self.is_sending_a_page = mem::replace(&mut self.page, page) != page;
        match self.is_sending_a_page {
            true => self.damage.cover(self.arcade.look().platform.screen),
            false => self.find_damage(),
        }
    }

    fn find_damage(&mut self) {
        let draw = |canvas: &mut Canvas| draw(canvas, &self.arcade, self.test_picture.as_ref());
        self.damage.find(self.arcade.look(), draw);
    }

    /// Paints the next changed area into the start of `buffer`, row by row in RGB565.
    ///
    /// # Panics
    ///
    /// If `buffer` has fewer pixels than [`Damage::SMALLEST_STRIP`].
    pub fn next_strip<'a>(&mut self, buffer: &'a mut [u16]) -> Option<(Rectangle, &'a mut [u16])> {
        self.next_strip_in_order(buffer, false)
    }

    /// As [`next_strip`](Self::next_strip). If `is_big_endian`, each pixel has its high byte first in
    /// memory, as most displays want it sent. That costs far less than swapping them afterwards.
    pub fn next_strip_in_order<'a>(
        &mut self,
        buffer: &'a mut [u16],
        is_big_endian: bool,
    ) -> Option<(Rectangle, &'a mut [u16])> {
        let Some(area) = self.damage.take_strip(buffer.len()) else {
            if mem::take(&mut self.is_sending_a_page) {
                self.find_damage();
                self.damage.clear();
            }
            return None;
        };
        let pixels = &mut buffer[..(area.size.width * area.size.height) as usize];
        let strip = Strip::new(area.into(), pixels)
            .swapping_bytes(is_big_endian && cfg!(target_endian = "little"));
        let mut canvas = Canvas::painting(self.arcade.look(), strip);
        draw(&mut canvas, &self.arcade, self.test_picture.as_ref());
        Some((area, pixels))
    }

    /// What the display shows is no longer known, so the next frame is the whole screen.
    pub fn forget_display(&mut self) {
        self.damage.forget();
        (self.needs_frame, self.is_sending_a_page) = (true, false);
    }

    /// Whether to [save](Arcade::try_save) now. That then counts as done.
    pub fn take_save(&mut self) -> bool {
        self.save_timer
            .take(self.scheduler.last_reading(), self.arcade.is_urgent())
    }

    /// Whether there has been any input or motion since the last save, for a host that is about to
    /// save out of turn. That then counts as done.
    pub const fn take_changes(&mut self) -> bool {
        let has_changed = self.save_timer.has_changed();
        self.save_timer.note_saved();
        has_changed
    }

    /// The reading at which the next tick falls, whether or not it will change anything.
    pub fn next_tick(&self) -> u32 {
        self.scheduler.deadline(Wake::NEXT_TICK).unwrap_or_default()
    }

    /// The reading at which it must next [`advance`](Self::advance), unless input comes first. It
    /// may have passed. On a still screen there is none.
    pub fn deadline(&self) -> Option<u32> {
        let now = self.scheduler.last_reading();
        let deadlines = [
            self.needs_frame().then_some(now),
            self.scheduler.deadline(self.arcade.wake()),
            self.save_timer.deadline(),
            self.voice.deadline(),
        ];
        earliest(deadlines.into_iter().flatten(), now)
    }

    fn note_change(&mut self) {
        self.is_sending_a_page = false;
        self.save_timer.note_change(
            self.scheduler.last_reading(),
            self.scheduler.counts_per_second(),
        );
    }
}

/// Of readings of a wrapping counter that are all near `now`.
pub fn earliest(deadlines: impl Iterator<Item = u32>, now: u32) -> Option<u32> {
    deadlines.min_by_key(|deadline| deadline.wrapping_sub(now) as i32)
}

fn draw<L: Lineup>(canvas: &mut Canvas, arcade: &Arcade<L>, test_picture: Option<&ShownPicture>) {
    match test_picture {
        Some((picture, draw)) => draw(picture, canvas),
        None => arcade.draw_on(canvas),
    }
}
