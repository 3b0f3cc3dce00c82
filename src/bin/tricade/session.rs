//! A running arcade with its clock and its files. The window and scripts both drive one.

use crate::{
    answer::Answer,
    console,
    frame::Frame,
    keeper::{Errands, Job},
    script::Recorder,
    sound::Speaker,
};
use embedded_graphics::primitives::Rectangle;
use std::time::{Duration, Instant};
use tricade::{Arcade, Effect, Input, Save, Scheduler, Screen, Wake};

pub const MICROS_PER_SECOND: u32 = 1_000_000;
/// The most play that a kill or a power cut can cost, besides the time that writing takes.
pub const SAVE_DELAY: Duration = Duration::from_secs(1);

pub struct Session {
    pub arcade: Arcade,
    pub frame: Frame,
    pub errands: Errands,
    pub recorder: Option<Recorder>,
    pub speaker: Option<Speaker>,
    /// What `s` prints, if it writes a file.
    pub saving_line: Option<String>,
    scheduler: Scheduler,
    /// Since the session began. A script's runs faster than the wall's.
    now: Duration,
    /// When `attend_to_files` is next needed, on the wall's clock.
    pub save_at: Option<Instant>,
}

impl Session {
    pub fn new(arcade: Arcade, screen: Screen) -> Self {
        Session {
            arcade,
            frame: Frame::new(screen),
            errands: Errands::None,
            recorder: None,
            speaker: None,
            saving_line: None,
            scheduler: Scheduler::new(MICROS_PER_SECOND, 0),
            now: Duration::ZERO,
            save_at: None,
        }
    }

    /// Runs the ticks that are due by `now`.
    pub fn advance(&mut self, now: Duration) {
        self.now = now;
        let wake = self.arcade.wake();
        // The scheduler expects its counter to wrap.
        let ticks = self.scheduler.ticks_due(now.as_micros() as u32, wake);
        for _ in 0..ticks {
            self.arcade.tick();
            self.record(Recorder::tick);
            self.carry_out_effects();
        }
        if wake <= Wake::After(ticks) {
            self.plan_to_save();
        }
    }

    /// For a clock that jumps straight to each tick.
    pub fn advance_a_tick(&mut self) {
        self.advance(self.time_of(Wake::After(1)).unwrap_or_default());
    }

    pub fn input(&mut self, input: Input) {
        self.record(|recorder| recorder.input(input));
        self.arcade.input(input);
        self.plan_to_save();
        self.carry_out_effects();
    }

    pub fn hear(&mut self, answers: impl IntoIterator<Item = Answer>) {
        for answer in answers {
            self.record(|recorder| recorder.answer(&answer));
            answer.tell(&mut self.arcade);
        }
    }

    /// Takes the keeper's answers, and saves if it is time to.
    pub fn attend_to_files(&mut self) {
        let answers = self.errands.collect();
        self.hear(answers);
        if self.save_at.is_some_and(|at| at <= Instant::now()) {
            self.save();
        }
    }

    /// When `advance` is next needed.
    pub fn next_tick(&self) -> Option<Duration> {
        self.time_of(self.arcade.wake())
    }

    /// Brings the frame up to date, and says where it changed.
    pub fn refresh(&mut self) -> Vec<Rectangle> {
        self.frame.refresh(&self.arcade)
    }

    /// Of the frame as it was last shown.
    pub fn save_screenshot(&mut self) {
        match self.frame.to_png() {
            Ok(png) => self.send(Job::Screenshot(png)),
            Err(error) => self.hear([Answer::ScreenshotNotSaved(error.to_string())]),
        }
    }

    /// Saves, and waits until all is on disk.
    pub fn close(&mut self) {
        self.save();
        self.errands.finish();
        self.record(Recorder::flush);
    }

    fn time_of(&self, wake: Wake) -> Option<Duration> {
        let sleep = self.scheduler.sleep_for(wake)?;
        Some(self.now + Duration::from_micros(sleep.into()))
    }

    fn plan_to_save(&mut self) {
        self.save_at
            .get_or_insert_with(|| Instant::now() + SAVE_DELAY);
    }

    fn save(&mut self) {
        self.save_at = None;
        self.record(Recorder::flush);
        self.send(Job::Save(snapshot(&self.arcade)));
    }

    fn send(&mut self, job: Job) {
        let answers = self.errands.send(job);
        self.hear(answers);
    }

    fn record(&mut self, write: impl FnOnce(&mut Recorder)) {
        if let Some(recorder) = &mut self.recorder {
            write(recorder);
        }
    }

    fn carry_out_effects(&mut self) {
        while let Some(effect) = self.arcade.take_effect() {
            match effect {
                Effect::Print(text) => announce(text),
                Effect::SaveBoard(board) => {
                    self.saving_line.as_deref().into_iter().for_each(announce);
                    self.send(Job::SaveBoard(board));
                }
                Effect::RecordScore(record) => {
                    self.send(Job::Record(record, snapshot(&self.arcade)))
                }
                Effect::Checkpoint => self.save(),
                Effect::Play(sound) => self.speaker.iter().for_each(|speaker| speaker.play(sound)),
                _ => {}
            }
        }
    }
}

pub fn snapshot(arcade: &Arcade) -> Vec<u8> {
    arcade.save(&mut [0; Save::CAPACITY]).to_vec()
}

/// A game goes on whether or not anyone reads its console lines.
fn announce(text: &str) {
    let _ = console::print(text);
}
