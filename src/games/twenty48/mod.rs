//! 2048.

mod animation;
mod board;
mod computer;
mod controls;
mod help;
mod journal;
mod layout;
mod panels;
mod report;
mod round;
mod rules;
mod search;
mod stored;
mod tile;
mod turn;
mod view;

pub use board::{Board, BoardError};

use super::{
    About, Effects, Game, Options, Reply, Request, Restart, Setup, SetupError, stored::Best,
};
use crate::engine::{
    canvas::Canvas,
    input::{Action, Held},
    platform::Platform,
    random::Random,
    scheduler::Wake,
    search::SearchBudget,
    widgets::{Confetti, HintBar, Item, Notice, Pick},
};
use animation::Animation;
use computer::{Autoplay, Mind};
use heapless::Vec;
use journal::Journal;
use layout::Layout;
use round::Round;
use rules::SIZES;
use serde::ser::SerializeMap;

const FIRST_SIZE: u8 = 4;
const SMALLEST: u8 = *SIZES.start();
const SIZE_COUNT: usize = (*SIZES.end() - SMALLEST + 1) as usize;

pub static ABOUT: About = About {
    name: "2048",
    title: "2048",
    blurb: "Slide the tiles and merge the twins",
    picture: view::draw_picture,
    help: help::HELP,
    is_possible: stored::is_possible,
};

pub type Demo = Twenty48;

pub struct Twenty48 {
    platform: Platform,
    layout: Layout,
    random: Random,
    /// One for each grid size, so that changing the size loses nothing.
    tables: Vec<Table, SIZE_COUNT>,
    size: u8,
    /// Where the journal of that size leads.
    round: Round,
    /// The game that a set-up one has taken the table of, until its first move.
    displaced: Option<Journal>,
    /// Whether that game is unfinished, which takes a replay to find.
    would_replace: bool,
    animation: Option<Animation>,
    has_just_won: bool,
    /// Whether this game has passed the best score, which is celebrated once.
    leads: bool,
    confetti: Confetti,
    mind: Mind,
    autoplay: Option<Autoplay>,
    /// One drag makes one move.
    may_swipe: bool,
    notice: Notice,
}

struct Table {
    journal: Journal,
    best: u64,
}

impl Twenty48 {
    pub fn new(platform: Platform, seed: u64) -> Self {
        let random = Random::stream(seed, ABOUT.name);
        let mut game = Twenty48 {
            platform,
            layout: Layout::new(platform, FIRST_SIZE.into()),
            round: Round::new(FIRST_SIZE, random.clone()),
            tables: Vec::new(),
            random,
            size: FIRST_SIZE,
            displaced: None,
            would_replace: false,
            animation: None,
            has_just_won: false,
            leads: false,
            confetti: Confetti::default(),
            mind: Mind::Idle,
            autoplay: None,
            may_swipe: false,
            notice: Notice::default(),
        };
        // Dealt in place, since an array of them would be copied twice on a board's stack.
        for size in SIZES {
            let journal = Journal::new(Round::new(size, game.random.fork()));
            game.tables.push(Table { journal, best: 0 }).ok();
        }
        game.show_size(FIRST_SIZE);
        game
    }

    fn table(&self) -> &Table {
        &self.tables[usize::from(self.size - SMALLEST)]
    }

    fn table_mut(&mut self) -> &mut Table {
        &mut self.tables[usize::from(self.size - SMALLEST)]
    }

    fn show_size(&mut self, size: u8) {
        self.size = size;
        self.layout = Layout::new(self.platform, size.into());
        self.round = self
            .table()
            .journal
            .replay()
            .expect("its moves were played or checked");
        self.leads = self.round.board.score >= self.table().best.max(1);
        (self.mind, self.autoplay) = (Mind::Idle, None);
        self.settle();
    }

    /// Jumps to the end of all that shows the last move.
    fn settle(&mut self) {
        (self.animation, self.confetti) = (None, Confetti::default());
        self.has_just_won = false;
    }

    fn tiles_have_settled(&self) -> bool {
        self.animation
            .as_ref()
            .is_none_or(Animation::tiles_have_settled)
    }

    fn put_back_displaced(&mut self) {
        if let Some(journal) = self.displaced.take().filter(Journal::is_unfinished) {
            self.begin(journal);
        }
    }

