//! Carries out a session's effects with the browser, and holds its store's jobs until it is this tab's turn.

use crate::{
    browser::{self, Browser},
    samples::Samples,
    storage::Storage,
};
use std::{mem, path::PathBuf};
use tricade::{
    Effect, Music,
    host::{Codec, Host, Job, OwnedReply, Places, Store},
};

const BOARD_FILE: &str = "2048.board";

pub struct WebHost {
    pub browser: Browser,
    pub store: Store<Storage>,
    /// Whether this tab may use the storage now.
    has_turn: bool,
    waiting: Vec<Job>,
}

impl WebHost {
    /// It must be this tab's turn.
    pub fn new(browser: Browser) -> Self {
        let mut places = Places::default();
        places.data = Some(PathBuf::new());
        places.advice_for_unsaved_sets = "You can still download it.";
        WebHost {
            store: Store::new(
                Storage(browser.clone()),
                places,
                Codec::reading(browser::decode),
                |_, line| browser::warn(line),
            ),
            browser,
            has_turn: true,
            waiting: Vec::new(),
        }
    }

    pub const fn wants_turn(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Does the jobs that have waited, and gives their replies.
    pub fn begin_turn(&mut self) -> Vec<OwnedReply> {
        self.has_turn = true;
        let jobs = mem::take(&mut self.waiting).into_iter();
        jobs.flat_map(|job| self.store.handle(job)).collect()
    }

    pub const fn end_turn(&mut self) {
        self.has_turn = false;
    }
}

impl Host for WebHost {
    fn carry_out(&mut self, effect: Effect) -> Vec<OwnedReply> {
        match effect {
            Effect::Print(line) => self.browser.print(line),
            Effect::Play(sound) => self.browser.play(sound.into()),
            Effect::SaveBoard(board) => {
                self.browser
                    .download(BOARD_FILE, board.to_string().as_bytes());
                return vec![OwnedReply::BoardSaved];
            }
            Effect::Copy(result) => {
                let options = format!("game={}&daily={}", result.game(), result.date());
                self.browser.copy_result(&result.to_string(), &options);
            }
            Effect::ChooseFile => self.browser.choose_file(),
            _ => {}
        }
        Vec::new()
    }

    fn play_music(&mut self, music: Option<Music>) {
        self.browser.play_music(music.map(Samples::from));
    }

    fn download(&mut self, name: &str, bytes: &[u8]) {
        self.browser.download(name, bytes);
    }

    fn copy_link(&mut self, level: &str) {
        self.browser.copy_link(level);
    }

    fn store(&mut self, job: Job) -> Vec<OwnedReply> {
        if self.has_turn {
            return self.store.handle(job);
        }
        self.waiting.push(job);
        Vec::new()
    }
}
