//! What the games share: the launcher, the pause menu, and the one path that input takes.

mod autopilot;
mod demo;
mod launcher;
mod pause;
mod registry;
mod report;
mod routing;
mod save;
mod settings;

pub use autopilot::Autopilot;
pub use registry::GameId;
#[cfg(test)]
pub use save::tests::sealed;
pub use save::{Save, SaveError};

use crate::{
    engine::{
        canvas::{Canvas, Damage, Strip},
        input::{Held, Input},
        platform::{Device, Platform, Screen},
        rect::Rect,
        scheduler::Wake,
        search::SearchBudget,
        widgets::Notice,
    },
    games::{Effect, Effects, Reply, Setup, SetupError, bricks::LevelSet},
};
use demo::Demo;
use embedded_graphics::primitives::Rectangle;
use launcher::Launcher;
use pause::Pause;
use registry::Games;
use settings::Settings;

/// The launcher and all the games.
///
/// What it shows depends only on how it was made and on the order of the inputs, replies and ticks
/// that it has had since.
pub struct Arcade {
    platform: Platform,
    ticks: u64,
    held: Held,
    effects: Effects,
    launcher: Launcher,
    games: Games,
    /// `None` in the launcher.
    playing: Option<GameId>,
    pause: Option<Pause>,
    /// Over the launcher.
    demo: Demo,
    settings: Settings,
    budget: SearchBudget,
    /// About the host's files, over any screen.
    notice: Notice,
}

impl Arcade {
    /// Opens on the launcher. The `seed` decides all that is random.
    pub fn new(screen: Screen, device: Device, seed: u64) -> Self {
        let platform = Platform::new(screen, device);
        Arcade {
            platform,
            ticks: 0,
            held: Held::default(),
            effects: Effects::default(),
            launcher: Launcher::default(),
            games: Games::new(platform, seed),
            playing: None,
            pause: None,
            demo: Demo::new(platform, seed),
            settings: Settings::default(),
            budget: device.pick(SearchBudget::DESKTOP, SearchBudget::BOARD),
            notice: Notice::default(),
        }
    }

    /// Goes straight to a game. On an error nothing has changed.
    pub fn open(&mut self, game: GameId, setup: &Setup) -> Result<(), SetupError> {
        self.games.get_mut(game).set_up(setup)?;
        self.launcher.point_at(game);
        (self.playing, self.pause) = (Some(game), None);
        self.demo.stop();
        Ok(())
    }

    /// Says how much the computer players may think, in the place of the device's default.
    pub fn set_search_budget(&mut self, budget: SearchBudget) {
        self.budget = budget;
    }

    /// Takes one input, at once. Run the ticks that were due before it first.
    pub fn input(&mut self, input: Input) {
        if let Some(action) = self.held.accept(input, self.platform.screen) {
            self.act(action);
        }
    }

    /// Steps on by a 60th of a second.
    pub fn tick(&mut self) {
        self.ticks += 1;
        self.notice.tick();
        if let (Some(game), None) = (self.playing, &self.pause) {
            self.games
                .get_mut(game)
                .tick(&self.held, self.budget, &mut self.effects);
        }
        self.demo.tick(self.budget, &mut self.effects);
        if let Some(repeat) = self.held.tick() {
            self.act(repeat);
        }
    }

    /// When the picture next changes by itself. Until then the host may sleep.
    pub fn wake(&self) -> Wake {
        let running = self.playing.filter(|_| self.pause.is_none());
        let game = running.map_or(Wake::Never, |game| self.games.get(game).wake(&self.held));
        game.min(self.demo.wake())
            .min(self.held.wake())
            .min(self.notice.wake())
    }

    /// The next piece of work for the host. Take them all after each input and each tick.
    pub fn take_effect(&mut self) -> Option<Effect> {
        self.effects.sound.take_if(|_| !self.settings.has_sound());
        self.effects.take()
    }

    /// Whether the player wants the window to fill the monitor.
    pub const fn wants_full_screen(&self) -> bool {
        self.settings.is_full_screen()
    }

    /// Whether letters are text at the moment, and not shortcuts. Where they are shortcuts, a host
    /// should report the keys of a non-Latin layout by the Latin letters in their places.
    pub fn wants_text(&self) -> bool {
        let shown = self.playing.filter(|_| self.pause.is_none());
        shown.is_some_and(|game| self.games.get(game).wants_text())
    }

    /// Tells the games how an effect went.
    pub fn reply(&mut self, reply: Reply) {
        match reply {
            Reply::CannotSave(why) => self.notice = Notice::failure("Cannot save", why),
            Reply::SaveSetAside(why) => self.notice = Notice::failure("Old save set aside", why),
            Reply::Muted => self.settings.mute_for_now(),
            Reply::FullScreen(on) => self.settings.set_full_screen_for_now(on),
            Reply::ScreenshotSaved => self.notice = Notice::success("Screenshot saved"),
            Reply::ScreenshotNotSaved(why) => {
                self.notice = Notice::failure("Screenshot not saved", why)
            }
            _ => {}
        }
        for &game in GameId::ALL {
            self.games.get_mut(game).hear(reply);
        }
    }

    /// The [`id`](LevelSet::id) of the set that the unfinished brick game needs, if it lacks it.
    pub fn missing_levels(&self) -> Option<u64> {
        self.games.bricks.missing_levels()
    }

    /// Lends a set for the unfinished brick game, which takes it only if it is the right one.
    pub fn offer_levels(&mut self, levels: LevelSet) {
        self.games.bricks.offer_levels(levels);
    }

    /// Whether even a short stall would cost the player something.
    pub(crate) fn is_urgent(&self) -> bool {
        self.playing
            .is_some_and(|game| self.games.get(game).is_urgent())
    }

    /// Adds to `damage` all that has changed since it was last given here.
    pub fn find_damage(&self, damage: &mut Damage) {
        damage.find(self.platform, |canvas| self.draw(canvas));
    }

    /// Paints `area` of the screen into the start of `buffer`, row by row in RGB565, and gives
    /// back that part of it.
    ///
    /// # Panics
    ///
    /// If `buffer` has fewer pixels than `area`.
    pub fn paint<'a>(&self, area: Rectangle, buffer: &'a mut [u16]) -> &'a mut [u16] {
        let pixels = &mut buffer[..area.size.width as usize * area.size.height as usize];
        self.draw(&mut Canvas::painting(
            self.platform,
            Strip::new(area.into(), pixels),
        ));
        pixels
    }

    /// Gives each string on screen to `reader`, with the area from its capitals to its baseline.
    pub fn read_text(&self, mut reader: impl FnMut(&str, Rectangle)) {
        let mut reader = |text: &str, area: Rect| reader(text, area.into());
        self.draw(&mut Canvas::reading(self.platform, &mut reader));
    }

    /// What a script's `state` prints.
    pub fn state(&self) -> impl serde::Serialize + '_ {
        report::State(self)
    }
}
