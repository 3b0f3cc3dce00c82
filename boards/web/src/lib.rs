//! The web host's Rust half: a session, and what it stores. The page's half is in `page`.

#![forbid(unsafe_code)]

mod browser;
mod controls;
mod host;
mod input;
mod options;
mod questions;
mod samples;
mod storage;

use browser::Browser;
use host::WebHost;
use options::Options;
use tricade::{
    Date, Device, SavePolicy, Screen,
    embedded_graphics::{prelude::*, primitives::Rectangle},
    host::{Config, Failure, Fingers, Job, OwnedReply, Session},
};
use wasm_bindgen::{Clamped, prelude::*};

/// One tab's arcade.
#[wasm_bindgen]
pub struct Game {
    session: Session<WebHost>,
    fingers: Fingers,
    fills_the_glass: bool,
    /// The page's time when the session began, in milliseconds.
    started: f64,
    /// The session's clock at the last advance.
    reading: u32,
}

#[wasm_bindgen]
impl Game {
    /// Each of the `options` is a name, `=` and a value. The `glass` is a width and a height in CSS pixels.
    /// `random` tells this tab's games from all others. It must be this tab's turn.
    #[wasm_bindgen(constructor)]
    pub fn new(
        browser: Browser,
        options: Vec<String>,
        glass: &[u32],
        random: u64,
        now: f64,
    ) -> Result<Game, JsError> {
        let (mut host, mut config) = (WebHost::new(browser), Config::default());
        (config.seed, config.has_a_browser) = (random, true);
        let options = Options::read(&options, &mut config)?;
        let fills_the_glass = config.device == Device::Phone && options.screen.is_none();
        let screen = options.screen.or(fills_the_glass.then(|| filling(glass)));
        config.screen = screen
            .unwrap_or_default()
            .with_colors(config.screen.colors());

        let mut replies = host.store.load(&mut config);
        match host.store.load_ranking() {
            Ok(ranking) => replies.extend(ranking),
            Err(_) if host.store.has_unwritten() => {}
            Err(failure) => replies.push(OwnedReply::FileRefused(failure.for_the_screen())),
        }
        replies.extend(options.play.map(OwnedReply::Link));

        let mut session = Session::new(&config, host)?;
        session.set_run_id(random);
        session.set_save_policy(SavePolicy::Soon);
        session.open(&config)?;
        session.reply(replies);
        Ok(Game {
            session,
            fingers: Fingers::default(),
            fills_the_glass,
            started: now,
            reading: 0,
        })
    }

    /// The `month` counts from 1. A clock that is decades out gives no daily games.
    pub fn set_date(&mut self, year: i32, month: u32, day: u32) {
        if let Ok(date) = Date::new(year, month, day) {
            self.session.set_date(date);
        }
    }

    pub fn knows_option(name: &str) -> bool {
        options::NAMES.contains(&name)
    }

    /// Whether the framebuffer has the shape of the glass.
    pub fn fills_the_glass(&self) -> bool {
        self.fills_the_glass
    }

    /// Follows a change of the `glass`. Says whether the framebuffer has another size.
    pub fn fit(&mut self, glass: &[u32]) -> Result<bool, JsError> {
        let screen = filling(glass);
        let is_due = self.fills_the_glass && screen.size() != self.session.frame().size();
        if is_due {
            self.session.resize(screen)?;
            self.fingers = Fingers::default();
        }
        Ok(is_due)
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

    /// Gives the browser each part of the picture that has changed. Says whether there was any.
    pub fn paint(&mut self) -> bool {
        let areas = self.session.refresh();
        areas.iter().for_each(|&area| self.paint_area(area));
        !areas.is_empty()
    }

    /// Gives the browser the whole picture as it was last painted.
    pub fn paint_all(&self) {
        self.paint_area(Rectangle::new(Point::zero(), self.session.frame().size()));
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

    /// A board, a level set or a zip of games.
    pub fn open_file(&mut self, name: &str, bytes: Vec<u8>) {
        self.session.store(Job::Open(name.into(), Some(bytes)));
    }

    pub fn refuse_file(&mut self, name: &str, why: &str) {
        let why = Failure::new("read", name.as_ref(), why).for_the_screen();
        self.session.reply([OwnedReply::FileRefused(why)]);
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
}

fn filling(glass: &[u32]) -> Screen {
    Screen::filling(Size::new(glass[0], glass[1]))
}