    /// Gives the game that had that table.
    fn begin(&mut self, journal: Journal) -> Journal {
        self.size = journal.start.board.grid.size() as u8;
        let old = core::mem::replace(&mut self.table_mut().journal, journal);
        self.show_size(self.size);
        old
    }
}

impl Game for Twenty48 {
    fn set_up(&mut self, setup: &Setup) -> Result<(), SetupError> {
        let round = match (&setup.board, setup.size) {
            (Some(board), _) => Round::loaded(board.clone(), self.random.fork()),
            (None, Some(asked)) => {
                let size = SIZES.into_iter().find(|&size| u32::from(size) == asked);
                Round::new(size.ok_or(SetupError::GridSize(asked))?, self.random.fork())
            }
            (None, None) => return Ok(()),
        };
        self.put_back_displaced();
        let was_playing = self.round.is_unfinished();
        let old = self.begin(Journal::new(round));
        self.would_replace = old.is_unfinished();
        self.displaced = (was_playing || self.would_replace).then_some(old);
        Ok(())
    }

    fn act(&mut self, action: Action, effects: &mut Effects) -> Option<Request> {
        self.respond(action, effects)
    }

    fn tick(&mut self, _: &Held, budget: SearchBudget, effects: &mut Effects) {
        self.animation.take_if(Animation::tick);
        if self.tiles_have_settled() {
            self.confetti.tick();
        }
        self.notice.tick();
        self.think(budget, effects);
    }

    fn wake(&self, _: &Held) -> Wake {
        let moving = self.animation.is_some() || self.confetti.is_flying();
        Wake::while_moving(moving || self.is_thinking()).min(self.notice.wake())
    }

    fn hear(&mut self, reply: Reply) {
        match reply {
            Reply::BoardSaved => self.notice = Notice::success("Board saved"),
            Reply::BoardNotSaved(why) => self.notice = Notice::failure("Board not saved", why),
            _ => {}
        }
    }

    fn suspend(&mut self) {
        (self.animation, self.may_swipe, self.notice) = (None, false, Notice::default());
        self.confetti = Confetti::default();
        self.stop_autoplay();
    }

    fn restart_would_be(&self) -> Restart {
        if self.round.is_unfinished() {
            Restart::Costly
        } else {
            Restart::Harmless
        }
    }

    fn restart(&mut self) {
        let round = Round::new(self.size, self.random.fork());
        self.begin(Journal::new(round));
    }

    fn options(&self) -> Options {
        Options::from_array([
            Item::stepper("Grid size", self.size, SIZES),
            Item::new("Hint"),
            Item::new("Computer plays"),
        ])
    }

    fn pick(&mut self, option: usize, pick: Pick, _: &mut Effects) {
        match (option, pick) {
            (0, Pick::Step(step)) => {
                self.put_back_displaced();
                let size = self.size.saturating_add_signed(step as i8);
                self.show_size(size.clamp(SMALLEST, *SIZES.end()));
            }
            (1, Pick::Choose) => self.ask_for_hint(),
            (2, Pick::Choose) => self.start_autoplay(Autoplay::FAST),
            _ => {}
        }
    }

    fn store(&self, space: &mut [u8]) -> usize {
        self.write_stored(space)
    }

    fn restore(&mut self, stored: &[u8]) {
        self.read_stored(stored);
    }

    fn list_bests(&self, list: &mut dyn FnMut(Best)) {
        for (size, table) in SIZES.zip(&self.tables).filter(|(_, table)| table.best > 0) {
            list(Best {
                table: stored::BESTS_TABLE,
                index: size.into(),
                score: table.best,
            });
        }
    }

    fn recall_best(&mut self, best: Best) {
        let index = best.index.wrapping_sub(SMALLEST.into()) as usize;
        if let (stored::BESTS_TABLE, Some(table)) = (best.table, self.tables.get_mut(index)) {
            table.best = table.best.max(best.score);
        }
    }

    fn would_replace(&self) -> bool {
        self.displaced.is_some() && self.would_replace
    }

    fn hints(&self) -> HintBar {
        let hints = match self.autoplay {
            Some(_) => help::HINTS_IN_AUTOPLAY,
            None if self.round.over => help::HINTS_WHEN_OVER,
            None => help::HINTS,
        };
        HintBar::footer(self.platform.screen, hints)
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_screen(canvas);
    }

    fn report<M: SerializeMap>(&self, fields: &mut M) -> Result<(), M::Error> {
        report::write(self, fields)
    }
}
