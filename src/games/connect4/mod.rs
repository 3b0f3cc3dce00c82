//! One-Dimensional Connect Four.

mod computer;
mod controls;
mod history;
mod layout;
mod piece;
mod report;
mod round;
mod rules;
mod solver;
mod stored;
mod texts;
mod view;

use super::{About, Effects, Game, Options, Request, Restart, Setup, SetupError};
use crate::engine::{
    canvas::Canvas,
    input::{Action, Held},
    platform::{Device, Platform},
    random::Random,
    rect::Rect,
    scheduler::Wake,
    search::SearchBudget,
    timer::Timer,
    widgets::{Confetti, HintBar, Item, Pick},
};
use computer::{Mind, Opponent};
use history::History;
use layout::Layout;
use round::Round;
use rules::{Move, Row, SIZES, Side};
use serde::ser::SerializeMap;

const FIRST_SIZE: u8 = 10;
const SLIDE_TICKS: u16 = 24;

pub static ABOUT: About = About {
    name: "connect4",
    title: "Connect Four",
    blurb: "Two players and one row of pieces",
    picture: view::draw_picture,
    help: texts::HELP,
    is_possible: stored::is_possible,
};

pub type Demo = Connect4;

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
    confetti: Confetti,
    /// Only in bonus mode.
    opponent: Option<Opponent>,
    mind: Mind,
    /// The computer's own random stream.
    whim: Random,
    is_puzzle: bool,
    is_demo: bool,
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
            confetti: Confetti::default(),
            opponent: None,
            mind: Mind::Idle,
            whim: Random::stream(seed, "connect4 opponent"),
            is_puzzle: false,
            is_demo: false,
        }
    }

    fn size(&self) -> u8 {
        self.round.position.row.size() as u8
    }

    fn start(&mut self, size: u8) {
        let round = deal(size, &mut self.random);
        if let Some(opponent) = &mut self.opponent {
            opponent.side = round.position.player.other();
        }
        self.lay_out(round);
        (self.history, self.cursor) = (History::default(), 0);
        (self.begun, self.is_puzzle) = (false, false);
    }

    /// Drops all that was about the last position.
    fn lay_out(&mut self, round: Round) {
        (self.round, self.mind) = (round, Mind::Idle);
        (self.slide, self.confetti) = (None, Confetti::default());
    }

    /// As against the computer, or nobody.
    fn a_player_has_won(&self) -> bool {
        let computer = self
            .opponent
            .filter(|_| !self.is_demo)
            .map(|opponent| opponent.side);
        self.round
            .win()
            .is_some_and(|win| Some(win.side) != computer)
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

    fn tick(&mut self, _: &Held, budget: SearchBudget, effects: &mut Effects) {
        if self.slide.is_none() {
            self.confetti.tick();
        }
        self.slide.take_if(|slide| slide.timer.tick());
        self.think(budget, effects);
    }

    fn wake(&self, _: &Held) -> Wake {
        Wake::while_moving(self.slide.is_some() || self.confetti.is_flying()).min(self.mind_wake())
    }

    fn suspend(&mut self) {
        (self.slide, self.confetti) = (None, Confetti::default());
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
        let mut options = Options::from_array([
            Item::stepper("Size", self.size(), SIZES),
            Item::new(mode),
            Item::choice("Opponent", texts::OPPONENTS[self.opponent_index()]),
            Item::new("Hint"),
            Item::new("Puzzle"),
        ]);
        if !self.bonus {
            options.truncate(2);
        }
        options
    }

    fn pick(&mut self, option: usize, pick: Pick, effects: &mut Effects) {
        match (option, pick) {
            (0, Pick::Step(step)) => self.resize(step),
            (1, Pick::Choose) => self.toggle_bonus(effects),
            (2, Pick::Step(step)) => self.change_opponent(step),
            (3, Pick::Choose) => self.ask_for_hint(),
            (4, Pick::Choose) => self.set_puzzle_soon(),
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

    fn hints(&self) -> HintBar {
        let hints = match self.bonus {
            true => texts::BONUS_HINTS[self.opponent_index()],
            false => texts::HINTS,
        };
        HintBar {
            area: self.layout.hints,
            hints,
        }
    }

    fn spare_line(&self) -> Rect {
        self.layout.title
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_screen(canvas);
    }

    fn report<M: SerializeMap>(&self, fields: &mut M) -> Result<(), M::Error> {
        report::write(self, fields)
    }
}
