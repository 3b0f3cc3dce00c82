//! One-Dimensional Connect Four.

mod controls;
mod history;
mod layout;
mod piece;
mod round;
mod rules;
mod stored;
mod texts;
mod view;

use super::{About, Effects, Game, Options, Request, Restart, Setup, SetupError};
use crate::engine::{
    canvas::Canvas,
    input::{Action, Held, Key},
    platform::{Device, Platform},
    random::Random,
    scheduler::Wake,
    timer::Timer,
    widgets::{Hint, HintBar, Item, Pick},
};
use heapless::{String, Vec};
use history::History;
use layout::Layout;
use round::{Outcome, Prompt, Round};
use rules::{Move, Row, SIZES, Side};
use serde::ser::SerializeMap;

const FIRST_SIZE: u8 = 10;
const MOST_PIECES: usize = *SIZES.end() as usize;
const SLIDE_TICKS: u16 = 24;

pub static ABOUT: About = About {
    name: "connect4",
    title: "Connect Four",
    blurb: "Two players and one row of pieces",
    picture: view::draw_picture,
    help: texts::HELP,
    is_possible: stored::is_possible,
};

pub struct Connect4 {
    platform: Platform,
    layout: Layout,
    random: Random,
    round: Round,
    history: History,
    /// Whether a player has done anything to this round.
    begun: bool,
    /// Set up over an unfinished game, which stays stored until the first move.
    tentative: bool,
    bonus: bool,
    cursor: usize,
    cursor_shown: bool,
    slide: Option<Slide>,
}

/// A move that has been made, and is still being shown.
struct Slide {
    from: Row,
    play: Move,
    timer: Timer,
}

impl Connect4 {
    pub fn new(platform: Platform, seed: u64) -> Self {
        let mut random = Random::stream(seed, ABOUT.name);
        Connect4 {
            platform,
            layout: Layout::new(platform, false),
            round: deal(FIRST_SIZE, &mut random),
            random,
            history: History::default(),
            begun: false,
            tentative: false,
            bonus: false,
            cursor: 0,
            cursor_shown: platform.device == Device::Board,
            slide: None,
        }
    }

    fn size(&self) -> u8 {
        self.round.position.row.size() as u8
    }

    fn start(&mut self, size: u8) {
        (self.round, self.begun) = (deal(size, &mut self.random), false);
        (self.history, self.slide, self.cursor) = (History::default(), None, 0);
    }

    fn message(&self) -> &'static str {
        match self.round.prompt() {
            Prompt::SelectBlock if self.bonus && !self.round.position.row.can_be_won() => {
                texts::NOBODY_CAN_WIN
            }
            prompt => texts::message(prompt),
        }
    }
}

fn deal(size: u8, random: &mut Random) -> Round {
    Round::new(
        size,
        if random.one_in(2) {
            Side::Blue
        } else {
            Side::Green
        },
    )
}

impl Game for Connect4 {
    fn set_up(&mut self, setup: &Setup) -> Result<(), SetupError> {
        if let Some(asked) = setup.size {
            let size = SIZES.step_by(2).find(|&size| u32::from(size) == asked);
            let size = size.ok_or(SetupError::RowSize(asked))?;
            self.tentative |= self.begun && self.round.outcome.is_none();
            self.start(size);
        }
        Ok(())
    }

    fn act(&mut self, action: Action, effects: &mut Effects) -> Option<Request> {
        self.respond(action, effects);
        None
    }

    fn tick(&mut self, _: &Held, _: &mut Effects) {
        self.slide.take_if(|slide| slide.timer.tick());
    }

    fn wake(&self, _: &Held) -> Wake {
        Wake::while_moving(self.slide.is_some())
    }

    fn suspend(&mut self) {
        self.slide = None;
    }

    fn restart_would_be(&self) -> Restart {
        Restart::Harmless
    }

    fn restart(&mut self) {
        self.start(self.size());
    }

    fn options(&self) -> Options {
        let mode = if self.bonus {
            "Standard mode"
        } else {
            "Bonus mode"
        };
        Options::from_array([Item::stepper("Size", self.size(), SIZES), Item::new(mode)])
    }

    fn pick(&mut self, option: usize, pick: Pick, effects: &mut Effects) {
        match (option, pick) {
            (0, Pick::Step(step)) => self.resize(step),
            (1, Pick::Choose) => self.toggle_bonus(effects),
            _ => {}
        }
    }

    fn store(&self, space: &mut [u8]) -> usize {
        self.write_stored(space)
    }

    fn restore(&mut self, stored: &[u8]) {
        self.read_stored(stored);
    }

    fn would_replace(&self) -> bool {
        self.tentative
    }

    /// The instructions name the controls, and leave room only for a button in the corner.
    fn hints(&self) -> HintBar {
        const HINTS: &[Hint] = &[Hint::new("Esc", "", "").clicking(Key::Escape)];
        let area = self.layout.title;
        HintBar { area, hints: HINTS }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_screen(canvas);
    }

    fn report<M: SerializeMap>(&self, fields: &mut M) -> Result<(), M::Error> {
        let (row, win) = (self.round.position.row, self.round.win());
        let board: String<MOST_PIECES> = row.sides().map(Side::letter).collect();
        let centers = (0..row.size()).map(|index| self.layout.piece(index, row.size()).center());
        let centers: Vec<_, MOST_PIECES> = centers.map(|at| [at.x, at.y]).collect();
        fields.serialize_entry("board", board.as_str())?;
        fields.serialize_entry("player", &self.round.position.player.letter())?;
        fields.serialize_entry("selection", &self.round.selection)?;
        fields.serialize_entry("message", self.message())?;
        fields.serialize_entry("winner", &win.map(|win| win.side.letter()))?;
        fields.serialize_entry("run", &win.map(|win| win.first))?;
        fields.serialize_entry("bonus", &self.bonus)?;
        fields.serialize_entry("draw", &(self.round.outcome == Some(Outcome::Drawn)))?;
        fields.serialize_entry("centers", centers.as_slice())
    }
}
