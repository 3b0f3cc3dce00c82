//! A driver with a picture, level sets and a recording, for any host that has `std`.

use super::{
    audit::Audit,
    command::Step,
    error::{Error, Result},
    frame::Frame,
    header::Header,
    json::json_line,
    library::Library,
    recorder::Recorder,
    reply::OwnedReply,
    sets::SetRequest,
};
use crate::{
    arcade::{Arcade, Save, WorkshopLink},
    engine::{device::Device, input::Input, platform::Platform},
    games::{
        bricks::levels::LevelSet,
        common::{Change, Effect, Setup, SetupError},
        lineup::full_platform,
    },
    port::{Driver, SavePolicy},
};
use embedded_graphics::primitives::Rectangle;
use std::{io, path::PathBuf, prelude::rust_2024::*};

/// Does a session's input and output. By default it does none, and `()` is such a host.
pub trait Host {
    /// Carries out `effect`, and gives the replies that are ready at once.
    fn carry_out(&mut self, _effect: Effect, _arcade: &Arcade) -> Vec<OwnedReply> {
        Vec::new()
    }

    /// Stores the arcade, and gives the replies that are ready at once.
    fn save(&mut self, _arcade: &Arcade) -> Vec<OwnedReply> {
        Vec::new()
    }

    /// Does what the picker or the editor of level sets needs, and gives the replies that are ready at once.
    fn serve(&mut self, _request: SetRequest) -> Vec<OwnedReply> {
        Vec::new()
    }

    /// The recording could not be written, and has stopped. Play goes on.
    fn recording_failed(&mut self, _error: io::Error) {}
}

impl Host for () {}

/// What a step asks of whoever plays the script.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Output {
    /// Print this line of JSON.
    State(String),
    /// Write the [frame](Session::frame), which is up to date, to this file.
    Shot(PathBuf),
    /// Do as if this file had been dropped on the window.
    Drop(PathBuf),
}

/// A running arcade, which a script or a window plays. Its clock counts microseconds, from 0.
pub struct Session<H> {
    /// Does its input and output.
    pub host: H,
    driver: Driver,
    frame: Frame,
    library: Library,
    recorder: Option<Recorder>,
    audit: Option<Audit>,
}

impl<H: Host> Session<H> {
    /// In the launcher, with the header's save restored. Call [`open`](Self::open) next.
    pub fn new(header: &Header, host: H) -> Result<Self> {
        let save = stored(header)?;
        header.device.check(header.screen).map_err(Error::new)?;
        let platform = Platform {
            // Any other device behaves as its firmware does.
            serves_level_sets: header.device == Device::Desktop
                && header.edition.has(Change::LevelSetPages),
            ..full_platform(header.screen, header.device)
        };
        let mut driver = Driver::on(platform, header.seed);
        driver.set_save_policy(SavePolicy::AtCheckpoints);
        driver.arcade_mut().set_edition(header.edition);
        driver.arcade_mut().restore(&save);
        let frame = Frame::new(header.screen);
        Ok(Session {
            host,
            driver,
            frame,
            library: Library::default(),
            recorder: None,
            audit: None,
        })
    }

    /// Takes the header's level sets, and opens its game.
    pub fn open(&mut self, header: &Header) -> core::result::Result<(), SetupError> {
        self.library = Library::new(header, &stored(header).unwrap_or_default());
        let setup = Setup {
            size: header.size,
            opponent: header.opponent,
            puzzle: header.puzzle,
            board: header.board.clone(),
            name: header.name.as_deref(),
            level: header.level,
            mode: header.mode,
            difficulty: header.difficulty,
            levels: None,
            lent_levels: self.library.sets[0].as_ref().map(LevelSet::lend),
        };
        header
            .game
            .map_or(Ok(()), |game| self.driver.arcade_mut().open(game, &setup))
    }

    /// From here on, every input, tick and reply goes to `recorder`.
    pub fn start_recording(&mut self, recorder: Recorder) {
        self.recorder = Some(recorder);
    }

    /// From here on, [`play`](Self::play) checks the picture after every input and every tick, and
    /// its text, pixel by pixel, at every shot.
    pub fn start_auditing(&mut self) -> Result<()> {
        self.audit = Some(Audit::default());
        self.audit_input()
    }

    /// At first it saves only [at checkpoints](SavePolicy::AtCheckpoints), since a script's clock
    /// is not the wall's.
    pub const fn set_save_policy(&mut self, policy: SavePolicy) {
        self.driver.set_save_policy(policy);
    }

