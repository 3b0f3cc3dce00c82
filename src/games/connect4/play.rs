//! The game in progress: its round, the moves so far and its mode.

use super::{
    history::History,
    puzzles::Puzzle,
    rival::Rival,
    round::{Outcome, Position, Round},
    rules::{End, Move, Side},
    solver::Skill,
};
use crate::engine::random::Random;

pub const FIRST_SIZE: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Standard,
    Bonus,
    /// Bonus mode, from a position with a forced win.
    Puzzle(Option<Numbered>),
}

/// A puzzle from the list, with the choices that the next ordinary game goes back to.  A puzzle that
/// is found at random has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbered {
    pub puzzle: Puzzle,
    pub size: u8,
    pub opponent: Option<Skill>,
}

/// Whether a game's end goes into the tally.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    Open,
    /// It has ended once. After an undo, a second end does not count.
    Counted,
    /// A debugging key has changed it, or the computer did not have a fair game.
    Void,
}

#[derive(Clone)]
pub struct Play {
    round: Round,
    history: History,
    mode: Mode,
    /// Whether a player has done anything to this round.
    is_begun: bool,
    /// Where the last move put its block.
    pub last_move: Option<End>,
    pub scoring: Scoring,
    pub rival: Rival,
    /// Whether a hint has been shown in it.
    pub was_hinted: bool,
}

/// A new round, in which a random side moves first.
pub fn deal(size: u8, random: &mut Random) -> Round {
    let first = if random.one_in(2) {
        Side::Blue
    } else {
        Side::Green
    };
    Round::new(size, first)
}

impl Play {
    /// With a `history` if the round is begun.
    pub fn new(round: Round, history: Option<History>, mode: Mode) -> Self {
        Play {
            round,
            is_begun: history.is_some(),
            history: history.unwrap_or_default(),
            mode,
            last_move: None,
            scoring: Scoring::Open,
            rival: Rival::default(),
            was_hinted: false,
        }
    }

    pub const fn round(&self) -> &Round {
        &self.round
    }

    pub const fn position(&self) -> Position {
        self.round.position
    }

    pub const fn history(&self) -> &History {
        &self.history
    }

    pub const fn size(&self) -> u8 {
        self.round.position.row.size() as u8
    }

    pub fn is_bonus(&self) -> bool {
        self.mode != Mode::Standard
    }

    pub fn is_puzzle(&self) -> bool {
        matches!(self.mode, Mode::Puzzle(_))
    }

    pub const fn numbered(&self) -> Option<Numbered> {
        match self.mode {
            Mode::Puzzle(numbered) => numbered,
            _ => None,
        }
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        self.numbered().map(|numbered| numbered.puzzle)
    }

    /// The size of the next ordinary game.
    pub fn chosen_size(&self) -> u8 {
        self.numbered()
            .map_or(self.size(), |numbered| numbered.size)
    }

    /// Whether a new game would cost the player something. A numbered puzzle can always be had again.
    pub const fn is_worth_keeping(&self) -> bool {
        self.is_unfinished() && self.numbered().is_none()
    }

    pub fn has_moves(&self) -> bool {
        self.history.last().is_some()
    }

    pub const fn is_begun(&self) -> bool {
        self.is_begun
    }

    pub const fn is_over(&self) -> bool {
        self.round.outcome.is_some()
    }

    pub const fn is_unfinished(&self) -> bool {
        self.is_begun && !self.is_over()
    }

    pub fn start(&mut self, round: Round) {
        self.end_puzzle();
        *self = Play::new(round, None, self.mode);
    }

    pub fn start_puzzle(&mut self, position: Position, numbered: Option<Numbered>) {
        *self = Play::new(
            Round::at(position),
            Some(History::default()),
            Mode::Puzzle(numbered),
        );
    }

    /// For a numbered puzzle: the choices that the next ordinary game goes back to.
    pub const fn choose_for_later(&mut self, size: u8, opponent: Option<Skill>) {
        if let Mode::Puzzle(Some(numbered)) = &mut self.mode {
            (numbered.size, numbered.opponent) = (size, opponent);
        }
    }

    /// The position stays, as an ordinary game.
    pub fn end_puzzle(&mut self) {
        if self.is_puzzle() {
            (self.mode, self.scoring) = (Mode::Bonus, Scoring::Void);
        }
    }

    pub fn toggle_bonus(&mut self) {
        self.mode = if self.is_bonus() {
            Mode::Standard
        } else {
            Mode::Bonus
        };
        // Standard mode has no draws.
        self.round
            .outcome
            .take_if(|outcome| *outcome == Outcome::Drawn);
    }

    /// Selects the block round `center` for the computer, which does not count as a player's click.
    pub fn point_at(&mut self, center: usize) {
        self.round.click(center);
    }

    /// Gives back the move, if the click made one.
    pub fn click(&mut self, index: usize) -> Option<Move> {
        let before = self.position();
        self.is_begun = true;
        let made = self.round.click(index)?;
        self.history.push(before);
        self.last_move = Some(made.end);
        if self.is_bonus() && !self.is_over() && self.history.repeats(self.position()) {
            self.round.outcome = Some(Outcome::Drawn);
        }
        Some(made)
    }

    pub fn switch_player(&mut self) {
        self.round.switch_player();
        self.is_begun = true;
        // Before the first move, it only chooses who starts.
        if self.has_moves() {
            self.void();
        }
        self.end_puzzle();
    }

    pub fn recolor_selection(&mut self) {
        self.round.recolor_selection();
        self.void();
        self.end_puzzle();
    }

    /// Keeps it out of the tally.
    pub fn void(&mut self) {
        if self.scoring == Scoring::Open {
            self.scoring = Scoring::Void;
        }
    }

    /// Says whether there was a move to take back.
    pub fn undo(&mut self) -> bool {
        let earlier = self.history.pop();
        self.last_move = None;
        earlier
            .map(|position| self.round = Round::at(position))
            .is_some()
    }
}
