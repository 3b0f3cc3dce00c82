//! The computer player: its turns, its hints and its puzzles.

use super::{
    play::Play,
    rival::Opponent,
    round::Position,
    rules::{Move, Side},
    solver::{Advice, Search, Skill, Solver, Verdict},
};
use crate::engine::{
    random::Random, scheduler::Wake, search::SearchBudget, timer::Timer, widgets::wrapped,
};

/// How long its block is shown selected before it moves, so that the player can follow.
const POINTING_TICKS: u16 = 30;
/// A budget counts 2048's nodes, and this many of ours take no longer than one of those.
const NODES_PER_BUDGET_NODE: u32 = 4;
/// In the order that `o` goes through them.
const SKILLS: [Option<Skill>; 4] = [
    None,
    Some(Skill::Easy),
    Some(Skill::Normal),
    Some(Skill::Perfect),
];

/// What the computer is doing about the current position.
#[derive(Clone)]
enum Activity {
    Idle,
    /// For its own move, or else for a hint.
    Searching(Search),
    Pointing(Move, Timer),
    AboutToSetPuzzle(Timer),
    Hinting(Advice),
}

/// What the game must do for the computer on this tick.
pub enum Decision {
    /// Select the block round this piece, as a hint.
    Hint(usize),
    /// Select the block round this piece, which the computer is about to move.
    Select(usize),
    /// Click this end piece.
    Move(usize),
    SetPuzzle,
}

#[derive(Clone)]
pub struct Computer {
    /// Without one, it never has an opponent or anything to do.
    solver: Option<&'static Solver>,
    opponent: Option<Opponent>,
    /// In the demo it also plays the person's side, this well.
    stand_in: Option<Skill>,
    activity: Activity,
    random: Random,
}

impl Computer {
    pub const fn new(solver: Option<&'static Solver>, random: Random) -> Self {
        Computer {
            solver,
            opponent: None,
            stand_in: None,
            activity: Activity::Idle,
            random,
        }
    }

    pub const fn is_built_in(&self) -> bool {
        self.solver.is_some()
    }

    pub fn verdict(&self, position: Position) -> Verdict {
        self.solver
            .map_or(Verdict::Open, |solver| (solver.verdict)(position))
    }

    pub fn set_opponent(&mut self, opponent: Option<Opponent>) {
        self.opponent = opponent.filter(|_| self.is_built_in());
    }

    pub const fn set_random(&mut self, random: Random) {
        self.random = random;
    }

    pub const fn stand_in_for_the_person(&mut self, skill: Skill) {
        self.stand_in = Some(skill);
    }

    pub const fn opponent(&self) -> Option<Opponent> {
        self.opponent
    }

    pub fn skill(&self) -> Option<Skill> {
        self.opponent.map(|opponent| opponent.skill)
    }

    pub fn is_to_move(&self, play: &Play) -> bool {
        self.skill_to_move(play).is_some()
    }

    /// Whether the winner is a person. In the demo, both sides count as people.
    pub fn a_person_has_won(&self, play: &Play) -> bool {
        let own = self.opponent.filter(|_| self.stand_in.is_none());
        let winner = play.round().win().map(|win| win.side);
        winner.is_some() && winner != own.map(|opponent| opponent.side)
    }

    pub const fn hint(&self) -> Option<Advice> {
        match self.activity {
            Activity::Hinting(advice) => Some(advice),
            _ => None,
        }
    }

    /// The move that it is pointing out, as its own or as a hint.
    pub const fn shown_move(&self) -> Option<Move> {
        match self.activity {
            Activity::Pointing(play, _) | Activity::Hinting(Advice { play, .. }) => Some(play),
            _ => None,
        }
    }

    /// Drops all that it had worked out, since the position has changed.
    pub const fn forget(&mut self) {
        self.activity = Activity::Idle;
    }

    /// For a new round, in which the person moves first.
    pub const fn move_second(&mut self, position: Position) {
        self.take_side(position.player.other());
    }

    pub const fn take_side(&mut self, side: Side) {
        if let Some(opponent) = &mut self.opponent {
            opponent.side = side;
        }
        self.forget();
    }

    pub const fn dismiss_opponent(&mut self) {
        self.opponent = None;
        self.forget();
    }

