//! The web host's Rust half: a session, and what it stores. The page's half is in `page`.

#![forbid(unsafe_code)]

mod browser;
mod controls;
mod host;
mod options;
mod samples;
mod storage;

use browser::Browser;
use host::WebHost;
use tricade::{
    Device, Input, SavePolicy,
    embedded_graphics::{prelude::*, primitives::Rectangle},
    host::{Config, Failure, Job, OwnedReply, Session},
};
use wasm_bindgen::{Clamped, prelude::*};

/// One tab's arcade.
#[wasm_bindgen]
pub struct Game {
    session: Session<WebHost>,
    /// The page's time when the session began, in milliseconds.
    started: f64,
    /// The session's clock at the last advance.
    reading: u32,
}

#[wasm_bindgen]
impl Game {
    /// Each of the `options` is a name, `=` and a value. `random` tells this tab's games from all others.
    /// It must be this tab's turn.
    #[wasm_bindgen(constructor)]
    pub fn new(
        browser: Browser,
        options: Vec<String>,
        random: u64,
        now: f64,
    ) -> Result<Game, JsError> {
        Game::start(WebHost::new(browser), &options, random, now)
    }

    /// Saves, and starts afresh from what is stored, in the game that was open. It must be this tab's turn.
    pub fn restart(
        mut self,
        mut options: Vec<String>,
        random: u64,
        now: f64,
    ) -> Result<Game, JsError> {
        self.session.save_changes();
        self.session.host.browser.play_music(None);
        options.extend(
            self.session
                .game()
                .map(|game| format!("game={}", game.name())),
        );
        Game::start(self.session.host, &options, random, now)
    }

    pub fn width(&self) -> u32 {
        self.session.frame().size().width
    }

    pub fn height(&self) -> u32 {
        self.session.frame().size().height
    }

    /// Runs the ticks that are due. `now` must never go back.
    pub fn advance(&mut self, now: f64) {
        self.reading = ((now - self.started) * 1000.0) as u64 as u32;
        self.session.advance(self.reading);
    }

    /// The milliseconds from the last advance until the next is needed. A still screen needs none.
    pub fn sleep(&self) -> Option<f64> {
        let micros = self.session.driver().deadline()?.wrapping_sub(self.reading) as i32;
        Some(f64::from(micros.max(0)) / 1000.0)
    }

    /// Gives the browser each part of the picture that has changed.
    pub fn paint(&mut self) {
        for area in self.session.refresh() {
            self.paint_area(area);
        }
    }

    /// Gives the browser the whole picture as it was last painted.
    pub fn paint_all(&self) {
        self.paint_area(Rectangle::new(Point::zero(), self.session.frame().size()));
    }

    /// `name` is a `KeyboardEvent`'s `key`, or `BackTab`.
    pub fn knows_key(&self, name: &str) -> bool {
        controls::key(name).is_some()
    }

    pub fn key(&mut self, name: &str, is_down: bool) {
        if let Some(key) = controls::key(name) {
            self.session.input(controls::input(key, is_down));
        }
    }

    pub fn button(&mut self, name: &str, is_down: bool) {
        if let Some(button) = controls::button(name) {
            self.session.input(controls::input(button, is_down));
        }
    }

    pub fn move_pointer(&mut self, x: i32, y: i32) {
        self.session.input(Input::PointerMove(Point::new(x, y)));
    }

    pub fn pointer_button(&mut self, is_down: bool) {
        self.session.input(match is_down {
            true => Input::PointerPress,
            false => Input::PointerRelease,
        });
    }

    pub fn wheel(&mut self, notches: i8) {
        self.session.input(Input::Wheel(notches));
    }

    pub fn blur(&mut self) {
        self.session.input(Input::Blur);
    }

    /// Saves, and takes up what other tabs have played. Until `end_turn`, it uses the storage at once.
    pub fn begin_turn(&mut self) {
        let replies = self.session.host.begin_turn();
        self.session.reply(replies);
        self.session.save();
    }

    /// Saves, and from then on leaves the storage to other tabs.
    pub fn end_turn(&mut self) {
        self.session.save_changes();
        self.session.host.end_turn();
    }

    /// Whether something waits for a turn to be stored or read.
    pub fn wants_turn(&self) -> bool {
        self.session.host.wants_turn()
    }

    /// Whether the storage has refused something. Each `begin_turn` tries it again.
    pub fn has_unwritten(&self) -> bool {
        self.session.host.store.has_unwritten()
    }

    pub fn has_unwritten_sets(&self) -> bool {
        self.session.host.store.unwritten_sets().next().is_some()
    }

    /// A board is opened. Any other file must be a level set, which is kept and chosen.
    pub fn open_file(&mut self, name: &str, bytes: Vec<u8>) {
        self.session.store(Job::Open(name.into(), Some(bytes)));
    }

    pub fn refuse_file(&mut self, name: &str, why: &str) {
        let why = Failure::new("read", name.as_ref(), why).for_the_screen();
        self.session.reply([OwnedReply::FileRefused(why)]);
    }

    /// Downloads the level set that is in the editor. Says whether there is one.
    pub fn download_draft(&self) -> bool {
        let host = &self.session.host;
        let draft = host.store.draft().filter(|_| self.session.is_editing());
        draft
            .map(|(name, bytes)| host.browser.download(&name, bytes))
            .is_some()
    }

    /// Tells the arcade whether the page fills the screen.
    pub fn set_full_screen(&mut self, on: bool) {
        self.session.reply([OwnedReply::FullScreen(on)]);
    }

    pub fn wants_full_screen(&self) -> bool {
        self.session.driver().arcade().wants_full_screen()
    }

    pub fn wants_whole_steps(&self) -> bool {
        self.session.driver().arcade().wants_whole_steps()
    }

    pub fn wants_text(&self) -> bool {
        self.session.driver().arcade().wants_text()
    }

    pub fn hides_pointer(&self) -> bool {
        self.session.driver().arcade().pointer_grab().is_some()
    }

    /// The x and the y of the middle of the last `text` on screen that is exactly this.
    pub fn find(&self, text: &str) -> Option<Vec<i32>> {
        self.session.find(text).map(|Point { x, y }| vec![x, y])
    }

    /// The JSON that a script's `state` prints.
    pub fn state(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(
            &self.session.driver().arcade().state(),
        )?)
    }
}

impl Game {
    fn paint_area(&self, area: Rectangle) {
        let colors = self.session.frame().rows(area).flat_map(|(_, row)| row);
        let rgba: Vec<u8> = colors.flat_map(|[r, g, b]| [r, g, b, 255]).collect();
        let Point { x, y } = area.top_left;
        let browser = &self.session.host.browser;
        browser.paint(x, y, area.size.width, Clamped(&rgba));
    }

    fn start(
        mut host: WebHost,
        options: &[String],
        random: u64,
        now: f64,
    ) -> Result<Game, JsError> {
        let mut config = Config::default();
        config.seed = random;
        for option in options {
            options::apply(option, &mut config).map_err(|why| JsError::new(&format!("{why:#}")))?;
        }
        config.has_a_browser = true;
        let mut replies = host.store.load(&mut config);
        match host.store.load_ranking() {
            Ok(ranking) => replies.extend(ranking),
            Err(_) if host.store.has_unwritten() => {}
            Err(failure) => replies.push(OwnedReply::FileRefused(failure.for_the_screen())),
        }

        let mut session = Session::new(&config, host)?;
        session.set_run_id(random);
        session.set_save_policy(SavePolicy::Soon);
        session.open(&config)?;
        session.reply(replies);
        Ok(Game {
            session,
            started: now,
            reading: 0,
        })
    }
}
