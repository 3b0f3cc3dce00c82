//! Plays a script's steps in a session, which it can record and audit.

use super::{
    audit,
    command::{self, Step},
    error::{Error, Result, fail},
    json::json_line,
    recorder::Recorder,
};
use crate::{
    engine::scheduler::Wake,
    host::{Host, Session},
};
use std::{path::PathBuf, prelude::rust_2024::*};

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

impl<H: Host> Session<H> {
    /// From here on, every input, tick and reply goes to `recorder`.
    pub fn start_recording(&mut self, recorder: Recorder) {
        self.recording = Some(Box::new(recorder));
    }

    /// From here on, [`play`](Self::play) checks the picture after every input and every tick, and
    /// its text, pixel by pixel, at every shot.
    pub fn start_auditing(&mut self) -> Result<()> {
        self.is_audited = true;
        self.audit()
    }

    /// Takes one step of a script, at full speed.
    pub fn play(&mut self, step: Step) -> Result<Option<Output>> {
        match step {
            Step::Input(input) => self.input(input),
            Step::Resize(screen) => self.resize(screen).map_err(Error::new)?,
            Step::ClickOn(text) => return self.click_on(&text).map(|()| None),
            Step::Reply(reply) => self.reply([reply]),
            Step::Wait(ticks) => return (0..ticks).try_for_each(|_| self.tick()).map(|()| None),
            Step::Shot(path) => {
                self.refresh();
                if self.is_audited {
                    audit::check_shot(self.driver().arcade(), self.frame())?;
                }
                return Ok(Some(Output::Shot(path)));
            }
            Step::Drop(path) => return Ok(Some(Output::Drop(path))),
            Step::State => {
                let line = json_line(&self.driver().arcade().state()).map_err(Error::new)?;
                return Ok(Some(Output::State(line)));
            }
        }
        self.audit().map(|()| None)
    }

    /// It is meant, so it is never the second half of a double click, even on a screen where the two fall alike.
    fn click_on(&mut self, text: &str) -> Result<()> {
        let Some(at) = self.find(text) else {
            let mut shown = Vec::new();
            let arcade = self.driver().arcade();
            arcade.read_text(|text, _| shown.push(text.to_owned()));
            let [text, shown] =
                [json_line(&text), json_line(&shown)].map(|it| it.map_err(Error::new));
            fail!(
                "there is no {} on the screen, which shows {}",
                text?,
                shown?
            );
        };
        while self.driver().arcade().would_be_a_double_click(at) {
            self.tick()?;
        }
        let mut steps = command::click(at).into_iter();
        steps.try_for_each(|step| self.play(step).map(drop))
    }

    fn tick(&mut self) -> Result<()> {
        // What a reply has changed between two steps is not the tick's doing.
        if self.is_audited && self.driver().needs_frame() {
            self.refresh();
        }
        let is_asleep = self.is_audited && self.driver().arcade().wake() > Wake::NEXT_TICK;
        self.advance(self.driver().next_tick());
        if is_asleep && !self.refresh().is_empty() {
            fail!("audit: the picture changed while the host was told to sleep");
        }
        self.audit()
    }

    fn audit(&mut self) -> Result<()> {
        if !self.is_audited {
            return Ok(());
        }
        self.refresh();
        audit::check_frame(self.driver().arcade(), self.frame())
    }
}
