//! What the games share: the launcher, the pause menu, scores, notices and saves.

mod access;
mod calendar_page;
mod catalog;
mod daily;
mod demo;
mod edition;
mod games;
mod guard;
mod launcher;
pub mod lineup;
mod list;
mod pause;
mod report;
mod resize;
pub mod save;
mod screens;
mod services;
mod settings;
mod settings_page;
mod shelf;
mod storage;
#[cfg(feature = "script")]
mod take_up;
mod top_ten_page;
#[cfg(feature = "script")]
mod unsaved_mark;

pub use daily::Daily;
pub use save::{Save, SaveError};
pub use screens::Page;

use crate::{
    engine::{
        canvas::{Canvas, Damage, Look, Strip},
        color::Color,
        date::Date,
        device::Device,
        input::{Action, Button, Control, Input},
        music::Music,
        rect::Rect,
        scheduler::Wake,
        screen::Screen,
        search::SearchBudget,
        widgets::Notice,
    },
    game::{Edition, Effect, Event, LevelLibrary, PointerGrab, Reply},
};
use embedded_graphics::{pixelcolor::raw::RawU16, prelude::*, primitives::Rectangle};
use games::Origin;
use lineup::{Everything, Lineup};
use screens::Screens;
use services::Services;

/// The launcher and all the games.
///
/// What it shows depends only on how it was made and on the order of the inputs, replies and ticks
/// that it has had since. It is a [`Drawable`], so one line puts its picture on any target:
///
/// ```
/// use tricade::{Arcade, Device, Screen, embedded_graphics::{mock_display::MockDisplay, prelude::*}};
///
/// let mut display = MockDisplay::new();
/// Arcade::new(Screen::Wide, Device::Desktop, 7).draw(&mut display)?;
/// assert_eq!(display.affected_area(), display.bounding_box());
/// # Ok::<(), core::convert::Infallible>(())
/// ```
pub struct Arcade<L: Lineup = Everything> {
    look: Look,
    seed: u64,
    ticks: u64,
    screens: Screens<L>,
    services: Services,
    /// About the host's files, over any screen.
    notice: Notice,
    /// Whether a session's store has something that it cannot write.
    is_unsaved: bool,
}

impl Arcade {
    /// Opens on the launcher. The `seed` decides all that is random.
    ///
    /// # Panics
    ///
    /// If the `device` has touch and the screen is too small for it: see [`Device::check`].
    #[inline(always)] // So that a constant screen links only its own typefaces and theme.
    pub fn new(screen: Screen, device: Device, seed: u64) -> Self {
        Arcade::with_lineup(screen, device, seed)
    }
}

impl<L: Lineup> Arcade<L> {
    /// As [`new`](Arcade::new), with only what the [lineup](crate::lineup) `L` holds.
    #[inline(always)]
    pub fn with_lineup(screen: Screen, device: Device, seed: u64) -> Self {
        let mut arcade = Arcade::on(L::look(screen, device), seed);
        arcade.enter_sole_game();
        arcade
    }

    #[inline(never)] // So that it is built in its place, and not on the stack.
    pub(crate) fn on(look: Look, seed: u64) -> Self {
        Arcade {
            look,
            seed,
            ticks: 0,

            services: Services::new(look.platform, seed),
            notice: Notice::default(),
            is_unsaved: false,
            screens: Screens::new(&look.platform, seed, Edition::default()),
        }
    }

    /// Without a launcher, the one game must always be in view. A driver leaves this until its first use, since
    /// changing a new one before it is returned would put it on a board's stack twice.
    pub(crate) fn enter_sole_game(&mut self) {
        if !L::HAS_LAUNCHER && self.screens.games.active().is_none() {
            self.screens
                .games
                .enter(0, Origin::Nothing, &mut self.services);
        }
    }

    /// Plays by the rules and menus of an older edition, to replay what was recorded then. Call it
    /// on a new arcade, before anything else.
    pub fn set_edition(&mut self, edition: Edition) {
        self.screens = Screens::new(&self.look.platform, self.seed, edition);
        self.enter_sole_game();
    }

    /// Makes the [ids](crate::Record::game_id) of this run's games unlike those of any other run, even
    /// one with the same seed. It changes nothing in play. Give it a random number.
    pub const fn set_run_id(&mut self, id: u64) {
        self.services.run_id = id;
    }

    /// Gives the local date, at the start and whenever it changes. Until then there are no daily games. One that is
    /// under way stays the game of the day that it began on.
    pub fn set_date(&mut self, date: Date) {
        if let Some(calendar) = self.screens.games.calendar_mut() {
            calendar.today = Some(date);
            self.screens.offer_daily_games();
            self.refresh();
        }
    }