    /// How many steps of `change_opponent` lead from one choice to another.
    pub fn steps_between(from: Option<Skill>, to: Option<Skill>) -> i32 {
        let place = |choice| {
            SKILLS
                .iter()
                .position(|&skill| skill == choice)
                .unwrap_or(0) as i32
        };
        place(to) - place(from)
    }

    pub fn change_opponent(&mut self, step: i32, play: &Play) {
        let current = Computer::steps_between(None, self.skill()) as usize;
        self.choose_opponent(SKILLS[wrapped(current, step, SKILLS.len())], play);
    }

    pub fn choose_opponent(&mut self, skill: Option<Skill>, play: &Play) {
        let player = play.position().player;
        // An opponent that is in the middle of its turn keeps its side.
        let side = if self.is_to_move(play) {
            player
        } else {
            player.other()
        };
        self.set_opponent(skill.map(|skill| Opponent { skill, side }));
        self.forget();
    }

    pub fn ask_for_hint(&mut self, play: &Play) {
        if self.is_built_in() && !play.is_over() && !self.is_to_move(play) {
            self.search(play.position(), Skill::Perfect);
        }
    }

    /// Closing the menu repaints the whole screen, which leaves a board no time to find a puzzle.
    pub const fn set_puzzle_soon(&mut self) {
        self.activity = Activity::AboutToSetPuzzle(Timer::start(2));
    }

    /// Finds a puzzle that can be reached from `start`, and takes the defending side.
    pub fn set_puzzle(&mut self, start: Position) -> Option<Position> {
        let position = (self.solver?.random_puzzle)(start, &mut self.random);
        self.defend(position);
        Some(position)
    }

    pub fn defend(&mut self, puzzle: Position) {
        let (skill, side) = (Skill::Perfect, puzzle.player.other());
        self.set_opponent(Some(Opponent { skill, side }));
        self.forget();
    }

    /// Whether a puzzle can no longer be won against it.
    pub fn has_escaped(&self, play: &Play) -> bool {
        match play.is_over() {
            true => !self.a_person_has_won(play),
            false => {
                self.verdict(play.position()).merit().signum()
                    != if self.is_to_move(play) { -1 } else { 1 }
            }
        }
    }

    pub fn tick(&mut self, play: &Play, budget: SearchBudget) -> Option<Decision> {
        match (self.skill_to_move(play), &mut self.activity) {
            (_, Activity::AboutToSetPuzzle(timer)) => timer.tick().then_some(Decision::SetPuzzle),
            (Some(skill), Activity::Idle) => {
                self.search(play.position(), skill);
                None
            }
            (own_turn, Activity::Searching(search)) => {
                let nodes = budget.nodes_per_tick.saturating_mul(NODES_PER_BUDGET_NODE);
                let advice = (self.solver?.think)(search, nodes, &|position| {
                    play.history().repeats(position)
                })?;
                if own_turn.is_some() {
                    self.activity = Activity::Pointing(advice.play, Timer::start(POINTING_TICKS));
                    Some(Decision::Select(advice.play.center))
                } else {
                    self.activity = Activity::Hinting(advice);
                    Some(Decision::Hint(advice.play.center))
                }
            }
            (_, Activity::Pointing(chosen, timer)) => {
                let end = chosen.end_index(play.size().into());
                timer.tick().then_some(Decision::Move(end))
            }
            (_, Activity::Idle | Activity::Hinting(_)) => None,
        }
    }

    pub fn wake(&self, play: &Play) -> Wake {
        match self.activity {
            Activity::Pointing(_, timer) | Activity::AboutToSetPuzzle(timer) => timer.wake(),
            Activity::Searching(_) => Wake::NEXT_TICK,
            _ => Wake::while_moving(self.is_to_move(play)),
        }
    }

    /// How well it plays this turn, if the turn is its own.
    fn skill_to_move(&self, play: &Play) -> Option<Skill> {
        let opponent = self.opponent.filter(|_| !play.is_over())?;
        match opponent.side == play.position().player {
            true => Some(opponent.skill),
            false => self.stand_in,
        }
    }

    fn search(&mut self, position: Position, skill: Skill) {
        self.activity = Activity::Searching(Search::new(position, skill, &mut self.random));
    }
}
