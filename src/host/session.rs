//! A driver with a picture, level sets and a recording, for any host that has `std`.

use super::{
    config::Config,
    frame::Frame,
    job::Job,
    library::{Errand, Library},
    outline::Outline,
    reply::OwnedReply,
    workshop_link::WorkshopLink,
};
use crate::{
    arcade::{
        Save, SaveError,
        lineup::{Contents, Everything},
    },
    engine::{
        date::Date,
        device::Device,
        input::{Control, Input, Key},
        music::Music,
        screen::{Screen, ScreenError},
    },
    game::{Effect, LevelSet},
    games::{
        GameId,
        bricks::Bricks,
        setup::{Setup, SetupError},
    },
    port::{Driver, SavePolicy},
};
use embedded_graphics::{geometry::Point, primitives::Rectangle};
use std::{io, mem, prelude::rust_2024::*};

/// Does a session's input and output. By default it does none, and `()` is such a host.
pub trait Host {
    /// Carries out `effect`, and gives the replies that are ready at once. A score to record is a [`Job`] instead.
    fn carry_out(&mut self, _effect: Effect) -> Vec<OwnedReply> {
        Vec::new()
    }

    /// Stops the music, and plays this from where it stands.
    fn play_music(&mut self, _music: Option<Music>) {}

    /// Passes `job` on to the [store](super::Store), and gives the replies that are ready at once.
    fn store(&mut self, _job: Job) -> Vec<OwnedReply> {
        Vec::new()
    }

    /// Hands the player a file. Only a [browser](Config::has_a_browser) is asked.
    fn download(&mut self, _name: &str, _bytes: &[u8]) {}

    /// Copies a link that [holds a level](OwnedReply::Link), and answers once it has. Only a browser is asked.
    fn copy_link(&mut self, _level: &str) {}

    /// Whether [another copy has saved](super::Store::has_news). It is asked before each press, so only a
    /// host whose store answers at once should say so.
    fn has_news(&self) -> bool {
        false
    }

    /// The recording could not be written, and has stopped. Play goes on.
    fn recording_failed(&mut self, _error: io::Error) {}
}

impl Host for () {}

/// Where a session notes all that it is given.
pub trait Recording: Send {
    fn ticks(&mut self, ticks: u32) -> io::Result<()>;
    fn input(&mut self, input: Input) -> io::Result<()>;
    fn resize(&mut self, screen: Screen) -> io::Result<()>;
    fn reply(&mut self, reply: &OwnedReply) -> io::Result<()>;
    /// Writes out all that has been noted.
    fn flush(&mut self) -> io::Result<()>;
}

