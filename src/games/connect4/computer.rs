//! The computer at the table: its turns, its hints, its puzzles and its demo.

use super::{
    Connect4, FIRST_SIZE,
    layout::Layout,
    round::Round,
    rules::{Move, Side},
    solver::{Advice, Search, Skill, puzzle},
};
use crate::{
    engine::{
        canvas::Canvas, input::Held, scheduler::Wake, search::SearchBudget, sound::Sound,
        timer::Timer, widgets::wrapped,
    },
    games::{Effects, Exhibit, Game},
};
use serde::{Deserialize, Serialize};

/// How long its block is shown selected before it moves, so that the player can follow.
const POINTING_TICKS: u16 = 30;
/// A budget is priced in 2048's nodes, and this many of ours cost no more than one of those.
const NODE_BARGAIN: u32 = 4;
/// In the order that `o` goes through them.
const OPPONENTS: [Option<Skill>; 4] = [
    None,
    Some(Skill::Easy),
    Some(Skill::Normal),
    Some(Skill::Perfect),
];

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Opponent {
    pub skill: Skill,
    pub side: Side,
}

/// What the computer is doing about the position on the table.
#[derive(Default)]
pub enum Mind {
    #[default]
    Idle,
    /// For its own move, or else for a hint.
    Thinking(Search),
    Pointing(Move, Timer),
    /// About to set a puzzle.
    Composing(Timer),
    Hinting(Advice),
}

impl Connect4 {
    /// How well the computer plays this turn, if it is the computer's.
    pub(super) fn skill_to_move(&self) -> Option<Skill> {
        let opponent = self.opponent.filter(|_| self.round.outcome.is_none())?;
        match opponent.side == self.round.position.player {
            true => Some(opponent.skill),
            false => self.is_demo.then_some(Skill::Easy),
        }
    }

    pub(super) fn opponent_index(&self) -> usize {
        self.opponent
            .map_or(0, |opponent| opponent.skill as usize + 1)
    }

    pub(super) fn change_opponent(&mut self, step: i32) {
        let skill = OPPONENTS[wrapped(self.opponent_index(), step, OPPONENTS.len())];
        let player = self.round.position.player;
        // One that is in the middle of its turn keeps its side.
        let side = self.skill_to_move().map_or(player.other(), |_| player);
        self.opponent = skill.map(|skill| Opponent { skill, side });
        (self.mind, self.is_puzzle) = (Mind::Idle, false);
    }

    pub(super) fn ask_for_hint(&mut self) {
        if self.round.outcome.is_none() && self.skill_to_move().is_none() {
            self.start_thinking(Skill::Perfect);
        }
    }

    /// Closing the menu repaints the whole screen, which leaves a board no time to find a puzzle.
    pub(super) fn set_puzzle_soon(&mut self) {
        (self.mind, self.slide) = (Mind::Composing(Timer::start(2)), None);
    }

    pub(super) fn set_puzzle(&mut self) {
        let size = Some(self.size())
            .filter(|&size| size > 6)
            .unwrap_or(FIRST_SIZE);
        self.start(size);
        self.round = Round::at(puzzle(self.round.position, &mut self.whim));
        let (skill, side) = (Skill::Perfect, self.round.position.player.other());
        self.opponent = Some(Opponent { skill, side });
        (self.is_puzzle, self.begun) = (true, true);
    }

    pub(super) fn think(&mut self, budget: SearchBudget, effects: &mut Effects) {
        match (self.skill_to_move(), &mut self.mind) {
            _ if self.slide.is_some() => {}
            (_, Mind::Composing(timer)) => {
                if timer.tick() {
                    self.set_puzzle();
                }
            }
            (Some(skill), Mind::Idle) => self.start_thinking(skill),
            (own_turn, Mind::Thinking(search)) => {
                let repeats = |position| self.history.repeats(position);
                if let Some(advice) =
                    search.think(budget.nodes_per_tick.saturating_mul(NODE_BARGAIN), repeats)
                {
                    self.round.click(advice.play.center);
                    effects.play(own_turn.map_or(Sound::HINT, |_| Sound::STEP));
                    self.mind = match own_turn {
                        Some(_) => Mind::Pointing(advice.play, Timer::start(POINTING_TICKS)),
                        None => Mind::Hinting(advice),
                    };
                }
            }
            (_, Mind::Pointing(play, timer)) => {
                if timer.tick() {
                    let end = play.end_index(self.round.position.row.size());
                    self.click(end, effects);
                }
            }
            (_, Mind::Idle | Mind::Hinting(_)) => {}
        }
    }

    pub(super) fn mind_wake(&self) -> Wake {
        match self.mind {
            Mind::Pointing(_, timer) | Mind::Composing(timer) => timer.wake(),
            Mind::Thinking(_) => Wake::NEXT_TICK,
            _ => Wake::while_moving(self.skill_to_move().is_some()),
        }
    }

    /// The move that a hint or the computer is pointing out.
    pub(super) const fn shown_move(&self) -> Option<Move> {
        match self.mind {
            Mind::Pointing(play, _) | Mind::Hinting(Advice { play, .. }) => Some(play),
            _ => None,
        }
    }

    fn start_thinking(&mut self, skill: Skill) {
        self.mind = Mind::Thinking(Search::new(self.round.position, skill, &mut self.whim));
    }
}

/// `normal` against `easy`.
impl Exhibit for Connect4 {
    fn begin_show(&mut self) {
        let (skill, side) = (Skill::Normal, self.round.position.player);
        self.opponent = Some(Opponent { skill, side });
        (self.bonus, self.is_demo, self.cursor_shown) = (true, true, false);
        self.layout = Layout::for_demo(self.platform);
    }

    fn step(&mut self, budget: SearchBudget, effects: &mut Effects) {
        self.tick(&Held::default(), budget, effects);
    }

    fn is_finished(&self) -> bool {
        self.round.outcome.is_some()
    }

    fn show(&self, canvas: &mut Canvas) {
        self.draw(canvas);
    }
}