    /// See [`Arcade::set_run_id`]. Call it before [`open`](Self::open).
    pub const fn set_run_id(&mut self, id: u64) {
        self.driver.arcade_mut().set_run_id(id);
    }

    /// Whether it has the level editor, which needs a desktop, 240x240 and the second edition.
    pub const fn has_editor(&self) -> bool {
        self.driver.arcade().platform().has_editor()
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

    /// Takes one step of a script, at full speed.
    pub fn play(&mut self, step: Step) -> Result<Option<Output>> {
        match step {
            Step::Input(input) => self.input(input),
            Step::Reply(reply) => self.reply([reply]),
            Step::Wait(ticks) => return (0..ticks).try_for_each(|_| self.tick()).map(|()| None),
            Step::Shot(path) => {
                self.refresh();
                if let Some(audit) = &mut self.audit {
                    audit.at_shot(self.driver.arcade(), &self.frame)?;
                }
                return Ok(Some(Output::Shot(path)));
            }
            Step::Drop(path) => return Ok(Some(Output::Drop(path))),
            Step::State => {
                let line = json_line(&self.driver.arcade().state()).map_err(Error::new)?;
                return Ok(Some(Output::State(line)));
            }
        }
        self.audit_input().map(|()| None)
    }

    /// Runs the ticks that are due by `now`, and saves if it is time to.
    pub fn advance(&mut self, now: u32) {
        let ticks = self.driver.advance(now);
        self.record(|recorder| recorder.ticks(ticks));
        self.do_what_is_due();
    }

    /// Takes one input, at once.
    pub fn input(&mut self, input: Input) {
        // Flushed at once, so that the recording of a crash has the input that led to it.
        self.record(|recorder| recorder.input(input).and_then(|()| recorder.flush()));
        self.library.remember_bests(self.driver.arcade());
        self.driver.input_with(input, &self.library.sets);
        self.do_what_is_due();
    }

    /// Gives the arcade what the host has to say.
    pub fn reply(&mut self, replies: impl IntoIterator<Item = OwnedReply>) {
        for reply in replies {
            self.record(|recorder| recorder.reply(&reply));
            reply.send_to(&mut self.driver);
            self.library
                .take(&reply, WorkshopLink(self.driver.arcade_mut()));
        }
        self.answer_the_workshop();
    }

    /// Has the host save, and writes out the recording so far.
    pub fn save(&mut self) {
        self.driver.take_changes();
        let replies = self.host.save(self.driver.arcade());
        self.reply(replies);
        self.record(Recorder::flush);
    }

    /// As [`save`](Self::save), if there has been any input or motion since the last one.
    pub fn save_changes(&mut self) {
        if self.driver.take_changes() {
            self.save();
        }
    }

    fn tick(&mut self) -> Result<()> {
        self.advance(self.driver.next_tick());
        let Some(audit) = &mut self.audit else {
            return Ok(());
        };
        let has_changed = !self.frame.refresh(&mut self.driver).is_empty();
        audit.after_tick(self.driver.arcade(), &self.frame, has_changed)
    }

    fn audit_input(&mut self) -> Result<()> {
        let Some(audit) = &mut self.audit else {
            return Ok(());
        };
        self.frame.refresh(&mut self.driver);
        audit.after_input(self.driver.arcade(), &self.frame)
    }

    fn answer_the_workshop(&mut self) {
        // It looks first, since changing the arcade calls for a frame.
        while WorkshopLink::has_asks(self.driver.arcade()) {
            let mut link = WorkshopLink(self.driver.arcade_mut());
            if let Some(request) = link
                .take_ask()
                .and_then(|ask| self.library.answer(ask, link))
            {
                let replies = self.host.serve(request);
                self.reply(replies);
            }
        }
    }

    fn do_what_is_due(&mut self) {
        self.answer_the_workshop();
        while let Some(effect) = self.driver.take_effect() {
            let replies = self.host.carry_out(effect, self.driver.arcade());
            self.reply(replies);
        }
        if self.driver.take_save() {
            self.save();
        }
    }

    fn record(&mut self, write: impl FnOnce(&mut Recorder) -> io::Result<()>) {
        if let Some(Err(error)) = self.recorder.as_mut().map(write) {
            self.recorder = None;
            self.host.recording_failed(error);
        }
    }
}

fn stored(header: &Header) -> Result<Save<'_>> {
    let save = header
        .stored
        .as_deref()
        .map_or(Ok(Save::default()), Save::parse);
    save.map_err(|cause| Error::at("the script's stored state", cause))
}