    /// The last that was [given](Self::set_date), unless the lineup has no daily games.
    pub fn date(&self) -> Option<Date> {
        self.screens.games.calendar()?.today
    }

    /// Says how much the computer players may think, in the place of the device's default.
    pub fn set_search_budget(&mut self, budget: SearchBudget) {
        self.services.budget = budget;
    }

    /// Takes one input, at once. Run the ticks that were due before it first.
    pub fn input(&mut self, input: Input) {
        self.input_with(input, &());
    }

    /// As [`input`](Self::input), with levels lent for the length of the call. They are only
    /// ever loaded on an input, so ticks need none.
    pub fn input_with(&mut self, input: Input, levels: &dyn LevelLibrary) {
        let input = self
            .services
            .wasd
            .translate(input, self.screens.takes_as_an_arrow(input));
        match self.services.held.accept(input, &self.look.platform) {
            Some(Action::Wheel(steps)) if self.has_a_dial_for_buttons() => {
                let button = if steps < 0 {
                    Button::Left
                } else {
                    Button::Right
                };
                for _ in 0..steps.unsigned_abs() {
                    self.screens.act(
                        Action::Press(Control::Pad(button)),
                        &mut self.services,
                        levels,
                    );
                }
            }
            Some(action) => self.screens.act(action, &mut self.services, levels),
            None => self.refresh(),
        }
    }

    fn has_a_dial_for_buttons(&self) -> bool {
        self.look.platform.device.has_three_buttons()
            && !self
                .screens
                .running()
                .is_some_and(|status| status.follows_the_dial)
    }

    /// From here on, A acts as it comes up, and holding it is Menu.
    pub(crate) const fn let_a_stand_for_menu(&mut self) {
        self.services.held.let_a_stand_for_menu();
    }

    /// Steps on by a 60th of a second.
    pub fn tick(&mut self) {
        self.ticks += 1;
        self.notice.tick();
        self.screens.tick(&mut self.services);
        let steering = self.services.held.steering();
        match self.services.held.tick() {
            Some(action) => self.screens.act(action, &mut self.services, &()),
            None if self.services.held.steering() != steering => self.refresh(),
            None => {}
        }
    }

    /// A game may wake for as long as a control is held, so it must hear when that ends.
    fn refresh(&mut self) {
        self.screens
            .games
            .send(Event::Refresh, &mut self.services, &());
    }

    /// When the picture next changes by itself. Until then the host may sleep.
    pub fn wake(&self) -> Wake {
        self.screens
            .wake(&self.services)
            .min(self.services.held.wake())
            .min(self.notice.wake())
    }

    /// The next piece of work for the host. Take them all after each input and each tick.
    pub fn take_effect(&mut self) -> Option<Effect> {
        match self.services.effects.take()? {
            // A sound comes after all other work.
            Effect::Play(sound) => self.screens.settings.heard(sound).map(Effect::Play),
            work => Some(work),
        }
    }

    /// The music that plays now, with the player's settings applied. A host that mixes asks after each input and
    /// each tick, and plays its [samples](Music::samples) anew unless it [follows](Music::follows) the last.
    pub fn music(&self) -> Option<Music> {
        self.screens.music()
    }

    /// Whether the player wants the window to fill the monitor.
    pub const fn wants_full_screen(&self) -> bool {
        self.screens.settings.is_full_screen()
    }

    /// Whether the player wants the picture scaled only by whole steps, and not to fill the window.
    pub const fn wants_whole_steps(&self) -> bool {
        self.screens.settings.scales_by_whole_steps()
    }

    /// Whether letters are text at the moment, and not shortcuts. Where they are shortcuts, a host
    /// should report the keys of a non-Latin layout by the Latin letters in their places.
    pub fn wants_text(&self) -> bool {
        self.screens
            .running()
            .is_some_and(|status| status.wants_text)
    }

    /// Whether [`Key::Back`](crate::Key::Back) has a screen to go back to.
    pub fn can_go_back(&self) -> bool {
        !self.screens.is_at_the_start()
    }

    /// While a game is steered by the mouse, how the host should hold the pointer.
    pub fn pointer_grab(&self) -> Option<PointerGrab> {
        let has_a_mouse = !self.look.platform.device.has_touch();
        self.screens.running().filter(|_| has_a_mouse)?.pointer_grab
    }