/// Why a session cannot start from a [`Config`].
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ConfigError {
    /// Only a script's own save can be bad, since a store gives a good one.
    #[error("the script's stored state: {0}")]
    Stored(SaveError),
    /// The screen does not suit the device.
    #[error(transparent)]
    Screen(#[from] ScreenError),
}

/// A running arcade, which a script, a window or a page plays. Its clock counts microseconds, from 0.
pub struct Session<H> {
    /// Does its input and output.
    pub host: H,
    driver: Driver,
    frame: Frame,
    library: Library,
    /// As it was when the host was last brought up to date.
    music: Option<Music>,
    /// Whether it has had to turn down news, since it had played on.
    is_behind: bool,
    pub(crate) recording: Option<Box<dyn Recording>>,
    /// Whether a script's steps are checked as they are played.
    pub(crate) is_audited: bool,
}

impl<H: Host> Session<H> {
    /// In the launcher, with the config's save restored. Call [`open`](Self::open) next.
    pub fn new(config: &Config, host: H) -> Result<Self, ConfigError> {
        let save = stored(config)?;
        config.device.check(config.screen)?;
        let mut look = Everything::look(config.screen, config.device);
        // Any other device behaves as its firmware does.
        if matches!(config.device, Device::Desktop | Device::Phone) {
            (look.platform.has_files, look.platform.starts_with_music) = (true, true);
            look.platform.has_a_browser = config.has_a_browser || config.device == Device::Phone;
        }
        let mut driver = Driver::on(look, config.seed);
        driver.set_save_policy(SavePolicy::AtCheckpoints);
        driver.arcade_mut().set_edition(config.edition);
        driver.arcade_mut().restore(&save);
        if let Some(date) = config.date {
            driver.arcade_mut().set_date(date);
        }
        let mut session = Session {
            host,
            driver,
            frame: Frame::new(config.screen),
            library: Library::default(),
            music: None,
            is_behind: false,
            recording: None,
            is_audited: false,
        };
        session.begin_from(config.stored.clone().unwrap_or_default());
        Ok(session)
    }

    /// Takes the config's level sets, and opens its game.
    pub fn open(&mut self, config: &Config) -> Result<(), SetupError> {
        self.library = Library::new(config, &stored(config).unwrap_or_default());
        let day = config.daily_date.or(config.date).ok_or(SetupError::NoDate);
        let setup = Setup {
            daily: config.is_daily.then_some(day).transpose()?,
            size: config.size,
            opponent: config.opponent,
            puzzle: config.puzzle,
            board: config.board.clone(),
            name: config.name.as_deref(),
            level: config.level,
            mode: config.mode,
            difficulty: config.difficulty,

            lent_levels: self.library.sets[0].as_ref().map(LevelSet::lend),
        };
        config
            .game
            .map_or(Ok(()), |game| self.driver.arcade_mut().open(game, &setup))
    }

    /// At first it saves only [at checkpoints](SavePolicy::AtCheckpoints), since a script's clock
    /// is not the wall's.
    pub const fn set_save_policy(&mut self, policy: SavePolicy) {
        self.driver.set_save_policy(policy);
    }

    /// See [`Arcade::set_run_id`](crate::Arcade::set_run_id). Call it before [`open`](Self::open).
    pub fn set_run_id(&mut self, id: u64) {
        self.driver.arcade_mut().set_run_id(id);
    }

    /// Whether it has the level editor, which needs a desktop, 240x240 and the second edition.
    pub fn has_editor(&self) -> bool {
        WorkshopLink::has_editor(self.driver.arcade())
    }

    /// The game that is open, or `None` in the launcher.
    pub fn game(&self) -> Option<GameId> {
        let name = self.driver.arcade().open_game()?;
        GameId::ALL.iter().copied().find(|game| game.name() == name)
    }

    /// What it would save now.
    pub fn snapshot(&self) -> Vec<u8> {
        let mut space = [0; Save::LARGEST];
        let save = self.driver.arcade().try_save(&mut space);
        save.expect("no save is larger").to_vec()
    }

    /// Whether news has come too late to be taken up, the first time that it is asked. The host should then
    /// [save](Self::save), and wait for the replies.
    pub fn take_is_behind(&mut self) -> bool {
        mem::take(&mut self.is_behind)
    }

    /// The middle of this `text` on the screen. Of several, it is the last that is drawn, and so a button before a title.
    pub fn find(&self, text: &str) -> Option<Point> {
        let mut found = None;
        self.driver.arcade().read_text(|shown, area| {
            found = (shown == text).then(|| area.center()).or(found);
        });
        found
    }

    /// For its deadline, and through it the arcade.
    pub const fn driver(&self) -> &Driver {
        &self.driver
    }

    /// The picture as it was last [refreshed](Self::refresh).
    pub const fn frame(&self) -> &Frame {
        &self.frame
    }

    /// Brings the frame up to date, and says where it changed.
    pub fn refresh(&mut self) -> Vec<Rectangle> {
        self.frame.refresh(&mut self.driver)
    }

    /// Runs the ticks that are due by `now`, and saves if it is time to.
    pub fn advance(&mut self, now: u32) {
        let ticks = self.driver.advance(now);
        self.record(|recording| recording.ticks(ticks));
        self.do_what_is_due();
    }

    /// Takes one input, at once. A loss of the focus saves, so that another copy can go on from there.
    pub fn input(&mut self, input: Input) {
        if input.is_a_press() && self.host.has_news() {
            self.save();
        }
        // Flushed at once, so that the recording of a crash has the input that led to it.
        self.record(|recording| recording.input(input).and_then(|()| recording.flush()));
        self.library.remember_bests(self.driver.arcade());
        self.driver.input_with(input, &self.library.sets);
        self.do_what_is_due();
        if input == Input::Blur {
            self.save_changes();
        }
    }

    /// Makes the [field](Outline::field) hold `text`, or as much of it as it takes, by the keys that would type that.
    pub fn set_text(&mut self, text: &str) {
        let field = |session: &Self| Outline::of(session.driver.arcade()).field;
        let length = field(self).map_or(0, |field| field.text.len());
        for _ in 0..=length {
            let Some(field) = field(self) else { return };
            let is_replaced = field.is_selected && !field.text.is_empty() && field.text != text;
            match text.strip_prefix(&field.text).filter(|_| !is_replaced) {
                Some(rest) => return rest.chars().for_each(|it| self.press(Key::Char(it))),
                None => self.press(Key::Backspace),
            }
        }
    }

    /// [Lays all out anew](crate::Arcade::resize), in a frame of the size of `screen`. It is recorded as an input is.
    pub fn resize(&mut self, screen: Screen) -> Result<(), ScreenError> {
        self.driver.resize(screen)?;
        self.frame = Frame::new(screen);
        self.record(|recording| recording.resize(screen));
        self.do_what_is_due();
        Ok(())
    }

    /// Says what day it is, as often as the host likes. A change is recorded.
    pub fn set_date(&mut self, date: Date) {
        if self.driver.arcade().date() != Some(date) {
            self.reply([OwnedReply::Date(date)]);
            self.record(|recording| recording.flush());
        }
    }

    /// Gives the arcade what the host has to say.
    pub fn reply(&mut self, replies: impl IntoIterator<Item = OwnedReply>) {
        for reply in replies {
            match reply {
                OwnedReply::Offer { save, .. } if save != self.snapshot() => self.is_behind = true,
                OwnedReply::Offer {
                    stored, replies, ..
                } => {
                    replies.iter().for_each(|reply| self.take(reply));
                    self.begin_from(stored);
                }
                OwnedReply::Download { name, bytes } => self.host.download(&name, &bytes),
                reply => self.take(&reply),
            }
        }
        self.answer_the_workshop();
        self.follow_the_music();
    }

    /// Has the store save and tell of other copies' play, and writes out the recording so far.
    pub fn save(&mut self) {
        self.driver.take_changes();
        self.store(Job::Save(self.snapshot()));
        self.record(|recording| recording.flush());
    }

    /// The last [`save`](Self::save). A score that waits for a name is recorded as it stands.
    pub fn close(&mut self) {
        self.driver.arcade_mut().change(&(), Bricks::sign);
        self.do_what_is_due();
        self.save();
    }

    /// Passes on a job of the host's own, such as [opening a file](Job::Open).
    pub fn store(&mut self, job: Job) {
        // What a zip brings is only taken up if the store has the save as it is now.
        if matches!(job, Job::Open(..)) {
            self.save();
        }
        let replies = self.host.store(job);
        self.reply(replies);
    }

    /// As [`save`](Self::save), if there has been any input or motion since the last one.
    pub fn save_changes(&mut self) {
        if self.driver.take_changes() {
            self.save();
        }
    }

    #[cfg(test)]
    pub(super) fn arcade_mut(&mut self) -> &mut crate::Arcade {
        self.driver.arcade_mut()
    }

    fn press(&mut self, key: Key) {
        self.input(Input::Press(Control::Key(key)));
        self.input(Input::Release(Control::Key(key)));
    }

    fn begin_from(&mut self, stored: Vec<u8>) {
        let save = self.snapshot();
        self.store(Job::Begin { stored, save });
    }

    fn take(&mut self, reply: &OwnedReply) {
        self.record(|recording| recording.reply(reply));
        reply.send_to(&mut self.driver);
        self.library
            .take(reply, WorkshopLink(self.driver.arcade_mut()));
    }

    fn answer_the_workshop(&mut self) {
        // It looks first, since changing the arcade calls for a frame.
        while WorkshopLink::look(self.driver.arcade()).is_some_and(|it| !it.asks.is_empty()) {
            let mut link = WorkshopLink(self.driver.arcade_mut());
            let ask = link.change(|workshop| workshop.asks.take()).flatten();
            match ask.and_then(|ask| self.library.answer(ask, link)) {
                Some(Errand::Store(request)) => self.store(Job::Sets(request)),
                Some(Errand::CopyLink(level)) => self.host.copy_link(&level),
                None => {}
            }
        }
    }

    fn do_what_is_due(&mut self) {
        self.answer_the_workshop();
        while let Some(effect) = self.driver.take_effect() {
            let replies = match effect {
                Effect::RecordScore(record) => {
                    self.host.store(Job::Record(record, self.snapshot()))
                }
                Effect::Export => {
                    self.save();
                    self.host.store(Job::Export)
                }
                effect => self.host.carry_out(effect),
            };
            self.reply(replies);
        }
        self.follow_the_music();
        if self.driver.take_save() {
            self.save();
        }
    }

    fn follow_the_music(&mut self) {
        let now = self.driver.arcade().music();
        match (mem::replace(&mut self.music, now), now) {
            (None, None) => {}
            (Some(before), Some(now)) if now.follows(before) => {}
            _ => self.host.play_music(now),
        }
    }

    fn record(&mut self, write: impl FnOnce(&mut dyn Recording) -> io::Result<()>) {
        if let Some(Err(error)) = self.recording.as_mut().map(|it| write(&mut **it)) {
            self.recording = None;
            self.host.recording_failed(error);
        }
    }
}

fn stored(config: &Config) -> Result<Save<'_>, ConfigError> {
    let save = config.stored.as_deref().map(Save::parse).transpose();
    save.map(Option::unwrap_or_default)
        .map_err(ConfigError::Stored)
}
