//! A running arcade with its clock and its files. The window and scripts both drive one.

use crate::{
    console,
    files::{self, RankingStore},
    frame::Frame,
};
use std::{path::PathBuf, time::Duration};
use tricade::{Arcade, Board, Effect, Input, Record, Reply, Scheduler, Screen};

const MICROS_PER_SECOND: u32 = 1_000_000;

pub struct Session {
    pub arcade: Arcade,
    pub frame: Frame,
    scheduler: Scheduler,
    /// Since the session began.
    now: Duration,
    board_file: PathBuf,
    ranking: RankingStore,
}

impl Session {
    pub fn new(arcade: Arcade, screen: Screen, board_file: PathBuf, ranking: RankingStore) -> Self {
        Session {
            arcade,
            frame: Frame::new(screen),
            scheduler: Scheduler::new(MICROS_PER_SECOND, 0),
            now: Duration::ZERO,
            board_file,
            ranking,
        }
    }

    /// Runs the ticks that are due by `now`.
    pub fn advance(&mut self, now: Duration) {
        self.now = now;
        // The scheduler expects its counter to wrap.
        let micros = now.as_micros() as u32;
        for _ in 0..self.scheduler.ticks_due(micros, self.arcade.wake()) {
            self.arcade.tick();
            self.carry_out_effects();
        }
    }

    pub fn input(&mut self, input: Input) {
        self.arcade.input(input);
        self.carry_out_effects();
    }

    /// When `advance` is next needed; `None` on a still screen.
    pub fn deadline(&self) -> Option<Duration> {
        self.time_of(self.arcade.wake())
    }

    /// When `wake` comes due.
    pub fn time_of(&self, wake: tricade::Wake) -> Option<Duration> {
        let sleep = self.scheduler.sleep_for(wake)?;
        Some(self.now + Duration::from_micros(sleep.into()))
    }

    /// Brings the frame up to date, and says whether it changed.
    pub fn refresh(&mut self) -> bool {
        self.frame.refresh(&self.arcade)
    }

    fn carry_out_effects(&mut self) {
        while let Some(effect) = self.arcade.take_effect() {
            match effect {
                Effect::Print(text) => announce(text),
                Effect::SaveBoard(board) => self.save_board(&board),
                Effect::RecordScore(record) => self.record(&record),
                _ => {}
            }
        }
    }

    fn save_board(&mut self, board: &Board) {
        announce(&format!(
            "Saving Board to {}",
            console::harmless(self.board_file.display())
        ));
        match files::replace(&self.board_file, board.to_string().as_bytes()) {
            Ok(()) => self.arcade.reply(Reply::BoardSaved),
            Err(error) => self.arcade.reply(Reply::BoardNotSaved(&report(&error))),
        }
    }

    fn record(&mut self, record: &Record) {
        match self.ranking.append(record) {
            Ok(ranking) => self.arcade.reply(Reply::Ranking(&ranking)),
            Err(error) => self.arcade.reply(Reply::ScoreNotSaved(&report(&error))),
        }
    }
}

/// A game goes on whether or not anyone reads its console lines.
fn announce(text: &str) {
    let _ = console::print(text);
}

/// Tells the console all about `error`, and gives the cause alone, for the screen.
fn report(error: &anyhow::Error) -> String {
    console::complain("error", format_args!("{error:#}"));
    let cause = error.root_cause().to_string();
    cause
        .split(" (os error")
        .next()
        .unwrap_or_default()
        .to_owned()
}
