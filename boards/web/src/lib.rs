//! The web host's Rust half: a session, and what it stores. The page's half is in `page`.

#![forbid(unsafe_code)]

mod browser;
mod controls;
mod host;
mod options;
mod scores;
mod sets;
mod store;

use browser::Browser;
use host::WebHost;
use serde_json::Value;
use tricade::{
    GameId, Input, SavePolicy,
    embedded_graphics::{prelude::*, primitives::Rectangle},
    script::{Header, OwnedReply, Session},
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
    #[wasm_bindgen(constructor)]
    pub fn new(
        browser: Browser,
        options: Vec<String>,
        random: u64,
        now: f64,
    ) -> Result<Game, JsError> {
        Game::start(WebHost::new(browser), &options, random, now)
    }

    /// Saves, and starts afresh from what is stored, in the game that was open.
    pub fn restart(
        mut self,
        mut options: Vec<String>,
        random: u64,
        now: f64,
    ) -> Result<Game, JsError> {
        self.session.save_changes();
        let state: Value = serde_json::from_str(&self.state()?)?;
        let mut games = GameId::ALL.iter().map(|game| game.name());
        let open = games.find(|&name| state["screen"] == name);
        options.extend(open.map(|name| format!("game={name}")));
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

    /// `name` is a `KeyboardEvent`'s `key`, or `BackTab`. Says whether the games know it.
    pub fn key(&mut self, name: &str, is_down: bool) -> bool {
        let input = controls::key(name).map(|key| controls::input(key, is_down));
        input.map(|input| self.session.input(input)).is_some()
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

    pub fn blur(&mut self) {
        self.session.input(Input::Blur);
    }

    pub fn save_changes(&mut self) {
        self.session.save_changes();
    }

    /// A board is opened. Any other file must be a level set, which is kept and chosen.
    pub fn open_file(&mut self, name: &str, text: &str) {
        let replies = self.session.host.open_file(name, text);
        self.session.reply(replies);
    }

    pub fn refuse_file(&mut self, why: String) {
        self.session.reply([OwnedReply::FileRefused(why)]);
    }

    /// Downloads the level set that is in the editor. Says whether there is one.
    pub fn download_draft(&self) -> Result<bool, JsError> {
        let state: Value = serde_json::from_str(&self.state()?)?;
        let host = &self.session.host;
        let draft = host.sets.draft().filter(|_| state["page"] == "editor");
        Ok(draft
            .map(|(name, text)| host.browser.download(name, text))
            .is_some())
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
        let mut found = None;
        self.session.driver().arcade().read_text(|shown, area| {
            found = (shown == text).then(|| area.center()).or(found);
        });
        found.map(|Point { x, y }| vec![x, y])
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
        let mut header = Header::default();
        header.seed = random;
        for option in options {
            options::apply(option, &mut header).map_err(|why| JsError::new(&format!("{why:#}")))?;
        }
        let (stored, mut replies) = host.load();
        header.stored = stored;

        let mut session = Session::new(&header, host)?;
        session.set_run_id(random);
        session.set_save_policy(SavePolicy::Soon);
        let arcade = session.driver().arcade();
        let (first_save, needed) = (host::snapshot(arcade), arcade.missing_levels());
        session.host.store.begin_from(first_save);
        if let Some((set, scores)) = needed.and_then(|id| session.host.find_set(id)) {
            header.resumed_levels = Some(set);
            replies.push(scores);
        }
        session.open(&header)?;
        session.reply(replies);
        Ok(Game {
            session,
            started: now,
            reading: 0,
        })
    }
}
