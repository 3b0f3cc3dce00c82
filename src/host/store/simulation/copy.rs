//! One copy of the program, whose store's jobs wait as they do for a window's thread or a page's turn.

use super::disk::FaultyDisk;
use crate::{
    Control, GameId, Input, Key, Record, Save, Setup,
    host::{Codec, Config, Host, Job, OwnedReply, Places, Session, Store},
    script::Step,
};
use serde_json::Value;
use std::{collections::VecDeque, mem, path::Path};

pub struct Queue {
    pub store: Store<FaultyDisk>,
    jobs: VecDeque<Job>,
    /// Those of jobs that are done, which the session has not heard yet.
    replies: Vec<OwnedReply>,
    /// The brick games that have ended.
    pub ended: Vec<Record>,
}

impl Host for Queue {
    fn store(&mut self, job: Job) -> Vec<OwnedReply> {
        if let Job::Record(game, _) = &job {
            self.ended.push(game.clone());
        }
        self.jobs.push_back(job);
        Vec::new()
    }
}

pub struct Copy {
    pub session: Session<Queue>,
}

impl Copy {
    pub fn start(disk: &FaultyDisk, id: u64) -> Copy {
        let places = Places {
            data: Some(disk.path("")),
            ..Places::default()
        };
        let (mut store, mut config) = (
            Store::new(disk.clone(), places, Codec::DETECTING, |_, _| {}),
            Config::default(),
        );
        config.seed = id;
        let replies = store.load(&mut config);
        let queue = Queue {
            store,
            jobs: VecDeque::new(),
            replies: Vec::new(),
            ended: Vec::new(),
        };
        let mut session = Session::new(&config, queue).unwrap();
        session.set_run_id(id);
        session.open(&config).unwrap();
        session.reply(replies);
        Copy { session }
    }

    /// The store does its jobs, but the session does not hear of it yet.
    pub fn work(&mut self) {
        let Queue {
            store,
            jobs,
            replies,
            ..
        } = &mut self.session.host;
        replies.extend(jobs.drain(..).flat_map(|job| store.handle(job)));
    }

    pub fn hear(&mut self) {
        let replies = mem::take(&mut self.session.host.replies);
        self.session.reply(replies);
    }

    /// Saves, and takes up the others' play. Says whether all is stored.
    pub fn catch_up(&mut self) -> bool {
        self.session.save();
        while !self.session.host.jobs.is_empty() {
            self.work();
            self.hear();
            if self.session.take_is_behind() {
                self.session.save();
            }
        }
        let is_stored = !self.session.host.store.has_unwritten();
        assert_eq!(self.state()["unsaved"], !is_stored, "the mark is untrue");
        is_stored
    }

    pub fn state(&self) -> Value {
        serde_json::to_value(self.session.driver().arcade().state()).unwrap()
    }

    pub fn unfinished(&self) -> Option<Record> {
        Save::salvage(&self.session.snapshot()).unfinished_game()
    }

    pub fn open(&mut self, game: GameId, name: Option<&str>) {
        let setup = Setup {
            name,
            ..Setup::default()
        };
        self.session.arcade_mut().open(game, &setup).unwrap();
    }

    pub fn tap(&mut self, keys: &[Key]) {
        for &key in keys {
            self.session.input(Input::Press(Control::Key(key)));
            self.session.input(Input::Release(Control::Key(key)));
        }
    }

    pub fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.session.advance(self.session.driver().next_tick()));
    }

    /// Says whether the text is on screen.
    pub fn click(&mut self, wanted: &str) -> bool {
        self.session.play(Step::ClickOn(wanted.to_owned())).is_ok()
    }

    /// Opens the Start page on the set in `file`. Says whether it could.
    pub fn choose(&mut self, file: &Path) -> bool {
        self.work();
        self.hear();
        self.session.store(Job::Open(file.to_owned(), None));
        self.work();
        let is_chosen = self.session.host.replies.contains(&OwnedReply::Set);
        self.hear();
        is_chosen
    }

    /// Plays from the Start page, even over an unfinished game.
    pub fn start_bricks(&mut self) {
        self.tap(&[Key::Enter]);
        if self.state()["menu"] == true {
            self.tap(&[Key::Char('y')]);
        }
    }

    /// Goes on with the brick game, if there is one, until a level is cleared or begun.
    pub fn play_bricks(&mut self) {
        self.open(GameId::Bricks, None);
        if self.unfinished().is_none() {
            return;
        }
        if self.state()["page"] != "play" {
            if self.state()["page"] != "home" {
                self.tap(&[Key::Escape]);
            }
            assert!(self.click("Continue"), "{}", self.state());
        }
        // The card of a cleared level takes no press at first.
        self.wait(30);
        self.tap(&[Key::Enter]);
        self.wait(60);
    }
}