    /// Tells the games how an effect went.
    pub fn reply(&mut self, reply: Reply) {
        let notice = match reply {
            Reply::Ranking(ranking) => return self.services.ranking.clone_from(ranking),
            Reply::Muted => return self.screens.settings.mute_for_now(),
            Reply::FullScreen(on) => return self.screens.settings.set_full_screen_for_now(on),
            Reply::NoFullScreen => return self.screens.settings.go_without_full_screen(),
            Reply::ReducedMotion(on) => return self.screens.settings.follow_the_system(on),
            Reply::BoardSaved => Notice::success("Board saved"),
            Reply::BoardNotSaved(why) => Notice::failure("Board not saved", why),
            Reply::ScoreNotSaved(why) => Notice::failure("Score not saved", why),
            Reply::CannotSave(why) => Notice::failure("Cannot save", why),
            Reply::SaveSetAside(why) => Notice::failure("Old save set aside", why),
            Reply::ScreenshotSaved => Notice::success("Screenshot saved"),
            Reply::ScreenshotNotSaved(why) => Notice::failure("Screenshot not saved", why),
            Reply::Copied => Notice::success("Result copied"),
            Reply::NotCopied(why) => Notice::failure("Result not copied", why),
        };
        let answers_a_game = matches!(
            reply,
            Reply::BoardSaved | Reply::BoardNotSaved(_) | Reply::ScoreNotSaved(_) | Reply::Copied
        );
        match answers_a_game && self.screens.running().is_some() {
            true => self.services.notice = notice,
            false => self.notice = notice,
        }
    }

    /// Whether some of what was restored has found no room in memory, so that a save would lack it.
    pub(crate) const fn has_overflowed(&self) -> bool {
        self.screens.games.shelf.has_overflowed()
    }

    /// Whether even a short stall would cost the player something.
    pub(crate) fn is_urgent(&self) -> bool {
        self.screens
            .running()
            .is_some_and(|status| status.is_urgent)
    }

    pub(crate) fn page(&self) -> Page {
        self.screens.page()
    }

    pub(crate) const fn look(&self) -> &Look {
        &self.look
    }

    pub(crate) fn draw_on(&self, canvas: &mut Canvas) {
        self.draw_screen(canvas);
        #[cfg(feature = "script")]
        if self.is_unsaved {
            unsaved_mark::draw(canvas, |canvas| self.draw_screen(canvas));
        }
    }

    fn draw_screen(&self, canvas: &mut Canvas) {
        self.screens.draw(canvas, &self.services);
        if self.notice.is_shown() {
            self.notice
                .draw(canvas, self.screens.notice_place(canvas.platform));
        }
    }

    /// Adds to `damage` all that has changed since it was last given here.
    pub fn find_damage(&self, damage: &mut Damage) {
        damage.find(&self.look, |canvas| self.draw_on(canvas));
    }

    /// Paints `area` of the screen into the start of `buffer`, row by row in RGB565, and gives
    /// back that part of it.
    ///
    /// # Panics
    ///
    /// If `buffer` has fewer pixels than `area`.
    pub fn paint<'a>(&self, area: Rectangle, buffer: &'a mut [u16]) -> &'a mut [u16] {
        let pixels = &mut buffer[..area.size.width as usize * area.size.height as usize];
        self.draw_on(&mut Canvas::painting(
            &self.look,
            Strip::new(area.into(), pixels),
        ));
        pixels
    }

    /// Gives each string on screen to `reader`, with the area from its capitals to its baseline.
    pub fn read_text(&self, mut reader: impl FnMut(&str, Rectangle)) {
        let mut reader = |text: &str, area: Rect| reader(text, area.into());
        self.draw_on(&mut Canvas::reading(&self.look, &mut reader));
    }
}

impl<L: Lineup> OriginDimensions for Arcade<L> {
    fn size(&self) -> Size {
        Rectangle::from(self.look.platform.screen).size
    }
}

/// Draws the whole picture, or as much as the target has room for, and each pixel only once.
///
/// To send a display only what has changed, use a [`Driver`](crate::Driver).
impl<L: Lineup> Drawable for Arcade<L> {
    type Color = Color;
    type Output = ();

    fn draw<D: DrawTarget<Color = Color>>(&self, target: &mut D) -> Result<(), D::Error> {
        let mut buffer = [0; 1280];
        let visible = Rect::from(self.bounding_box().intersection(&target.bounding_box()));
        let rows = buffer.len() / visible.width.max(1) as usize;
        for y in visible.rows().step_by(rows) {
            let strip = Rect {
                y,
                height: rows as i32,
                ..visible
            };
            let area = strip.intersection(visible).into();
            let pixels = self.paint(area, &mut buffer).iter();
            target.fill_contiguous(&area, pixels.map(|&pixel| RawU16::new(pixel).into()))?;
        }
        Ok(())
    }
}
